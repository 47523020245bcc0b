#!/usr/bin/env bash
# Includes point one way, the core uses no SDL, and the view never reads the live state.
set -euo pipefail
cd "$VERSUS_SOURCE/src"

declare -A may_include=(
    [base]=""
    [game]="base"
    [formats]="base game"
    [bots]="base game"
    [match]="base game formats bots"
    [platform]="base"
    [view]="base game formats platform"
    [play]="base game formats bots match platform view"
    [cli]="base game formats bots match platform view play"
    [screens]="base game formats bots match platform view play cli"
    [bench]="base game formats bots match platform view play cli screens"
)

faults=$(
    for folder in */; do
        layer=${folder%/}
        allowed="$layer ${may_include[$layer]?"$layer is not a known layer"}"
        grep -rnE '^#include "' "$layer" | grep -vE "\"($(xargs <<<"$allowed" | tr ' ' '|'))/" || true
    done
    grep -rnE '^#include <SDL' base game formats bots match || true
    grep -rnE '^#include "game/(zone|step|player)\.h"' view || true
)
if [[ $faults ]]; then
    echo "These includes point the wrong way:"
    echo "$faults"
    exit 1
fi
