#!/usr/bin/env bash
# Builds the Windows zip and the tests, lints what only Windows compiles, and runs it all under Wine.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

install_missing "${BUILD_NEEDS[@]}" libcmocka-dev=lib:cmocka wine=wine wine64= unzip=unzip jq=jq \
    xvfb=Xvfb xdotool=xdotool iproute2=ip util-linux=unshare clang-tidy=clang-tidy
scripts/windows.sh
build build versus
cmake --build build --target lan_neighbour
cmake --build build-windows --target tests --parallel "$(cores)"

includes=$(scripts/libraries.sh windows)/include
for file in src/platform/windows/*.c src/base/{filesystem,number,source}.c; do
    clang-tidy --quiet "$file" -- --target=x86_64-w64-mingw32 -std=c11 -Isrc -isystem "$includes/SDL2" \
        -D_POSIX_C_SOURCE=200809L -Wall -Wextra -Wconversion -Wshadow -Werror -fno-caret-diagnostics
done
tests/windows/under_wine.sh "$@"
