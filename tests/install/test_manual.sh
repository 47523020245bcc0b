#!/bin/bash
# The man page and --help list the same options, with the same arguments and choices.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cmake -DVERSUS="$VERSUS" -DMANUAL="$work/versus.6" -P "$VERSUS_SOURCE/cmake/manual.cmake"

from_help() {
    "$VERSUS" --help | sed -nE 's/^  (--[a-z-]+( [A-Z0-9][^ ]*)?).*/\1/p' | sort
}

from_manual() {
    sed -nE '/^\.TP$/ {n; s/[\\"]//g; s/  +/ /g; s/^\.BI? (--.*)/\1/p}' \
        "$work/versus.6" | sort
}

from_help | grep -xF -- '--zone NAME|PATH[,...]'
diff -u --label --help --label packaging/versus.6.in <(from_help) <(from_manual)
grep -E '^deathmatch, heist, .* or [a-z]+\.$' "$work/versus.6"
grep -E '^The class of ship: dart, bull, .*\.$' "$work/versus.6"
grep -F 'Change the rules: any that \-\-list\-variants gives.' "$work/versus.6"
grep -F "skill: easy, normal or hard." "$work/versus.6"
