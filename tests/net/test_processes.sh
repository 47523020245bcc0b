#!/bin/bash
# Whole programs hosting and joining over real sockets. An argument picks the checks with it in their names.
set -eu
# shellcheck source=tests/net/private_network.sh
. "$(dirname "$0")/private_network.sh"
exec python3 -B "$(dirname "$0")/processes.py" "$@"
