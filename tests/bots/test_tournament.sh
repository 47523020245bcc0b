#!/bin/sh
# The shipped arenas meet the tournament's targets, and a zone that cannot is reported.
set -eu
./tournament -n 1 -t kills
./tournament -n 3 -t heist

cells=$(mktemp -d)
trap 'rm -r "$cells"' EXIT
echo '0 0 0 1 0 0 0 1 0 0 0 1 0 0 0' >"$cells/map.dat"
echo '0 0 0 1 0 0 0 1 0 0 0 1 0 0 0' >>"$cells/map.dat"
printf 'SPAWN %d 64\n' 64 320 576 832 >"$cells/entities.dat"
echo 'PIZZA 0 64' >>"$cells/entities.dat"
status=0
table=$(./tournament -t zones "$cells") || status=$?
[ "$status" -eq 1 ]
echo "$table" | grep MISSED
