#!/usr/bin/env bash
# Random arenas and --save-zone on the command line.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

match=(--headless --players 0 --bots 3 --ticks 600 --seed 7 --report)
for kind in air foot mixed; do
    exits 0 --check "random-$kind" --seed 7 --report --save-zone "$kind.tmx"
    reports ".kind == \"$kind\" and .warnings == []"
    made=$(jq -c '[.name, .hash]' out)
    exits 0 --check "$kind.tmx" --report
    reports "[.name, .hash] == $made and .warnings == []"

    exits 0 --zone "random-$kind" "${match[@]}" --record "$kind.replay"
    played=$(jq -c '[.zone, .hash]' out)
    exits 0 --zone "$kind.tmx" "${match[@]}"
    reports "[.zone, .hash] == $played"
    exits 0 --headless --replay "$kind.replay" --report
    reports ".zone == ${made}[0] and .ticks == 600"
done

exits 0 --check RANDOM --seed 7 --report
reports '.kind == "foot"'
exits 0 --zone random --mode heist "${match[@]}"
reports '.mode == "heist"'
refuses 1 "Heist needs a mixed zone" --zone random-air --mode heist --headless
refuses 2 "--save-zone needs --check" --save-zone alone.tmx
refuses 1 "air.tmx" --check random --save-zone air.tmx/inside.tmx

# A zone of that very name comes first.
write_corridor settings/zones/random "NAME Mine" "SPAWN 64 192" "SPAWN 640.1 192"
exits 0 --check random --report --save-zone mine.tmx
reports '.name == "Mine" and (.warnings | length == 1 and (.[0] | test("not quite the same")))'
