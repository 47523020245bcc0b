#!/usr/bin/env python3
"""Makes the files in music/ beside this script. Needs NumPy, soundfile and oggenc.

    make_music.py [NAME...]

For each name, or for all, that is the piece in scores/, its lift, and the place's ambience.
"""

import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import synth as s
from ambience import PLACES
from desk import at_loudness, limited, perform_lift, perform_piece
from scores import PIECES
from synth import Signal


@dataclass(frozen=True)
class Layer:
    """Loudness is in dBFS. The qualities are the highest at which the places fit in 11 MB."""

    suffix: str
    loudness: float
    ceiling: float
    quality: float
    top_kilohertz: int


PIECE = Layer("", loudness=-20.5, ceiling=0.48, quality=0, top_kilohertz=13)
LIFT = Layer("_lift", loudness=-22.5, ceiling=0.4, quality=-1, top_kilohertz=8)
AMBIENCE = Layer("_ambience", loudness=-36, ceiling=0.1, quality=-1, top_kilohertz=8)


def write(name: str, layer: Layer, channels: Signal) -> None:
    output = Path(__file__).parent / "music" / f"{name}{layer.suffix}.ogg"
    with tempfile.TemporaryDirectory() as folder:
        master = Path(folder) / "master.wav"
        s.write_wav(master, *limited(at_loudness(channels, layer.loudness), layer.ceiling))
        # oggenc picks a random stream serial number unless it is given one.
        options = ["--quiet", f"--quality={layer.quality}", "--serial=1"]
        options += ["--advanced-encode-option", f"lowpass_frequency={layer.top_kilohertz}"]
        subprocess.run(["oggenc", *options, "--output", output, master], check=True)


def main() -> None:
    known = [piece.name for piece in PIECES]
    names = sys.argv[1:] or known
    if not set(names) <= set(known):
        sys.exit(f"the pieces are: {' '.join(known)}")
    for piece in PIECES:
        if piece.name in names:
            write(piece.name, PIECE, perform_piece(piece))
            if piece.lift:
                write(piece.name, LIFT, perform_lift(piece, piece.lift))
    for place in PLACES:
        if place.__name__ in names:
            write(place.__name__, AMBIENCE, place())


if __name__ == "__main__":
    main()
