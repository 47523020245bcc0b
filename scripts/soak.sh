#!/usr/bin/env bash
# Plays every shipped zone in every mode under ASan and UBSan, for ten hours of game time:
#   scripts/soak.sh [MINUTES [SEED]]
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

install_missing "${BUILD_NEEDS[@]}" libcmocka-dev=lib:cmocka
build build-soak soak -DVERSUS_SANITIZE=address,undefined,float-cast-overflow
exec build-soak/soak "${1:-600}" "${2:-1}" data/zones/*
