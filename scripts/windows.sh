#!/usr/bin/env bash
# Installs what is missing, cross-builds the game for Windows, and leaves a zip in build-windows/.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

install_missing make=make fonts-play=
prefix=$(scripts/libraries.sh windows)
build build-windows versus --toolchain cmake/mingw.cmake "-DCMAKE_PREFIX_PATH=$prefix" \
    "-DVERSUS_STATIC_PREFIX=$prefix"
cd build-windows
cpack
