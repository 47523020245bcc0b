/* What the numbers in a map's layers stand for. Pictures are never opened. */
#pragma once

#include <stdint.h>

#include "formats/tmx/linked_files.h"
#include "formats/tmx/traits.h"

/* A tile's number is its global id, under four bits that flip and turn it. */
static const uint32_t GID_FLIPPED_ACROSS = 0x80000000;
static const uint32_t GID_MASK = 0x0fffffff;

typedef struct {
    long long id; /* within its tileset */
    Traits traits;
    Point size;   /* in pixels; 0 if the tileset does not say */
    Point anchor; /* where a tile object's position is, from (0,0) at its top left to (1,1) */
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

/* A tile that no tileset describes is a plain one. */
TileInfo tilesets_find(const Tilesets *tilesets, uint32_t gid);

void tilesets_free(Tilesets *tilesets);
