"""The crab: a lurching machine in E minor, in 7/8, for clavinet, sequencer and scrap metal."""

import instruments as i
from notation import Lift, Piece, Section, Voice

CLAV = Voice(i.clavinet, -4, "E3", pan=-0.35, spread=0.3, hall=0.1)
PULSE = Voice(i.pulse_lead, 0, pan=0.15, hall=0.25, echo=0.4)
HORNS = Voice(i.brass, -4, "G3", pan=0.3, spread=0.4, hall=0.3)
TICKER = Voice(i.sequencer, -8, "E4", pan=0.4, spread=0.5, echo=0.3)
BASS = Voice(i.slap_bass, -2, "B1", hall=0)
KICK = Voice(i.skin(170, 50, 0.06, 0.7), -1, hall=0)
SNARE = Voice(i.snare_drum(210, 0.06), -3, hall=0.25)
SCRAP = Voice(i.block(620, 0.1), -7, pan=-0.4, hall=0.4)
HAT = Voice(i.rattle(6000, 11000, 0.02), -15, pan=0.3, hall=0)

SCUTTLE = """E3:2 E3:1 E4 E3:2 G3 Bb3:1 B3 G3:2 E3 | E3:2 E3:1 E4 E3:2 D4 B3:1 Bb3 A3:2 G3"""
CALL = """B4:2 - B4 E5:4 D5:2 Bb4 | B4:8 G4:2 A4 Bb4 | C5:2 - C5 G5:4 F#5:2 E5 | F#5:8 D#5:4 -:2 |
    E5:2 - E5 B5:4 A5:2 G5 | A5:4 E5 C5:2 E5 A5 | G5:2 F#5 E5 C5 E5 G5:4 | F#5:10 -:4"""
CHASE = """A5:4 G5:2 E5 C5:6 | D5:2 E5 G5 B5 G5:6 | A5:4 C6:2 B5 A5 G5 E5 | G5:8 E5:6 |
    C6:4 B5:2 G5 E5:6 | D5:2 F#5 A5 D6 A5:6 | B5:2 A5 F#5 D#5 F#5 A5 C6 | B5:10 -:4"""

BEAT = (
    KICK.plays("x...x.o.x....."),
    SNARE.plays("......x.....x.", "......x.xoxxxx"),
    HAT.plays("x.o.x.o.xoo.xo"),
)
CLANK = SCRAP.plays("..x.....x.x...")
RIFF = (CLAV.sings(SCUTTLE), BASS.sings(SCUTTLE, -1))
COMP = (CLAV.plays("x..ox.o.x.o.x."), BASS.plays("R-RO..R-F-R->-"))
STABS = HORNS.plays("x-......x-x-..")
RUNNING = TICKER.plays("01230123012432")
VERSE = "Em Em C B Em Am C B"
HEIGHT = "Am Em Am Em C D B7 B"

SECTIONS = (
    Section("Em " * 4, *RIFF, *BEAT, CLANK),
    Section(VERSE, *COMP, *BEAT, PULSE.leads(CALL)),
    Section(HEIGHT, *COMP, *BEAT, STABS, PULSE.leads(CHASE)),
    Section("Em " * 4, *RIFF, CLANK, RUNNING, KICK.plays("x...x...x.....")),
    Section(VERSE, *COMP, *BEAT, CLANK, RUNNING, HORNS.leads(CALL, -1)),
    Section(HEIGHT, *COMP, *BEAT, STABS, RUNNING, PULSE.leads(CHASE)),
)
LIFT = Lift(
    (
        Voice(i.skin(230, 120, 0.07, 0.8), -3).plays("x.xox.xox.xoxx"),
        Voice(i.block(1320, 0.08), -9).plays("x.x.x.x.x.x.x."),
    ),
    Voice(i.saw_lead, -2),
)

PIECE = Piece("crab", 146, "E F# G A B C D", SECTIONS, LIFT, bar=14, hall_seconds=1.2)
