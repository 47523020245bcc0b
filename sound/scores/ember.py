"""Heavy metal in C Phrygian, for guitars, brass, organ and an anvil."""

import instruments as i
from notation import Lift, Piece, Section, Voice

GUITAR = Voice(i.power_chord, -3, "A2", pan=-0.35, hall=0.1)
SOLO = Voice(i.lead_guitar, -1, pan=0.25, hall=0.3, echo=0.5)
BRASS = Voice(i.brass, 0, pan=0.2, hall=0.35)
ORGAN = Voice(i.organ, -7, "G3", pan=0.3, spread=0.6, hall=0.5)
BASS = Voice(i.saw_bass, -4, "A1", hall=0)
KICK = Voice(i.skin(190, 55, 0.05, 0.9), -2, hall=0)
SNARE = Voice(i.snare_drum(165, 0.09), -3, hall=0.35)
TAIKO = Voice(i.skin(150, 72, 0.16, 0.4), -1, hall=0.4)
RIDE = Voice(i.rattle(4500, 9000, 0.05), -17, pan=0.4, hall=0)
CRASH = Voice(i.rattle(3500, 9000, 0.5), -10, pan=-0.3)
ANVIL = Voice(i.block(1047, 0.14), -9, pan=0.4, hall=0.5)

RIFF = """C3:2 C3:1 C3 Db3:2 C3:1 C3 Eb3:2 C3:1 C3 Db3:4 | C3:2 C3:1 C3 G3:3 F3 Eb3:2 Db3:4 |
    C3:2 C3:1 C3 Db3:2 C3:1 C3 Eb3:2 C3:1 C3 F3:4 | Ab3:3 F3 Db3:2 -:2 Db3:1 Db3 Bb2:4"""
THEME = """C4:6 G4 C5:4 | Db5:8 C5:4 Ab4 | G4:6 Eb4 G4:4 | F4:12 -:4 |
    C4:6 G4 C5:4 | Eb5:8 Db5:4 C5 | Db5:6 Bb4 F4:4 | G4:12 -:4"""
CHORUS = """C5:4 F5 Ab5:6 G5:2 | F5:8 Db5 | Eb5:4 G5 Bb5:6 Ab5:2 | G5:12 Eb5:4 |
    C5:4 F5 Ab5:6 Bb5:2 | C6:8 Ab5 | Bb5:3 Ab5 F5:2 Db5:4 F5 | G5:12 -:4"""
SHRED = """C5:1 Eb5 G5 Eb5 C5 Eb5 G5 Eb5 C6:4 Bb5:2 G5 |
    Db5:1 F5 Ab5 F5 Db5 F5 Ab5 F5 Db6:4 C6:2 Ab5 |
    Bb5:2 Ab5:1 G5 F5:2 Db5 F5:1 G5 F5 Eb5 Db5:2 Bb4 | C5:3 G5 C6:10 |
    Ab5:2 C6:1 Ab5 F5:2 Ab5:1 F5 C5:2 F5 Ab5 C6 | Bb5:2 G5:1 Bb5 Eb6:6 Db6:2 Bb5 G5 |
    Ab5:1 G5 F5 Eb5 F5 Eb5 Db5 C5 Db5:2 F5 Ab5 Db6 | Db6:12 -:4"""
DIRGE = (
    """F4:12 Ab4:4 | G4:16 | F4:8 Db4 | Eb4:8 C4 | Ab4:12 C5:4 | Bb4:8 Db5 | Ab4:8 F4 | Db4:16"""
)

REST = "................"
HELD = ORGAN.plays("x---------------")
CRASHES = CRASH.plays(f"x...............|{REST}|{REST}|{REST}")
BACKBEAT = SNARE.plays("....x.......x...", "....x...xxoxxoxx")
DRIVE = (KICK.plays("x.oo..x.x.oo..x."), BACKBEAT, RIDE.plays("x.o.x.o.x.o.x.o."), CRASHES)
HALF_TIME = (KICK.plays("x.....x...o....."), SNARE.plays("........x.......", "........x.x.xxxx"))
STORM = (KICK.plays("xoooxoooxoooxooo"), BACKBEAT, RIDE.plays("x...x...x...x..."), CRASHES)
FORGE = (TAIKO.plays("x..x..x.....x.o.", "x..x..x.x.xxx.xx"), ANVIL.plays("........x......."))
RIFFING = (GUITAR.sings(RIFF), BASS.sings(RIFF, -1))
CHUG = (GUITAR.plays("R--RR.RRR--RR.RR"), BASS.plays("R-R-R-R-R-R-O->-"))
OPEN = (GUITAR.plays("R-----R-----R---"), BASS.plays("R-RRR-RRR-RRF-O-"))
RIFF_CHORDS = "Cm Cm Cm Db "
VERSE = "Cm Db Cm Bbm Cm Ab Bbm Cm"
HEIGHT = "Fm Db Eb Cm Fm Ab Bbm Cm"

SECTIONS = (
    Section(RIFF_CHORDS, *RIFFING, *FORGE, CRASHES),
    Section(RIFF_CHORDS * 2, *RIFFING, *DRIVE),
    Section(VERSE, *CHUG, *HALF_TIME, CRASHES, BRASS.leads(THEME)),
    Section(VERSE, *CHUG, *DRIVE, HELD, BRASS.leads(THEME)),
    Section(HEIGHT, *OPEN, *STORM, HELD, SOLO.leads(CHORUS)),
    Section(RIFF_CHORDS, *RIFFING, *HALF_TIME, CRASHES, ANVIL.plays("....x.......x..o")),
    Section(
        "Fm Cm Db Cm Fm Bbm Db Db",
        HELD,
        *FORGE,
        BASS.plays("R-----------R->-"),
        BRASS.leads(DIRGE),
    ),
    Section("Cm Db Bbm Cm Fm Eb Db Db", *CHUG, *DRIVE, SOLO.leads(SHRED)),
    Section(
        RIFF_CHORDS,
        BASS.sings(RIFF, -1),
        *FORGE,
        RIDE.plays("x.o.x.o.x.o.x.o."),
        SNARE.plays(REST, "o.o.o.o.ooxxxxxx"),
    ),
    Section(VERSE, *CHUG, *DRIVE, BRASS.leads(THEME), SOLO.sings(THEME, 1)),
    Section(HEIGHT, *OPEN, *STORM, HELD, SOLO.leads(CHORUS), BRASS.sings(CHORUS, -1)),
    Section(RIFF_CHORDS, *RIFFING, *STORM, ANVIL.plays("x.......x.......")),
)
LIFT = Lift(
    (
        Voice(i.skin(220, 110, 0.08, 0.8), -2).plays("x.xox.xox.xox.xx"),
        Voice(i.snare_drum(240, 0.05), -5).plays("..x...x...x...xo", "..x...x.xxxxxxxx"),
        Voice(i.rattle(4000, 9000, 0.08), -11).plays("x...x...x...x..."),
        Voice(i.organ, -7, "G4").plays("3210321032104321"),
    ),
    Voice(i.saw_lead, -2),
)

PIECE = Piece("ember", 158, "C Db Eb F G Ab Bb", SECTIONS, LIFT, hall_seconds=1.8)
