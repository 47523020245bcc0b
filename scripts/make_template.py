#!/usr/bin/env python3
"""Writes data/template/: a Tiled map, its tileset's picture, object templates and a project.

The kinds and weapons come from the game's tables, through tests/tools/list_kinds.c: after adding
one, run this again. Needs Pillow, and what scripts/test.sh installs.
"""

import json
import subprocess
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, parse, tostring

from PIL import Image, ImageDraw, ImageFont

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "data" / "template"
TILE = 64  # the game's own unit, so that Tiled shows the coordinates that --check prints
THEMES = ["random", "dusk", "glacier", "ember", "moss", "dunes", "orbit", "city"]
# The first, hard, is what the plain wall tiles are made of.
MATERIALS = {
    "hard": "#54608c",
    "soft": "#b07d4f",
    "ice": "#a8e6ff",
    "bouncy": "#ff7ad9",
    "volatile": "#ff7a2e",
}
ENUMS = {"theme": THEMES, "material": list(MATERIALS), "direction": ["up", "right", "down", "left"]}
FIRST_ENUM_ID = 200  # clear of the classes, which count up from 1
COLUMNS = 8
WALL_LOOKS = 7
BACKDROP_ID = WALL_LOOKS
VENT_ID, RIVETS_ID, INSET_ID = 2, 4, 6
FIRST_KIND_ID = COLUMNS

NEUTRAL, HOSTILE, HEALTH, PLAYER = "#9fb4dd", "#ff4d5e", "#5dffb0", "#4de1ff"
GEAR, OBJECTIVE, LINK = "#ffa64d", "#ffe37a", "#7df0ff"
KEY_COLOURS = {"RED": HOSTILE, "GOLD": OBJECTIVE, "BLUE": "#5d8bff"}

# Outlines, as x and y in turn, above the label on a tile.
FIGURE = (27, 6, 37, 6, 37, 17, 50, 19, 50, 24, 39, 25, 39, 46, 25, 46, 25, 17, 27, 17)
HEART = (32, 16, 42, 7, 53, 14, 52, 26, 32, 45, 12, 26, 11, 14, 22, 7)
SQUARE = (2, 2, 61, 2, 61, 47, 2, 47)
CRACKED = (2, 2, 30, 2, 24, 20, 36, 30, 38, 2, 61, 2, 61, 47, 2, 47)
ARROWS = (2, 18, 14, 6, 14, 13, 50, 13, 50, 6, 62, 18, 50, 30, 50, 23, 14, 23, 14, 30)
BAR = (0, 0, 63, 0, 63, 11, 0, 11)
RISING = (32, 8, 50, 28, 38, 28, 38, 38, 56, 38, 56, 46, 8, 46, 8, 38, 26, 38, 26, 28, 14, 28)
TEETH = (4, 46, 13, 20, 22, 44, 32, 20, 42, 44, 51, 20, 60, 46)
DART = (32, 4, 54, 44, 32, 34, 10, 44)
CANNON = (12, 44, 12, 22, 22, 12, 34, 12, 40, 20, 58, 20, 58, 28, 42, 28, 42, 44)
FLYER = (6, 12, 28, 18, 40, 14, 58, 26, 40, 38, 28, 34, 6, 40, 16, 26)
GUN = (8, 14, 56, 14, 56, 24, 28, 24, 24, 42, 12, 42, 16, 24, 8, 24)
BUCKLER = (32, 5, 50, 12, 48, 32, 32, 46, 16, 32, 14, 12)
BOLT = (38, 4, 16, 28, 29, 28, 25, 46, 48, 20, 35, 20)
GEM = (32, 6, 50, 26, 32, 46, 14, 26)
CRADLE = (6, 14, 14, 14, 14, 38, 50, 38, 50, 14, 58, 14, 58, 46, 6, 46)
TOWER = (24, 4, 40, 4, 40, 12, 48, 12, 48, 38, 56, 46, 8, 46, 16, 38, 16, 12, 24, 12)
ARCH = (12, 46, 12, 4, 52, 4, 52, 46, 44, 46, 44, 12, 20, 12, 20, 46)
HORNS = (6, 4, 22, 16, 42, 16, 58, 4, 54, 32, 40, 46, 24, 46, 10, 32)
CARD = (12, 14, 44, 14, 52, 22, 52, 40, 12, 40)
FLAG = (18, 4, 50, 14, 23, 24, 23, 46, 18, 46)
BOARD = (10, 6, 54, 6, 54, 30, 35, 30, 35, 46, 29, 46, 29, 30, 10, 30)
WHOLE = (0, 0, 63, 0, 63, 63, 0, 63)
WAVES = (0, 12, 10, 4, 21, 12, 32, 4, 42, 12, 53, 4, 63, 12, 63, 49, 0, 49)
ARROW = (32, 4, 52, 26, 39, 26, 39, 46, 25, 46, 25, 26, 12, 26)
FANG = (14, 2, 50, 2, 40, 22, 32, 47, 24, 22)
STONE = (22, 5, 42, 5, 53, 17, 53, 35, 42, 47, 22, 47, 11, 35, 11, 17)
CASK = (20, 6, 44, 6, 49, 26, 44, 46, 20, 46, 15, 26)
LEVER = (12, 46, 12, 36, 28, 36, 42, 6, 50, 10, 37, 36, 52, 36, 52, 46)
HOURGLASS = (14, 4, 50, 4, 36, 25, 50, 46, 14, 46, 28, 25)
SHIELDED = (14, 8, 30, 8, 30, 20, 40, 20, 40, 4, 50, 10, 50, 42, 40, 47, 40, 30, 30, 46, 14, 46)
RIFLE = (10, 46, 16, 6, 26, 8, 26, 17, 62, 17, 62, 21, 26, 24, 26, 46)
TUBE = (8, 46, 18, 30, 26, 28, 34, 4, 50, 10, 42, 30, 56, 46)
STINGER = (4, 40, 18, 24, 30, 22, 24, 4, 38, 20, 50, 16, 58, 26, 40, 32, 28, 42)
PINCERS = (2, 8, 12, 22, 22, 14, 42, 14, 52, 22, 62, 8, 58, 46, 48, 34, 16, 34, 6, 46)
COIL = (4, 46, 10, 16, 26, 6, 58, 6, 40, 16, 58, 28, 30, 24, 22, 30, 20, 46)

# Optional: a kind that is not here is drawn as its role is.
LOOKS: dict[str, tuple[str, tuple[int, ...]]] = {
    "SPAWN": (PLAYER, FIGURE),
    "SHIP": (PLAYER, DART),
    "PIZZA": (HEALTH, HEART),
    "BREAKABLE": ("#d9a066", CRACKED),
    "LEDGE": (NEUTRAL, BAR),
    "PLATFORM": (NEUTRAL, ARROWS),
    "SPRING": (HEALTH, RISING),
    "SPIKES": (HOSTILE, TEETH),
    "TURRET": (HOSTILE, CANNON),
    "DRONE": (HOSTILE, FLYER),
    "FIGHTER": (HOSTILE, DART),
    "WARDEN": (HOSTILE, SHIELDED),
    "SNIPER": (HOSTILE, RIFLE),
    "MORTAR": (HOSTILE, TUBE),
    "WASP": (HOSTILE, STINGER),
    "CRAB": (HOSTILE, PINCERS),
    "WORM": (HOSTILE, COIL),
    "RIFT": (HOSTILE, HOURGLASS),
    "SHIELD": (HEALTH, BUCKLER),
    "SPEED": (HEALTH, BOLT),
    "CORE": (OBJECTIVE, GEM),
    "GATE": (OBJECTIVE, ARCH),
    "MEDAL": (OBJECTIVE, BUCKLER),
    "BALL": (OBJECTIVE, STONE),
    "GOAL": (OBJECTIVE, CRADLE),
    "BASE": (OBJECTIVE, CRADLE),
    "WEAPON": (GEAR, GUN),
    "GENERATOR": (OBJECTIVE, TOWER),
    "BOSS": (HOSTILE, HORNS),
    "EXIT": (OBJECTIVE, ARCH),
    "CHECKPOINT": (OBJECTIVE, FLAG),
    "SIGN": (NEUTRAL, BOARD),
    "KEYCARD": (NEUTRAL, CARD),
    "WATER": ("#3d8bff", WAVES),
    "LAVA": ("#ff5a1f", WAVES),
    "WIND": ("#d6f5ff", ARROW),
    "GRAVITY": ("#b98aff", ARROW),
    "STALACTITE": (NEUTRAL, FANG),
    "BOULDER": (NEUTRAL, STONE),
    "BARREL": (GEAR, CASK),
    "SWITCH": (LINK, LEVER),
    "TRIGGER": (LINK, CRADLE),
    "TIMER": (LINK, HOURGLASS),
    "SPAWNER": (HOSTILE, STONE),
    "OBJECTIVE": (OBJECTIVE, BOARD),
    "REACTOR": ("#b6ff4a", CASK),
    "RELIC": ("#c79bff", GEM),
    "JAMMER": ("#ff6ad5", GUN),
    "TELEPORT": ("#b98aff", HOURGLASS),
}
ROLE_LOOKS = {"hostile": (HOSTILE, FIGURE), "pickup": (HEALTH, GEM), "other": (NEUTRAL, SQUARE)}
FORM_PROPERTIES: dict[str, dict[str, str | float]] = {
    "facing": {"facing": "right"},
    "path": {"dx": 3.0, "dy": 0.0},
    "pointing": {"direction": "up"},
    "liquid": {"rise": 0.0},
    "force": {"direction": "up", "strength": 1.0},
}
# The size of an object template, in footprints.
FORM_SIZES = {"span": (3, 1), "liquid": (4, 2), "force": (2, 4), "region": (3, 3)}
# What Tiled offers to fill in on an object of each class. An empty or zero value means the usual.
TARGETS = {"target": "string", "stop": "string"}
MEMBERS = {
    "SWITCH": TARGETS | {"delay": "float"},
    "TRIGGER": TARGETS | {"delay": "float", "repeat": "bool"},
    "TIMER": TARGETS | {"delay": "float", "repeat": "bool", "count": "int", "text": "string"},
    "SPAWNER": TARGETS | {"delay": "float", "count": "int", "limit": "int"},
    "OBJECTIVE": TARGETS | {"order": "int", "text": "string", "count": "int"},
    "SIGN": {"text": "string"},
    "GATE": {"order": "int"},
    "MEDAL": {"delay": "float"},
}
BLANKS = {"string": "", "float": 0, "int": 0, "bool": False}


@dataclass(frozen=True)
class Kind:
    name: str
    colour: str
    outline: tuple[int, ...]
    size: tuple[int, int] = (TILE, TILE)
    properties: dict[str, str | float] = field(default_factory=dict)
    prefix: str = ""  # tells apart the rows that share a name

    @property
    def class_attribute(self) -> dict[str, str]:
        """Rock has no class: it is solid by the layer that it is on."""
        return {} if "material" in self.properties else {"type": self.name}

    @property
    def title(self) -> str:
        return f"{self.prefix}-{self.name}" if self.prefix else self.name


def game_kinds() -> Any:
    build = ROOT / "build"
    subprocess.run(["cmake", "-S", ROOT, "-B", build, "--log-level=WARNING"], check=True)
    subprocess.run(["cmake", "--build", build, "--target", "list_kinds"], check=True)
    return json.loads(subprocess.check_output([build / "list_kinds"]))


def tiles_for(row: Any) -> list[Kind]:
    colour, outline = LOOKS.get(row["name"], ROLE_LOOKS[row["role"]])
    across, down = FORM_SIZES.get(row["form"], (1, 1))
    size = row["width"] * across, row["height"] * down
    properties = FORM_PROPERTIES.get(row["form"], {})
    kind = Kind(row["name"], colour, outline, size, properties)
    variants = row["variants"]
    if kind.name == "WEAPON":  # a weapon's name is a class too; the first variant is any weapon
        return [kind, *(replace(kind, name=name) for name in variants[1:])]
    if kind.name == "SHIP":  # few pads are for one class
        return [kind]
    if kind.name in ("SIGN", "SWITCH", "TRIGGER", "SPAWNER"):  # too many to give each a tile
        variants = variants[:1]
    # A painted tile has no properties of its own, so each variant needs a tile.
    return [
        replace(
            kind,
            colour=KEY_COLOURS.get(name, colour),
            properties={"variant": name},
            prefix=name if index else "",
        )
        for index, name in enumerate(variants)
    ] or [kind]


def rock_tiles() -> list[Kind]:
    return [
        Kind(name.upper(), colour, WHOLE, properties={"material": name})
        for name, colour in list(MATERIALS.items())[1:]
    ]


def in_tile_order(kinds: list[Kind]) -> list[Kind]:
    """Maps depend on the tiles' numbers, so those in the template stay, and new ones go last."""
    numbers: dict[tuple[object, object], int] = {}
    for tile in parse(FOLDER / "zone.tmx").iter("tile"):
        variant = tile.find("properties/property[@name='variant']")
        material = tile.find("properties/property[@name='material']")
        name = tile.get("type") if material is None else material.attrib["value"].upper()
        key = name, None if variant is None else variant.get("value")
        numbers[key] = len(numbers)
    return sorted(
        kinds,
        key=lambda kind: numbers.get((kind.name, kind.properties.get("variant")), len(numbers)),
    )


KINDS = in_tile_order([kind for row in game_kinds() for kind in tiles_for(row)] + rock_tiles())
KIND_IDS = {kind.title: FIRST_KIND_ID + index for index, kind in enumerate(KINDS)}
TILE_COUNT = -(-(FIRST_KIND_ID + len(KINDS)) // COLUMNS) * COLUMNS

# The starting zone: a cavern beside a bunker. Whatever is indoors gets a backdrop.
PLAN = [
    "                                ",
    "                                ",
    "                                ",
    "                                ",
    "                                ",
    "                                ",
    "                                ",
    "                                ",
    "                    ############",
    "                    #..........#",
    "                    ...........#",
    "                 ####%###---####",
    "                    #..........#",
    "                    #......---.#",
    "                    B..........#",
    "                    #......---.#",
    "                    ...^.......#",
    "################################",
]
WALLS = {"#": 0, "%": VENT_ID}
PAINTED = {"-": "LEDGE", "B": "BREAKABLE", "^": "SPRING"}
SOFT: dict[str, str | float] = {"material": "soft"}
LAYER_PROPERTIES = {"soft tiles": SOFT}
INDOORS = ".-B^"
ROCK = {
    "roof": (0, 0, 2048, 0, 2048, 96, 1400, 64, 900, 176, 520, 80, 160, 160, 0, 420),
    "slope": (0, 896, 128, 928, 320, 1088, 0, 1088),
    "island": (540, 560, 700, 500, 860, 560, 760, 660, 620, 640),
}
# The column and row of each one's tile.
PLACED = [
    ("SPAWN", 4, 6),
    ("SPAWN", 27, 4),
    ("SPAWN", 6, 12),
    ("SPAWN", 15, 13),
    ("SHIP", 8, 16),
    ("SHIP", 16, 16),
    ("PIZZA", 29, 10),
    ("PIZZA", 11, 5),
    ("SOLDIER", 28, 16),
    ("WEAPON", 18, 10),
    ("WEAPON", 10, 12),
    ("SHIELD", 25, 16),
]


def child(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def add_properties(parent: Element, properties: dict[str, str | float]) -> None:
    if properties:
        holder = child(parent, "properties")
        for name, value in properties.items():
            kind = "string" if isinstance(value, str) else "float"
            enum = {"propertytype": name} if name in ENUMS else {}
            child(holder, "property", name=name, type=kind, value=value, **enum)


def save(root: Element, path: Path) -> None:
    indent(root, " ")
    path.write_bytes(tostring(root, "UTF-8", xml_declaration=True) + b"\n")


def add_tileset(zone: Element) -> None:
    """Embedded, so that the map plays even when it is copied without its folder."""
    size = {"tilewidth": TILE, "tileheight": TILE, "tilecount": TILE_COUNT, "columns": COLUMNS}
    tileset = child(zone, "tileset", firstgid=1, name="versus", **size)
    height = TILE_COUNT // COLUMNS * TILE
    child(tileset, "image", source="tiles.png", width=COLUMNS * TILE, height=height)
    child(tileset, "tile", id=BACKDROP_ID, type="backdrop")
    for kind in KINDS:
        tile = child(tileset, "tile", id=KIND_IDS[kind.title], **kind.class_attribute)
        add_properties(tile, kind.properties)


def add_tile_layer(zone: Element, number: int, name: str, ids: dict[str, int]) -> None:
    layer = child(zone, "layer", id=number, name=name, width=len(PLAN[-1]), height=len(PLAN))
    add_properties(layer, LAYER_PROPERTIES.get(name, {}))
    rows = (",".join(str(ids.get(letter, -1) + 1) for letter in row) for row in PLAN)
    child(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"


def add_object_layers(zone: Element) -> None:
    # Named, not classed, because Tiled drops a layer's class before version 1.9.
    rock = child(zone, "objectgroup", id=4, name="collision", color="#c9a2ff")
    for number, (name, outline) in enumerate(ROCK.items(), 1):
        points = " ".join(f"{x},{y}" for x, y in zip(outline[::2], outline[1::2]))
        child(child(rock, "object", id=number, name=name, x=0, y=0), "polygon", points=points)
    soft = child(zone, "objectgroup", id=7, name="soft rock", color=MATERIALS["soft"])
    add_properties(soft, SOFT)
    entities = child(zone, "objectgroup", id=5, name="entities")
    for number, (name, column, row) in enumerate(PLACED, len(ROCK) + 1):
        box = {"x": column * TILE, "y": (row + 1) * TILE, "width": TILE, "height": TILE}
        child(entities, "object", id=number, gid=KIND_IDS[name] + 1, **box)


def zone_map() -> Element:
    zone = Element("map", version="1.10", orientation="orthogonal", renderorder="right-down")
    zone.attrib.update(width=str(len(PLAN[-1])), height=str(len(PLAN)), infinite="0")
    zone.attrib.update(tilewidth=str(TILE), tileheight=str(TILE), backgroundcolor="#12152b")
    zone.attrib.update(nextlayerid="8", nextobjectid=str(len(ROCK) + len(PLACED) + 1))
    blanks = dict.fromkeys(["author", "briefing", "description", "landmark", "light", "name"], "")
    add_properties(zone, {**blanks, "gravity": 1.0, "theme": "dusk"})
    add_tileset(zone)
    add_tile_layer(zone, 1, "backdrop", dict.fromkeys(INDOORS, BACKDROP_ID))
    add_tile_layer(zone, 2, "solid", WALLS)
    add_tile_layer(zone, 6, "soft tiles", {})
    add_tile_layer(zone, 3, "things", {key: KIND_IDS[name] for key, name in PAINTED.items()})
    add_object_layers(zone)
    return zone


def object_template(kind: Kind) -> Element:
    template = Element("template")
    if "dx" in kind.properties:
        child(child(template, "object", type=kind.name), "polyline", points=f"0,0 {3 * TILE},0")
    else:
        width, height = kind.size
        shape = child(template, "object", **kind.class_attribute, width=width, height=height)
        add_properties(shape, kind.properties)
    return template


def members_of(name: str) -> list[dict[str, object]]:
    members = MEMBERS.get(name, {})
    return [{"name": key, "type": kind, "value": BLANKS[kind]} for key, kind in members.items()]


def project() -> str:
    """Puts the templates in Tiled's Project panel, and the names in its Class list."""
    classes = [
        {"id": number, "name": kind.name, "type": "class", "color": kind.colour}
        | {"members": members_of(kind.name)}
        for number, kind in enumerate(KINDS, 1)
        if kind.class_attribute and not kind.prefix
    ]
    types = [row | {"useAs": ["object", "tile"]} for row in classes]
    for number, (name, values) in enumerate(ENUMS.items(), FIRST_ENUM_ID):
        enum = {"id": number, "name": name, "type": "enum", "storageType": "string"}
        types.append(enum | {"values": values, "valuesAsFlags": False})
    rows = ",\n".join("  " + json.dumps(row) for row in types)
    return '{"folders": ["."], "propertyTypes": [\n' + rows + "\n]}\n"


def tile_picture(number: int) -> Image.Image:
    picture = Image.new("RGBA", (TILE, TILE))
    pen = ImageDraw.Draw(picture)
    whole = (0, 0, TILE - 1, TILE - 1)
    if number < WALL_LOOKS:
        pen.rectangle(whole, (84 + 3 * number, 96 + 3 * number, 140 + 3 * number), "#2c3354", 2)
        for line in range(3 if number == VENT_ID else 0):
            pen.rectangle((18, 22 + 8 * line, 45, 24 + 8 * line), "#2c3354")
        for corner in range(4 if number == RIVETS_ID else 0):
            x, y = 10 + 40 * (corner % 2), 10 + 40 * (corner // 2)
            pen.rectangle((x, y, x + 3, y + 3), "#2c3354")
        if number == INSET_ID:
            pen.rectangle((16, 16, 47, 47), "#56618a")
    elif number == BACKDROP_ID:
        pen.rectangle(whole, "#232846", "#1a1e38", 2)
    elif number - FIRST_KIND_ID < len(KINDS):
        kind = KINDS[number - FIRST_KIND_ID]
        font = ImageFont.truetype(str(ROOT / "fonts" / "display.ttf"), 10)
        pen.polygon(kind.outline, kind.colour, "#070914")
        pen.rectangle((0, 50, TILE - 1, TILE - 1), "#070914")
        pen.text((TILE / 2, 57), kind.name, "white", font, "mm")
    return picture


def main() -> None:
    (FOLDER / "objects").mkdir(parents=True, exist_ok=True)
    save(zone_map(), FOLDER / "zone.tmx")
    for kind in KINDS:
        save(object_template(kind), FOLDER / "objects" / f"{kind.title}.tx")
    (FOLDER / "versus.tiled-project").write_text(project())
    sheet = Image.new("RGBA", (COLUMNS * TILE, TILE_COUNT // COLUMNS * TILE))
    for number in range(TILE_COUNT):
        sheet.paste(tile_picture(number), (number % COLUMNS * TILE, number // COLUMNS * TILE))
    sheet.save(FOLDER / "tiles.png", optimize=True)


if __name__ == "__main__":
    main()
