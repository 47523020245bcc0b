"""A galloping chase in D minor, for synthesizers and a drum machine."""

import instruments as i
from notation import Lift, Piece, Section, Voice

SAW = Voice(i.saw_lead, -1, hall=0.3, echo=0.7)
PULSE = Voice(i.pulse_lead, -1, hall=0.3, echo=0.7)
BELL = Voice(i.bell, 0, hall=0.4, echo=0.8)
ARP = Voice(i.synth_pluck, -10, "G3", spread=0.6, echo=0.8)
PAD = Voice(i.saw_pad, -6, "G3", spread=0.9, hall=0.4)
BASS = Voice(i.saw_bass, -2, "A1", hall=0)
KICK = Voice(i.skin(210, 50, 0.08, 0.25), 0, hall=0)
SNARE = Voice(i.snare_drum(180, 0.07), -4, hall=0.35)
TOM = Voice(i.skin(260, 130, 0.09, 0.2), -4, pan=-0.3)
HAT = Voice(i.rattle(6000, 11000, 0.02), -17, pan=0.3, hall=0)
CRASH = Voice(i.rattle(4500, 10000, 0.5), -11, pan=-0.3)
RISER = Voice(i.riser, -10)

THEME = """D5:2 -:1 D5 F5:2 A5:4 G5:2 F5 G5 | A5:6 D5 -:4 | D5:2 -:1 D5 F5:2 Bb5:4 A5:2 G5 F5 |
    G5:6 E5 C5:4 | D5:2 -:1 D5 F5:2 A5:4 G5:2 F5 G5 | A5:6 C6 A5:4 | Bb5:3 A5 G5:2 D5:4 G5 |
    E5:8 C#5:4 -"""
ANSWER = """-:16 | -:8 A4:2 C5 D5 F5 | D5:8 - | -:8 G4:2 A4 C5 E5 |
    F5:8 - | -:8 F5:2 E5 C5 A4 | Bb4:8 D5 | A4:8 E5:2 G5 A5:4"""
CHORUS = """F5:6 Bb5 D6:4 | C6:6 G5 E5:4 | F5:3 G5 A5:6 C6:4 | A5:12 -:4 |
    G5:6 Bb5 D6:4 | D6:3 C6 Bb5:6 F5:4 | G5:6 E5 G5:4 | A5:12 -:4"""
DRIPS = """D5:3 G5 Bb5:10 | A5:3 F5 D5:10 | D5:3 G5 D6:10 | A5:16 |
    F5:3 Bb5 D6:10 | C6:3 G5 E5:10 | E5:3 A5 C#6:10 | A5:16"""
FLIGHT = """F4:2 -:1 F4 A4:2 C5:4 Bb4:2 A4 C5 | G4:6 E5 C5:4 | G4:2 -:1 G4 Bb4:2 D5:4 C5:2 Bb4 D5 |
    A4:6 F5 D5:4 | Bb4:2 -:1 Bb4 D5:2 F5:4 E5:2 D5 F5 | C5:2 -:1 C5 E5:2 G5:4 F5:2 E5 G5 |
    A5:3 E5 D5:2 A5:3 E5 D5:2 | C#5:4 E5 A5:8"""

REST = "................"
ROLL = "....x.....o.ooxx"
HELD = PAD.plays("x---------------")
CRASHES = CRASH.plays(f"x...............|{REST}|{REST}|{REST}")
FOUR = KICK.plays("x...x...x...x...")
GALLOP = BASS.plays("R-RRR-RRR-RRR-OO|R-RRR-RRR-RRF->-")
BEAT = (FOUR, SNARE.plays("....x.......x...", ROLL), HAT.plays("o.xoo.xoo.xoo.xo"))
VERSE = "Dm Dm Bb C Dm F Gm A"
RIPPLE = ARP.plays("0230230230230242")
HEIGHT = (
    HELD,
    CRASHES,
    *BEAT,
    SAW.leads(CHORUS),
    ARP.plays("5320532053205320"),
    BASS.plays("R-OOR-OOR-OOR-FO"),
    TOM.plays(REST, "x.xx..x.x......."),
)
HEIGHT_CHORDS = "Bb C F Dm Gm Bb C A"

SECTIONS = (
    Section("Dm Dm Bb C", HELD, CRASHES, FOUR, GALLOP, RIPPLE, SNARE.plays(REST, ROLL)),
    Section(VERSE, HELD, GALLOP, *BEAT, PULSE.leads(THEME)),
    Section(VERSE, HELD, CRASHES, GALLOP, RIPPLE, *BEAT, SAW.leads(THEME), BELL.sings(ANSWER)),
    Section(HEIGHT_CHORDS, *HEIGHT),
    Section(
        "Gm Dm Gm Dm Bb C A A",
        HELD,
        BELL.leads(DRIPS),
        BASS.plays("R-----R---------|R-----R-----F->-"),
        KICK.plays("x.....o........."),
        HAT.plays("....o.......o..o"),
    ),
    Section(
        "F C Gm Dm Bb C Asus A",
        HELD,
        PULSE.leads(FLIGHT),
        ARP.plays("0..2..4.0..3..5."),
        BASS.plays("R--R--O-R--R-F>-"),
        KICK.plays("x..x..x...x....."),
        SNARE.plays("........x.......", ROLL),
        HAT.plays("x.o.x.o.x.o.x.oo"),
    ),
    Section(
        "Dm Dm Bb A",
        GALLOP,
        RIPPLE,
        TOM.plays("x..o..x...o.x.o.", "x.xxx.xxx.xx...."),
        RISER.plays(REST, "x---------------"),
    ),
    Section(VERSE, HELD, CRASHES, GALLOP, *BEAT, SAW.leads(THEME, -1), BELL.sings(THEME)),
    Section(HEIGHT_CHORDS, *HEIGHT, PULSE.sings(CHORUS, -1)),
)
LIFT = Lift(
    (
        Voice(i.clap, -3).plays("....x.......x..o", "....x...x.x.xxxx"),
        Voice(i.rattle(5000, 9000, 0.04), -11).plays("ooxoooxoooxoooxo"),
        TOM.plays("x..o..x.x..o..o."),
        Voice(i.synth_pluck, -5, "D5").plays("0120120120123210"),
    ),
    Voice(i.brass, -2),
)

PIECE = Piece("dusk", 126, "D E F G A Bb C", SECTIONS, LIFT, hall_seconds=2.2)
