#!/usr/bin/env bash
# --record and --replay, with and without a window.
set -euo pipefail
export SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
zones=$VERSUS_SOURCE/data/zones
replay="$work/a match.replay"

fail() {
    echo "FAILED: $*"
    cat "$work/out" "$work/err"
    exit 1
}

# run STATUS OPTION...
run() {
    local wanted=$1 status=0
    shift
    "$VERSUS" --config-dir "$work/settings" "$@" >"$work/out" 2>"$work/err" || status=$?
    [ "$status" = "$wanted" ] || fail "$* exited with $status, not $wanted"
}

# holds out|err TEXT
holds() {
    grep -qF -- "$2" "$work/$1" || fail "std$1 lacks: $2"
}

# The last report, up to the end of its seats.
standings() {
    sed 's/}\].*//' "$work/out"
}

# ends_alike ZONE OPTION...
ends_alike() {
    local played
    cp -r "$zones/." "$work/zones"
    run 0 --headless --report --record "$replay" --zone "$work/zones/$1" --seed 3 --skill hard "${@:2}"
    grep -qE '"score":[1-9]' "$work/out" || fail "nobody scored in $*"
    played=$(standings)
    rm -r "$work/zones"
    run 0 --headless --report --replay "$replay"
    [ "$(standings)" = "$played" ] || fail "the match ended on $played"
    [ ! -s "$work/err" ] || fail "a whole replay gave a warning"
}

ends_alike caldera.tmx --mode heist --bots 3 --teams --score 1
ends_alike raid-1-first-light.tmx --mode raid --players 1 --ticks 2400
ends_alike 00.dat --mode cup --bots 3 --score 2
ends_alike 00.dat --mode deathmatch --bots 3 --ticks 1200
[ ! -e "$work/settings/replays" ] || fail "a headless run put a replay on the shelf"

run 0 --headless --replay "$replay" --ticks 500 --report --size 320x200 --screenshot "$work/early.png"
holds out '"ticks":500,'
run 0 --headless --replay "$replay" --size 320x200 --screenshot "$work/late.png"
holds out '00, deathmatch, 1200 ticks'
if [ ! -s "$work/early.png" ] || cmp -s "$work/early.png" "$work/late.png"; then
    fail "the screenshots do not show two moments"
fi

head -c "$(($(wc -c <"$replay") / 2))" "$replay" >"$work/cut.replay"
run 0 --headless --replay "$work/cut.replay" --report
holds err 'cut.replay: the replay was cut short, and plays up to 0:'
grep -qE '"ticks":[1-9][0-9]{2},' "$work/out" || fail "it did not play up to the cut"

cp "$replay" "$work/damaged.replay"
printf 'damage' | dd of="$work/damaged.replay" bs=1 seek=5000 conv=notrunc status=none
# A gzip stream ends with the CRC-32 of its content, lowest byte first, and then the size.
printf '\x89VSR\r\n\x1a\n\x7f\x00' >"$work/signature"
read -r a b c d < <(gzip <"$work/signature" | tail -c 8 | od -An -tx1 -N4)
{ cat "$work/signature" && printf '%b' "\\x$d\\x$c\\x$b\\x$a" && tail -c +15 "$replay"; } >"$work/newer.replay"
for way in --headless --fullscreen; do
    run 1 "$way" --report --replay "$work/damaged.replay"
    holds err 'damaged.replay: the replay is damaged at 0:'
    [ ! -s "$work/out" ] || fail "a damaged replay gave a report"
    run 1 "$way" --replay "$work/newer.replay"
    holds err 'newer'
    holds err 'update'
    run 1 "$way" --replay "$work/missing.replay"
    holds err 'missing.replay: cannot open the replay'
    run 1 "$way" --size 320x200 --zone 00 --ticks 5 --report --record "$replay/not a folder"
    holds out '"ticks":5,'
    holds err 'not a folder: recording has stopped: Not a directory'
done

rm -r "$work/settings/replays"
run 0 --size 320x200 --zone 00 --ticks 20 --report --record "$replay"
played=$(standings)
shelved=("$work"/settings/replays/*.replay)
[ "${#shelved[@]}" = 1 ] || fail "the window shelved ${#shelved[@]} replays"
for file in "$replay" "${shelved[0]}"; do
    run 0 --size 320x200 --replay "$file" --ticks 20 --report
    [ "$(standings)" = "$played" ] || fail "the match ended on $played"
done

run 2 --replay "$replay" --zone 00
run 2 --replay "$replay" --record "$work/copy.replay"
run 2 --record "$replay" --list-zones
