#include "game/level/world.h"

#include "base/memory.h"

/* A side is buried wherever a copy of it, moved this far outward, is inside something solid. */
static const float PROBE_OFFSET = 0.25f;

static const float SHORTEST_PART = 2;

/* Work is counted in comparisons. Edges are charged for too, which bounds their memory. */
enum {
    SPARE_WORK = 20000000,
    WORK_PER_TRIANGLE = 400,
    WORK_PER_ROW = 2,
    TILES_PER_WORK = 8,
    WORK_PER_EDGE = 50
};

/* A stretch of a side, from 0 at its start to 1 at its end. */
typedef struct {
    float from, to;
} Stretch;

typedef struct {
    World *world;
    const Tilemap *tiles;
    Rect bounds;
    int edge_capacity;
    long long work_left;
    Segment probe;
    Stretch *exposed; /* what is left of the side in hand, in no order */
    int exposed_count, exposed_capacity;
} Finder;

/* The stretch of the probe inside a clockwise convex polygon; empty if to <= from. */
static Stretch stretch_inside(Segment probe, const Vec2 *corners, int count)
{
    Stretch inside = {0, 1};
    for (int i = 0; i < count && inside.from < inside.to; i++) {
        const Vec2 side = vec2_sub(corners[(i + 1) % count], corners[i]);
        const float start = vec2_cross(side, vec2_sub(probe.from, corners[i]));
        const float end = vec2_cross(side, vec2_sub(probe.to, corners[i]));
        if (start < 0) {
            inside.from = maxf(inside.from, end < 0 ? 1 : start / (start - end));
        } else if (end < 0) {
            inside.to = minf(inside.to, start / (start - end));
        }
    }
    return inside;
}

static Stretch stretch_inside_rect(Segment probe, Rect rect)
{
    const Vec2 corners[] = {rect.min, {rect.max.x, rect.min.y}, rect.max, {rect.min.x, rect.max.y}};
    return stretch_inside(probe, corners, COUNT_OF(corners));
}

static void keep_stretch(Finder *finder, Stretch stretch)
{
    if (stretch.from < stretch.to) {
        RESERVE(finder->exposed, finder->exposed_capacity, finder->exposed_count + 1);
        finder->exposed[finder->exposed_count++] = stretch;
    }
}

static void bury(Finder *finder, Stretch buried)
{
    finder->work_left--;
    if (buried.from >= buried.to) {
        return;
    }
    finder->work_left -= finder->exposed_count;
    for (int i = finder->exposed_count - 1; i >= 0; i--) {
        const Stretch old = finder->exposed[i];
        if (old.from < buried.to && buried.from < old.to) {
            finder->exposed[i] = finder->exposed[--finder->exposed_count];
            keep_stretch(finder, (Stretch){old.from, buried.from});
            keep_stretch(finder, (Stretch){buried.to, old.to});
        }
    }
}

/* The cells that the probe crosses in one row of a lattice. */
static CellRange cells_crossed(const Lattice *lattice, Segment probe, int row)
{
    const float top = lattice->origin.y + (float)row * lattice->cell_size;
    if (!segment_clip_to_band(&probe, top - 1, top + lattice->cell_size + 1)) {
        return (CellRange){.right = -1};
    }
    return lattice_range(lattice, rect_between(probe.from, probe.to));
}

static void bury_under_triangles(Finder *finder)
{
    const Grid *grid = &finder->world->grid;
    const Segment probe = finder->probe;
    const CellRange rows = lattice_range(&grid->lattice, rect_between(probe.from, probe.to));
    for (int row = rows.top; row <= rows.bottom && finder->exposed_count > 0; row++) {
        int count;
        finder->work_left -= WORK_PER_ROW;
        const int *near = grid_row(grid, cells_crossed(&grid->lattice, probe, row), row, &count);
        for (int i = 0; i < count && finder->exposed_count > 0 && finder->work_left > 0; i++) {
            bury(finder, stretch_inside(probe, finder->world->triangles[near[i]].corners, 3));
        }
    }
}

static void bury_under_tiles(Finder *finder)
{
    const Tilemap *tiles = finder->tiles;
    if (tiles->columns == 0) {
        return;
    }
    const Lattice lattice = {{0, 0}, TILE_SIZE, tiles->columns, tiles->rows};
    const Segment probe = finder->probe;
    const CellRange rows = lattice_range(&lattice, rect_between(probe.from, probe.to));
    for (int row = rows.top; row <= rows.bottom && finder->exposed_count > 0; row++) {
        const CellRange span = cells_crossed(&lattice, probe, row);
        finder->work_left -= WORK_PER_ROW + (span.right - span.left) / TILES_PER_WORK;
        for (int column = span.left; column <= span.right; column++) {
            if (tilemap_solid(tiles, column, row)) {
                bury(finder, stretch_inside_rect(probe, tile_box(column, row)));
            }
        }
    }
}

/* Near the tip of a sharp wedge that buries a side, the probe comes out on the wedge's far side.
 * The scrap that this leaves shrinks with the offset, so a closer look finds its middle buried. */
static bool is_scrap(Finder *finder, Segment part, Vec2 offset)
{
    const Vec2 middle = vec2_along(vec2_lerp(part.from, part.to, 0.5f), offset, 0.25f);
    const Grid *grid = &finder->world->grid;
    const CellRange cell = lattice_range(&grid->lattice, (Rect){middle, middle});
    int count;
    const int *near = grid_row(grid, cell, cell.top, &count);
    finder->work_left -= count;
    for (int i = 0; i < count; i++) {
        if (triangle_contains(&finder->world->triangles[near[i]], middle)) {
            return true;
        }
    }
    return vec2_distance(part.from, part.to) < SHORTEST_PART;
}

static void add_exposed_parts(Finder *finder, Segment side)
{
    const Vec2 offset = vec2_scale(vec2_perp(vec2_toward(side.from, side.to)), PROBE_OFFSET);
    finder->probe = (Segment){vec2_add(side.from, offset), vec2_add(side.to, offset)};
    finder->exposed_count = 0;
    keep_stretch(finder, stretch_inside_rect(finder->probe, finder->bounds));
    bury_under_triangles(finder);
    bury_under_tiles(finder);

    World *world = finder->world;
    for (int i = 0; i < finder->exposed_count && finder->work_left > 0; i++) {
        const Stretch stretch = finder->exposed[i];
        const Segment part = {vec2_lerp(side.from, side.to, stretch.from),
                              vec2_lerp(side.from, side.to, stretch.to)};
        if (stretch.to - stretch.from > 0.5f || !is_scrap(finder, part, offset)) {
            RESERVE(world->edges, finder->edge_capacity, world->edge_count + 1);
            world->edges[world->edge_count++] = part;
            finder->work_left -= WORK_PER_EDGE;
        }
    }
}

bool edges_find(World *world, const Tilemap *tiles, Rect bounds, Vec2 *crowded)
{
    Finder finder = {
        .world = world,
        .tiles = tiles,
        .bounds = bounds,
        .work_left = SPARE_WORK + (long long)WORK_PER_TRIANGLE * world->triangle_count,
    };
    long long dearest = 0;
    for (int i = 0; i < world->triangle_count * 3 && finder.work_left > 0; i++) {
        const Segment side = triangle_side(&world->triangles[i / 3], i % 3);
        const long long before = finder.work_left;
        add_exposed_parts(&finder, side);
        if (before - finder.work_left > dearest) {
            dearest = before - finder.work_left;
            *crowded = vec2_lerp(side.from, side.to, 0.5f);
        }
    }
    /* Anticlockwise, since the rock is outside. */
    const Vec2 corners[] = {
        bounds.min, {bounds.min.x, bounds.max.y}, bounds.max, {bounds.max.x, bounds.min.y}};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        add_exposed_parts(&finder, (Segment){corners[i], corners[(i + 1) % COUNT_OF(corners)]});
    }
    free(finder.exposed);
    return finder.work_left > 0;
}
