#include "formats/tmx/solid_rule.h"

#include <stdio.h>
#include <string.h>

#include "base/scalar.h"
#include "base/utf8.h"
#include "formats/tmx/cells.h"

enum {
    NAME_SIZE = 48,
    LIST_SIZE = 512
};

typedef struct {
    const char *words;
    unsigned roles; /* a layer with any of these is solid */
    bool by_tile;   /* so is a tile with a true property */
    bool only_tile_layer;
    bool by_shape; /* a tile with collision shapes is solid */
} Rule;

static const Rule RULES[] = {
    {"the layer name or class solid or collision", .roles = ROLE_SOLID},
    {"the property collides or solid", .roles = ROLE_COLLIDES, .by_tile = true},
    {"the layer name platforms, ground, walls or terrain", .roles = ROLE_GROUND},
    {"the only tile layer", .only_tile_layer = true},
    {"the tiles' collision shapes", .by_shape = true},
    {"the property material", .roles = ROLE_ROCK},
};

static void list_layer(char list[LIST_SIZE], const Layer *layer)
{
    char name[NAME_SIZE];
    utf8_copy_printable(name, sizeof name, layer->name);
    const size_t used = strlen(list);
    snprintf(list + used, LIST_SIZE - used, "%s\"%s\"", used > 0 ? ", " : "", name);
}

static int count_tile_layers(const Map *map)
{
    int count = 0;
    for (int i = 0; i < map->layer_count; i++) {
        count += map->layers[i].type == LAYER_TILES && !(map->layers[i].roles & ROLE_ROCK);
    }
    return count;
}

static bool holds_anything_solid(const Map *map, const Layer *layer)
{
    Cell cell = {.map = map, .layer = layer};
    while ((layer->solid || map->tiles_collide || map->shapes_collide) && cell_next(&cell)) {
        if (cell_collides(&cell)) {
            return true;
        }
    }
    return layer->solid && layer->object_count > 0;
}

/* A layer of markers or entities does not, nor does one that leaves no cell open, such as the
 * `terrain` of a game seen from above. */
static bool could_be_walls(const Map *map, const Layer *layer)
{
    for (int i = 0; i < layer->object_count; i++) {
        const MapObject *object = &layer->objects[i];
        if (object->shape != SHAPE_POINT && object->shape != SHAPE_TEXT &&
            (object->traits.kind == ENTITY_NONE || object->traits.names_a_wall) &&
            (object->points[0] || (object->size.x != 0 && object->size.y != 0))) {
            return true;
        }
    }
    long long walls = 0;
    Cell cell = {.map = map, .layer = layer};
    while ((walls == 0 || !map->infinite) && cell_next(&cell)) {
        walls += cell.use == CELL_SOLID;
    }
    return walls > 0 && (map->infinite || walls < map->columns * map->rows);
}

/* Lists the layers on which the rule finds something. */
static void try_rule(Map *map, const Rule *rule, char list[LIST_SIZE])
{
    const bool any_tile_layer = rule->only_tile_layer && count_tile_layers(map) == 1;
    map->tiles_collide = rule->by_tile;
    map->shapes_collide = rule->by_shape;
    for (int i = 0; i < map->layer_count; i++) {
        Layer *layer = &map->layers[i];
        layer->solid =
            (layer->roles & rule->roles) ||
            (any_tile_layer && layer->type == LAYER_TILES && !(layer->roles & ROLE_BACKDROP));
        layer->solid_by_guess = layer->guessed_roles & rule->roles;
        if (layer->solid_by_guess) {
            layer->solid = could_be_walls(map, layer);
        }
        if (holds_anything_solid(map, layer)) {
            list_layer(list, layer);
        }
    }
}

/* A layer that is made of something is solid, whichever rule found the other walls. */
static void add_rock_layers(Map *map, char list[LIST_SIZE])
{
    for (int i = 0; i < map->layer_count; i++) {
        Layer *layer = &map->layers[i];
        if (!layer->solid && (layer->roles & (ROLE_ROCK | ROLE_BACKDROP)) == ROLE_ROCK) {
            const bool listed = holds_anything_solid(map, layer);
            layer->solid = true;
            if (!listed && holds_anything_solid(map, layer)) {
                list_layer(list, layer);
            }
        }
    }
}

static bool refuse(const Map *map)
{
    char list[LIST_SIZE] = "";
    for (int i = 0; i < map->layer_count; i++) {
        const Layer *layer = &map->layers[i];
        if (layer->roles & ~layer->guessed_roles & ROLE_SOLID) {
            return MAP_FAIL(map, layer->element,
                            "nothing is solid, because the layer \"%.48s\" is empty: draw on it",
                            layer->name);
        }
        if (layer->type == LAYER_TILES || layer->type == LAYER_OBJECTS) {
            list_layer(list, layer);
        }
    }
    return MAP_FAIL(map, map->root,
                    "nothing is solid: rename the layer that holds the walls to \"solid\" (%s%s)",
                    list[0] ? "the layers are " : "the map has no layers", list);
}

bool solid_rule_apply(Map *map, char words[SOLID_RULE_SIZE])
{
    for (int i = 0; i < COUNT_OF(RULES); i++) {
        char list[LIST_SIZE] = "";
        try_rule(map, &RULES[i], list);
        if (list[0]) {
            add_rock_layers(map, list);
            char whole[MESSAGE_SIZE];
            snprintf(whole, sizeof whole, "%s: %s", RULES[i].words, list);
            utf8_copy_printable(words, SOLID_RULE_SIZE, whole);
            return true;
        }
    }
    return refuse(map);
}
