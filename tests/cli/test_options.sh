#!/usr/bin/env bash
# The command line: wrong usage, failures, and what each option does to a report or a picture.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

# is_picture FILE WIDTHxHEIGHT
is_picture() {
    local bytes
    read -ra bytes < <(od -An -tu1 -j16 -N8 "$1")
    [[ $(head -c4 "$1" | tail -c3) == PNG ]] || fail "$1 is not a PNG"
    [[ $((bytes[2] * 256 + bytes[3]))x$((bytes[6] * 256 + bytes[7])) == "$2" ]] || fail "$1 is not $2"
    (($(wc -c <"$1") > 4000)) || fail "$1 is too small to show anything"
}

exits 0 --help
for option in zone players bots skill mode teams score lives time seed name host join port code \
    wait-for headless ticks screenshot size fullscreen record replay check list-zones bench report \
    config-dir help version ship variant list-variants; do
    grep -q -- "^  --$option " out || fail "--help leaves out --$option"
done
exits 0 --version
grep -qE '^versus [0-9]+\.[0-9]+\.[0-9]+$' out || fail "no version"

refuses 2 "unknown option --colour" --colour
refuses 2 "--zone needs a value" --zone
refuses 2 "a zone goes after --zone" maw
refuses 2 "from 0 to 4" --players 5
refuses 2 '"-1"' --bots -1
refuses 2 '"1.5"' --time 1.5
refuses 2 "--ticks takes" --ticks 0
refuses 2 "--seed takes" --seed 99999999999999999999999
refuses 2 "--size takes" --size 1280
refuses 2 "--mode takes" --mode golf
refuses 2 "--skill takes" --skill easy,,hard
refuses 2 "--ship takes dart, bull, mole or moth" --ship dart,yacht
refuses 2 "up to 8 seats" --ship dart,dart,dart,dart,dart,dart,dart,dart,dart
for variants in golf "" "no-hook," @1 no-hook,golf@2; do
    refuses 2 "--variant takes no-hook" --variant "$variants"
done
for seat in "" 0 9 -1 x 1x 1@2 " 1" 99999999999999999999999; do
    refuses 2 "a seat from 1 to 8" --variant "stay-aboard@$seat,no-hook"
done
refuses 2 "an empty seat" --bots 1 --variant no-hook@3
refuses 2 "low-gravity and heavy pull opposite ways" --variant heavy --variant low-gravity
refuses 2 "the host chooses the ships" --join 127.0.0.1 --ship bull
refuses 2 "--replay shows" --replay match.replay --variant no-hook
refuses 2 "only one of" --list-variants --list-zones
refuses 2 "8 seats" --players 4 --bots 5
refuses 2 "--players 0 needs" --players 0
refuses 2 "only one of" --check maw --list-zones
refuses 2 "--wait-for needs --host" --wait-for 1

printf '1\n0 0 9\n' >bad.dat
refuses 1 "nowhere: no such" --headless --zone nowhere --report
refuses 1 "bad.dat:2: " --zone bad.dat --report
refuses 1 "bad.dat:2: " --check bad.dat --report
refuses 1 "Heist needs" --headless --zone 00 --mode heist
refuses 1 "bad.dat" --headless --replay bad.dat --report
refuses 1 "missing/last.png" --zone 00 --ticks 1 --size 320x180 --screenshot missing/last.png

match=(--headless --zone 00 --bots 3 --skill "easy,hard" --name "Žofie \"Z\"" --ticks 900 --report)
exits 0 "${match[@]}" --seed 7 --record match.replay
reports '.zone == "00" and .mode == "deathmatch" and .ticks == 900 and (.hash | type == "string")
    and (.seats | length == 4) and .seats[0].name == "Žofie \"Z\"" and (has("frames") or has("net") | not)
    and all(.seats[]; .distance > 0 and all(.score, .kills, .deaths, .shots; type == "number"))'
played=$(<out)
exits 0 "${match[@]}" --seed 7
reports ". == $played"
exits 0 "${match[@]}" --seed 8
reports ".hash != $played.hash"
exits 0 --headless --replay match.replay --report
reports "def outcome: [.zone, .mode, .ticks, (.seats[] | .name, .score, .kills, .deaths)];
    outcome == ($played | outcome)"

reports '.variants == [] and all(.seats[]; .team == 0 and .ship == "dart"
    and all(.hijacks, .ditch_kills; type == "number"))'

# A cup of short rounds, each of which is a new match.
chosen='.variants == ["no-hook", "stay-aboard@2", "stay-aboard@4"]
    and [.seats[] | .ship, .team] == ["moth", 1, "bull", 2, "mole", 1, "mole", 2]'
exits 0 --headless --bots 3 --teams --mode cup --time 1 --ticks 900 --ship moth,BULL,mole --report \
    --variant stay-aboard@4,No-Hook --variant stay-aboard@2 --seed 1 --record chosen.replay
reports "$chosen"
exits 0 --headless --replay chosen.replay --report
reports "$chosen"
exits 0 --list-variants --report
reports 'all(.[]; keys == ["description", "name", "per_seat"])
    and any(.[]; .name == "stay-aboard" and .per_seat)'
exits 0 --list-variants
grep -qE '^no-hook +any seats +There is no hook' out || fail "no-hook is not listed"

exits 0 --headless --bots 3 --ticks 1 --report
reports '.zone == "The Maw"'
exits 0 --headless --zone "the maw" --ticks 200 --report --size 400x300 --screenshot "last é.png"
reports '.zone == "The Maw" and (.seats | length == 2)'
is_picture "last é.png" 400x300
exits 0 --zone 00 --ticks 20 --report --size 420x180 --screenshot window.png
reports '.ticks == 20 and .frames > 0'
is_picture window.png 420x180

duel=(--headless --zone 00 --players 0 --bots 2 --skill hard --seed 1 --report)
exits 0 "${duel[@]}" --score 2
reports '[.seats[].score] | max == 2'
exits 0 "${duel[@]}" --lives 3
reports '[.seats[].deaths] | max == 3'
exits 0 "${duel[@]}" --time 20
reports '.ticks >= 23 * 60 and .ticks < 60 * 60'
exits 0 "${duel[@]}" --bots 4 --teams --score 1
reports '[.seats[].won] | . == [true, false, true, false] or . == [false, true, false, true]'
exits 0 --headless --players 1 --bots 4 --sides 2,2,1 --ticks 1 --report --record sides.replay
reports '[.seats[].team] == [2, 2, 1, 1, 1]'
exits 0 --headless --replay sides.replay --report
reports '[.seats[].team] == [2, 2, 1, 1, 1]'
for sides in 1,1 1,3 '1,2,' 12 '' 1,2,1,2,1,2,1,2,1; do
    exits 2 --headless --sides "$sides"
done
# A list starts with its first zone, and a comma may be part of a name.
exits 0 --headless --zone '00, maw' --ticks 1 --report
reports '.zone == "00"'
write_corridor "this,that" "NAME Both"
exits 0 --headless --zone this,that --ticks 1 --report
reports '.zone == "Both"'
for zones in maw,nowhere 'maw,' maw,,00; do
    exits 1 --headless --zone "$zones"
done
for mode in heist raid cup; do
    exits 0 --headless --mode $mode --ticks 1 --report
    reports ".mode == \"$mode\""
done

write_corridor "settings/zones/my own" "NAME Own" "SPAWN 128 192" "SPAWN 512 192" "SPAWN 0 0" "BLOCK 320 64"
cp bad.dat settings/zones/
exits 0 --list-zones --report
reports 'all(.[]; (.kind | IN("air", "foot", "mixed")) and (.modes | length > 0))
    and any(.[]; .name == "The Maw" and .kind == "air")
    and .[-1] == {name: "Own", description: "", kind: "foot", theme: "random", modes: ["deathmatch", "cup"]}'
grep -qF "bad.dat:2: " err || fail "the bad zone was not named"
exits 0 --check "settings/zones/my own" --report --size 640x360 --screenshot check.png
reports '.name == "Own" and (.hash | type == "string") and .triangles == 0
    and .tiles == {columns: 12, rows: 5, solid: 30} and .entities == {SPAWN: 3, BLOCK: 1}
    and any(.warnings[]; test("SPAWN.*inside a wall"))'
is_picture check.png 640x360
exits 0 --check 00
grep -qE '^triangles +9$' out || fail "the summary does not count the triangles"

too_long=$(printf '0%.0s' {1..5000})
refuses 1 "no such file, folder or zone" --headless --ticks 1 --zone "$too_long"
refuses 2 "takes a path of at most" --list-zones --config-dir "$too_long"
exits 0 --headless --ticks 1 --name "$too_long"
grep -qF "is cut to 31 bytes" err || fail "a name was cut without a word"
write_corridor errand "EXIT 512 128"
exits 0 --check errand --report
reports '.modes == ["deathmatch", "raid", "cup"]'
