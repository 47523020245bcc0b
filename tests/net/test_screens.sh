#!/bin/bash
# What the screens add in a LAN game.
set -eu
# shellcheck source=tests/net/private_network.sh
. "$(dirname "$0")/private_network.sh"
./lan_screens
