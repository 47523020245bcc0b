#!/bin/sh
# A slice of scripts/soak.sh: a zone of each kind and a mission, which between them have every mode.
exec ./soak 1 1 data/zones/00.dat data/zones/atrium.tmx data/zones/docks.tmx \
    data/zones/raid-1-first-light.tmx
