#!/usr/bin/env bash
# The source keeps to its layers: includes.py has the rules.
exec python3 -B "$(dirname "$0")/includes.py" "$VERSUS_SOURCE"
