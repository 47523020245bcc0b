#!/usr/bin/env bash
# All the headers compile in one file, so no name in them stands for two things.
set -euo pipefail
cd "$VERSUS_SOURCE/src"

read -ra flags <<<"$(pkg-config --cflags sdl2 libcjson libxml-2.0)"
# Each order, since a macro changes only what comes after it.
for order in "" --reverse; do
    find . -name '*.h' | sort $order | sed 's/.*/#include "&"/' |
        cc -std=c11 -Wall -Wextra -Wshadow -Werror -fsyntax-only -I. "${flags[@]}" -x c -
done
