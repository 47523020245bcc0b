"""A skater's waltz in F Lydian, for celesta, glass, harp and choir."""

import instruments as i
from notation import Lift, Piece, Section, Voice

CELESTA = Voice(i.celesta, 0, pan=-0.1, hall=0.5, echo=0.3)
GLASS = Voice(i.glass, -1, pan=0.15, hall=0.6)
HARP = Voice(i.harp, -9.5, "F3", spread=0.7, hall=0.4)
FROST = Voice(i.celesta, -15, "C6", spread=0.9, hall=0.7, echo=0.8)
CHOIR = Voice(i.choir, -6, "A3", spread=0.9, hall=0.6)
BASS = Voice(i.round_bass, -2, "A1", hall=0)
THUD = Voice(i.skin(120, 52, 0.1, 0.05), -2, hall=0.1)
BRUSH = Voice(i.rattle(1800, 7000, 0.05, 0.006), -11, hall=0.4)
SLEIGH = Voice(i.rattle(7000, 10000, 0.035, 0.005), -19, pan=0.4)
ICICLE = Voice(i.block(1976, 0.04), -13, pan=-0.5, hall=0.7, echo=0.8)
RISER = Voice(i.riser, -13, hall=0.5)

THEME = """C5:4 F5 A5 | B5:8 G5:4 | A5:6 G5:2 F5:4 | D5:8 B4:4 |
    C5:4 E5 A5 | B5:6 A5:2 G5:4 | A5:4 F5 E5 | D5:12 |
    C5:4 F5 A5 | B5:8 D6:4 | E6:6 D6:2 C6:4 | B5:8 G5:4 |
    A5:4 F5 D5 | E5:4 G5 B5 | A5:6 G5:2 E5:4 | F5:12"""
AURORA = """E5:12 | E5:4 D5 B4 | C5:8 A4:4 | G4:12 | F5:12 | F5:4 E5 D5 | E5:8 G5:4 | B4:12 |
    A5:12 | G5:4 E5 B4 | C5:6 D5:2 E5:4 | G5:12 | F5:4 A5 D6 | C6:8 A5:4 | B5:8 G5:4 | D5:12"""
FLURRY = """A5:2 F5 D5 F5 A5 D6 | C6:6 A5 | G5:2 E5 B4 E5 G5 B5 | A5:6 E5 |
    A5:2 F5 C5 F5 A5 C6 | D6:6 B5 | E6:2 B5 G5 B5 G5 E5 | D5:6 G5"""
DEEP = "A4:12 | B4:12 | C5:8 E5:4 | B4:12 | A4:8 C5:4 | D5:12 | E5:8 B4:4 | D5:12"

REST = "............"
HELD = CHOIR.plays("x-----------")
SWAY = BASS.plays("R-------F---|R-----O-F->-")
LONG = BASS.plays("R-----------")
OOMPAH = HARP.plays("....x...o...")
FLOW = HARP.plays("0.1.2.3.4.2.|0.2.3.5.4.3.")
GLINT = FROST.plays("2..1..0.....|......0.1.2.")
GLIDE = (THUD.plays("x...........|x.........o."), BRUSH.plays("....x...o...", "....x.oxoxxx"))
SKATE = (*GLIDE, SLEIGH.plays("x.oox.oox.oo"))
VERSE = "F G F G Am Em F G F G Am Em Dm Em F F"
LIGHTS = "Am Em F C Dm G C Em F Em Am C Dm F G G"
SNOW = "Dm Am Em Am F G Em G"

SECTIONS = (
    Section("F G F G", HELD, LONG, FLOW, GLINT, THUD.plays("x...........")),
    Section(VERSE, SWAY, OOMPAH, *GLIDE, CELESTA.leads(THEME)),
    Section(LIGHTS, HELD, SWAY, FLOW, *SKATE, GLASS.leads(AURORA)),
    Section(
        SNOW,
        OOMPAH,
        BASS.plays("R-----F-----"),
        CELESTA.leads(FLURRY),
        THUD.plays("x.....x....."),
        ICICLE.plays("...x.....x.o"),
        SLEIGH.plays("xooxooxooxoo"),
    ),
    Section(
        "F G Am Em F Dm Em G",
        HELD,
        LONG,
        GLINT,
        GLASS.leads(DEEP),
        RISER.plays(REST, "x-----------"),
    ),
    Section(VERSE, HELD, SWAY, FLOW, *SKATE, CELESTA.leads(THEME), GLASS.sings(THEME, -1)),
    Section(
        LIGHTS,
        HELD,
        SWAY,
        GLINT,
        *SKATE,
        HARP.plays("012345432123"),
        ICICLE.plays("......x....."),
        GLASS.leads(AURORA),
        CELESTA.sings(AURORA),
    ),
    Section(SNOW, HELD, SWAY, OOMPAH, *SKATE, CELESTA.leads(FLURRY)),
    Section("F G Em G", HELD, LONG, FLOW, ICICLE.plays("x.....o.....")),
)
LIFT = Lift(
    (
        Voice(i.skin(140, 65, 0.12, 0.4), -1).plays("x.....x...o.", "x...x...x.xx"),
        Voice(i.snare_drum(220, 0.05), -5).plays("o.oox.oox.oo", "xoxoxoxxxxxx"),
        Voice(i.synth_pluck, -5, "A4").plays("012321012343"),
    ),
    Voice(i.strings, -1),
)

PIECE = Piece("glacier", 141, "F G A B C D E", SECTIONS, LIFT, bar=12, hall_seconds=3.4)
