#!/usr/bin/env bash
# Makes the README's pictures in docs/media, from matches between bots and from the real window.
# A seed and a tick pick each moment, so a change to the rules or the bots changes what is shown.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

MEDIA=docs/media
MOST_BYTES=3000000
SHIPS=(--zone dune --players 2 --bots 3 --seed 2)
SHIPS_TICK=1900
BUNKER=(--zone strider --players 1 --bots 5 --seed 1)
BUNKER_TICK=1400
FOUR=(--zone slag --players 4 --bots 2 --seed 6)
FOUR_TICK=2500
PLAY=(--zone toadstools --players 2 --bots 0 --seed 2)
PLAY_FIRST_TICK=880
PLAY_FRAMES=42
TICKS_A_FRAME=3

install_missing "${BUILD_NEEDS[@]}" imagemagick=convert xvfb=xvfb-run xauth=xauth xdotool=xdotool
build build versus
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p $MEDIA

# shoot NAME SIZE TICK [GAME-OPTION]...
shoot() {
    ./versus --config-dir "$work" --headless --skill hard --score 0 --time 300 \
        --screenshot "$work/$1.png" --size "$2" --ticks "$3" "${@:4}" >/dev/null
}

# Needs a display. Chooses Play, seats a second player, adds two bots and takes the picture.
shoot_lobby() {
    SDL_AUDIODRIVER=dummy ./versus --config-dir "$1" --size 1280x720 &
    local game=$! key
    timeout 60 xdotool search --sync --onlyvisible --name Versus >/dev/null
    sleep 3
    for key in f comma d s f f a Up Up Right; do
        sleep 1
        xdotool key $key
    done
    sleep 5
    import -window root "$1/lobby.png"
    kill $game
    wait $game || true
}

shoot ships 1600x900 $SHIPS_TICK "${SHIPS[@]}"
shoot bunker 1280x720 $BUNKER_TICK "${BUNKER[@]}"
shoot four 1280x720 $FOUR_TICK "${FOUR[@]}"
xvfb-run --server-num 75 --auto-servernum --server-args "-screen 0 1280x720x24" \
    bash -ec "$(declare -f shoot_lobby); shoot_lobby '$work'"
convert "$work/ships.png" -strip -quality 95 $MEDIA/ships.png
for name in bunker four lobby; do
    convert "$work/$name.png" -strip -dither None -colors 255 -quality 95 PNG8:$MEDIA/$name.png
done

for ((frame = 0; frame < PLAY_FRAMES; frame++)); do
    tick=$((PLAY_FIRST_TICK + frame * TICKS_A_FRAME))
    shoot "frame$(printf %06d $tick)" 640x360 $tick "${PLAY[@]}"
done
convert -delay "${TICKS_A_FRAME}x60" -loop 0 "$work"/frame*.png -dither None -colors 96 \
    -fuzz 2% -layers OptimizeTransparency $MEDIA/play.gif

bytes=$(cat $MEDIA/* | wc -c)
echo "$MEDIA holds $bytes bytes; the limit is $MOST_BYTES."
((bytes <= MOST_BYTES))
