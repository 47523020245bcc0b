#include "view/rock/terrain.h"

#include "base/memory.h"

static const float EDGE_CELL = 256;

const Material MATERIAL_ORDER[MATERIAL_COUNT] = {MATERIAL_SOFT, MATERIAL_VOLATILE, MATERIAL_HARD,
                                                 MATERIAL_ICE, MATERIAL_BOUNCY};

static bool edge_within(const void *edges, int item, float top, float bottom, Rect *bounds)
{
    Segment edge = ((const Segment *)edges)[item];
    const bool crosses = segment_clip_to_band(&edge, top, bottom);
    *bounds = rect_between(edge.from, edge.to);
    return crosses;
}

void terrain_init(Terrain *terrain, const Level *level, const Palette *palette)
{
    const World *world = &level->world;
    *terrain = (Terrain){level, *palette, .broken_at = NEW_ARRAY(int, level->shards.count),
                         .triangle_seen = NEW_ARRAY(unsigned, world->triangle_count),
                         NEW_ARRAY(unsigned, world->edge_count)};
    grid_build(&terrain->edges, level->bounds, EDGE_CELL,
               (GridItems){world->edges, world->edge_count, edge_within});
}

void terrain_free(Terrain *terrain)
{
    grid_free(&terrain->edges);
    free(terrain->broken_at);
    free(terrain->triangle_seen);
    free(terrain->edge_seen);
}

static Visit visit_grid(Terrain *terrain, const Grid *grid, unsigned *seen, Rect area)
{
    const CellRange range = lattice_range(&grid->lattice, area);
    return (Visit){grid, seen, ++terrain->query, range, range.top, 0, NULL};
}

Visit visit_triangles(Terrain *terrain, Rect area)
{
    return visit_grid(terrain, &terrain->level->world.grid, terrain->triangle_seen, area);
}

Visit visit_edges(Terrain *terrain, Rect area)
{
    return visit_grid(terrain, &terrain->edges, terrain->edge_seen, area);
}

int visit_next(Visit *visit)
{
    while (visit->left > 0 || visit->row <= visit->range.bottom) {
        if (visit->left == 0) {
            visit->items = grid_row(visit->grid, visit->range, visit->row++, &visit->left);
            continue;
        }
        const int item = visit->items[--visit->left];
        if (visit->seen[item] != visit->query) {
            visit->seen[item] = visit->query;
            return item;
        }
    }
    return -1;
}

int terrain_shard_at(const Terrain *terrain, Vec2 point)
{
    const ShardMap *map = &terrain->level->shards;
    if (map->count == 0) {
        return NO_SHARD;
    }
    const int cell = lattice_cell_at(&map->lattice, point);
    if (map->firsts[cell] == map->firsts[cell + 1]) {
        return NO_SHARD;
    }
    const Triangle left = shard_outline_in(&map->lattice, cell, 0);
    return map->firsts[cell] + !triangle_contains(&left, point);
}

static int material_at(const Level *level, Vec2 point, bool broken, bool all_soft)
{
    const Tilemap *tiles = &level->tiles;
    const int column = tile_index(point.x);
    const int row = tile_index(point.y);
    if (!rect_contains(level->bounds, point)) {
        return MATERIAL_HARD;
    }
    if (tilemap_solid(tiles, column, row)) {
        const Material material = tiles->materials[row * tiles->columns + column];
        if (!broken || !material_breaks(material, all_soft)) {
            return (int)material;
        }
    }
    const World *world = &level->world;
    const CellRange cell = lattice_range(&world->grid.lattice, (Rect){point, point});
    int count = 0;
    const int *items = grid_row(&world->grid, cell, cell.top, &count);
    unsigned found = 0;
    for (int i = 0; i < count; i++) {
        found |= (unsigned)triangle_contains(&world->triangles[items[i]], point)
                 << world->materials[items[i]];
    }
    for (int i = MATERIAL_COUNT - 1; i >= 0; i--) {
        const Material material = MATERIAL_ORDER[i];
        if (found >> material & 1 && (!broken || !material_breaks(material, all_soft))) {
            return (int)material;
        }
    }
    return NO_ROCK;
}

int terrain_material_at(const Terrain *terrain, Vec2 point)
{
    const int shard = terrain_shard_at(terrain, point);
    return material_at(terrain->level, point,
                       shard != NO_SHARD && shard_is_broken(&terrain->broken, shard),
                       terrain->broken.all_soft);
}

float terrain_depth_at(Terrain *terrain, Vec2 point, float deepest)
{
    if (material_at(terrain->level, point, false, false) == NO_ROCK) {
        return 0;
    }
    const Segment *edges = terrain->level->world.edges;
    float depth = deepest;
    Visit near = visit_edges(terrain, rect_grow((Rect){point, point}, deepest));
    for (int item = visit_next(&near); item >= 0; item = visit_next(&near)) {
        depth = minf(depth, vec2_distance(point, segment_nearest(edges[item], point)));
    }
    return depth;
}

int terrain_tile_material(const Terrain *terrain, int column, int row)
{
    const Tilemap *tiles = &terrain->level->tiles;
    if (!tilemap_solid(tiles, column, row)) {
        return NO_ROCK;
    }
    const int material = tiles->materials[row * tiles->columns + column];
    const bool built = material == MATERIAL_HARD &&
                       !(terrain->broken.all_soft &&
                         shards_broken_within(&terrain->level->shards, &terrain->broken,
                                              rect_grow(tile_box(column, row), -1)));
    return built ? NO_ROCK : material;
}

CellRange terrain_tiles_in(const Terrain *terrain, Rect area)
{
    const Tilemap *map = &terrain->level->tiles;
    return (CellRange){maxi(tile_index(area.min.x), 0), maxi(tile_index(area.min.y), 0),
                       mini(tile_index(area.max.x), map->columns - 1),
                       mini(tile_index(area.max.y), map->rows - 1)};
}
