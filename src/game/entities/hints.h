/* What a SIGN can teach. The view words each one, with the reader's own keys. */
#pragma once

#include <stdbool.h>

/* A SIGN's variants. These numbers are sent over the LAN: add new ones at the end. */
typedef enum {
    HINT_MOVE,
    HINT_JUMP,
    HINT_FIRE,
    HINT_AIM,
    HINT_DASH,
    HINT_DUCK,
    HINT_DROP, /* through a ledge */
    HINT_BOARD,
    HINT_FLY,
    HINT_EJECT,
    HINT_SNEAK,
    HINT_REVIVE,
    HINT_KEYCARD,
    HINT_CHECKPOINT,
    HINT_GENERATOR,
    HINT_HOOK,
    HINT_WALL_JUMP,
    HINT_DITCH,
    HINT_HIJACK,
    HINT_TOW,
    HINT_COUNT,
} Hint;

/* As in zone files: "MOVE"; NULL past the last. */
const char *hint_name(int hint);

/* Whether it teaches something that is done in a ship. */
bool hint_is_for_ships(int hint);
