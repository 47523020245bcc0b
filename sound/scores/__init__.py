"""The pieces of music, one to a file. notation.py says how they are written."""

from scores import city, crab, crown, dunes, dusk, ember, glacier, moss, orbit, title, worm

PLACES = (dusk, dunes, glacier, ember, moss, orbit, city)
BOSSES = (crab, worm, crown)
PIECES = tuple(score.PIECE for score in (title, *PLACES, *BOSSES))
