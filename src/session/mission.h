/* Which mission a level is, whatever its title says and however it is edited. */
#pragma once

#include "session/game.h"

typedef struct {
    /* "game/STEM" for one of the game's own, "zones/FILE" for one in the settings folder, the
     * absolute path of any other file, and "lan/HASH" for a host's that is not the game's. */
    Path key;
    /* The name under which version 1 of progress.json would hold its time, or empty. */
    char old_title[sizeof((Level *)0)->info.name];
} Mission;

/* Of one of the game's own, by its file's name less the extension. */
Mission mission_shipped(const char *stem);

/* Of the level at that index in the library. */
Mission mission_in_library(const LevelLibrary *library, int index, const char *title);

/* Of a level that came from a host. It reads the game's own missions, to compare. */
Mission mission_from_host(LevelLibrary *library, const Level *level);

/* Keeps a Mission while the level stays the same. Start it zeroed. */
typedef struct {
    Mission mission;
    Hash level;
} MissionMemo;

/* Of the game's level, which it must have. */
const Mission *mission_of_game(MissionMemo *memo, LevelLibrary *library, const Game *game);
