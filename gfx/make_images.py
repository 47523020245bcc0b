#!/usr/bin/env python3
"""Draws glow.png and icon.png beside this script. Needs Pillow."""

import math
from pathlib import Path

from PIL import Image, ImageDraw

Point = tuple[float, float]

GLOW_SIZE = 256
ICON_SIZE = 256
OVERSAMPLE = 4  # Pillow does not antialias polygons, so the icon is drawn large and reduced.
CANVAS = ICON_SIZE * OVERSAMPLE
OUTLINE = "#070914"
OUTLINE_WIDTH = 11

# The left half of a ship whose nose points along +x; the right half is its mirror image.
WING = [(0.25, -0.18), (-0.5, -0.78), (-0.82, -0.8), (-0.58, -0.2)]
HULL = [(1.1, 0.0), (0.2, -0.25), (-0.62, -0.24), (-0.72, 0.0)]
CANOPY = [(0.52, 0.0), (0.1, -0.11), (-0.14, 0.0)]
FLAME = [(-0.6, 0.0), (-0.8, -0.17), (-1.5, 0.0)]
FLAME_CORE = [(-0.6, 0.0), (-0.8, -0.08), (-1.15, 0.0)]


def glow() -> Image.Image:
    """White throughout, so that filtering adds no dark fringe; the border's alpha is 0."""
    radius = (GLOW_SIZE - 1) / 2
    image = Image.new("RGBA", (GLOW_SIZE, GLOW_SIZE))
    for y in range(GLOW_SIZE):
        for x in range(GLOW_SIZE):
            squared = min(1.0, ((x - radius) ** 2 + (y - radius) ** 2) / radius**2)
            alpha = (1 - squared) ** 2 / (1 + 5 * squared)
            image.putpixel((x, y), (255, 255, 255, round(255 * alpha)))
    return image


def add_halo(image: Image.Image, centre: Point, radius: int, colour: str) -> None:
    mask = glow().getchannel("A").point(lambda alpha: alpha * 3 // 5)
    corner = [round((axis - radius) * OVERSAMPLE) for axis in centre]
    image.paste(colour, (corner[0], corner[1]), mask.resize((2 * radius * OVERSAMPLE,) * 2))


def draw_ship(
    image: Image.Image, centre: Point, size: float, degrees: float, lit: str, shaded: str
) -> None:
    draw = ImageDraw.Draw(image)
    turn = complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees))) * size

    def place(shape: list[Point], side: int) -> list[Point]:
        points = [(complex(*centre) + complex(x, y * side) * turn) * OVERSAMPLE for x, y in shape]
        return [(point.real, point.imag) for point in points]

    def fill(shape: list[Point], left: str, right: str) -> None:
        draw.polygon(place(shape, 1), left)
        draw.polygon(place(shape, -1), right)

    fill(FLAME, lit, lit)
    fill(FLAME_CORE, "white", "white")
    for shape in (WING, HULL):
        for side in (1, -1):
            # Going two points past the start rounds the closing corner too.
            ring = place(shape + shape[:2], side)
            draw.line(ring, OUTLINE, OUTLINE_WIDTH * OVERSAMPLE, joint="curve")
    fill(WING, lit, shaded)
    fill(HULL, "#ffffff", "#b4bfdf")
    fill(CANOPY, "#1b2550", "#111735")


def icon() -> Image.Image:
    ramp = Image.linear_gradient("L").resize((CANVAS, CANVAS))
    image = Image.new("RGB", ramp.size, "#0b0d26")
    image.paste("#16305a", mask=ramp)
    add_halo(image, (192, 180), 80, "#ffa630")
    add_halo(image, (110, 104), 125, "#35d0ff")
    draw_ship(image, (190, 176), 40, -112, "#ffa630", "#c06f12")
    draw_ship(image, (116, 98), 74, -42, "#35d0ff", "#1a8fc4")

    margin = 6 * OVERSAMPLE
    frame = (margin, margin, CANVAS - margin - 1, CANVAS - margin - 1)
    corner_radius = 48 * OVERSAMPLE
    mask = Image.new("L", image.size)
    ImageDraw.Draw(mask).rounded_rectangle(frame, corner_radius, 255)
    ImageDraw.Draw(image).rounded_rectangle(frame, corner_radius, None, "#4b3f8c", 4 * OVERSAMPLE)
    image.putalpha(mask)
    return image.reduce(OVERSAMPLE)


def main() -> None:
    folder = Path(__file__).parent
    glow().save(folder / "glow.png", optimize=True)
    picture = icon()
    picture.save(folder / "icon.png", optimize=True)
    sizes = [(side, side) for side in (16, 32, 48, 256)]
    picture.save(folder.parent / "packaging/windows/versus.ico", sizes=sizes)


if __name__ == "__main__":
    main()
