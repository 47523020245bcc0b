#include "formats/tmx/map.h"

#include <math.h>
#include <string.h>

#include "base/letter_case.h"
#include "base/memory.h"
#include "base/scalar.h"
#include "formats/tmx/cells.h"
#include "formats/tmx/project.h"
#include "formats/tmx/syntax/layer_data.h"

enum {
    REMEMBERED_TILES = 65521, /* a prime, so that tilesets far apart seldom share a place */
    MAX_LOOK_UPS = 2 * MAX_TILES_ACROSS * MAX_TILES_ACROSS
};

struct LayerScratch {
    Unpacker unpacker;
    int look_ups; /* of tiles that were not remembered */
    uint32_t gids[REMEMBERED_TILES];
    PaintedTile tiles[REMEMBERED_TILES];
};

static const struct {
    const char *name;
    LayerRole role;
    bool guessed;
} ROLE_NAMES[] = {
    {"solid", ROLE_SOLID, false},       {"solids", ROLE_SOLID, true},
    {"collision", ROLE_SOLID, false},   {"collisions", ROLE_SOLID, true},
    {"platforms", ROLE_GROUND, false},  {"platform", ROLE_GROUND, true},
    {"ground", ROLE_GROUND, false},     {"grounds", ROLE_GROUND, true},
    {"walls", ROLE_GROUND, false},      {"wall", ROLE_GROUND, true},
    {"terrain", ROLE_GROUND, true},     {"terrains", ROLE_GROUND, true},
    {"backdrop", ROLE_BACKDROP, false}, {"backdrops", ROLE_BACKDROP, true},
};

static const char *const LAYER_TAGS[] = {[LAYER_TILES] = "layer",
                                         [LAYER_OBJECTS] = "objectgroup",
                                         [LAYER_GROUP] = "group",
                                         [LAYER_IMAGE] = "imagelayer"};

static void read_roles(Layer *layer, const Layer *group, const Project *project)
{
    Properties properties = properties_read(layer->element, project);
    properties_inherit_defaults(&properties, project, CLASS_FOR_LAYER);
    unsigned sure = group->roles & ~group->guessed_roles;
    unsigned guessed = group->guessed_roles;
    sure |= property_is_true(properties.values[PROPERTY_COLLIDES]) ? ROLE_COLLIDES : 0;
    for (int i = 0; i < COUNT_OF(ROLE_NAMES); i++) {
        const char *name = ROLE_NAMES[i].name;
        if (equal_ignoring_case(layer->name, name) ||
            (properties.class_name && equal_ignoring_case(properties.class_name, name))) {
            *(ROLE_NAMES[i].guessed ? &guessed : &sure) |= ROLE_NAMES[i].role;
        }
    }
    const char *material = properties.values[PROPERTY_MATERIAL];
    layer->material = group->material;
    if (material && material_named(material, &layer->material)) {
        sure |= ROLE_ROCK;
    } else {
        layer->bad_material = material;
    }
    layer->roles = sure | guessed;
    layer->guessed_roles = guessed & ~sure;
    layer->misspelt = properties.misspelt;
}

/* The size that the element gives, or failing that the one passed in, must be within the limits. */
static bool read_size(Map *map, const Element *element, long long *columns, long long *rows)
{
    Error *error = &map->diagnostics->error;
    if (!xml_integer(element, "width", columns, error) ||
        !xml_integer(element, "height", rows, error)) {
        return false;
    }
    return (*columns >= 1 && *rows >= 1 && *columns <= MAX_TILES_ACROSS &&
            *rows <= MAX_TILES_ACROSS) ||
           MAP_FAIL(map, element, "a %s of %lldx%lld tiles is outside the limits of 1x1 to %dx%d",
                    element->strings, *columns, *rows, MAX_TILES_ACROSS, MAX_TILES_ACROSS);
}

static PaintedTile look_up(const Map *map, uint32_t gid)
{
    const uint32_t place = gid % REMEMBERED_TILES;
    if (map->scratch->gids[place] != gid) {
        map->scratch->look_ups++;
        map->scratch->gids[place] = gid;
        map->scratch->tiles[place] = cell_painted_with(map, gid);
    }
    return map->scratch->tiles[place];
}

static void paint_patch(Patch *patch, const uint32_t *gids, const Map *map)
{
    const int count = patch->columns * patch->rows;
    int painted_count = 0;
    for (int i = 0; i < count; i++) {
        painted_count += (gids[i] & GID_MASK) != 0;
    }
    patch->tiles = NEW_ARRAY(PaintedTile, painted_count);
    for (int row = 0; row < patch->rows; row++) {
        for (int column = 0; column < patch->columns; column++, gids++) {
            if (*gids & GID_MASK) {
                PaintedTile *painted = &patch->tiles[patch->tile_count++];
                *painted = look_up(map, *gids & GID_MASK);
                painted->flips = gid_flips(*gids);
                painted->column = (int16_t)(painted->column + column);
                painted->row = (int16_t)(painted->row + row);
            }
        }
    }
}

/* `holder` is the data itself, whose layer gives its size, or a chunk, which gives its own. */
static bool read_patch(Map *map, Layer *layer, DataFormat format, const Element *holder)
{
    Error *error = &map->diagnostics->error;
    const Element *sized = xml_is(holder, "chunk") ? holder : layer->element;
    long long columns = map->columns;
    long long rows = map->rows;
    Patch patch = {0};
    if (!read_size(map, sized, &columns, &rows) || !xml_integer(sized, "x", &patch.column, error) ||
        !xml_integer(sized, "y", &patch.row, error)) {
        return false;
    }
    patch.column += llround(layer->offset.x / map->tile_size.x);
    patch.row += llround(layer->offset.y / map->tile_size.y);
    patch.columns = (int)columns;
    patch.rows = (int)rows;
    const int count = patch.columns * patch.rows;
    map->tile_total += count;
    if (map->tile_total > MAX_FULL_LAYERS * MAX_TILES_ACROSS * MAX_TILES_ACROSS) {
        return MAP_FAIL(map, holder, "the map is past the limit of %d layers of %dx%d tiles",
                        MAX_FULL_LAYERS, MAX_TILES_ACROSS, MAX_TILES_ACROSS);
    }
    uint32_t *gids = NEW_ARRAY(uint32_t, count);
    const bool read = layer_data_read(gids, count, format, holder, error);
    if (read) {
        paint_patch(&patch, gids, map);
        RESERVE(layer->patches, layer->patch_capacity, layer->patch_count + 1);
        layer->patches[layer->patch_count++] = patch;
    }
    free(gids);
    return read && (map->scratch->look_ups <= MAX_LOOK_UPS ||
                    MAP_FAIL(map, holder,
                             "the layers are past the limit of %d tiles, which holds where their "
                             "numbers run past %d",
                             MAX_LOOK_UPS, REMEMBERED_TILES));
}

static bool is_blank(const Element *element)
{
    return !element->first_child &&
           (!element->text || !element->text[strspn(element->text, " \t\r\n")]);
}

static bool read_tiles(Map *map, Layer *layer)
{
    const Element *data = xml_child(layer->element, "data");
    if (!data || (map->infinite && is_blank(data))) {
        return true;
    }
    const DataFormat format = {xml_string(data, "encoding"), xml_string(data, "compression"),
                               &map->scratch->unpacker};
    FOR_CHILDREN (chunk, data, "chunk") {
        if (!read_patch(map, layer, format, chunk)) {
            return false;
        }
    }
    return layer->patch_count > 0 || read_patch(map, layer, format, data);
}

static bool read_objects(Map *map, Layer *layer)
{
    FOR_CHILDREN (element, layer->element, "object") {
        if (++map->object_total > MAX_OBJECTS) {
            return MAP_FAIL(map, element, "the map is past the limit of %d objects", MAX_OBJECTS);
        }
        RESERVE(layer->objects, layer->object_capacity, layer->object_count + 1);
        if (!object_read(&layer->objects[layer->object_count++], element, &map->tilesets,
                         &map->links)) {
            return false;
        }
    }
    return true;
}

/* A blank layer if the element is in no group. */
static Layer group_around(const Map *map, const Element *element)
{
    for (int i = 0; i < map->layer_count; i++) {
        if (map->layers[i].element == element->parent) {
            return map->layers[i];
        }
    }
    return (Layer){0};
}

static bool read_layer(Map *map, const Element *element, LayerType type)
{
    Error *error = &map->diagnostics->error;
    if (map->layer_count == MAX_LAYERS) {
        return MAP_FAIL(map, element, "the map is past the limit of %d layers", MAX_LAYERS);
    }
    Point offset = {0};
    if (!xml_number(element, "offsetx", &offset.x, error) ||
        !xml_number(element, "offsety", &offset.y, error)) {
        return false;
    }
    const Layer group = group_around(map, element);
    RESERVE(map->layers, map->layer_capacity, map->layer_count + 1);
    Layer *layer = &map->layers[map->layer_count++];
    *layer = (Layer){.element = element,
                     .name = xml_string(element, "name"),
                     .type = type,
                     .hidden = group.hidden || !xml_flag(element, "visible", true),
                     .offset = {group.offset.x + offset.x, group.offset.y + offset.y}};
    read_roles(layer, &group, &map->links.project);
    return type == LAYER_TILES ? read_tiles(map, layer) : read_objects(map, layer);
}

/* In the order of the file, going into groups only. */
static const Element *following(const Element *element)
{
    if (xml_is(element, LAYER_TAGS[LAYER_GROUP]) && element->first_child) {
        return element->first_child;
    }
    while (element && !element->next) {
        element = element->parent;
    }
    return element ? element->next : NULL;
}

static bool read_layers(Map *map)
{
    for (const Element *element = map->root->first_child; element; element = following(element)) {
        for (int type = 0; type < COUNT_OF(LAYER_TAGS); type++) {
            if (xml_is(element, LAYER_TAGS[type]) && !read_layer(map, element, (LayerType)type)) {
                return false;
            }
        }
    }
    return true;
}

static bool read_header(Map *map)
{
    const Element *root = map->root;
    Error *error = &map->diagnostics->error;
    const char *orientation = xml_string(root, "orientation");
    if (orientation[0] && strcmp(orientation, "orthogonal") != 0) {
        return MAP_FAIL(map, root, "the map is %.32s, and only orthogonal maps are played",
                        orientation);
    }
    if (!xml_number(root, "tilewidth", &map->tile_size.x, error) ||
        !xml_number(root, "tileheight", &map->tile_size.y, error)) {
        return false;
    }
    if (map->tile_size.x < 1 || map->tile_size.y < 1) {
        return MAP_FAIL(map, root, "the map needs a tilewidth and a tileheight of at least 1");
    }
    map->infinite = xml_flag(root, "infinite", false);
    return map->infinite || read_size(map, root, &map->columns, &map->rows);
}

bool map_read(Map *map, Source *source, Reading *reading)
{
    *map = (Map){.links.reading = reading, .diagnostics = &reading->diagnostics};
    map->root = linked_files_parse(&map->links, source, "map");
    if (!map->root || !read_header(map)) {
        return false;
    }
    Project *project = &map->links.project;
    *project = project_beside(source->path, reading);
    map->properties = properties_read(map->root, project);
    properties_inherit_defaults(&map->properties, project, CLASS_FOR_MAP);
    map->scratch = NEW_ARRAY(LayerScratch, 1);
    const bool read = tilesets_read(&map->tilesets, map->root, &map->links) && read_layers(map);
    unpacker_free(&map->scratch->unpacker);
    free(map->scratch);
    map->scratch = NULL;
    return read;
}

void map_free(Map *map)
{
    for (int i = 0; i < map->layer_count; i++) {
        const Layer *layer = &map->layers[i];
        for (int patch = 0; patch < layer->patch_count; patch++) {
            free(layer->patches[patch].tiles);
        }
        free(layer->patches);
        free(layer->objects);
    }
    free(map->layers);
    tilesets_free(&map->tilesets);
    linked_files_free(&map->links);
    xml_free(map->root);
    *map = (Map){0};
}
