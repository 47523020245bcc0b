#!/bin/bash
# TCP links, dialling and discovery on one machine.
set -eu
# shellcheck source=tests/net/private_network.sh
. "$(dirname "$0")/private_network.sh"
lay_cable
./lan_sockets
