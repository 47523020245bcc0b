/* The zones that a machine can choose from, and what each is good for. */
#pragma once

#include "formats/catalogue.h"
#include "game/rules.h"

enum {
    NO_ZONE = -1,
    ANY_KIND = -1
};

/* What is known of a zone once it has been read. */
typedef struct {
    bool read;
    unsigned modes; /* a bit for each that it offers; none if it is broken */
    LevelKind kind;
} ZoneNote;

typedef struct {
    Catalogue catalogue;
    int shipped_count; /* the game's own come first */
    ZoneNote *notes;
    int note_count, note_capacity;
    Path own_folder;
} ZoneLibrary;

/* The game's own zones, then those in the settings folder. */
void zone_library_open(ZoneLibrary *library, const char *settings_folder, Diagnostics *diagnostics);
void zone_library_close(ZoneLibrary *library);

/* Lists zones that the player has added since, and forgets which were broken. */
void zone_library_refresh(ZoneLibrary *library, Diagnostics *diagnostics);

/* A listed zone's name, or a path, which then joins the list. NO_ZONE on failure. */
int zone_library_find(ZoneLibrary *library, const char *wanted, Error *error);

/* As zone_file_load(). */
bool zone_library_load(ZoneLibrary *library, int zone, Level *level, Reading *reading);

/* Reads the zone if it has not been read. A broken one offers nothing, and warns the first time. */
bool zone_library_offers(ZoneLibrary *library, int zone, Mode mode, Diagnostics *diagnostics);

typedef struct {
    int after; /* a zone, or NO_ZONE to start from the first */
    int step;  /* 1 or -1; the search wraps round */
    Mode mode;
    int kind; /* a LevelKind, or ANY_KIND */
} ZoneSearch;

/* NO_ZONE if none will do. A broken zone is passed over, with a warning the first time. */
int zone_library_next(ZoneLibrary *library, ZoneSearch search, Diagnostics *diagnostics);
