#!/usr/bin/env bash
# The Windows build, as a player gets it, beside the Linux one. scripts/wine_check.sh builds both.
# Arguments name the checks to run, in place of all.
set -euo pipefail
# shellcheck source=tests/net/private_network.sh
. "$(dirname "$0")/../net/private_network.sh"

top=$(realpath "$(dirname "$0")/../..")
work=$(mktemp -d)
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
# The tests, but not the game, need cmocka.dll.
WINEPATH=Z:$("$top/scripts/libraries.sh" windows)/bin
export WINEPATH LC_ALL=C.UTF-8 SDL_AUDIODRIVER=dummy
PATIENCE=120 # seconds, for any one step
started=()
trap 'wineserver -k || true; kill "${started[@]}" 2>/dev/null || true; wait; rm -rf "$work"' EXIT

await() {
    local deadline=$((SECONDS + PATIENCE))
    until "$@" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || { echo "gave up waiting for: $*" && return 1; }
        sleep 0.1
    done
}

is_apart() {
    [[ $(readlink "/proc/$1/ns/net") != "$(readlink "/proc/$$/ns/net")" ]]
}

# Wine has this network, at 192.0.2.1, and on_linux runs things in another, at 192.0.2.2.
set_up() {
    lay_cable
    unshare -n sleep infinity &
    neighbour=$!
    started+=("$neighbour")
    await is_apart "$neighbour"
    ip link set far netns "$neighbour"
    on_linux sh -c 'ip address add 192.0.2.2/24 dev far && ip link set far up && ip link set lo up'

    mkfifo "$work/display"
    Xvfb -displayfd 3 -screen 0 800x600x24 -nolisten tcp -noreset 3>"$work/display" 2>/dev/null &
    started+=($!)
    read -r number <"$work/display"
    export DISPLAY=:$number
    mkdir "$WINEPREFIX"
    wineserver --persistent
    wineboot --init >"$work/boot.log" 2>&1

    mkdir "$work/José 游戏"
    cd "$work/José 游戏"
    unzip -q "$top"/build-windows/versus-*.zip
    exe=$(echo "$PWD"/versus-*/versus.exe)
}

on_linux() {
    nsenter -t "$neighbour" -n timeout "$PATIENCE" "$@"
}

linux() {
    on_linux "$top/versus" --config-dir "$work/linux" "$@"
}

windows() {
    timeout "$PATIENCE" wine "$exe" "$@"
}

the_zip_holds_one_windowed_program() {
    [[ $(find . -iname '*.exe' -o -iname '*.dll' | wc -l) == 1 ]]
    x86_64-w64-mingw32-objdump -p "$exe" >headers
    grep -q 'Subsystem.*Windows GUI' headers
    grep -q 'Entry: ID: 0x00000e' headers # a group of icons
    [[ -s $(dirname "$exe")/notices/libsdl2.txt ]]
    (($(find versus-* -type f -exec cat {} + | wc -c) < 25000000))
}

it_finds_every_zone_and_plays_as_linux_does() {
    diff --strip-trailing-cr <(linux --list-zones --report) <(windows --list-zones --report)
    local match=(--headless --report --zone wreck --players 0 --bots 4 --seed 1 --ticks 900)
    diff --strip-trailing-cr <(linux "${match[@]}") <(windows "${match[@]}")
    wine "$top/build-windows/print_hashes.exe" | diff --strip-trailing-cr - "$top/tests/game/golden_hashes.txt"
}

the_tests_pass() {
    ctest --test-dir "$top/build-windows" --output-on-failure --no-tests=error \
        --parallel "$(getconf _NPROCESSORS_ONLN)"
}

is_fullscreen() {
    jq -e --argjson wanted "$1" '.window.fullscreen == $wanted' 'Ölga/設定/config.json'
}

focus() {
    await xdotool search --onlyvisible --name "^$1\$"
    xdotool mousemove 320 180 search --onlyvisible --name "^$1\$" windowfocus --sync
}

a_window_takes_keys_and_saves_twice_in_a_unicode_folder() {
    SDL_RENDER_DRIVER=software windows --config-dir 'Ölga\設定' --size 640x360 --zone thaw \
        --ticks 900 --report >report &
    local game=$! wanted
    for wanted in true false; do
        focus '.* - Versus'
        xdotool key F11
        await is_fullscreen "$wanted"
    done
    focus '.* - Versus'
    xdotool keydown f keydown d keydown w keydown comma keydown Left keydown Up
    wait "$game"
    xdotool keyup f keyup d keyup w keyup comma keyup Left keyup Up
    jq -e '.frames > 0 and all(.seats[]; .shots > 0 and .distance > 64)' report
    compgen -G 'Ölga/設定/replays/*.replay'
}

each_finds_the_other() {
    on_linux "$top/build/lan_neighbour" host &
    wine "$top/build-windows/lan_neighbour.exe" browse | grep 'joined Ann in Caves at 192.0.2.2:4000'
    wait $!
    wine "$top/build-windows/lan_neighbour.exe" host &
    on_linux "$top/build/lan_neighbour" browse | grep 'joined Ann in Caves at 192.0.2.1:4000'
    wait $!
}

# play HOST GUEST ADDRESS
play() {
    "$1" --headless --report --host --zone wreck --bots 2 --wait-for 1 --ticks 480 >hosted 2>"$1.log" &
    local host=$!
    await grep "Hosting at $3" "$1.log"
    "$2" --headless --report --join "$3" --name Zoë >joined
    wait "$host"
    jq -e --slurpfile host hosted '.hash == $host[0].hash and .ticks == 480 and .net.udp
        and any(.seats[]; .name == "Zoë")' joined
}

each_hosts_the_other() {
    play linux windows 192.0.2.2
    play windows linux 192.0.2.1
    compgen -G "$WINEPREFIX/drive_c/users/*/AppData/Roaming/versus/lan.json"
    if windows --headless --join 192.0.2.2 2>refusal; then
        return 1
    fi
    grep 'refused the connection' refusal
}

it_says_when_the_port_is_taken() {
    timeout "$PATIENCE" "$top/versus" --config-dir "$work/linux" --headless --host --wait-for 1 2>taken.log &
    local host=$!
    await grep 'Hosting at' taken.log
    if windows --headless --host --ticks 1 2>refusal; then
        return 1
    fi
    kill "$host"
    grep 'Port [0-9]* is in use' refusal
}

checks=(the_zip_holds_one_windowed_program it_finds_every_zone_and_plays_as_linux_does
    a_window_takes_keys_and_saves_twice_in_a_unicode_folder each_finds_the_other each_hosts_the_other
    it_says_when_the_port_is_taken the_tests_pass)
(($# == 0)) || checks=("$@")
set_up
for check in "${checks[@]}"; do
    echo "Under Wine: ${check//_/ }"
    "$check"
done
