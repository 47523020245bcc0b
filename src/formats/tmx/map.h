/* A Tiled map as its files give it, before any of it is made into a zone. */
#pragma once

#include "formats/tmx/objects.h"
#include "game/level/tilemap.h"

enum {
    MAX_LAYERS = 1000,
    MAX_OBJECTS = MAX_TRIANGLES + MAX_PLACED,
    MAX_FULL_LAYERS = 32 /* the tiles of all layers together fill at most this many largest maps */
};

typedef enum {
    LAYER_TILES,
    LAYER_OBJECTS,
    LAYER_GROUP,
    LAYER_IMAGE,
} LayerType;

/* What a layer's name, class or properties, or those of a group around it, say that it is. */
typedef enum {
    ROLE_SOLID = 1 << 0,    /* `solid` or `collision` */
    ROLE_COLLIDES = 1 << 1, /* a true property `collides` or `solid` */
    ROLE_GROUND = 1 << 2,   /* `platforms`, `ground`, `walls` or `terrain` */
    ROLE_BACKDROP = 1 << 3,
    ROLE_ROCK = 1 << 4, /* it has a `material` */
} LayerRole;

/* What a walk over a layer asks of every tile. Reading it from the tileset each time would miss the
 * cache. */
typedef struct {
    bool is_entity : 1, names_a_wall : 1, is_backdrop : 1, collides : 1;
    bool has_shapes : 1, is_doubtful : 1;
    bool fits : 1; /* its picture covers one cell exactly */
} TileMarks;

typedef struct {
    const TileInfo *tile;
    int16_t column, row; /* within its patch, with its tileset's offset to the nearest cell */
    TileMarks marks;
    uint8_t flips;
    Tile look;
} PaintedTile;

/* All of a layer's tiles, or one chunk of them in an infinite map. */
typedef struct {
    long long column, row; /* of its top-left tile, with the layer's offset to the nearest tile */
    int columns, rows;
    PaintedTile *tiles; /* row by row, without the empty cells */
    int tile_count;
} Patch;

typedef struct {
    const Element *element;
    const char *name;
    LayerType type;
    unsigned roles;
    /* Those of its roles that rest on a looser name, such as `Collisions`. Such a name may not mean
     * walls at all, so it never gets a map refused. */
    unsigned guessed_roles;
    bool hidden;              /* itself, or a group around it */
    const char *misspelt;     /* as in Properties */
    Material material;        /* its own, or that of a group around it */
    const char *bad_material; /* a value that names none, or NULL */
    Point offset;             /* in pixels, with that of its groups */
    Patch *patches;
    int patch_count, patch_capacity;
    MapObject *objects;
    int object_count, object_capacity;
    /* Set by solid_rule_apply(). */
    bool solid; /* all that is on it */
    bool solid_by_guess;
} Layer;

typedef struct LayerScratch LayerScratch;

typedef struct {
    Element *root;
    LinkedFiles links;
    Diagnostics *diagnostics;
    Properties properties;
    bool infinite;
    long long columns, rows; /* meaningless if it is infinite */
    Point tile_size;         /* in pixels */
    Tilesets tilesets;
    LayerScratch *scratch; /* only while the layers are read */
    Layer *layers;         /* bottom first, each group before its members */
    int layer_count, layer_capacity;
    int tile_total, object_total;
    /* Whether a tile's own property, or its having shapes, makes it solid; set by
     * solid_rule_apply(). */
    bool tiles_collide, shapes_collide;
} Map;

#define MAP_FAIL(map, element, ...)                                                                \
    FAIL_AT(&(map)->diagnostics->error, (element)->origin, __VA_ARGS__)

/* In pixels: its own size if it has one, and otherwise that of a cell. */
static inline Point tile_size_on(const Map *map, const TileInfo *tile)
{
    return tile->size.x >= 1 && tile->size.y >= 1 ? tile->size : map->tile_size;
}

/* Free the map whether or not this succeeds. */
bool map_read(Map *map, Source *source, Reading *reading);

void map_free(Map *map);
