#!/usr/bin/env bash
# A copy of the game in an awkward folder, with no display, no sound, or an asset gone or damaged.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

home="$PWD/my games/Версус 1.0"
mkdir -p "$home"
cp "$VERSUS" "$home/"
for folder in data fonts gfx sound; do
    cp -Rs "$VERSUS_SOURCE/$folder" "$home/"
done
VERSUS=$home/versus
play=(--zone 00 --ticks 2 --size 320x180 --report)

exits 0 "${play[@]}"
reports '.ticks == 2'
exits 0 --ticks 3 --size 320x180 --report
reports '.ticks == 0 and .frames > 0'
[[ ! -s err ]] || fail "a plain start had something to say"

SDL_AUDIODRIVER=absent exits 0 "${play[@]}"
[[ $(grep -c . err) == 1 && $(<err) == *"without sound"* ]] || fail "not one warning about sound"

(
    unset SDL_VIDEODRIVER DISPLAY WAYLAND_DISPLAY XDG_RUNTIME_DIR
    # On a console with a graphics card, SDL needs no display server.
    [[ -e /dev/dri ]] || refuses 1 "no display" "${play[@]}"
)

for asset in data/models/dart.dat fonts/display.ttf gfx/glow.png gfx/icon.png sound/shot.wav; do
    mv "$home/$asset" whole
    refuses 1 "$asset" "${play[@]}"
    head -c 30 whole >"$home/$asset"
    refuses 1 "$asset" "${play[@]}"
    mv whole "$home/$asset"
done

# The game plays on without its music.
rm "$home"/sound/music/*.ogg
exits 0 "${play[@]}" --ticks 70
[[ $(grep -c sound/music/ err) == 1 ]] || fail "not one warning about the music"

rm -r "$home/data/zones"
refuses 1 "data/zones" --bots 1
