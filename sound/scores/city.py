"""Swung funk in A Dorian, for muted horn, electric piano, clavinet and slap bass."""

import instruments as i
from notation import Lift, Piece, Section, Voice

HORN = Voice(i.muted_horn, -1, pan=0.1, hall=0.3, echo=0.35)
KEYS = Voice(i.electric_piano, 1, pan=-0.1, hall=0.35, echo=0.4)
PIANO = Voice(i.electric_piano, -4, "G3", spread=0.8, hall=0.3)
CLAVINET = Voice(i.clavinet, -11, "E3", pan=-0.5, hall=0.1)
STABS = Voice(i.brass, -5, "E4", pan=0.3, spread=0.4, hall=0.3)
BASS = Voice(i.slap_bass, -1, "G1", hall=0)
KICK = Voice(i.skin(170, 54, 0.06, 0.5), 0, hall=0)
SNARE = Voice(i.snare_drum(200, 0.05), -4, hall=0.2)
RIM = Voice(i.block(830, 0.012), -9, pan=-0.2, hall=0.5)
HAT = Voice(i.rattle(6500, 11000, 0.014), -17, pan=0.3, hall=0)
OPEN_HAT = Voice(i.rattle(6000, 10000, 0.09), -16, pan=0.3, hall=0)

THEME = """-:2 E5:1 G5 A5:2 -:1 G5 -:1 E5:2 D5:1 E5:4 | -:2 C5:1 D5 F#5:3 E5:1 D5:2 A4 -:4 |
    -:2 E5:1 G5 A5:2 -:1 C6 -:1 B5:2 A5:1 G5:2 E5 | F#5:3 A5 D5:6 -:4 |
    -:2 E5:1 G5 B5:2 -:1 A5 -:1 G5:2 E5:1 G5:4 | -:2 D5:1 E5 F#5:3 A5:1 F#5:2 D5 B4:4 |
    G5:3 E5 D5:2 B4:1 D5 E5:2 D5:1 B4 G4:2 | A4:8 -"""
CHORUS = """G5:6 E5:2 B5:6 A5:2 | A5:3 F#5 D5:6 E5:2 F#5 | G5:3 E5 C5:6 D5:2 E5 |
    D5:4 F#5 B4:6 -:2 |
    G5:6 E5:2 B5:6 C6:2 | D6:3 B5 A5:6 F#5:2 A5 | A5:3 E5 C5:4 E5:2 F5 A5 | G#5:3 B5 E5:6 -:4"""
RAIN = """A4:3 C5 E5:10 | G5:3 E5 D5:2 B4:8 | F4:3 A4 C5:2 E5:4 D5 | B4:12 -:4 |
    A4:3 C5 E5:2 A5:8 | G5:3 B5 G5:2 D5:8 | F5:2 E5:1 D5 C5:2 A4 D5:4 F5 | E5:3 D5 B4:2 G#4:8"""
SOLO = """A4:1 C5 D5 Eb5 E5:2 G5:1 E5 -:1 A5:2 G5:1 E5 D5 C5:2 |
    D5:2 -:1 F#5 A5:2 C6:1 B5 A5:3 F#5:1 -:4 |
    C6:1 A5 - C6 A5 - G5 A5 E5:2 G5:1 E5 Eb5 D5 C5 A4 | B4:1 D5 E5:2 G#5:3 B5:5 -:4"""

REST = "................"
SLAP = BASS.plays("R--O..R..RS.O.F.|R--R..O..F.SO.>-")
WALK = BASS.plays("R--R--F-O--F-T>-")
COMP = PIANO.plays("x--...o-...x-...|..x-..o-....x---")
HELD = PIANO.plays("x---------o-----")
SCRATCH = CLAVINET.plays("0.23.20.3.20.32.")
HITS = STABS.plays(f"{REST}|............x.x-")
GROOVE = (
    KICK.plays("x..o..x...x.....|x.....x..ox....o"),
    SNARE.plays("....x..o.o..x...|....x..o....x.o.", "....x..o.oxo.xxx"),
    HAT.plays("x.xox.xox.xox..o"),
    OPEN_HAT.plays("..............x."),
)
SLINK = (
    KICK.plays("x.........o....."),
    RIM.plays("....x..o....x..."),
    HAT.plays("x.oox.o.x.oox.o."),
)
VAMP = "Am7 D7 Am7 E7"
VERSE = "Am7 D7 Am7 D7 CM7 Bm7 Em7 Am7"
HEIGHT = "CM7 D7 Am7 Bm7 CM7 Bm7 FM7 E7"

SECTIONS = (
    Section("Am7 D7 Am7 D7", SLAP, COMP, *GROOVE),
    Section(VERSE, SLAP, COMP, *GROOVE, HORN.leads(THEME)),
    Section(HEIGHT, WALK, HELD, SCRATCH, *GROOVE, HORN.leads(CHORUS)),
    Section(VAMP, SLAP, SCRATCH, HITS, *GROOVE, KEYS.leads(SOLO)),
    Section(
        "FM7 Em7 Dm7 Em7 FM7 Em7 Dm7 E7",
        HELD,
        *SLINK,
        BASS.plays("R-------..F-O---"),
        KEYS.leads(RAIN),
    ),
    Section(
        VAMP,
        BASS.plays("R.OR.OR.S.OF.TR>"),
        STABS.plays("x..x............|......x-........"),
        KICK.plays("x..x......x....."),
        SNARE.plays("....x..o.o..x..o", "xo.xo.xoxoxxxx.."),
    ),
    Section(VERSE, SLAP, COMP, SCRATCH, HITS, *GROOVE, HORN.leads(THEME), KEYS.sings(THEME, -1)),
    Section(
        HEIGHT,
        WALK,
        COMP,
        SCRATCH,
        STABS.plays("x-....o-........"),
        *GROOVE,
        HORN.leads(CHORUS),
    ),
)
LIFT = Lift(
    (
        Voice(i.clap, -3).plays("....x..o....x...", "....x..x.x.xx.xx"),
        Voice(i.skin(330, 220, 0.05, 0.6), -4).plays("x.ox.oxo.xo.xoxo"),
        Voice(i.rattle(5000, 9000, 0.03), -11).plays("xoxoxoxoxoxoxoxo"),
        Voice(i.organ, -6, "C5").plays("0.23.32.0123.42."),
    ),
    Voice(i.lead_guitar, -2),
)

PIECE = Piece("city", 102, "A B C D E F# G", SECTIONS, LIFT, swing=0.24, hall_seconds=1.4)
