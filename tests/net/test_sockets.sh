#!/bin/bash
# TCP links, datagrams, dialling and discovery on one machine.
set -eu
# shellcheck source=tests/net/private_network.sh
. "$(dirname "$0")/private_network.sh"
lay_cable
ip link add name off type veth peer name unplugged
ip address add 203.0.113.1/25 dev off
ip address add 203.0.113.129/25 dev unplugged
ip link set unplugged up
./lan_sockets
