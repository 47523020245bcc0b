#!/usr/bin/env bash
# Checks that the simulation plays the same on aarch64 as here, under emulation.
set -euo pipefail
shopt -s globstar
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

install_missing gcc=cc libc6-dev= gcc-aarch64-linux-gnu=aarch64-linux-gnu-gcc \
    libc6-dev-arm64-cross= qemu-user=qemu-aarch64

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# There is no cmocka library for the other machine, so the stage's assertions come from the C
# library.
cat >"$work/cmocka.h" <<'END'
#include <assert.h>
#define assert_true assert
#define assert_non_null assert
#define assert_in_range(value, least, most) assert((value) >= (least) && (value) <= (most))
#define fail_msg(...) assert(!"the stage was refused")
END

# hashes_from NAME COMPILER [EMULATOR]
hashes_from() {
    "$2" -O2 -std=c11 -ffp-contract=off -fno-math-errno -D_POSIX_C_SOURCE=200809L -static \
        -Isrc -Itests -I"$work" src/{base,game,nav}/**/*.c \
        tests/support/{stage,stage_drafts}.c tests/game/print_hashes.c -lm -o "$work/$1"
    "${@:3}" "$work/$1" >"$work/$1.txt"
}

hashes_from here cc
hashes_from aarch64 aarch64-linux-gnu-gcc qemu-aarch64
diff "$work/here.txt" "$work/aarch64.txt"
cat "$work/here.txt"
echo "The hashes are the same on $(uname -m) and aarch64."
