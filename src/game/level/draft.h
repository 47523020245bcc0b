/* A level while it is being read. Every reader, of a file or of a peer's bytes, fills in a Draft
 * through these calls, which hold it to the limits, and then hands it to level_build().
 * Start one zeroed, and free it whether or not reading succeeded. */
#pragma once

#include "base/error.h"
#include "base/geometry.h"
#include "game/level/placement.h"
#include "game/level/theme.h"
#include "game/level/tilemap.h"

enum {
    LEVEL_TEXT_SIZE = 64,
    LEVEL_DESCRIPTION_SIZE = 128,
    LEVEL_BRIEFING_SIZE = 400
};

#define LEAST_GRAVITY 0.2f
#define MOST_GRAVITY 2.0f
#define MOST_STRENGTH 4.0f /* of a WIND or a GRAVITY */

typedef enum {
    LEVEL_AIR,   /* only triangles: pilots stay aboard, and die with their ships */
    LEVEL_FOOT,  /* only tiles */
    LEVEL_MIXED, /* both, or a SHIP entity: pilots eject and board */
} LevelKind;

/* What is said about a level, as opposed to what is played. */
typedef struct {
    char name[LEVEL_TEXT_SIZE];
    char author[LEVEL_TEXT_SIZE];
    Theme theme;
    uint8_t landmark, light;                  /* up to ASPECT_CHOICES; 0 leaves it to the name */
    char description[LEVEL_DESCRIPTION_SIZE]; /* one sentence, or empty */
    char briefing[LEVEL_BRIEFING_SIZE];       /* a mission's, or empty */
} LevelInfo;

typedef struct {
    LevelInfo info; /* readers write it directly; level_build() makes its text printable */
    /* Readers write these directly too. Unless they are given, level_build() works them out. */
    bool has_kind, has_bounds;
    LevelKind kind;
    Rect bounds; /* they must hold the triangles, the tile map and the tile at the origin */
    /* And these, which go into the working out. */
    int tile_triangle_count; /* triangles that are the shapes of tiles, and so bring no ships */
    bool ends_at_tiles;      /* triangles add no room beyond what they and the tile map take up */
    Material material;       /* of the triangles and solid tiles that are added from now on */
    float gravity; /* times the usual, from LEAST_GRAVITY to MOST_GRAVITY; 0 stands for 1 */
    bool has_rock;
    Material rock; /* for draft_apply_rock() */

    Triangle *triangles;
    uint8_t *materials; /* of each of those */
    int triangle_count, triangle_capacity, material_capacity;
    Tilemap tiles;
    Placement *placements;
    int *lines; /* on which each of those was read */
    int placement_count, placement_capacity, line_capacity;
} Draft;

/* Takes either winding. A triangle with no area is dropped with a warning. */
bool draft_add_triangle(Draft *draft, Triangle triangle, Origin origin, Diagnostics *diagnostics);

/* Gives the draft an empty tile map. A zone may have only one. */
bool draft_add_tilemap(Draft *draft, int columns, int rows, Origin origin,
                       Diagnostics *diagnostics);

/* The cell must be on the map. Any value is taken: its sign is kept and its size folded into
 * TILE_LOOKS. */
void draft_set_tile(Draft *draft, int column, int row, int64_t value);

/* Makes all the hard rock that has been added of the material `rock`. */
void draft_apply_rock(Draft *draft);

/* Refuses kinds that files cannot place, as well as anything past a limit. */
bool draft_place(Draft *draft, Placement placement, Origin origin, Diagnostics *diagnostics);

/* Takes one out, keeping the order of the rest. */
void draft_unplace(Draft *draft, int index);

void draft_free(Draft *draft);
