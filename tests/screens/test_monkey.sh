#!/bin/bash
# Random input through the menus. VERSUS_MONKEY_STEPS and VERSUS_MONKEY_SEED make it longer, or
# different.
set -eu
# shellcheck source=tests/net/private_network.sh
. "$(dirname "$0")/../net/private_network.sh"
./monkey
