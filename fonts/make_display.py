#!/usr/bin/env python3
"""Builds display.ttf beside this script from stroke skeletons. Needs fontTools."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fontTools.agl import UV2AGL
from fontTools.fontBuilder import FontBuilder
from fontTools.misc.timeTools import timestampFromString
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables._g_l_y_f import flagOverlapSimple

Contour = list[complex]

EM = 1000
ASCENT = 900
DESCENT = 250
SIDE_BEARING = 48
SPACE_ADVANCE = 320
DIGIT_ADVANCE = 660
GRID_HEIGHT = 8
FIXED_DATE = "Thu Jan  1 00:00:00 2026"  # Keeps the output the same from run to run.


@dataclass(frozen=True)
class Style:
    """The size of a grid and of the pen that follows it, in font units."""

    height: int
    weight: int
    column: float


CAPITAL = Style(height=700, weight=136, column=72)
SMALL_CAPITAL = Style(height=560, weight=120, column=62)
SYMBOL = Style(height=700, weight=104, column=66)

# A skeleton is strokes separated by "|", and a stroke is the "x,y" points of its centre line on a
# grid where y runs from 0 (baseline) to 8 (cap height). A lone point is a dot, and a stroke that
# ends where it began is a ring.
RING = "1.3,0 0,1.3 0,6.7 1.3,8 4.7,8 6,6.7 6,1.3 4.7,0 1.3,0"
LETTERS = {
    "A": "0,0 0,6 2,8 4,8 6,6 6,0|0.5,3 5.5,3",
    "B": "0,0 0,8 4.5,8 5.6,6.9 5.6,5.2 4.5,4.1 6,2.9 6,1.2 4.8,0 0,0|0.5,4.1 4.2,4.1",
    "C": "5.6,8 1.3,8 0,6.7 0,1.3 1.3,0 5.6,0",
    "D": "0,0 0,8 4.1,8 6,6.1 6,1.9 4.1,0 0,0",
    "E": "5.5,8 0,8 0,0 5.5,0|0.5,4.1 4.3,4.1",
    "F": "5.4,8 0,8 0,0|0.5,3.8 4.2,3.8",
    "G": "5.6,8 1.3,8 0,6.7 0,1.3 1.3,0 6,0 6,3.8 3.7,3.8",
    "H": "0,0 0,8|6,0 6,8|0.5,4 5.5,4",
    "I": "0,0 0,8",
    "J": "5,8 5,1.3 3.7,0 1.3,0 0,1.3 0,2",
    "K": "0,0 0,8|0.5,4 2.4,4|5.7,8 2.5,3.6|2.5,4.4 5.9,0",
    "L": "0,8 0,0 5.2,0",
    "M": "0,0 0,8|8,0 8,8|0.6,8 4,2.8 7.4,8",
    "N": "0,0 0,8|6.2,0 6.2,8|0.4,8 5.8,0",
    "O": RING,
    "P": "0,0 0,8 4.6,8 5.9,6.7 5.9,4.4 4.6,3.1 0.5,3.1",
    "Q": RING + "|3.3,2.6 6.3,-1.4",
    "R": "0,0 0,8 4.7,8 6,6.7 6,4.7 4.7,3.4 0.5,3.4|3.3,3.3 5.9,0",
    "S": "5.6,8 1.3,8 0,6.7 0,5.2 1.2,4 4.8,4 6,2.8 6,1.3 4.7,0 0.2,0",
    "T": "0,8 6,8|3,7.5 3,0",
    "U": "0,8 0,1.3 1.3,0 4.7,0 6,1.3 6,8",
    "V": "0,8 3.15,0|3.45,0 6.6,8",
    "W": "0,8 2,0|2.3,0 4.6,8|4.8,8 7.1,0|7.4,0 9.4,8",
    "X": "0,0 6,8|0,8 6,0",
    "Y": "0,8 3.2,3.4 6.4,8|3.2,3.4 3.2,0",
    "Z": "0.2,8 5.6,8 5.6,6.6 0,1.4 0,0 5.6,0",
    "0": "1.3,0 0,1.3 0,6.7 1.3,8 4.3,8 5.6,6.7 5.6,1.3 4.3,0 1.3,0",
    "1": "0.3,6.1 2.2,8 3,8 3,0.5|0.5,0 5.4,0",
    "2": "0.2,8 4.3,8 5.6,6.7 5.6,5.1 4.4,3.9 1.2,3.9 0,2.7 0,0 5.6,0",
    "3": "0,8 4.3,8 5.6,6.7 5.6,1.3 4.3,0 0,0|1.8,4.1 5.1,4.1",
    "4": "2.2,8 0,3.4 0,2.4 5.6,2.4|4.5,5.3 4.5,0",
    "5": "5.2,8 0,8 0,4.4 4.3,4.4 5.6,3.1 5.6,1.3 4.3,0 0,0",
    "6": "4.7,8 1.6,8 0,6.4 0,1.3 1.3,0 4.3,0 5.6,1.3 5.6,3.2 4.3,4.5 0.5,4.5",
    "7": "0,8 5.6,8 5.6,6.7 2,0",
    "8": "1.2,0 0,1.2 0,3 1.1,4.1 4.5,4.1 5.6,3 5.6,1.2 4.4,0 1.2,0"
    "|1.3,4.1 0.2,5.2 0.2,6.9 1.3,8 4.3,8 5.4,6.9 5.4,5.2 4.3,4.1 1.3,4.1",
    "9": "0.9,0 4,0 5.6,1.6 5.6,6.7 4.3,8 1.3,8 0,6.7 0,4.8 1.3,3.5 5.1,3.5",
    "!": "0,8 0,3.2|0,0",
    "?": "0,8 3.7,8 5,6.7 5,5.3 3.9,4.2 2,4.2 2,3.2|2,0",
    ".": "0,0",
    ",": "0.5,0.1 0.5,-0.7 -0.1,-2.1",
    ":": "0,1|0,5.8",
    ";": "0.5,0.6 0.5,-0.2 -0.1,-1.6|0.5,5.8",
    "'": "0,8 0,6",
    '"': "0,8 0,6|3,8 3,6",
    "-": "0,3.6 3,3.6",
}
# Symbols have more strokes in the same height, and take a lighter pen.
SYMBOLS = {
    "#": "1.2,0 2.4,8|4.6,0 5.8,8|0,2.4 6.6,2.4|0.4,5.6 7,5.6",
    "$": "5.6,7.5 1.1,7.5 0,6.4 0,5 1,4 5,4 6,3 6,1.6 4.9,0.5 0.3,0.5|3,-1 3,9",
    "%": "0,5.2 0,8 2.7,8 2.7,5.2 0,5.2|6.9,0 6.9,2.8 9.6,2.8 9.6,0 6.9,0|2.3,0 7.3,8",
    "&": "4.6,8 1.9,8 0.9,7 0.9,5.7 6.8,0|2,4.6 0,2.9 0,1.1 1.1,0 3.7,0 6.8,3.8",
    "(": "2.3,9.1 0,6.8 0,1.2 2.3,-1.1",
    ")": "0,9.1 2.3,6.8 2.3,1.2 0,-1.1",
    "*": "2.4,7.9 2.4,4.1|0,4.7 4.8,7.3|0,7.3 4.8,4.7",
    "+": "0,4 5,4|2.5,1.8 2.5,6.2",
    "/": "0,0 4,8",
    "<": "5,6.9 0.4,4 5,1.1",
    "=": "0,2.6 5,2.6|0,5.4 5,5.4",
    ">": "0,6.9 4.6,4 0,1.1",
    "@": "6,2 3,2 3,5.2 6,5.2 6,2|6,2 8,2 8.8,2.8 8.8,6.6 7.4,8 1.4,8 0,6.6 0,0.4 1.4,-1 6.5,-1",
    "[": "2.2,8.8 0,8.8 0,-0.8 2.2,-0.8",
    "\\": "0,8 4,0",
    "]": "0,8.8 2.2,8.8 2.2,-0.8 0,-0.8",
    "^": "0,4.8 2.5,7.6 5,4.8",
    "_": "0,-1.6 6,-1.6",
    "`": "0,8 1.6,6.6",
    "{": "3.4,8.8 2.3,8.8 1.5,8 1.5,5 0.5,4 1.5,3 1.5,0 2.3,-0.8 3.4,-0.8",
    "|": "0,-1.2 0,9",
    "}": "0,8.8 1.1,8.8 1.9,8 1.9,5 2.9,4 1.9,3 1.9,0 1.1,-0.8 0,-0.8",
    "~": "0,3.2 1.4,4.7 2.4,4.7 4.2,3.3 5.2,3.3 6.6,4.8",
}
MISSING_GLYPH = "0,0 0,8 5,8 5,0 0,0"


def parse_stroke(stroke: str, style: Style) -> list[complex]:
    row = (style.height - style.weight) / GRID_HEIGHT
    pairs = (map(float, pair.split(",")) for pair in stroke.split())
    return [complex(x * style.column, y * row + style.weight / 2) for x, y in pairs]


def direction(start: complex, end: complex) -> complex:
    return (end - start) / abs(end - start)


def mitre(
    before: complex, corner: complex, after: complex, style: Style
) -> tuple[complex, complex]:
    """The left and right edges of a stroke where it turns a corner."""
    incoming, outgoing = direction(before, corner), direction(corner, after)
    cosine = (outgoing / incoming).real
    offset = 1j * (incoming + outgoing) / (1 + cosine) * style.weight / 2
    return corner + offset, corner - offset


def terminal(before: complex, end: complex, style: Style) -> tuple[complex, complex]:
    """The left and right edges of a stroke's end, looking out of the stroke."""
    half = style.weight / 2
    heading = direction(before, end)
    upright = heading.real == 0 or heading.imag == 0
    if upright:
        end += heading * half
    elif round(end.imag) in (half, style.height - half):
        # A diagonal is cut level with the baseline or the cap height.
        end += 1j * half if heading.imag > 0 else -1j * half
        offset = half / direction(before, end).imag
        return end - offset, end + offset
    return end + 1j * heading * half, end - 1j * heading * half


def outline(points: list[complex], style: Style) -> list[Contour]:
    """Ink lies to the right of every contour, so overlapping strokes add up and never cancel."""
    if len(points) == 1:
        return [[points[0] + (-1 + 1j) * (-1j) ** turn * style.weight / 2 for turn in range(4)]]
    closed = points[0] == points[-1]
    path = points + points[1:2] if closed else points
    edges = [mitre(a, b, c, style) for a, b, c in zip(path, path[1:], path[2:])]
    if not closed:
        right, left = terminal(points[1], points[0], style)
        edges = [(left, right), *edges, terminal(points[-2], points[-1], style)]
    outward = [left for left, _ in edges]
    back = [right for _, right in reversed(edges)]
    return [outward, back] if closed else [outward + back]


def build_glyph(skeleton: str, style: Style, tabular: bool = False) -> tuple[Any, tuple[int, int]]:
    """Returns the glyph, and its advance and left side bearing."""
    strokes = [parse_stroke(stroke, style) for stroke in skeleton.split("|")]
    contours = [contour for stroke in strokes for contour in outline(stroke, style)]
    columns = [point.real for contour in contours for point in contour]
    width = round(max(columns) - min(columns))
    advance = DIGIT_ADVANCE if tabular else width + 2 * SIDE_BEARING
    bearing = (advance - width) // 2
    pen = TTGlyphPen(None)
    for contour in contours:
        first, *rest = [(round(p.real - min(columns)) + bearing, round(p.imag)) for p in contour]
        pen.moveTo(first)
        for point in rest:
            pen.lineTo(point)
        pen.closePath()
    glyph = pen.glyph()
    glyph.flags[0] |= flagOverlapSimple  # Stops rasterisers from counting shared edges twice.
    return glyph, (advance, bearing)


def build_character(character: str) -> tuple[Any, tuple[int, int]]:
    if character == " ":
        return TTGlyphPen(None).glyph(), (SPACE_ADVANCE, 0)
    if character in SYMBOLS:
        return build_glyph(SYMBOLS[character], SYMBOL)
    style = SMALL_CAPITAL if character.islower() else CAPITAL
    return build_glyph(LETTERS[character.upper()], style, tabular=character.isdigit())


def describe(builder: FontBuilder) -> None:
    builder.setupHorizontalHeader(ascent=ASCENT, descent=-DESCENT)
    builder.setupNameTable(
        {
            "familyName": "Versus Display",
            "styleName": "Regular",
            "fullName": "Versus Display",
            "psName": "VersusDisplay-Regular",
        }
    )
    builder.setupOS2(
        sTypoAscender=ASCENT,
        sTypoDescender=-DESCENT,
        usWinAscent=ASCENT,
        usWinDescent=DESCENT,
        sCapHeight=CAPITAL.height,
        sxHeight=SMALL_CAPITAL.height,
        fsType=0,
    )
    builder.setupPost()
    stamp = timestampFromString(FIXED_DATE)
    builder.updateHead(created=stamp, modified=stamp)


def main() -> None:
    names = {code: UV2AGL[code] for code in range(ord(" "), ord("~") + 1)}
    built = {".notdef": build_glyph(MISSING_GLYPH, SYMBOL)}
    built.update({name: build_character(chr(code)) for code, name in names.items()})
    builder = FontBuilder(EM)
    builder.setupGlyphOrder(list(built))
    builder.setupCharacterMap(names)
    builder.setupGlyf({name: glyph for name, (glyph, _) in built.items()})
    builder.setupHorizontalMetrics({name: metrics for name, (_, metrics) in built.items()})
    describe(builder)
    builder.save(Path(__file__).with_name("display.ttf"))


if __name__ == "__main__":
    main()
