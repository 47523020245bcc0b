#include "game/entities/hints.h"

#include <stddef.h>

const char *hint_name(int hint)
{
    static const char *const NAMES[HINT_COUNT] = {
        [HINT_MOVE] = "MOVE",
        [HINT_JUMP] = "JUMP",
        [HINT_FIRE] = "FIRE",
        [HINT_AIM] = "AIM",
        [HINT_DASH] = "DASH",
        [HINT_DUCK] = "DUCK",
        [HINT_DROP] = "DROP",
        [HINT_BOARD] = "BOARD",
        [HINT_FLY] = "FLY",
        [HINT_EJECT] = "EJECT",
        [HINT_SNEAK] = "SNEAK",
        [HINT_REVIVE] = "REVIVE",
        [HINT_KEYCARD] = "KEYCARD",
        [HINT_CHECKPOINT] = "CHECKPOINT",
        [HINT_GENERATOR] = "GENERATOR",
        [HINT_HOOK] = "HOOK",
        [HINT_WALL_JUMP] = "WALL_JUMP",
        [HINT_DITCH] = "DITCH",
        [HINT_HIJACK] = "HIJACK",
        [HINT_TOW] = "TOW",
    };
    return hint < HINT_COUNT ? NAMES[hint] : NULL;
}

bool hint_is_for_ships(int hint)
{
    return hint == HINT_FLY || hint == HINT_EJECT || hint == HINT_DITCH || hint == HINT_TOW;
}
