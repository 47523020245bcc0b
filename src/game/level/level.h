/* Everything about a zone that never changes during a match. */
#pragma once

#include "base/hash.h"
#include "game/level/draft.h"
#include "game/level/path.h"
#include "game/level/shards.h"
#include "game/level/wiring.h"
#include "game/level/world.h"

typedef struct {
    LevelInfo info;
    LevelKind kind;
    /* Of the kind, the bounds, the triangles, the solid tiles and the placements that were named,
     * in whatever order or winding they came. Two levels with one hash play the same. */
    Hash hash;
    Rect bounds; /* beyond them is rock */
    World world;
    Tilemap tiles;
    Placement *placements; /* those that were named, then the automatic ones */
    int placement_count;
    Grid fixtures;  /* the placements that feet meet: solids, ledges, springs and hazards */
    Grid platforms; /* which are kept out of `fixtures` */
    ShardMap shards;
    float gravity;            /* times the usual */
    int16_t areas[MAX_AREAS]; /* the placements of FORM_AREA */
    int area_count;
    Wiring wiring;
} Level;

/* The one validator. Copies the draft, and leaves room for MAX_AUTOMATIC more placements. On
 * failure there is nothing to free; `source` is the file that the message names. Building again
 * from a Level's kind, bounds, triangles, tiles and named placements gives the same Level. */
bool level_build(Level *level, const Draft *draft, const char *source, Diagnostics *diagnostics);

/* Keeps the rock that a placement stands on from breaking, if it is a kind that needs that. */
void level_pin_ground(Level *level, const Placement *placement);

/* Safe on a zeroed Level, and leaves one. */
void level_free(Level *level);

/* Its placements of one kind. */
int level_count(const Level *level, EntityKind kind);

/* "air", "foot" or "mixed". */
const char *level_kind_name(LevelKind kind);
