#!/bin/bash
# One seed gives one hash on gcc and clang, at -O0 and -O2, in every mode and kind of level, and
# it is the golden hash of this SIMULATION_VERSION. With --record, it writes a new version's.
set -euo pipefail

cd "${VERSUS_SOURCE:-$(dirname "$0")/../..}"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
read -ra cmocka <<<"$(pkg-config --cflags --libs cmocka)"

hashes_from() {
    local program="$work/$1$2"
    "$1" "$2" -std=c11 -ffp-contract=off -fno-math-errno -D_POSIX_C_SOURCE=200809L -pipe \
        -Isrc -Itests src/{base,game,game/*,nav}/*.c tests/support/{check,stage,stage_drafts}.c \
        tests/game/print_hashes.c "${cmocka[@]}" -lm -o "$program"
    "$program" >"$program.txt"
}

jobs=()
for compiler in gcc clang; do
    if ! command -v "$compiler" >/dev/null; then
        echo "$compiler is not installed, and is left out"
        continue
    fi
    for level in -O0 -O2; do hashes_from "$compiler" "$level"; done &
    jobs+=($!)
done
[ "${#jobs[@]}" -gt 0 ] || exit 77
for job in "${jobs[@]}"; do
    wait "$job"
done

results=("$work"/*.txt)
cat "${results[0]}"
test -s "${results[0]}"
diff --from-file "${results[@]}"

golden=tests/game/golden_hashes.txt
if cmp -s "$golden" "${results[0]}"; then
    exit 0
elif [[ $(head -n 1 "$golden") == "$(head -n 1 "${results[0]}")" ]]; then
    echo "Play has changed, so builds that accept each other would desync. Raise SIMULATION_VERSION"
    echo "in src/game/zone.h, and then run tests/game/test_determinism.sh --record."
    exit 1
elif [[ ${1:-} == --record ]]; then
    cp "${results[0]}" "$golden"
else
    echo "SIMULATION_VERSION has changed: run tests/game/test_determinism.sh --record."
    exit 1
fi
