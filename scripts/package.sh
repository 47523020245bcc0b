#!/usr/bin/env bash
# Installs what is missing, and makes a .deb in build/ and a portable tarball in build-portable/.
#   scripts/package.sh [deb|tarball]
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

OLDEST_GLIBC=GLIBC_2.35 # Ubuntu 22.04's

# Without the last two, CPack would make a .deb that names no dependencies.
install_missing "${BUILD_NEEDS[@]}" dpkg-dev= file=file
if [[ ${1:-deb} == deb ]]; then
    build build versus
    (cd build && cpack)
fi
if [[ ${1:-tarball} == tarball ]]; then
    prefix=$(scripts/libraries.sh linux)
    build build-portable versus "-DVERSUS_STATIC_PREFIX=$prefix"
    needed=$(objdump -T build-portable/versus | grep -o 'GLIBC_[0-9.]*' | sort -V | tail -n 1)
    if ! printf '%s\n' "$needed" $OLDEST_GLIBC | sort -VC; then
        echo "The game needs $needed, and must run with $OLDEST_GLIBC." >&2
        exit 1
    fi
    (cd build-portable && cpack)
fi
