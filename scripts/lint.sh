#!/usr/bin/env bash
# Checks the formatting, warnings and types of all of the code, tests and scripts included.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

install_missing "${BUILD_NEEDS[@]}" libcmocka-dev=lib:cmocka git=git clang-format=clang-format \
    clang-tidy=clang-tidy shellcheck=shellcheck black=black flake8=flake8 mypy=mypy python3-numpy=

files() {
    git ls-files -z --cached --others --exclude-standard -- "$@"
}

libraries=(sdl2 SDL2_image SDL2_mixer vorbisfile SDL2_ttf SDL2_net libcjson libxml-2.0 zlib libzstd cmocka
    fontconfig harfbuzz)
read -ra flags <<<"$(pkg-config --cflags "${libraries[@]}" | sed 's/\(^\| \)-I/ -isystem/g')"
flags+=(-std=c11 -Isrc -Itests -D_POSIX_C_SOURCE=200809L '-DVERSUS_VERSION="0"' '-DVERSUS_ZONES=""'
    -DSDL_DISABLE_IMMINTRIN_H -Wall -Wextra -Wconversion -Wshadow -Werror)

echo "Formatting"
files '*.c' '*.h' | xargs -0 clang-format --dry-run --Werror
echo "Scripts"
files '*.sh' .ci/run | xargs -0 shellcheck -x
files '*.py' | xargs -0 black --quiet --check --diff --line-length 100
files '*.py' | xargs -0 flake8 --max-line-length 100 --extend-ignore E203
files '*.py' | xargs -0 mypy --strict --ignore-missing-imports
# scripts/wine_check.sh does the rest for the files that only Windows compiles.
sources() {
    files '*.c' ':!src/platform/windows'
}

echo "Compiler warnings"
sources | xargs -0 -P "$(cores)" -n 16 cc -fsyntax-only "${flags[@]}"
echo "clang-tidy"
sources | xargs -0 -P "$(cores)" -I{} clang-tidy --quiet {} -- "${flags[@]}" -fno-caret-diagnostics
