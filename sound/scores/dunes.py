"""A caravan dance in 7/8, counted 2+2+3, on the Phrygian dominant scale of E."""

import instruments as i
from notation import Lift, Piece, Section, Voice

OUD = Voice(i.oud, 1, pan=-0.15, hall=0.25)
REED = Voice(i.reed, -1, pan=0.15, hall=0.35, echo=0.3)
ZITHER = Voice(i.zither, -9, "B3", pan=0.2, spread=0.5, hall=0.3)
STRUM = Voice(i.oud, -7, "E3", pan=-0.3, spread=0.4)
STRINGS = Voice(i.strings, -8, "G#3", spread=0.8, hall=0.4)
BASS = Voice(i.upright_bass, -1, "A1", hall=0)
DUM = Voice(i.skin(150, 82, 0.11, 0.1), -1, hall=0.1)
TEK = Voice(i.skin(900, 620, 0.025, 1.8), -7, pan=0.25)
JINGLES = Voice(i.rattle(5500, 9500, 0.035, 0.004), -17, pan=-0.4)
CYMBALS = Voice(i.block(2637, 0.3), -15, pan=0.5, hall=0.4)
CLAP = Voice(i.clap, -8, hall=0.4)

THEME = """E4:2 F4:1 G#4 B4:4 C5:2 B4 A4 | B4:4 G#4:2 A4:1 G#4 E4:6 |
    F4:2 G#4:1 A4 C5:4 D5:2 C5 A4 |
    B4:8 -:2 G#4 B4 | E5:2 D5:1 C5 A4:4 C5:2 B4 A4 | D5:2 C5:1 B4 A4:4 F4:2 A4 D5 |
    C5:2 A4 F4 A4 C5:1 B4 A4 G#4 F4:2 | E4:8 -:6"""
CALL = """A4:4 C5 E5:6 | F5:4 E5:2 D5 A4:6 | C5:4 F5 A5:4 G#5:1 F5 | E5:10 -:4 |
    A5:4 E5 C5:2 D5 E5 | F5:4 D5 A4:2 C5 D5 | C5:4 A4 F5:2 E5 D5 | E5:4 B4:10"""
MIRAGE = """D5:8 F5:6 | E5:8 C5:6 | D5:4 A4 F5:4 E5:1 D5 | B4:14 |
    C5:8 A5:6 | F5:8 E5:2 D5:4 | C5:4 A4 F4:6 | G#4:4 A4:1 G#4 F4:2 E4:6"""
RUN = """E4:1 E4 B4 E4 E4 E4 G#4 A4 B4:2 C5:1 B4 A4 G#4 |
    F4:1 F4 C5 F4 F4 F4 A4 B4 C5:2 D5:1 C5 B4 A4 |
    D5:1 E5 F5:2 D5:1 C5 A4:2 F4:1 A4 D5 C5 B4 A4 | G#4:2 B4 E5 -:8"""

REST = ".............."
HELD = STRINGS.plays("x-------------")
WALK = BASS.plays("R---F---R-O-F-|R---F---O-F->-")
CHIME = CYMBALS.plays(f"x.............|{REST}")
STEP = (DUM.plays("x.......x....."), TEK.plays("....x.....o.x.", "....x.oox.xoxx"))
DANCE = (
    DUM.plays("x.....o.x.....|x..o..x.x.....", "x...x...x.x.x."),
    TEK.plays("..oox.o...xoxo|..o.x..o.oxoxx", "xoxoxoxoxxxxxx"),
    JINGLES.plays("x.o.x.o.x.o.o."),
)
CLAPS = CLAP.plays("....x.....x.x.")
CHOP = STRUM.plays("..x-..x-..x-o-")
CASCADE = ZITHER.plays("0.2.3.2.543210")
VERSE = "E E F E Am Dm F E"
HEIGHT = "Am Dm F E Am Dm F E"

SECTIONS = (
    Section("E E F E", WALK, CHIME, *DANCE, HELD, STRUM.plays("x---x---x-o-o-")),
    Section(VERSE, WALK, CHIME, *STEP, HELD, OUD.leads(THEME)),
    Section(VERSE, WALK, *DANCE, CHOP, REED.leads(THEME), OUD.sings(THEME, -1)),
    Section(HEIGHT, WALK, CHIME, *DANCE, CLAPS, HELD, CASCADE, REED.leads(CALL)),
    Section("E F Dm E E F Dm E", *DANCE, BASS.plays("R-.RR-.RR-O-R-"), OUD.leads(RUN)),
    Section(
        "Dm Am Dm E F Dm F E",
        HELD,
        CHIME,
        REED.leads(MIRAGE),
        ZITHER.plays("0...2...4.3.2."),
        BASS.plays("R-------F-----"),
        DUM.plays("o.......o....."),
    ),
    Section("E E F F", *DANCE, CLAPS, BASS.plays(f"R-............|{REST}", "R-R-F-F-O-F-R-")),
    Section(VERSE, WALK, CHIME, *DANCE, CHOP, CASCADE, REED.leads(THEME)),
    Section(HEIGHT, WALK, *DANCE, CLAPS, HELD, CHOP, REED.leads(CALL), OUD.sings(CALL, -1)),
    Section("E F Dm E", WALK, CHIME, *DANCE, HELD, OUD.leads(RUN), ZITHER.sings(RUN, 1)),
)
LIFT = Lift(
    (
        Voice(i.skin(170, 62, 0.13, 0.6), 0).plays("x...x...x.x...", "x.x.x.x.x.xxxx"),
        Voice(i.snare_drum(260, 0.04), -5).plays("..xo..xo.oxoxo"),
        Voice(i.rattle(5000, 9000, 0.03), -12).plays("xoooxoooxoxoxo"),
        Voice(i.zither, -5, "B4").plays("00220022332211"),
    ),
    Voice(i.brass, -1),
)

PIECE = Piece("dunes", 110, "E F G# A B C D", SECTIONS, LIFT, bar=14, hall_seconds=1.5)
