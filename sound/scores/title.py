"""A broad anthem in A minor, on the synthesizers of dusk."""

from notation import Piece, Section
from scores.dusk import ARP, BASS, BELL, CRASHES, HAT, HELD, KICK, PULSE, ROLL, SAW, SNARE

THEME = """A4:3 E5 A5:6 G5:2 E5 | F5:6 E5:2 C5:8 | G4:3 C5 E5:6 D5:2 C5 | D5:12 -:4 |
    A4:3 E5 A5:6 G5:2 A5 | C6:6 A5:2 F5:8 | G5:3 F5 E5:2 D5:4 B4 | E5:12 -:4"""
CHORUS = """A5:4 G5:2 A5:4 C6:6 | B5:4 A5:2 G5:4 D5:6 | E5:4 G5:2 B5:4 G5:6 | A5:10 -:2 E5 G5 |
    A5:4 G5:2 A5:4 D6:6 | C6:4 B5:2 A5:4 F5:6 | E5:6 G#5 B5:4 | G#5:12 -:4"""
INTERLUDE = """F5:6 D5 A4:4 | C5:6 E5:10 | F5:6 A5 D5:4 | E5:16 |
    C5:6 F5 A5:4 | G5:6 D5:10 | B4:6 E5 G#5:4 | B5:12 -:4"""
CHORDS = "Am F C G Am F G Em"
BACKBEAT = SNARE.plays("....x.......x...", ROLL)
RIPPLE = ARP.plays("0.2.3.2.4.2.3.2.")

OPENING = Section(
    CHORDS,
    HELD,
    CRASHES,
    RIPPLE,
    BELL.leads(THEME),
    BASS.plays("R-----R-R-----R-"),
    KICK.plays("x.......x......."),
    HAT.plays("..o...o...o...o."),
)
VERSE = Section(
    CHORDS,
    HELD,
    CRASHES,
    RIPPLE,
    SAW.leads(THEME),
    BASS.plays("R-R-R-R-R-R-R-O-"),
    KICK.plays("x.......x.o....."),
    BACKBEAT,
    HAT.plays("o.x.o.x.o.x.o.x."),
)
HEIGHT = Section(
    "F G Em Am Dm F E E",
    HELD,
    CRASHES,
    ARP.plays("0123432101234321"),
    SAW.leads(CHORUS),
    BASS.plays("R-O-R-O-R-O-R-O-"),
    KICK.plays("x...x...x...x..."),
    BACKBEAT,
    HAT.plays("ooxoooxoooxooox."),
)
CALM = Section(
    "Dm Am Dm Am F G E E",
    HELD,
    CRASHES,
    ARP.plays("0..2..4.0..2..3."),
    PULSE.leads(INTERLUDE),
    BASS.plays("R-----------F---"),
    KICK.plays("o.........o....."),
    SNARE.plays("........o.......", ROLL),
)

PIECE = Piece("title", 105, "A B C D E F G", (OPENING, VERSE, HEIGHT, CALM), hall_seconds=2.2)
