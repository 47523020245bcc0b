#!/bin/bash
# A browser finds and joins a host in another network namespace, with no default route.
set -eu
# shellcheck source=tests/net/private_network.sh
. "$(dirname "$0")/private_network.sh"
lay_cable

unshare -n ./lan_neighbour host &
host=$!
trap 'kill "$host" 2>/dev/null || true' EXIT
while [ "$(readlink "/proc/$host/ns/net")" = "$(readlink "/proc/$$/ns/net")" ]; do
    sleep 0.05
done
ip link set far netns "$host"
nsenter -t "$host" -n sh -c 'ip address add 192.0.2.2/24 dev far && ip link set far up'

found=$(./lan_neighbour browse)
echo "$found"
[ "$found" = "joined Ann in Caves at 192.0.2.2:4000" ]
wait "$host"
