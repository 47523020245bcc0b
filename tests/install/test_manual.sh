#!/bin/bash
# The man page and --help list the same options, with the same arguments.
set -euo pipefail

from_help() {
    "$VERSUS" --help | sed -nE 's/^  (--[a-z-]+( [A-Z][^ ]*)?).*/\1/p' | sort
}

from_manual() {
    sed -nE '/^\.TP$/ {n; s/[\\"]//g; s/  +/ /g; s/^\.BI? (--.*)/\1/p}' \
        "$VERSUS_SOURCE/packaging/versus.6" | sort
}

from_help | grep -x -- '--zone NAME|PATH'
diff -u --label --help --label packaging/versus.6 <(from_help) <(from_manual)
