/* What the player has chosen, kept in config.json. */
#pragma once

#include "platform/detail.h"
#include "platform/input/bindings.h"
#include "platform/storage/json_store.h"

enum {
    SETTINGS_NAME_SIZE = 32,
    SETTINGS_ADDRESS_SIZE = 272,
    SETTINGS_VARIANTS_SIZE = 1024,
    MIN_HUD_SIZE = 50,
    MAX_HUD_SIZE = 200,
    TIP_SHOWINGS = 3,
};

typedef enum {
    SPLIT_FIXED,
    SPLIT_MERGING, /* one picture when it fits */
} SplitStyle;

/* The moves that a player is told of, the most pressing first. */
typedef enum {
    TIP_HIJACK,
    TIP_DITCH,
    TIP_TOW,
    TIP_STOMP,
    TIP_SWING,
    TIP_WALL_JUMP,
    TIP_COUNT,
} Tip;

/* What a player last chose in the lobby. The game checks them against what it has. */
typedef struct {
    int helmet;
    int colour, ship; /* from 1, or 0 for the seat's own */
} SavedCard;

typedef struct {
    int window_width, window_height;
    bool fullscreen, vsync;

    int effects_volume, music_volume, shake, flashes, rumble; /* percentages */
    int hud_size;                                             /* percent of the usual size */
    SplitStyle split;
    Detail detail;
    int tips_seen[INPUT_PLAYERS][TIP_COUNT]; /* TIP_SHOWINGS once it is no longer needed */

    /* Text is printable UTF-8, and empty until chosen. */
    char names[INPUT_PLAYERS][SETTINGS_NAME_SIZE];
    char own_variants[SETTINGS_VARIANTS_SIZE]; /* their names, with commas between */
    char last_address[SETTINGS_ADDRESS_SIZE];
    char last_zone[PATH_SIZE];
    char last_mode[SETTINGS_NAME_SIZE];
    char last_ships[SETTINGS_NAME_SIZE];
    char last_difficulty[SETTINGS_NAME_SIZE];
    int last_score, last_lives, last_seconds;
    bool last_own_score; /* it was chosen, and not suggested */
    bool last_any_zone;
    int last_bots, last_skill;
    SavedCard cards[INPUT_PLAYERS];

    Bindings bindings;
} Settings;

Settings settings_default(void);

/* Reads config.json in `folder`. Whatever the result, `settings` is usable, and `store` is to be
 * kept for saving and then given to json_store_close. See json_store_open for what fails. */
bool settings_load(Settings *settings, JsonStore *store, const char *folder,
                   Diagnostics *diagnostics);

/* Saves only what has changed since `store` was loaded or saved, so that two copies of the game do
 * not undo each other's settings. After a failure, the next call tries those changes again. */
bool settings_save(const Settings *settings, JsonStore *store, Error *error);
