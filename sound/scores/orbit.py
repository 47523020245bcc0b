"""A weightless 5/4, counted 3+3+2+2, in B flat major, for sequencer, theremin and strings."""

import instruments as i
from notation import Lift, Piece, Section, Voice

THEREMIN = Voice(i.theremin, -1, hall=0.5, echo=0.5)
BEACON = Voice(i.bell, 0, pan=-0.2, hall=0.5, echo=0.9)
SEQUENCER = Voice(i.sequencer, -7, "F3", spread=0.7, echo=0.7)
STARS = Voice(i.sequencer, -14, "F5", spread=0.9, hall=0.6, echo=1)
STRINGS = Voice(i.strings, -7, "A3", spread=0.9, hall=0.6)
BASS = Voice(i.round_bass, -2, "A1", hall=0)
KICK = Voice(i.skin(160, 46, 0.11, 0.05), 0, hall=0)
ZAP = Voice(i.skin(2400, 330, 0.03, 0.5), -7, pan=-0.2, hall=0.5)
SNARE = Voice(i.snare_drum(233, 0.045), -4, hall=0.5)
TICK = Voice(i.rattle(7000, 12000, 0.008), -20, pan=0.4, hall=0)
RISER = Voice(i.riser, -11, hall=0.5)

THEME = """Bb4:6 F5 D5:4 F5 | G5:12 F5:4 Eb5 | D5:6 Bb4 G4:4 Bb4 | C5:16 -:4 |
    Bb4:6 F5 D5:4 F5 | Bb5:12 A5:4 G5 | G5:6 Eb5 C5:4 D5 | C5:6 F5:10 -:4"""
SUNRISE = """G5:6 Bb5 G5:4 Eb5 | A5:6 C6 A5:4 F5 | D6:12 C6:4 A5 | Bb5:16 G5:4 |
    Eb5:6 G5 Bb5:4 C6 | A5:6 F5 D5:4 F5 | G5:12 Bb5:4 G5 | F5:16 -:4"""
SIGNAL = """G5:2 G5 - D5:6 -:4 Bb4:2 D5 | F5:2 F5 - A4:6 -:8 | G5:2 G5 - Eb5:6 -:4 Bb4:2 Eb5 |
    F5:2 F5 - D5:6 -:8 | G5:2 G5 - C6:6 -:4 Bb5:2 G5 | Bb5:2 Bb5 - D5:6 -:8 |
    Eb5:2 Gb5 Bb5 Db6:6 Bb5:4 Gb5 | F5:6 C5 A4:8"""

REST = "...................."
HELD = STRINGS.plays("x-------------------")
PULSE = BASS.plays("R---R-R---R-F---O---|R---R-R---O-F--->---")
LONG = BASS.plays("R-----------F-------")
ORBIT = SEQUENCER.plays("0.2.4.1.3.5.2.4.3.1.")
SPIN = SEQUENCER.plays("02402413513524643531")
TWINKLE = STARS.plays(f"3..2..0.............|{REST}")
SWELL = RISER.plays(REST, "x-------------------")
DRIFT = (KICK.plays("x.....x............."), TICK.plays("x.o.o.x.o.o.x.o.x.oo"))
THRUST = (
    KICK.plays("x.....x...o.....x..."),
    SNARE.plays("............x.......|............x.....o.", "............x.o.xoxx"),
    ZAP.plays("....o.....x.......o.", "x..x..x..x.........."),
    TICK.plays("xoxoxoxoxoxoxoxoxoxx"),
)
VERSE = "Bb Eb Gm F Bb Gm Cm F"
HEIGHT = "Eb F Dm Gm Cm Dm Eb F"

SECTIONS = (
    Section("BbM7 EbM7 Gm7 Fsus", HELD, LONG, ORBIT, *DRIFT),
    Section(VERSE, PULSE, ORBIT, TWINKLE, *THRUST[:2], DRIFT[1], THEREMIN.leads(THEME)),
    Section(HEIGHT, HELD, PULSE, SPIN, *THRUST, THEREMIN.leads(SUNRISE)),
    Section(
        "Gm Dm Eb Bb Cm Gm Ebm7 F",
        HELD,
        LONG,
        BEACON.leads(SIGNAL),
        KICK.plays("o..o................"),
        TICK.plays("......x.....x...x..."),
    ),
    Section("Gm7 EbM7 Cm7 Fsus", PULSE, SPIN, TWINKLE, SWELL, *THRUST[2:]),
    Section(VERSE, HELD, PULSE, SPIN, *THRUST, THEREMIN.leads(THEME), BEACON.sings(THEME, -1)),
    Section(
        HEIGHT,
        HELD,
        BASS.plays("R-O-R-R-O-R-F-O-R->-"),
        ORBIT,
        STARS.plays("0.1.2.0.1.2.3.2.1.0."),
        *THRUST,
        THEREMIN.leads(SUNRISE),
        STRINGS.sings(SUNRISE, -1),
    ),
)
LIFT = Lift(
    (
        Voice(i.skin(240, 117, 0.07, 0.5), -2).plays("x..o..x..o..x.o.x.o."),
        Voice(i.clap, -3).plays("....x.....x...x...xo", "....x.....x.x.x.xxxx"),
        Voice(i.rattle(5000, 9000, 0.04), -11).plays("ooxoooxoooxoooxoooxo"),
        Voice(i.synth_pluck, -5, "Bb4").plays("01232101232101230123"),
    ),
    Voice(i.saw_lead, -2),
)

PIECE = Piece("orbit", 118, "Bb C D Eb F G A", SECTIONS, LIFT, bar=20, hall_seconds=3.8)
