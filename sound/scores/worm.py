"""The worm: rolling drums in 12/8 under a coiling reed, in D Phrygian dominant."""

import instruments as i
from notation import Lift, Piece, Section, Voice

REED = Voice(i.reed, 0, pan=0.2, hall=0.4, echo=0.3)
OUD = Voice(i.oud, -3, "D3", pan=-0.35, hall=0.2)
CHOIR = Voice(i.choir, -6, "F3", spread=0.6, hall=0.6)
BRASS = Voice(i.brass, -1, pan=-0.15, hall=0.4)
BASS = Voice(i.saw_bass, -4, "A1", hall=0)
TAIKO = Voice(i.skin(130, 52, 0.2, 0.4), 0, hall=0.35)
GOBLET = Voice(i.skin(420, 260, 0.04, 1), -6, pan=0.35, hall=0.15)
SAND = Voice(i.rattle(3000, 8000, 0.05, 0.015), -14, pan=-0.4, hall=0.1)
GONG = Voice(i.rattle(300, 2600, 0.9), -9, hall=0.5)

COIL = """D3:1 Eb3 D3 F#3 Eb3 D3 G3 F#3 Eb3 D3 Eb3 C3 |
    D3:1 Eb3 F#3 A3 G3 F#3 Bb3 A3 G3 F#3 Eb3 F#3"""
CHARM = """A4:6 Bb4:1 A4 G4 F#4:3 | G4:2 Bb4:1 Eb5:6 D5:3 |
    D5:2 C5:1 Bb4:2 A4:1 Bb4 A4 G4 F#4:3 | G4:9 Eb4:3 |
    A4:3 D5 F#5:2 Eb5:1 D5:3 | G5:6 F#5:1 G5 A5 Bb5:3 |
    G5:2 Eb5:1 C5:3 Eb5:2 D5:1 C5:2 Bb4:1 | A4:9 -:3"""
RISING = """G3:6 Bb3:3 D4 | Eb4:9 Bb3:3 | C4:6 Eb4:3 G4 | F#4:9 D4:3 |
    G4:6 Bb4:3 A4 | G4:6 Eb4 | C4:3 Eb4 G4 Eb4 | D4:12"""

ROLL = (
    TAIKO.plays("x..o.xx..o..", "x..x.xx.xxxx"),
    GOBLET.plays(".ox.x..oxxox"),
    SAND.plays("xooxooxooxoo"),
)
CRASH = GONG.plays("x...........|............|............|............")
COILING = (OUD.sings(COIL), BASS.sings(COIL, -1))
UNDER = (OUD.plays("010210321012"), BASS.plays("R-RR-RR-RF->"))
HELD = CHOIR.plays("x-----------")
VERSE = "D Eb D Cm D Gm Cm D"
HEIGHT = "Gm Eb Cm D Gm Eb Cm D"

SECTIONS = (
    Section("D " * 4, *COILING, *ROLL, CRASH),
    Section(VERSE, *UNDER, *ROLL, REED.leads(CHARM)),
    Section(HEIGHT, *UNDER, *ROLL, HELD, CRASH, BRASS.leads(RISING)),
    Section("D " * 4, *COILING, HELD, TAIKO.plays("x.....x.....", "x..x..x.xxxx")),
    Section(VERSE, *UNDER, *ROLL, HELD, CRASH, REED.leads(CHARM), BRASS.sings(CHARM, -1)),
    Section(HEIGHT, *UNDER, *ROLL, HELD, BRASS.leads(RISING), REED.sings(RISING, 1)),
)
LIFT = Lift(
    (
        Voice(i.snare_drum(230, 0.05), -5).plays("xooxooxooxxx"),
        Voice(i.zither, -7, "D4").plays("321032103210"),
    ),
    Voice(i.strings, -2),
)

PIECE = Piece("worm", 138, "D Eb F# G A Bb C", SECTIONS, LIFT, bar=12, beat=3, hall_seconds=2.4)
