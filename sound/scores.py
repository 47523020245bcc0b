"""The three pieces of music, as notation for make_music.py.

A bar has sixteen steps. A melody is bars separated by "|", each of NOTE:STEPS with "-" for a rest.
A pattern has one character a step, repeats every bar, and uses "." for a rest and "-" to hold:

    bass      1 root, 5 fifth, 8 octave
    arpeggio  0 to 5, the chord's notes upward over two octaves
    drums     x loud, o soft, O open hi-hat
"""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Beat:
    kick: str = ""
    snare: str = ""
    hat: str = ""


@dataclass(frozen=True)
class Section:
    """Lasts a bar for each chord. `lead` names the instrument that plays the melody."""

    chords: str
    beat: Beat
    bass: str
    arpeggio: str = ""
    melody: str = ""
    lead: str = "saw"


@dataclass(frozen=True)
class Piece:
    name: str
    tempo: int
    pad_level: float
    sections: tuple[Section, ...]


def title() -> Piece:
    """A broad anthem in A minor."""
    theme = (
        "A4:3 E5:3 A5:6 G5:2 E5:2 | F5:6 E5:2 C5:8 | G4:3 C5:3 E5:6 D5:2 C5:2 | D5:12 -:4 |"
        "A4:3 E5:3 A5:6 G5:2 A5:2 | C6:6 A5:2 F5:8 | G5:3 F5:3 E5:2 D5:4 B4:4 | E5:12 -:4"
    )
    chorus = (
        "A5:4 G5:2 A5:4 C6:6 | B5:4 A5:2 G5:4 D5:6 | E5:4 G5:2 B5:4 G5:6 | A5:10 -:2 E5:2 G5:2 |"
        "A5:4 G5:2 A5:4 D6:6 | C6:4 B5:2 A5:4 F5:6 | E5:6 G#5:6 B5:4 | G#5:12 -:4"
    )
    interlude = (
        "F5:6 D5:6 A4:4 | C5:6 E5:10 | F5:6 A5:6 D5:4 | E5:16 |"
        "C5:6 F5:6 A5:4 | G5:6 D5:10 | B4:6 E5:6 G#5:4 | B5:12 -:4"
    )
    opening = Section(
        chords="Am F C G Am F G Em",
        beat=Beat("x.......x.......", "", "..o...o...o...o."),
        bass="1-----1-1-----1-",
        arpeggio="0.2.3.2.4.2.3.2.",
        melody=theme,
        lead="bell",
    )
    verse = replace(
        opening,
        beat=Beat("x.......x.o.....", "....x.......x...", "o.x.o.x.o.x.o.x."),
        bass="1-1-1-1-1-1-1-8-",
        lead="saw",
    )
    lift = Section(
        chords="F G Em Am Dm F E E",
        beat=Beat("x...x...x...x...", "....x.......x...", "ooxoooxoooxoooO."),
        bass="1-8-1-8-1-8-1-8-",
        arpeggio="0123432101234321",
        melody=chorus,
    )
    calm = Section(
        chords="Dm Am Dm Am F G E E",
        beat=Beat("o.........o.....", "........o......."),
        bass="1-----------5---",
        arpeggio="0..2..4.0..2..3.",
        melody=interlude,
        lead="pulse",
    )
    return Piece("title", 105, 1.0, (opening, verse, lift, calm))


def caverns() -> Piece:
    """A galloping chase in D minor."""
    theme = (
        "D5:2 -:1 D5:1 F5:2 A5:4 G5:2 F5:2 G5:2 | A5:6 D5:6 -:4 |"
        "D5:2 -:1 D5:1 F5:2 Bb5:4 A5:2 G5:2 F5:2 | G5:6 E5:6 C5:4 |"
        "D5:2 -:1 D5:1 F5:2 A5:4 G5:2 F5:2 G5:2 | A5:6 C6:6 A5:4 |"
        "Bb5:3 A5:3 G5:2 D5:4 G5:4 | E5:8 C#5:4 -:4"
    )
    chorus = (
        "F5:6 Bb5:6 D6:4 | C6:6 G5:6 E5:4 | F5:3 G5:3 A5:6 C6:4 | A5:12 -:4 |"
        "G5:6 Bb5:6 D6:4 | D6:3 C6:3 Bb5:6 F5:4 | G5:6 E5:6 G5:4 | A5:12 -:4"
    )
    drips = (
        "D5:3 G5:3 Bb5:10 | A5:3 F5:3 D5:10 | D5:3 G5:3 D6:10 | A5:16 |"
        "F5:3 Bb5:3 D6:10 | C6:3 G5:3 E5:10 | E5:3 A5:3 C#6:10 | A5:16"
    )
    opening = Section(
        chords="Dm Dm Bb C",
        beat=Beat("x...x...x...x...", "", "..x...x...x...x."),
        bass="1-111-111-111-88",
        arpeggio="0230230230230242",
    )
    verse = replace(
        opening,
        chords="Dm Dm Bb C Dm F Gm A",
        beat=Beat("x...x...x...x...", "....x.......x...", "o.xoo.xoo.xoo.xo"),
        melody=theme,
        lead="pulse",
    )
    lift = Section(
        chords="Bb C F Dm Gm Bb C A",
        beat=Beat("x...x...x...x...", "....x.......x..o", "o.O.o.O.o.O.o.O."),
        bass="1-881-881-881-58",
        arpeggio="5320532053205320",
        melody=chorus,
    )
    hollow = Section(
        chords="Gm Dm Gm Dm Bb C A A",
        beat=Beat("x.....o.........", "", "....o.......o..o"),
        bass="1-----1---------",
        melody=drips,
        lead="bell",
    )
    return Piece("caverns", 126, 0.8, (opening, verse, hollow, replace(verse, lead="saw"), lift))


def bunkers() -> Piece:
    """A tense, syncopated chip tune in E Phrygian."""
    theme = (
        "E4:2 -:1 E4:1 -:2 G4:2 B4:3 A4:1 G4:2 A4:2 | B4:2 -:2 E5:2 -:2 D5:1 E5:1 B4:4 -:2 |"
        "F4:2 -:1 F4:1 -:2 A4:2 C5:3 B4:1 A4:2 F4:2 | G4:3 F4:3 E4:6 -:4 |"
        "E5:2 -:1 E5:1 -:2 G5:2 B5:3 A5:1 G5:2 A5:2 | G5:2 -:2 E5:2 -:2 D5:1 E5:1 B4:4 -:2 |"
        "D5:3 F5:3 A5:2 F5:3 E5:3 D5:2 | C5:3 A4:3 F5:6 -:4"
    )
    chorus = (
        "A5:3 E5:3 A5:2 B5:2 C6:6 | B5:3 G5:3 E5:10 | A5:3 F5:3 A5:2 B5:2 C6:6 | D6:3 B5:3 G5:10 |"
        "C6:3 B5:3 A5:2 E5:4 A5:4 | G5:3 E5:3 C5:2 E5:4 G5:4 | A5:6 F5:6 C5:4 | F5:12 -:4"
    )
    patrol = (
        "B4:2 -:4 E5:2 -:8 | C5:2 -:4 F5:6 -:4 | B4:2 -:4 G5:2 -:4 E5:4 | F5:12 -:4 |"
        "A4:2 -:4 E5:2 -:8 | B4:2 -:4 G5:6 -:4 | A5:6 F5:6 D5:4 | C5:12 -:4"
    )
    sneak = Section(
        chords="Em F Em F Am G Dm F",
        beat=Beat("x.........x.....", "........x.......", "x.o.x.oox.o.x.oo"),
        bass="1-.1..1-..1-.85.",
        melody=patrol,
        lead="bell",
    )
    verse = Section(
        chords="Em Em F Em Em Em Dm F",
        beat=Beat("x.....x...x.....", "....x..o....x...", "x.xox.x.xox.x.O."),
        bass="1-.1.81-.11-8-5-",
        melody=theme,
        lead="pulse",
    )
    alarm = Section(
        chords="Am Em F G Am C F F",
        beat=Beat("x..x..x.x.x.....", "....x.......x..o", "xoxoxoxoxoxoxoO."),
        bass="1181181811811858",
        arpeggio="0303141425251414",
        melody=chorus,
        lead="pulse",
    )
    lull = Section(
        "Em Em F F", Beat(hat="o...o...o...o.oo"), "1---------------", "0.3..2..0.4..2.."
    )
    reprise = replace(verse, arpeggio="..3...2...3..4.2", lead="saw")
    tag = replace(alarm, chords="Em Em Dm F", melody="")
    return Piece("bunkers", 140, 0.5, (sneak, verse, alarm, lull, reprise, tag))


PIECES = (title(), caverns(), bunkers())
