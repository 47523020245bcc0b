#!/bin/bash
# One match, with each guest in a network of its own, behind a relay that delays and drops packets.
set -eu
# shellcheck source=tests/net/private_network.sh
. "$(dirname "$0")/private_network.sh"
if ! ip tuntap add name probe mode tun; then
    echo "skipped: TUN interfaces cannot be made here"
    exit 77
fi
exec python3 -B "$(dirname "$0")/lossy.py"
