#!/usr/bin/env bash
# Two players go from the title to the results in a real window, with real key presses. Each step
# waits on the window's title, so that a slow machine only makes it take longer.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/../cli/common.sh"

if ! command -v Xvfb >/dev/null || ! command -v xdotool >/dev/null; then
    echo "skipped: this needs Xvfb and xdotool"
    exit 77
fi

PATIENCE=200 # seconds, for all of it

is_titled() {
    ((SECONDS < PATIENCE)) || fail "the window never became \"$1\""
    kill -0 "$game" || fail "the game ended before \"$1\""
    xdotool search --onlyvisible --name "^$1\$" >/dev/null
}

await() {
    until is_titled "$1"; do
        sleep 0.1
    done
}

write_corridor settings/zones/duel "NAME Duel" "SPAWN 192 192" "SPAWN 512 192"
# One kill can come in the first quarter of a second, before either has walked anywhere.
echo '{"last": {"zone": "Duel", "mode": "deathmatch", "score": 3}}' >settings/config.json

mkfifo display
Xvfb -displayfd 3 -screen 0 640x360x24 -nolisten tcp -noreset 3>display 2>/dev/null &
server=$!
trap 'kill "$server" ${game:+"$game"} 2>/dev/null || true; wait; rm -rf "$sandbox"' EXIT
read -r number <display
export DISPLAY=:$number SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software
# SDL's X11 driver loads D-Bus, which keeps a buffer to the end.
echo leak:libdbus >known-leaks
export LSAN_OPTIONS=suppressions=known-leaks

"$VERSUS" --config-dir settings --size 640x360 --report >out 2>err &
game=$!
await Versus
xdotool mousemove 320 180 search --name '^Versus$' windowfocus --sync key Return
await "Lobby - Versus"
xdotool key comma Return
await "Duel - Versus"

# Fire stays down throughout, since a fresh press would work the menus that follow. The two turn
# out of step, so that they do not mirror each other into an endless tie.
xdotool keydown f keydown comma
turns=("a Left" "d Left" "a Right" "d Right" "d Left" "a Right")
held=(a Left)
for ((turn = 0; ; turn++)); do
    is_titled "Results - Versus" && break
    read -ra next <<<"${turns[turn % ${#turns[@]}]}"
    xdotool keyup "${held[@]}" keydown "${next[@]}" sleep 0.3
    held=("${next[@]}")
done

kill -TERM "$game"
wait "$game" || fail "the game did not exit cleanly"
reports '.zone == "Duel" and .frames > 0 and [.seats[].name] == ["Player 1", "Player 2"]
    and all(.seats[]; .shots > 0 and .distance > 64) and any(.seats[]; .won)'
