#!/bin/bash
# Whole programs, one of which is slow to present its frames or to load a level.
set -eu
# shellcheck source=tests/net/private_network.sh
. "$(dirname "$0")/private_network.sh"
exec python3 -B "$(dirname "$0")/stalls.py"
