#!/bin/bash
# The installed game is whole and small, and plays after its prefix is moved, through a link.
set -euxo pipefail

# A sanitized executable is several times the size, and is laid out no differently.
if grep -qs '^VERSUS_SANITIZE:STRING=.' CMakeCache.txt; then
    exit 77
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cmake --install . --strip --prefix "$work/first prefix" >/dev/null
prefix="$work/moved prefix é"
mv "$work/first prefix" "$prefix"
ln -s "$prefix/bin/versus" "$work/link"
cd "$work"

for file in applications/versus.desktop icons/hicolor/256x256/apps/versus.png man/man6/versus.6.gz \
    metainfo/game.versus.Versus.metainfo.xml doc/versus/docs/zones.md doc/versus/NOTICES.md; do
    test -s "$prefix/share/$file"
done
for folder in data fonts gfx sound; do
    diff -r -x '*.py' -x scores -x __pycache__ -x '.*' -x '*.tiled-session' \
        "$VERSUS_SOURCE/$folder" "$prefix/share/versus/$folder"
done
test -z "$(find "$prefix" -name '*.py' -o -type l)"
test "$(find "$prefix" -type f -exec cat {} + | wc -c)" -lt 25000000

play() {
    "$1" --config-dir settings --headless --zone docks --bots 2 --seed 1 --ticks 200 \
        --size 320x180 --screenshot "$2"
}
play "$VERSUS" built.png
play ./link installed.png
cmp built.png installed.png

# It reads its own files, not the checkout's.
rm "$prefix/share/versus/gfx/glow.png"
if play ./link broken.png 2>errors; then
    exit 1
fi
grep -F "$prefix" errors | grep -F glow.png
