#!/usr/bin/env bash
# What --check, --list-zones and a match's report say of rock, liquids and teleporters.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

safe=("SPAWN 64 192" "SPAWN 640 192" "PIZZA 128 192")
write_corridor settings/zones/pit "${safe[@]}" "ROCK soft" "GRAVITY 0.4" "THEME ember" \
    "DESCRIPTION Dig, or burn." "LAVA 0 256 768 64" "TELEPORT 256 192 512 192"
exits 0 --check pit --report
reports '.soft_shards == 240 and .materials == {soft: 30} and .gravity == 0.4 and .theme == "ember"
    and .description == "Dig, or burn." and .entities.LAVA == 1 and .warnings == []'
exits 0 --check pit
grep -qE '^shards +240 soft' out || fail "the summary does not count the shards"
exits 0 --list-zones --report
reports '.[-1].description == "Dig, or burn." and .[-2].name == "00"'

write_corridor tide "${safe[@]}" "SHIP 320 128" "LAVA 64 256 400 64 48" \
    "TELEPORT 512 192 512 2000" "TELEPORT 576 64 512 192"
exits 0 --check tide --report
reports '[.warnings[] | select(test("lava|far end")) | capture("the (?<it>[A-Z]+ at \\d+)").it] | sort
    == ["PIZZA at 128", "SHIP at 320", "SPAWN at 64", "TELEPORT at 512", "TELEPORT at 576"]'

# The two differ only in that reading the second warns, which its caption must show.
write_corridor quiet "${safe[@]}" "NAME Same"
write_corridor warned "${safe[@]}" "NAME Same" "AUTHOR $(printf 'a%.0s' {1..80})"
for zone in quiet warned; do
    exits 0 --check "$zone" --size 320x180 --screenshot "$zone.png"
done
! cmp -s quiet.png warned.png || fail "the picture leaves out the reader's warnings"

write_corridor dig "${safe[@]}" "ROCK soft" "ROCKETS 192 192" "ROCKETS 576 192"
exits 0 --headless --zone dig --players 0 --bots 4 --seed 1 --ticks 1200 --report --record dig.replay
reports '.shards_broken > 0'
broken=$(jq .shards_broken out)
exits 0 --headless --replay dig.replay --report
reports ".shards_broken == $broken"
