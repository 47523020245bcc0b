#!/usr/bin/env bash
# Installs what is missing, builds the game and runs its tests. With --all first, it runs the slow
# ones too. With --sanitize first, they run under ASan and UBSan, from a build of their own. Other
# options go to ctest, such as -R NAME.
set -euo pipefail
# shellcheck source=scripts/common.sh
source "$(dirname "$0")/common.sh"

install_missing "${BUILD_NEEDS[@]}" libcmocka-dev=lib:cmocka clang=clang python3=python3 jq=jq \
    xvfb=Xvfb xdotool=xdotool x11-xkb-utils=setxkbmap libgl1-mesa-dri= iproute2=ip locales= \
    fonts-dejavu-core=

folder=build
options=()
selection=(--label-exclude slow)
if [[ ${1:-} == --all ]]; then
    shift
    selection=()
elif [[ ${1:-} == --sanitize ]]; then
    shift
    selection=(--label-exclude once)
    folder=build-sanitize
    options=("-DVERSUS_SANITIZE=address,undefined,float-cast-overflow" -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS=-O1)
fi
build "$folder" tests "${options[@]}"
ctest --test-dir "$folder" --output-on-failure --no-tests=error --parallel "$(cores)" \
    "${selection[@]}" "$@"
