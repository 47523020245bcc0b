#!/usr/bin/env bash
# Includes point one way, the core uses no SDL, and the view never reads the live state.
set -euo pipefail
cd "$VERSUS_SOURCE/src"

declare -A may_include=(
    [base]=""
    [game]="base"
    [formats]="base game nav"
    [bots]="base game nav"
    [nav]="base game"
    [net]="base game nav formats bots"
    [platform]="base"
    [view]="base game formats platform"
    [session]="base game formats nav bots net platform view"
    [app]="base game nav formats bots net platform view session"
    [cli]="base game formats nav bots net platform view session app"
    [screens]="base game formats nav bots net platform view session app"
    [bench]="base game formats nav bots net platform view session app cli screens"
)

faults=$(
    for folder in */; do
        layer=${folder%/}
        allowed="$layer ${may_include[$layer]?"$layer is not a known layer"}"
        grep -rnE '^#include "' "$layer" | grep -vE "\"($(xargs <<<"$allowed" | tr ' ' '|'))/" || true
    done
    grep -rnE '^#include <SDL' base game formats nav bots net || true
    grep -rnE '^#include "game/(zone|step|player)\.h"' view || true
)
if [[ $faults ]]; then
    echo "These includes point the wrong way:"
    echo "$faults"
    exit 1
fi
