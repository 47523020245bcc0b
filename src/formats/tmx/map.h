/* A Tiled map as its files give it, before any of it is made into a zone. */
#pragma once

#include "formats/tmx/objects.h"
#include "game/units.h"

enum {
    MAX_LAYERS = 1000,
    MAX_OBJECTS = MAX_TRIANGLES + MAX_PLACED,
    MAX_FULL_LAYERS = 32 /* the tiles of all layers together fill at most this many largest maps */
};

typedef enum {
    LAYER_TILES,
    LAYER_OBJECTS,
    LAYER_GROUP,
} LayerType;

/* What a layer's name, class or properties, or those of a group around it, say that it is. */
typedef enum {
    ROLE_SOLID = 1 << 0,    /* `solid` or `collision` */
    ROLE_COLLIDES = 1 << 1, /* a true property `collides` or `solid` */
    ROLE_GROUND = 1 << 2,   /* `platforms`, `ground` or `walls` */
    ROLE_BACKDROP = 1 << 3,
} LayerRole;

/* All of a layer's tiles, or one chunk of them in an infinite map. */
typedef struct {
    long long column, row; /* of its top-left tile, with the layer's offset to the nearest tile */
    int columns, rows;
    uint32_t *gids;
} Patch;

typedef struct {
    const Element *element;
    const char *name;
    LayerType type;
    unsigned roles;
    Point offset; /* in pixels, with that of its groups */
    Patch *patches;
    int patch_count, patch_capacity;
    MapObject *objects;
    int object_count, object_capacity;
    bool solid; /* all that is on it; set by solid_rule_apply() */
} Layer;

typedef struct {
    Element *root;
    LinkedFiles links;
    Diagnostics *diagnostics;
    bool infinite;
    long long columns, rows; /* meaningless if it is infinite */
    Point tile_size;         /* in pixels */
    Tilesets tilesets;
    Layer *layers; /* bottom first, each group before its members */
    int layer_count, layer_capacity;
    int tile_total, object_total;
    bool tiles_collide; /* a tile's own property makes it solid; set by solid_rule_apply() */
} Map;

#define MAP_FAIL(map, element, ...)                                                                \
    FAIL_AT(&(map)->diagnostics->error, (element)->origin, __VA_ARGS__)

/* Free the map whether or not this succeeds. */
bool map_read(Map *map, Source *source, Reading *reading);

void map_free(Map *map);
