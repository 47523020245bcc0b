/* The levels that a machine can choose from, and the modes that each offers. A level is
 * known by its index in the catalogue, and a random arena by an index below NO_LEVEL. */
#pragma once

#include "base/chore.h"
#include "formats/catalogue.h"
#include "game/rules.h"

enum {
    NO_LEVEL = -1,
    ANY_KIND = -1,
    /* These follow the catalogue when levels are gone through in turn. */
    RANDOM_LEVEL = -5,
    RANDOM_AIR_LEVEL,
    RANDOM_FOOT_LEVEL,
    RANDOM_MIXED_LEVEL,
};

static inline bool level_is_random(int index)
{
    return index < NO_LEVEL;
}

/* What is known of a level once it has been read. */
typedef struct {
    bool read;
    unsigned modes; /* a bit for each that it offers; none if it is broken */
    LevelKind kind;
    char title[sizeof((LevelInfo *)0)->name];
} LevelNote;

typedef struct {
    Catalogue catalogue;
    int shipped_count; /* the game's own come first */
    int sample;        /* the zone 00, which is the last of those; or NO_LEVEL */
    LevelNote *notes;
    int note_count, note_capacity;
    Path own_folder;
    uint64_t arena_seed; /* what a random arena is made from when it is loaded */
    /* If set, another thread does this every few milliseconds while a level loads. It must not use
     * the library. */
    Chore while_loading;
} LevelLibrary;

/* The game's own levels, then those in the settings folder. */
void level_library_open(LevelLibrary *library, const char *settings_folder,
                        Diagnostics *diagnostics);
void level_library_close(LevelLibrary *library);

/* Lists levels that the player has added since, and forgets which were broken. */
void level_library_refresh(LevelLibrary *library, Diagnostics *diagnostics);

/* A path, which then joins the list, or a listed level's name, or a random arena's. NO_LEVEL on
 * failure. */
int level_library_find(LevelLibrary *library, const char *wanted, Error *error);

/* What level_library_find() knows it by: its path, or a name such as "random-air". */
const char *level_library_path(const LevelLibrary *library, int index);

/* What a menu calls a random arena's index: "Random foot". */
const char *random_level_label(int index);

/* What a menu calls it. Empty for a level that has not been read. */
const char *level_library_title(const LevelLibrary *library, int index);

/* As zone_file_load(). */
bool level_library_load(LevelLibrary *library, int index, Level *level, Reading *reading);

/* A shipped mission offers only a raid; any other level offers whatever it supports. Reads the
 * level if it has not been read. A broken one offers nothing, and warns the first time.
 */
bool level_library_offers(LevelLibrary *library, int index, Mode mode, Diagnostics *diagnostics);

typedef struct {
    int after; /* a level, or NO_LEVEL to start from the first */
    int step;  /* 1 or -1; the search wraps round */
    Mode mode;
    int kind;         /* a LevelKind, or ANY_KIND */
    bool in_rotation; /* nobody is choosing, so the sample is passed over */
    bool only_listed; /* passes over the random arenas */
} LevelSearch;

/* NO_LEVEL if none will do. A broken level is passed over, with a warning the first time. */
int level_library_next(LevelLibrary *library, LevelSearch search, Diagnostics *diagnostics);
