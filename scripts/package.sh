#!/usr/bin/env bash
# Installs what is missing, builds the game, and makes a .deb and a tarball in build/.
# Options go to cpack: -G TGZ makes only the tarball.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

# Without the last two, CPack would make a .deb that names no dependencies.
install_missing "${BUILD_NEEDS[@]}" dpkg-dev= file=file
build build versus
cd build
cpack "$@"
