#!/bin/bash
# A dedicated server with guests on real sockets, and then the program itself at its console.
set -euo pipefail
# shellcheck source=tests/net/private_network.sh
. "$(dirname "$0")/private_network.sh"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

./lan_server 2>"$work/log" || {
    tail -n 40 "$work/log"
    exit 1
}
grep Matches: "$work/log"

for example in packaging/server.json tests/fixtures/server-v1.json; do
    printf 'Status\r\nsay \033[2J%%s\nnext\nkick Ann\nquit' |
        "$VERSUS" --server "$VERSUS_SOURCE/$example" --config-dir "$work" 2>"$work/log"
    for wanted in 'Hosting at 127.0.0.1:27460 as "Versus server"' '  Vex, a bot: score 0' \
        'Chat: <> ?[2J%s' 'Moved on to' 'No guest is "Ann"'; do
        grep -E '^[0-9]{4}(-[0-9]{2}){2} [0-9:]{8} ' "$work/log" | grep -F "$wanted"
    done
done

printf '{"rotation": [\n{"zone": "halo"},\n{"mode": "raid", "zone": "halo"}]}' >"$work/bad.json"
status=0
"$VERSUS" --server "$work/bad.json" --config-dir "$work" 2>"$work/log" </dev/null || status=$?
[[ $status == 1 ]]
grep -F "bad.json:3: " "$work/log"
