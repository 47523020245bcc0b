/* The replays/ folder in the settings folder. Whether a replay is kept is part of its name, so
 * there is no list to fall out of step with the files. */
#pragma once

#include "base/path.h"
#include "formats/replay.h"

enum {
    RECENT_REPLAYS = 20,
    MAX_LISTED_REPLAYS = 1000,
};

typedef struct {
    Path path;
    bool kept; /* marked by the player, or not named by the game */
    bool readable;
    ReplaySummary summary; /* of an unreadable one, only the date, which is the file's */
    Error problem;         /* why it is not readable */
} StoredReplay;

typedef struct {
    StoredReplay *items; /* newest first; release with free() */
    int count;
} ReplayList;

Path replay_library_folder(const char *settings_folder);

/* A dated name for a match that starts now, in the library or in any folder. They touch no file. */
Path replay_library_fresh_path(const char *settings_folder);
Path replay_folder_fresh_path(const char *folder, bool kept);

/* Every *.replay file. A folder that is missing or cannot be read holds none. */
ReplayList replay_library_list(const char *settings_folder);

/* Renames the file, and updates `replay`. One that the game did not name is always kept. */
bool replay_library_mark(StoredReplay *replay, bool kept, Error *error);

/* Of those that the game named and nobody marked, deletes the empty ones that a crash or a full
 * disk leaves. */
void replay_library_clear_empty(const char *settings_folder);

/* The same for any folder, and then all but the last RECENT_REPLAYS. One that cannot be played
 * takes no other's place, and those dated in the future are counted apart. A file that is still
 * being recorded is left alone. */
void replay_folder_prune(const char *folder);
