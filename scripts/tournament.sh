#!/bin/sh
# Builds the tournament and plays it. The arguments are its own:
#   scripts/tournament.sh [-t TABLE]... [-n MATCHES] [-s SEED] [ZONE]...
set -eu
root=$(dirname "$0")/..
[ -f "$root/build/CMakeCache.txt" ] || cmake -S "$root" -B "$root/build" >&2
cmake --build "$root/build" --target tournament --parallel 2 >&2
exec "$root/build/tournament" "$@"
