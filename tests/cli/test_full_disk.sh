#!/usr/bin/env bash
# Every command that prints fails when its output cannot be written.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/common.sh"

[[ -c /dev/full ]] || exit 77

fails_to_print() {
    local status=0
    "$VERSUS" --config-dir settings "$@" >/dev/full 2>err || status=$?
    ((status == 1)) || fail "versus $* gave status $status, not 1"
    grep -qF "cannot write to stdout" err || fail "versus $* did not say why it failed"
}

match=(--zone 00 --bots 2 --ticks 5)
exits 0 --headless "${match[@]}" --record match.replay
fails_to_print --help
fails_to_print --version
fails_to_print --list-zones
fails_to_print --list-zones --report
fails_to_print --check 00
fails_to_print --headless "${match[@]}"
fails_to_print --headless "${match[@]}" --report
fails_to_print --headless --replay match.replay --report
fails_to_print "${match[@]}" --size 320x180 --report
