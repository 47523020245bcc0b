"""The Iron Crown: a quick march in B minor, for organ, choir, brass and guitars."""

import instruments as i
from notation import Lift, Piece, Section, Voice

ORGAN = Voice(i.organ, -4, "F#3", pan=0.25, spread=0.4, hall=0.55)
CHOIR = Voice(i.choir, -5, "A3", spread=0.6, hall=0.6)
BRASS = Voice(i.brass, 0, pan=0.15, hall=0.4)
SOLO = Voice(i.lead_guitar, -1, pan=-0.15, hall=0.3, echo=0.4)
GUITAR = Voice(i.power_chord, -5, "G2", pan=-0.4, hall=0.1)
TOLL = Voice(i.bell, -7, "F#4", pan=0.4, hall=0.6)
BASS = Voice(i.saw_bass, -4, "G1", hall=0)
KICK = Voice(i.skin(180, 52, 0.06, 0.8), -2, hall=0)
SNARE = Voice(i.snare_drum(190, 0.08), -4, hall=0.35)
CRASH = Voice(i.rattle(3500, 9000, 0.5), -10, pan=-0.3)

TOCCATA = """B4:1 F#4 C#5 F#4 D5 F#4 C#5 F#4 B4 F#4 D5 F#4 F#5 F#4 D5 F#4 |
    B4:1 G4 C#5 G4 D5 G4 C#5 G4 B4 G4 D5 G4 G5 G4 D5 G4 |
    B4:1 G4 D5 G4 E5 G4 D5 G4 B4 G4 E5 G4 G5 G4 E5 G4 |
    A#4:1 F#4 C#5 F#4 E5 F#4 C#5 F#4 F#5 E5 D5 C#5 B4 A#4 G4 F#4"""
DECREE = """B3:3 B3:1 F#4:8 D4:3 F#4:1 | G4:3 G4:1 B4:8 A4:2 G4 | E4:3 G4:1 B4:4 E5 D5:2 B4 |
    C#5:8 A#4:4 F#4 | B4:3 B4:1 D5:8 C#5:2 B4 |
    C5:3 C5:1 E5:8 G4:4 | B4:4 G4:2 E4 G4:4 B4 | A#4:12 -:4"""
REVOLT = """D5:4 G5 B5:6 A5:2 | A5:6 E5:2 C#5:4 E5 | F#5:4 A5 D6:6 C#6:2 | B5:12 F#5:4 |
    G5:4 B5 D6:6 B5:2 | C#6:4 A5 E6:6 C#6:2 | B5:3 G5 E5:2 G5:4 B5 | A#5:8 C#6:4 -"""

REST = "................"
CRASHES = CRASH.plays(f"x...............|{REST}|{REST}|{REST}")
MARCH = (KICK.plays("x...x...x...x..."), SNARE.plays("x.oox.o.x.ooxoxo", "x.oox.ooxxxxxxxx"))
CHARGE = (KICK.plays("x.oox.oox.oox.oo"), SNARE.plays("....x.......x...", "....x...xxoxxoxx"))
GALLOP = (GUITAR.plays("R-RRR-RRR-RRR-RR"), BASS.plays("R-RRR-RRR-RRO->-"))
TREAD = BASS.plays("R---R---R---R->-")
HELD = CHOIR.plays("x---------------")
BELL = TOLL.plays("R-------........")
NAVE = "Bm G Em F# "
VERSE = "Bm G Em F# Bm C Em F#"
HEIGHT = "G A D Bm G A Em F#"

SECTIONS = (
    Section(NAVE, ORGAN.sings(TOCCATA), TREAD, BELL, *MARCH, CRASHES),
    Section(VERSE, *GALLOP, *MARCH, HELD, CRASHES, BRASS.leads(DECREE)),
    Section(NAVE * 2, ORGAN.sings(TOCCATA), *GALLOP, *CHARGE, BELL, CRASHES),
    Section(HEIGHT, *GALLOP, *CHARGE, HELD, CRASHES, SOLO.leads(REVOLT)),
    Section(VERSE, TREAD, *MARCH, HELD, BELL, ORGAN.plays("0123012301230123"), BRASS.leads(DECREE)),
    Section(HEIGHT, *GALLOP, *CHARGE, HELD, CRASHES, SOLO.leads(REVOLT), BRASS.sings(REVOLT, -1)),
)
LIFT = Lift(
    (
        Voice(i.skin(160, 80, 0.12, 0.5), -2).plays("x..x..x.x..x.xxx"),
        Voice(i.strings, -7, "F#4").plays("0120120120123210"),
    ),
    Voice(i.saw_lead, -2),
)

PIECE = Piece("crown", 164, "B C# D E F# G A", SECTIONS, LIFT, hall_seconds=2.6)
