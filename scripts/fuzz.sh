#!/usr/bin/env bash
# Builds the fuzzers and runs each in turn, for a minute unless told otherwise:
#   scripts/fuzz.sh [SECONDS [LIBFUZZER-OPTION]...]
# What they learn, and any input that fails, is kept in build-fuzz/.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

declare -A SEEDS=(
    [fuzz_text_zone]=data/zones/maw
    [fuzz_tmx]=data/template
    [fuzz_tiled_json]=tests/fuzz/seeds/tiled_json
    [fuzz_model]=data/models
    [fuzz_server_file]="tests/fixtures -max_len=2048"
    [fuzz_replay]="tests/fixtures -max_len=16384"
)

install_missing "${BUILD_NEEDS[@]}" clang=clang libclang-rt-dev=
CC=clang build build-fuzz fuzzers -DVERSUS_FUZZ=ON

for source in tests/fuzz/fuzz_*.c; do
    name=$(basename "$source" .c)
    corpus=build-fuzz/corpus/$name
    log=build-fuzz/$name.log
    read -ra seeds <<<"${SEEDS[$name]:-}"
    mkdir -p "$corpus"
    if ! "build-fuzz/$name" -max_total_time="${1:-60}" -timeout=60 \
        -artifact_prefix="build-fuzz/$name-" "${@:2}" "$corpus" "${seeds[@]}" 2>"$log"; then
        tail -n 80 "$log" >&2
        exit 1
    fi
    echo "$name: $(tail -n 1 "$log")"
done
