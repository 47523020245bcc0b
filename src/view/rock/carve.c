/* Cuts a pattern's swatches to the author's outline, and then round the holes. */
#include "base/memory.h"
#include "view/rock/chunk.h"

static const float SMALLEST_AREA = 0.5f;
static const float WHOLE = 0.999f;
static const float HAIR = 0.05f;
/* Parts of a split swatch overlap by this much, or rounding would open cracks beside them. */
static const float SEAM = 0.8f;

/* Keeps what is on the inner side of one side of a clockwise shape. */
static Swatch cut(const Swatch *swatch, Segment side)
{
    const Vec2 along = vec2_sub(side.to, side.from);
    Swatch kept;
    kept.count = 0;
    for (int i = 0; i < swatch->count && kept.count < MOST_SWATCH_CORNERS - 1; i++) {
        const Vertex a = swatch->corners[i];
        const Vertex b = swatch->corners[(i + 1) % swatch->count];
        const float a_inside = vec2_cross(along, vec2_sub(a.position, side.from));
        const float b_inside = vec2_cross(along, vec2_sub(b.position, side.from));
        if (a_inside >= 0) {
            kept.corners[kept.count++] = a;
        }
        if (a_inside * b_inside < 0) {
            const float t = a_inside / (a_inside - b_inside);
            kept.corners[kept.count++] =
                (Vertex){vec2_lerp(a.position, b.position, t), colour_mix(a.colour, b.colour, t)};
        }
    }
    return kept;
}

static Swatch cut_to_triangle(Swatch swatch, const Triangle *triangle)
{
    for (int side = 0; side < 3; side++) {
        swatch = cut(&swatch, triangle_side(triangle, side));
    }
    return swatch;
}

static Swatch cut_to_box(Swatch swatch, Rect box)
{
    for (int side = 0; side < 4; side++) {
        swatch = cut(&swatch, box_side(box, side));
    }
    return swatch;
}

static float area_of(const Swatch *swatch)
{
    float area = 0;
    for (int i = 2; i < swatch->count; i++) {
        area += triangle_signed_area(
            &(Triangle){{swatch->corners[0].position, swatch->corners[i - 1].position,
                         swatch->corners[i].position}});
    }
    return area;
}

static Rect bounds_of(const Swatch *swatch)
{
    Rect box = {swatch->corners[0].position, swatch->corners[0].position};
    for (int i = 1; i < swatch->count; i++) {
        box = rect_union(box, (Rect){swatch->corners[i].position, swatch->corners[i].position});
    }
    return box;
}

static void add(Mesh *mesh, const Swatch *swatch)
{
    if (area_of(swatch) < SMALLEST_AREA) {
        return;
    }
    RESERVE(mesh->vertices, mesh->capacity, mesh->count + 3 * swatch->count);
    for (int i = 2; i < swatch->count; i++) {
        mesh->vertices[mesh->count++] = swatch->corners[0];
        mesh->vertices[mesh->count++] = swatch->corners[i - 1];
        mesh->vertices[mesh->count++] = swatch->corners[i];
    }
}

static void add_part(Mesh *mesh, Swatch part)
{
    const Vec2 middle = part.count > 0 ? rect_centre(bounds_of(&part)) : vec2(0, 0);
    for (int i = 0; i < part.count; i++) {
        Vec2 *corner = &part.corners[i].position;
        *corner = vec2_along(*corner, vec2_toward(middle, *corner), SEAM);
    }
    add(mesh, &part);
}

static Rect box_of_cells(const Lattice *lattice, int left, int right, int top, int bottom)
{
    return (Rect){vec2_along(lattice->origin, vec2((float)left, (float)top), SHARD_SIZE),
                  vec2_along(lattice->origin, vec2((float)right, (float)bottom), SHARD_SIZE)};
}

/* Each run of whole squares stays in one piece. */
static void carve_row(const Terrain *terrain, Mesh *mesh, const Swatch *swatch, CellRange range,
                      int row)
{
    const ShardMap *map = &terrain->level->shards;
    int start = range.left;
    for (int column = range.left; column <= range.right + 1; column++) {
        const int cell = row * map->lattice.columns + column;
        const bool cut_up = column <= range.right && map->firsts[cell] < map->firsts[cell + 1];
        const bool gone[] = {cut_up && shard_is_broken(&terrain->broken, map->firsts[cell]),
                             cut_up && shard_is_broken(&terrain->broken, map->firsts[cell] + 1)};
        if (column <= range.right && !gone[0] && !gone[1]) {
            continue;
        }
        if (column > start) {
            add_part(mesh,
                     cut_to_box(*swatch, box_of_cells(&map->lattice, start, column, row, row + 1)));
        }
        if (gone[0] != gone[1]) {
            const Triangle half = shard_outline_in(&map->lattice, cell, gone[0]);
            add_part(mesh, cut_to_triangle(*swatch, &half));
        }
        start = column + 1;
    }
}

static void carve(const Mason *mason, Mesh *mesh, const Swatch *swatch)
{
    const Terrain *terrain = mason->terrain;
    const ShardMap *map = &terrain->level->shards;
    if (area_of(swatch) < SMALLEST_AREA) {
        return;
    }
    const Rect box = rect_grow(bounds_of(swatch), -HAIR);
    if (!material_breaks(mason->material, terrain->broken.all_soft) ||
        !shards_broken_within(map, &terrain->broken, box)) {
        add(mesh, swatch);
        return;
    }
    const CellRange range = lattice_range(&map->lattice, box);
    for (int row = range.top; row <= range.bottom; row++) {
        carve_row(terrain, mesh, swatch, range, row);
    }
}

static void lay_on_tiles(const Mason *mason, Mesh *mesh, const Swatch *swatch)
{
    const Rect box = rect_grow(bounds_of(swatch), -HAIR);
    const CellRange range = {tile_index(box.min.x), tile_index(box.min.y), tile_index(box.max.x),
                             tile_index(box.max.y)};
    bool whole = true;
    for (int row = range.top; row <= range.bottom; row++) {
        for (int column = range.left; column <= range.right; column++) {
            whole &= terrain_tile_material(mason->terrain, column, row) == (int)mason->material;
        }
    }
    if (whole) {
        carve(mason, mesh, swatch);
        return;
    }
    for (int row = range.top; row <= range.bottom; row++) {
        int start = range.left;
        for (int column = range.left; column <= range.right + 1; column++) {
            if (column <= range.right &&
                terrain_tile_material(mason->terrain, column, row) == (int)mason->material) {
                continue;
            }
            if (column > start) {
                const Swatch part = cut_to_box(
                    *swatch, rect_union(tile_box(start, row), tile_box(column - 1, row)));
                carve(mason, mesh, &part);
            }
            start = column + 1;
        }
    }
}

static bool crosses(const Swatch *swatch, Segment edge)
{
    const Swatch line = {2, {{.position = edge.from}, {.position = edge.to}}};
    Swatch inside = line;
    for (int i = 0; i < swatch->count; i++) {
        inside = cut(&inside, (Segment){swatch->corners[i].position,
                                        swatch->corners[(i + 1) % swatch->count].position});
    }
    return inside.count > 0;
}

/* Cuts it by every edge that crosses it. True if that leaves just what triangles of the mason's
 * material cover, which saves cutting it again along each seam between them. */
static bool cut_to_outline(const Mason *mason, const Swatch *swatch, Swatch *kept)
{
    Terrain *terrain = mason->terrain;
    const World *world = &terrain->level->world;
    const Rect box = bounds_of(swatch);
    const CellRange tiles = terrain_tiles_in(terrain, box);
    for (int row = tiles.top; row <= tiles.bottom; row++) {
        for (int column = tiles.left; column <= tiles.right; column++) {
            if (tilemap_solid(&terrain->level->tiles, column, row)) {
                return false;
            }
        }
    }
    *kept = *swatch;
    Visit near = visit_edges(terrain, box);
    for (int item = visit_next(&near); item >= 0; item = visit_next(&near)) {
        if (crosses(swatch, world->edges[item])) {
            *kept = cut(kept, world->edges[item]);
        }
    }
    float covered = 0;
    near = visit_triangles(terrain, box);
    for (int item = visit_next(&near); item >= 0; item = visit_next(&near)) {
        const Swatch part = cut_to_triangle(*swatch, &world->triangles[item]);
        const Swatch kept_part = cut_to_triangle(*kept, &world->triangles[item]);
        const float lost =
            area_of(&part) - (world->materials[item] == mason->material ? area_of(&kept_part) : 0);
        if (lost >= SMALLEST_AREA) {
            return false;
        }
        covered += area_of(&kept_part);
    }
    return covered >= WHOLE * area_of(kept);
}

/* Darkest at the triangle's first corner. */
static void shade_corner(Swatch *part, const Triangle *triangle, float shade)
{
    const Triangle rest = {
        {rect_centre(bounds_of(part)), triangle->corners[1], triangle->corners[2]}};
    const float nearness =
        clampf(triangle_signed_area(&rest) / triangle_signed_area(triangle), 0, 1);
    for (int i = 0; i < part->count; i++) {
        part->corners[i].colour = colour_shade(part->corners[i].colour, 1 - shade * nearness);
    }
}

static void lay_on_triangles(const Mason *mason, Mesh *mesh, const Swatch *swatch)
{
    const World *world = &mason->terrain->level->world;
    const float shade = mason->material == MATERIAL_HARD ? mason->terrain->palette.corner_shade : 0;
    Swatch whole;
    if (shade == 0 && cut_to_outline(mason, swatch, &whole)) {
        carve(mason, mesh, &whole);
        return;
    }
    Visit near = visit_triangles(mason->terrain, bounds_of(swatch));
    for (int item = visit_next(&near); item >= 0; item = visit_next(&near)) {
        if (world->materials[item] == mason->material) {
            Swatch part = cut_to_triangle(*swatch, &world->triangles[item]);
            if (part.count > 0) {
                shade_corner(&part, &world->triangles[item], shade);
                carve(mason, mesh, &part);
            }
        }
    }
}

void mason_lay(const Mason *mason, Coat coat, const Swatch *swatch)
{
    Mesh *mesh = &mason->chunk->meshes[mason->on_tiles ? LAYER_TILES : (int)mason->material][coat];
    if (mason->on_tiles) {
        lay_on_tiles(mason, mesh, swatch);
        return;
    }
    Swatch within = *swatch;
    for (int i = 0; i < 4; i++) {
        const Segment side = box_side(mason->terrain->level->bounds, i);
        if (mason->material == MATERIAL_HARD) {
            const Swatch beyond = cut(&within, (Segment){side.to, side.from});
            add(mesh, &beyond);
        }
        within = cut(&within, side);
    }
    if (area_of(&within) >= SMALLEST_AREA) {
        lay_on_triangles(mason, mesh, &within);
    }
}
