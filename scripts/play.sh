#!/usr/bin/env bash
# Installs what is missing, builds the game and starts it. Any options go to the game.
set -euo pipefail
started_in=$PWD
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

install_missing "${BUILD_NEEDS[@]}"
build build versus
game=$PWD/versus
cd "$started_in"
exec "$game" "$@"
