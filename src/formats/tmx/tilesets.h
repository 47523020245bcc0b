/* What the numbers in a map's layers stand for. Pictures are never opened. */
#pragma once

#include <stdint.h>

#include "formats/tmx/linked_files.h"
#include "formats/tmx/traits.h"

/* A tile's number is its global id, under four bits that flip and turn it. */
static const uint32_t GID_MASK = 0x0fffffff;

typedef enum {
    FLIP_DIAGONAL = 1 << 0,
    FLIP_DOWN = 1 << 1,
    FLIP_ACROSS = 1 << 2,
} Flip;

static inline uint8_t gid_flips(uint32_t gid)
{
    return (uint8_t)(gid >> 29);
}

typedef struct {
    Traits traits;
    Point size;            /* in pixels; 0 if the tileset does not say */
    Point offset;          /* of its picture, in its own pixels */
    bool fits_grid;        /* on a tile layer it is drawn at the size of a cell, not at its own */
    bool keeps_aspect;     /* it is never stretched, but drawn in the middle of its box */
    int shape_number;      /* among the tiles that have shapes */
    const Element *shapes; /* the group of its collision shapes, or NULL */
    Point anchor; /* where a tile object's position is, from (0,0) at its top left to (1,1) */
    Properties properties; /* without its class's defaults */
    Origin origin;
} TileInfo;

typedef struct Tileset Tileset;

typedef struct {
    long long first_gid;
    Tileset *tileset;
    bool embedded; /* owned here, not by a LinkedFile */
} TilesetUse;

/* Start it zeroed, and free it whether or not reading succeeded. */
typedef struct {
    TilesetUse *uses; /* in order of first_gid */
    int count, capacity;
} Tilesets;

/* Reads the tilesets of a map or of a template. */
bool tilesets_read(Tilesets *tilesets, const Element *parent, LinkedFiles *links);

/* A tile that no tileset describes is a plain one. It lasts as long as the tilesets do. *id becomes
 * its number within its tileset. */
const TileInfo *tilesets_find(const Tilesets *tilesets, uint32_t gid, long long *id);

/* The size that a tile of size `own` is drawn at in a box. */
Point tile_fitted(const TileInfo *tile, Point own, Point box);

void tilesets_free(Tilesets *tilesets);
