#include "game/physics/sight.h"

#include <stdlib.h>

/* The trace works in half units, on odd numbers, so that no end lies on a tile's border. */
enum {
    SPAN = 2 * TILE_SIZE
};

/* One axis of the trace. */
typedef struct {
    int tile, last_tile, step;
    long long length, to_border;
} Axis;

static Axis axis_between(float from, float to)
{
    const int start = 2 * floor_to_int(from) + 1;
    const int end = 2 * floor_to_int(to) + 1;
    Axis axis = {tile_index(from), tile_index(to), end >= start ? 1 : -1, abs(end - start), 0};
    axis.to_border = abs((axis.tile + (axis.step > 0)) * SPAN - start);
    return axis;
}

/* Bresenham's line, visiting every tile that the line touches instead of one for each column.
 * `error` says which border comes first; being exact, it gives the same tiles from both ends. */
static bool tiles_are_clear(const Tilemap *tiles, Vec2 from, Vec2 to)
{
    Axis x = axis_between(from.x, to.x);
    Axis y = axis_between(from.y, to.y);
    long long error = x.to_border * y.length - y.to_border * x.length;
    while (!tilemap_solid(tiles, x.tile, y.tile)) {
        if (x.tile == x.last_tile && y.tile == y.last_tile) {
            return true;
        }
        const bool across = error <= 0;
        const bool down = error >= 0;
        if (across && down &&
            (tilemap_solid(tiles, x.tile + x.step, y.tile) ||
             tilemap_solid(tiles, x.tile, y.tile + y.step))) {
            return false;
        }
        if (across) {
            x.tile += x.step;
            error += SPAN * y.length;
        }
        if (down) {
            y.tile += y.step;
            error -= SPAN * x.length;
        }
    }
    return false;
}

bool sight_is_clear(const Solids *solids, Vec2 from, Vec2 to)
{
    const Level *level = solids->level;
    const bool tiles_are_whole =
        !solids->ignores_soft_rock &&
        !shards_broken_within(&level->shards, solids->broken,
                              rect_grow(rect_between(from, to), TILE_SIZE));
    if (!rect_contains(level->bounds, from) || !rect_contains(level->bounds, to) ||
        (level->tiles.cells && tiles_are_whole && !tiles_are_clear(&level->tiles, from, to))) {
        return false;
    }
    /* Always cast from the same end, or rounding could tell the two directions apart. */
    const bool in_order = from.x < to.x || (from.x == to.x && from.y <= to.y);
    const Vec2 start = in_order ? from : to;
    const Vec2 end = in_order ? to : from;
    Solids others = *solids;
    others.ignores_tiles = tiles_are_whole;
    return !solids_ray(&others, start, vec2_sub(end, start)).blocked &&
           !solids_overlap_circle(&others, (Circle){start, SKIN});
}
