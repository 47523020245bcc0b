/* A fixed map keeps its size, and grows only if a layer's offset takes tiles off it. An infinite
 * one is cut down to what is played. */
#include <stdlib.h>

#include "formats/tmx/cells.h"
#include "formats/tmx/convert.h"

enum {
    HEADROOM = 4 /* rows above an infinite map that has no roof, to stand and jump in */
};

static const Bounds NOTHING = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};

/* So that the error of a rotation adds no row or column. */
static const double SLACK = 1e-6;

static void cover_tiles(Conversion *conversion, const Layer *layer)
{
    Cell cell = {.map = conversion->map, .layer = layer};
    while (cell_next(&cell)) {
        if (cell.use != CELL_SCENERY) {
            const Point corner = {(double)cell.column, (double)cell.row};
            conversion->extent =
                bounds_union(conversion->extent, (Bounds){corner, {corner.x + 1, corner.y + 1}});
            conversion->has_solid_tiles |= cell.use == CELL_SOLID;
        }
    }
}

static bool cover_objects(Conversion *conversion, const Layer *layer, Outline *outline)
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
        const Bounds tiles = {{floor(box.min.x + SLACK), floor(box.min.y + SLACK)},
                              {ceil(box.max.x - SLACK), ceil(box.max.y - SLACK)}};
        conversion->extent = bounds_union(conversion->extent, tiles);
    }
    return true;
}

static bool has_roof(const Conversion *conversion)
{
    const Bounds extent = conversion->extent;
    int solid = 0;
    for (int i = 0; i < conversion->map->layer_count; i++) {
        Cell cell = {.map = conversion->map, .layer = &conversion->map->layers[i]};
        while (cell_next(&cell)) {
            solid += cell.use == CELL_SOLID && (double)cell.row == extent.min.y;
        }
    }
    return solid >= extent.max.x - extent.min.x;
}

bool convert_extent(Conversion *conversion)
{
    const Map *map = conversion->map;
    Bounds *extent = &conversion->extent;
    *extent = map->infinite ? NOTHING : (Bounds){.max = {(double)map->columns, (double)map->rows}};
    Outline outline = {0};
    bool covered = true;
    for (int i = 0; covered && i < map->layer_count; i++) {
        cover_tiles(conversion, &map->layers[i]);
        covered = !map->infinite || cover_objects(conversion, &map->layers[i], &outline);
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
    if (map->infinite && conversion->has_solid_tiles && !has_roof(conversion)) {
        extent->min.y -= fmin(HEADROOM, MAX_TILES_ACROSS - size.y);
    }
    return true;
}
