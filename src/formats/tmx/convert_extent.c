/* A fixed map keeps its size, and grows only if a layer's offset takes tiles off it. An infinite
 * one is cut down to what is played. */
#include "base/memory.h"
#include "formats/tmx/cells.h"
#include "formats/tmx/convert.h"

enum {
    HEADROOM = 4 /* rows above an infinite map that has no roof, to stand and jump in */
};

static const Bounds NOTHING = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};

/* So that the error of a rotation adds no row or column. */
static const double SLACK = 1e-6;

/* An entity that is less than this far into the top row was meant to stand on it. */
static const double ON_TOP = 0.5;

static void cover_tiles(Conversion *conversion, const Layer *layer)
{
    Cell cell = {.map = conversion->map, .layer = layer};
    while (cell_next(&cell)) {
        if (cell.use != CELL_SCENERY) {
            const Point corner = {(double)cell.column, (double)cell.row};
            Bounds *extent = &conversion->extent;
            if (corner.x < extent->min.x || corner.y < extent->min.y || corner.x >= extent->max.x ||
                corner.y >= extent->max.y) {
                *extent = bounds_union(*extent, (Bounds){corner, {corner.x + 1, corner.y + 1}});
            }
            conversion->has_solid_tiles |= cell.use == CELL_SOLID;
        }
    }
}

/* *highest becomes the least y that the top of an entity has. */
static bool cover_objects(Conversion *conversion, const Layer *layer, Outline *outline,
                          double *highest)
{
    for (int i = 0; i < layer->object_count; i++) {
        const ObjectUse use = object_use(layer, &layer->objects[i]);
        if (use != OBJECT_TERRAIN && use != OBJECT_ENTITY) {
            continue;
        }
        if (!outline_trace(outline, conversion->map, layer, &layer->objects[i])) {
            return false;
        }
        const Bounds box = outline_bounds(outline);
        *highest = fmin(*highest, use == OBJECT_ENTITY ? box.min.y : INFINITY);
        const Bounds tiles = {{floor(box.min.x + SLACK), floor(box.min.y + SLACK)},
                              {ceil(box.max.x - SLACK), ceil(box.max.y - SLACK)}};
        conversion->extent = bounds_union(conversion->extent, tiles);
    }
    return true;
}

/* A full top row is a roof only if there is a room under it: one with an entity, or a floor. */
static bool has_roof(const Conversion *conversion, double highest_entity)
{
    const Bounds extent = conversion->extent;
    const int columns = (int)(extent.max.x - extent.min.x);
    const int count = columns * (int)(extent.max.y - extent.min.y);
    bool *solid = NEW_ARRAY(bool, count);
    bool has_entities = isfinite(highest_entity);
    for (int i = 0; i < conversion->map->layer_count; i++) {
        Cell cell = {.map = conversion->map, .layer = &conversion->map->layers[i]};
        while (cell_next(&cell)) {
            has_entities |= cell.use == CELL_ENTITY;
            if (cell.use == CELL_SOLID) {
                solid[(cell.row - (long long)extent.min.y) * columns + cell.column -
                      (long long)extent.min.x] = true;
            }
        }
    }
    bool covered = highest_entity >= extent.min.y + ON_TOP;
    bool has_room = false;
    for (int i = 0; i < count; i++) {
        covered &= solid[i] || i >= columns;
        has_room |= !solid[i] && (has_entities || (i + columns < count && solid[i + columns]));
    }
    free(solid);
    return covered && has_room;
}

bool convert_extent(Conversion *conversion)
{
    const Map *map = conversion->map;
    Bounds *extent = &conversion->extent;
    *extent = map->infinite ? NOTHING : (Bounds){.max = {(double)map->columns, (double)map->rows}};
    Outline outline = {0};
    double highest_entity = INFINITY;
    bool covered = true;
    for (int i = 0; covered && i < map->layer_count; i++) {
        cover_tiles(conversion, &map->layers[i]);
        covered =
            !map->infinite || cover_objects(conversion, &map->layers[i], &outline, &highest_entity);
    }
    free(outline.points);
    if (!covered) {
        return false;
    }
    const Point size = {extent->max.x - extent->min.x, extent->max.y - extent->min.y};
    if (size.x < 0) {
        return MAP_FAIL(map, map->root, "the map has no walls and no entities");
    }
    if (size.x > MAX_TILES_ACROSS || size.y > MAX_TILES_ACROSS) {
        return MAP_FAIL(map, map->root, "the map spans %.0fx%.0f tiles, past the limit of %dx%d",
                        size.x, size.y, MAX_TILES_ACROSS, MAX_TILES_ACROSS);
    }
    if (map->infinite && conversion->has_solid_tiles && !has_roof(conversion, highest_entity)) {
        extent->min.y -= fmin(HEADROOM, MAX_TILES_ACROSS - size.y);
    }
    return true;
}
