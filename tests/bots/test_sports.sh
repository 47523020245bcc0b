#!/bin/sh
# Bots score on every pitch, and finish every course.
set -eu
./tournament -n 3 -t ball
./tournament -n 1 -t race
