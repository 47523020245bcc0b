#!/bin/bash
# The hashes are the golden ones of this SIMULATION_VERSION. Run in the build folder with --record,
# it writes a new version's.
set -euo pipefail

golden=$(dirname "$0")/golden_hashes.txt
hashes=$(./print_hashes)

if [[ $hashes == "$(<"$golden")" ]]; then
    exit 0
elif [[ ${hashes%%$'\n'*} == "$(head -n 1 "$golden")" ]]; then
    echo "Play has changed, so builds that accept each other would desync. Raise SIMULATION_VERSION"
    echo "in src/game/version.h, build, and run ../tests/game/test_golden.sh --record in build/."
    exit 1
elif [[ ${1:-} == --record ]]; then
    echo "$hashes" >"$golden"
else
    echo "SIMULATION_VERSION has changed: run ../tests/game/test_golden.sh --record in build/."
    exit 1
fi
