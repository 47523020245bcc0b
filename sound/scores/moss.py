"""A jig in 12/8 and G Mixolydian, for flute, marimba, kalimba and log drums."""

import instruments as i
from notation import Lift, Piece, Section, Voice

FLUTE = Voice(i.flute, -1, pan=0.1, hall=0.35, echo=0.25)
MALLETS = Voice(i.marimba, 1, pan=-0.15, hall=0.25)
MARIMBA = Voice(i.marimba, -7, "G3", spread=0.7)
KALIMBA = Voice(i.kalimba, -10, "G4", spread=0.8, hall=0.4, echo=0.4)
TINES = Voice(i.kalimba, 1, hall=0.45, echo=0.6)
DRONE = Voice(i.flute, -10, "G3", spread=0.9, hall=0.6)
BASS = Voice(i.upright_bass, -1, "A1", hall=0)
FRAME = Voice(i.skin(130, 66, 0.09, 0.25), -1, hall=0.1)
LOG = Voice(i.block(294, 0.045), -7, pan=-0.4)
STICK = Voice(i.block(1175, 0.015), -11, pan=0.4, hall=0.3)
SHAKER = Voice(i.rattle(4000, 9000, 0.025, 0.012), -17, pan=0.3, hall=0)

THEME = """G4:2 B4:1 D5:2 G5:1 D5:2 B4:1 D5:3 | F5:2 E5:1 C5:2 A4:1 C5:3 F5 |
    E5:2 G5:1 E5 D5 C5 E5:2 D5:1 C5:2 A4:1 | B4:3 D5 G4:4 -:2 |
    G4:2 B4:1 D5:2 G5:1 D5:2 G5:1 B5:3 | A5:2 G5:1 F5:2 C5:1 F5:3 A5 |
    G5:1 F5 E5 C5:2 E5:1 G5:2 E5:1 C5 D5 E5 | D5:3 B4:2 A4:1 G4:4 -:2"""
TURN = """G5:5 E5:1 G5:3 C6 | B5:5 G5:1 D5:6 | A5:2 G5:1 F5:2 E5:1 D5:3 F5 | E5:5 C5:1 A4:6 |
    G5:5 E5:1 G5:3 C6 | B5:2 C6:1 D6:3 B5 G5 | A5:2 C6:1 A5 G5 F5 C5:3 F5 | G5:9 -:3"""
GLADE = """E5:3 B4 G5:6 | E5:3 C5 G4:6 | D5:3 A4 F5:4 E5:1 D5 | E5:9 -:3 |
    G5:3 E5 B5:6 | A5:3 F5 C5:6 | D5:2 F5:1 A5:3 G5 F5 | C5:6 A4"""
CALL = """D5:1 F5 A5 F5:2 D5:1 -:6 | C5:1 E5 G5 E5:2 C5:1 -:6 |
    A4:1 C5 F5 A5:2 F5:1 -:6 | B4:1 D5 G5 B5:3 -:6"""
REPLY = """-:6 A4:1 G4 F4 D4:3 | -:6 G4:1 F4 E4 C4:3 | -:6 C5:1 A4 G4 F4:3 | -:6 D5:1 B4 A4 G4:3"""

HELD = DRONE.plays("x-----------")
SKIP = BASS.plays("R--F-RO--F--|R--T--F-O>--")
WEAVE = MARIMBA.plays("0.21.30.21.2")
CROSS = KALIMBA.plays("0.1.2.3.2.1.")
STROLL = (FRAME.plays("x.....x....o"), SHAKER.plays("x.ox.ox.ox.o"))
DANCE = (
    FRAME.plays("x.o..ox.o..o", "x.ox.oxooxxx"),
    LOG.plays("...x.....x..|...x...o.x.o", "...x.x.xx..."),
    STICK.plays("x.x.xx.x.x.x"),
    SHAKER.plays("xooxooxooxoo"),
)
VERSE = "G F C G G F C G"
HEIGHT = "C G Dm Am C G F G"

SECTIONS = (
    Section("G F C G", SKIP, WEAVE, *STROLL, STICK.plays("...x.....x..", "...x..x.xxxx")),
    Section(VERSE, SKIP, HELD, *STROLL, LOG.plays("...x.....x.."), MALLETS.leads(THEME)),
    Section(VERSE, SKIP, WEAVE, *DANCE, FLUTE.leads(THEME)),
    Section(HEIGHT, SKIP, HELD, WEAVE, CROSS, *DANCE, FLUTE.leads(TURN)),
    Section(
        "Em C Dm Am Em F Dm F",
        HELD,
        TINES.leads(GLADE),
        BASS.plays("R--------F--"),
        MARIMBA.plays("0...2...1..."),
        LOG.plays("......o....o", "o..o..x.oxxx"),
    ),
    Section(
        "Dm C F G", *DANCE, BASS.plays("R-.R-.....>-"), FLUTE.leads(CALL), MALLETS.sings(REPLY)
    ),
    Section(VERSE, SKIP, CROSS, *DANCE, FLUTE.leads(THEME), MALLETS.sings(THEME, -1)),
    Section(
        HEIGHT,
        SKIP,
        HELD,
        MARIMBA.plays("012345432121"),
        *DANCE,
        FLUTE.leads(TURN),
        TINES.sings(TURN, -1),
    ),
)
LIFT = Lift(
    (
        Voice(i.skin(190, 98, 0.08, 0.7), -1).plays("xooxooxooxox", "xoxxoxxxxxxx"),
        Voice(i.clap, -3).plays("...x.....x.o"),
        Voice(i.rattle(5000, 9000, 0.04), -12).plays("x.xx.xx.xx.x"),
        Voice(i.zither, -5, "D4").plays("x.ox.ox.oxoo"),
    ),
    Voice(i.reed, -2),
)

PIECE = Piece("moss", 110, "G A B C D E F", SECTIONS, LIFT, bar=12, beat=3, hall_seconds=1.7)
