#!/usr/bin/env bash
# Installs what is missing, and makes a .deb in build/ and a portable tarball in build-portable/.
#   scripts/package.sh [deb|tarball]
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

# Without the last two, CPack would make a .deb that names no dependencies.
install_missing "${BUILD_NEEDS[@]}" dpkg-dev= file=file
if [[ ${1:-deb} == deb ]]; then
    build build versus
    (cd build && cpack)
fi
if [[ ${1:-tarball} == tarball ]]; then
    prefix=$(scripts/libraries.sh linux)
    build build-portable versus "-DVERSUS_STATIC_PREFIX=$prefix"
    (cd build-portable && cpack)
fi
