"""The pieces of music, one to a file. notation.py says how they are written."""

from scores import city, dunes, dusk, ember, glacier, moss, orbit, title

PIECES = tuple(score.PIECE for score in (title, dusk, dunes, glacier, ember, moss, orbit, city))
