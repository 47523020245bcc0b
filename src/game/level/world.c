#include "game/level/world.h"

#include "base/memory.h"

static const float SMALLEST_CELL = 8;
static const float LARGEST_CELL = 128;

static bool triangle_within(const void *triangles, int item, float top, float bottom, Rect *bounds)
{
    const Triangle *triangle = (const Triangle *)triangles + item;
    bool found = false;
    for (int side = 0; side < 3; side++) {
        Segment part = triangle_side(triangle, side);
        if (segment_clip_to_band(&part, top, bottom)) {
            const Rect box = rect_between(part.from, part.to);
            *bounds = found ? rect_union(*bounds, box) : box;
            found = true;
        }
    }
    return found;
}

/* About the size of a typical triangle, so that a cell holds few. */
static float cell_size_for(const Triangle *triangles, int count)
{
    float total = 0;
    for (int i = 0; i < count; i++) {
        const Vec2 size = rect_size(triangle_bounds(&triangles[i]));
        total += clampf(maxf(size.x, size.y), SMALLEST_CELL, LARGEST_CELL);
    }
    return count > 0 ? total / (float)count : MAX_COORDINATE;
}

bool world_build(World *world, const Triangle *triangles, int count, const Tilemap *tiles,
                 Rect bounds, Vec2 *crowded)
{
    *world = (World){.triangles = NEW_ARRAY(Triangle, count),
                     .materials = NEW_ARRAY(uint8_t, count),
                     .triangle_count = count};
    for (int i = 0; i < count; i++) {
        world->triangles[i] = triangles[i];
    }
    grid_build(&world->grid, bounds, cell_size_for(triangles, count),
               (GridItems){world->triangles, count, triangle_within});
    if (!edges_find(world, tiles, bounds, crowded)) {
        world_free(world);
        return false;
    }
    return true;
}

void world_free(World *world)
{
    free(world->triangles);
    free(world->materials);
    free(world->edges);
    grid_free(&world->grid);
    *world = (World){0};
}
