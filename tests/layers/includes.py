"""Holds the source to its layout. See "Layers" in docs/developing/architecture.md."""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

CORE = "base game nav formats bots net"
MAY_INCLUDE = {
    "base": "",
    "game": "base",
    "nav": "base game",
    "formats": "base game nav",
    "bots": "base game nav",
    "net": "base game nav formats bots",
    "platform": "base",
    "view": "base game formats platform",
    "session": f"{CORE} platform view",
    "app": f"{CORE} platform view session",
    "cli": f"{CORE} platform view session app",
    "screens": f"{CORE} platform view session app",
    "bench": f"{CORE} platform view session app cli screens",
    "main.c": f"{CORE} platform view session app cli screens bench",
}

# What the files of a folder may not include, even by way of other headers.
ABOVE_PHYSICS = ("game/entities/", "game/weapons/", "game/modes/")
LIVE_STATE = ("game/zone.h", "game/step.h", "game/player.h")
OUT_OF_REACH = {"game/level/": ABOVE_PHYSICS, "game/physics/": ABOVE_PHYSICS, "view/": LIVE_STATE}

# Only these layers may use what differs between systems.
SYSTEM_LAYERS = ("base", "platform")
PORTABLE_HEADER = re.compile(
    r"(assert|ctype|errno|float|inttypes|limits|math|std\w+|string|time"
    r"|SDL\w*|cJSON|cjson/\w+|libxml/\w+|zlib|zstd\w*)\.h"
)
# Those that a portable header declares: the others are caught by their header.
SYSTEM_NAME = re.compile(
    r"(?<![\w.>])(?:(?:fopen|freopen|fdopen|fileno|rename|remove|popen|system|fseeko|ftello"
    r"|getline|getdelim|fmemopen|open_memstream|dprintf|mkstemp|mkdtemp|realpath|getenv|setenv"
    r"|unsetenv|stpn?cpy|strn?dup|strnlen|strtok_r|strerror_r|strn?casecmp|\w*locale|gmtime_r"
    r"|localtime_r|timespec_get|clock_gettime|nanosleep)\(|(?:off_t|ssize_t|_WIN32|__APPLE__)\b)"
)

MOST_FILES = 22

Sources = dict[str, str]


def layer_of(name: str) -> str:
    return name.split("/")[0]


def includes(text: str) -> list[str]:
    return re.findall(r'^#include "(.*)"', text, re.MULTILINE)


def wrong_way_includes(sources: Sources) -> Iterator[str]:
    for name, text in sources.items():
        layer = layer_of(name)
        if layer not in MAY_INCLUDE:
            yield f"{name} is not in a known layer"
            continue
        for header in includes(text):
            if header not in sources:
                yield f"{name} includes {header}, which is not a path from src/"
            elif layer_of(header) not in [layer, *MAY_INCLUDE[layer].split()]:
                yield f"{name} includes {header}, and {layer} may not use {layer_of(header)}"


def forbidden_reaches(sources: Sources) -> Iterator[str]:
    for folder, forbidden in OUT_OF_REACH.items():
        routes = [[name] for name in sources if name.startswith(folder)]
        if not routes:
            yield f"there is a rule for {folder}, which holds nothing"
        seen = {route[0] for route in routes}
        for route in routes:
            for header in includes(sources.get(route[-1], "")):
                if header.startswith(forbidden):
                    yield " includes ".join([*route, header])
                elif header not in seen:
                    seen.add(header)
                    routes.append([*route, header])


def system_uses(sources: Sources) -> Iterator[str]:
    for name, text in sources.items():
        headers = re.findall(r"^#include <(.*)>", text, re.MULTILINE)
        if layer_of(name) in CORE.split() and any("SDL" in header for header in headers):
            yield f"{name} uses SDL, below platform"
        if layer_of(name) not in SYSTEM_LAYERS:
            code = re.sub(r'/\*.*?\*/|"(?:\\.|[^"\\\n])*"', "", text, flags=re.DOTALL)
            foreign = [header for header in headers if not PORTABLE_HEADER.fullmatch(header)]
            for use in foreign + SYSTEM_NAME.findall(code):
                yield f"{name} uses {use.rstrip('(')}, which belongs in base or platform"


def crowded_folders(root: Path) -> Iterator[str]:
    files = [*root.glob("src/**/*.c"), *root.glob("tests/**/*.c")]
    for folder, count in Counter(file.parent for file in files).items():
        if count > MOST_FILES:
            yield f"{folder.relative_to(root)} has {count} .c files: split it"


def main(root: Path) -> int:
    src = root / "src"
    sources = {str(file.relative_to(src)): file.read_text() for file in sorted(src.rglob("*.[ch]"))}
    faults = [
        *wrong_way_includes(sources),
        *forbidden_reaches(sources),
        *system_uses(sources),
        *crowded_folders(root),
    ]
    print("\n".join(faults) or f"{len(sources)} files keep to the layout")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
