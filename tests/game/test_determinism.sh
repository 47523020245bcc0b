#!/bin/bash
# One seed gives one hash on gcc and clang, at -O0 and -O2, in every mode and kind of level.
set -euo pipefail
shopt -s globstar

cd "${VERSUS_SOURCE:-$(dirname "$0")/../..}"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
read -ra cmocka <<<"$(pkg-config --cflags --libs cmocka)"

hashes_from() {
    local program="$work/$1$2"
    "$1" "$2" -std=c11 -ffp-contract=off -fno-math-errno -D_POSIX_C_SOURCE=200809L -pipe \
        -Isrc -Itests src/{base,game,nav}/**/*.c tests/support/{check,stage,stage_drafts}.c \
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
