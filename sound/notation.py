"""How the pieces in scores/ are written down, and how that is read into notes.

Time is counted in steps, and "|" separates bars. A section lasts a bar for each of its chords, and
a part that is shorter than its section repeats.

A tune is NOTE:STEPS, such as "F#4:3". With no length a note is as long as the one before, and "-"
is a rest. A pattern has one character a step, and follows the chords:

    . -        a rest, and a hold of the note before
    x o        the whole chord or a drum, loud and soft
    R T F S O  the chord's root, third, fifth, seventh and octave
    >          the note of the scale that leads to the next chord's root
    0 to 9     the chord's notes, upward from the bottom of the voice's range
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

import synth as s
from synth import Signal

# Takes a frequency, and the seconds for which the note is held. It may ring on after them.
Instrument = Callable[[float, float], Signal]

CHORD_KINDS = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "sus": (0, 5, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "M7": (0, 4, 7, 11),
}
SOFT = 0.5


@dataclass(frozen=True)
class Voice:
    """An instrument's place in the mix. One with no `lowest` note is a drum."""

    instrument: Instrument
    level: float  # the loudness of a note or a chord, in decibels from the usual lead's
    lowest: str = ""  # where its patterns are voiced from
    pan: float = 0
    spread: float = 0  # how far the notes of a chord or an arpeggio stand apart
    hall: float = 0.2
    echo: float = 0

    def plays(self, pattern: str, fill: str = "") -> "Part":
        """The fill replaces the section's last bar."""
        return Part(self, pattern, fill=fill)

    def sings(self, tune: str, octave: int = 0) -> "Part":
        return Part(self, tune, is_tune=True, octave=octave)

    def leads(self, tune: str, octave: int = 0) -> "Part":
        """Sings the section's melody, which the lift doubles."""
        return replace(self.sings(tune, octave), is_melody=True)


@dataclass(frozen=True)
class Part:
    voice: Voice
    text: str
    fill: str = ""
    is_tune: bool = False
    is_melody: bool = False
    octave: int = 0


class Section:
    def __init__(self, chords: str, *parts: Part) -> None:
        self.chords = chords.split()
        self.parts = parts


@dataclass(frozen=True)
class Lift:
    """What joins in at match point: parts for every section, and a voice on every melody."""

    parts: tuple[Part, ...]
    doubler: Voice


@dataclass(frozen=True)
class Piece:
    name: str
    tempo: int
    scale: str
    sections: tuple[Section, ...]
    lift: Lift | None = None
    bar: int = 16  # in steps
    beat: int = 4
    swing: float = 0  # the share of a step by which every second one is late
    hall_seconds: float = 2.0

    def seconds_at(self, step: int) -> float:
        return (step + self.swing * (step % 2)) * 60 / self.tempo / self.beat


@dataclass(frozen=True)
class Note:
    step: int
    steps: int
    pitches: tuple[int, ...]
    strength: float = 1


def chord_pitches(chord: str, lowest: int) -> list[int]:
    """In root position, on the first root at or above `lowest`."""
    split = 2 if chord[1:2] in ("#", "b") else 1
    root = lowest + (s.pitch(chord[:split] + "0") - lowest) % 12
    return [root + interval for interval in CHORD_KINDS[chord[split:]]]


def pattern_pitches(symbol: str, chords: list[str], lowest: int, scale: str) -> tuple[int, ...]:
    """`chords` are this bar's and the next's."""
    chord = chord_pitches(chords[0], lowest)
    folded = sorted(lowest + (pitch - lowest) % 12 for pitch in chord)
    if symbol in "xo":
        return tuple(folded)
    if symbol.isdigit():
        octave, degree = divmod(int(symbol), len(folded))
        return (folded[degree] + 12 * octave,)
    allowed = {s.pitch(name + "0") % 12 for name in scale.split()}

    def below(pitch: int) -> int:
        return pitch - 1 if (pitch - 1) % 12 in allowed else pitch - 2

    if symbol == ">":
        return (below(chord_pitches(chords[1], lowest)[0]),)
    octave = chord[0] + 12
    seventh = chord[3] if len(chord) > 3 else below(octave)
    return ({"R": chord[0], "T": chord[1], "F": chord[2], "S": seventh, "O": octave}[symbol],)


def read_pattern(bar: str, voice: Voice, chords: list[str], piece: Piece) -> Iterator[Note]:
    if len(bar) != piece.bar:
        raise ValueError(f"{piece.name}: '{bar}' is not {piece.bar} steps long")
    for match in re.finditer(r"[^.-]-*", bar):
        symbol = match[0][0]
        pitches: tuple[int, ...] = (0,)
        if voice.lowest:
            pitches = pattern_pitches(symbol, chords, s.pitch(voice.lowest), piece.scale)
        yield Note(match.start(), len(match[0]), pitches, SOFT if symbol == "o" else 1)


def read_tune(bar: str, octave: int, piece: Piece) -> Iterator[Note]:
    step = steps = 0
    for token in bar.split():
        name, _, length = token.partition(":")
        steps = int(length or steps)
        if name != "-":
            yield Note(step, steps, (s.pitch(name) + 12 * octave,))
        step += steps
    if step != piece.bar:
        raise ValueError(f"{piece.name}: '{bar}' is not {piece.bar} steps long")


def read_part(part: Part, chords: list[str], piece: Piece) -> Iterator[Note]:
    """`chords` are the section's, and then the first of the next section."""
    bars = [bar.strip() for bar in part.text.split("|")]
    count = len(chords) - 1
    if count % len(bars):
        raise ValueError(f"{piece.name}: '{part.text}' does not go into {count} bars")
    for number in range(count):
        bar = part.fill if part.fill and number == count - 1 else bars[number % len(bars)]
        if part.is_tune:
            notes = read_tune(bar, part.octave, piece)
        else:
            notes = read_pattern(bar, part.voice, chords[number:], piece)
        for note in notes:
            yield replace(note, step=note.step + number * piece.bar)
