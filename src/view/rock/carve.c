/* Cuts a pattern's swatches to the author's outline, and then round the holes. */
#include "base/memory.h"
#include "view/rock/chunk.h"

enum {
    MOST_PARTS = 16
};

static const float WHOLE = 0.999f;
static const float HAIR = 0.05f;
/* Where one part's corner lies on another's side, rounding would open a crack. So the parts of a
 * swatch overlap by this much, and swatches that are laid askew by this much. */
static const float SEAM = 0.6f;
static const float LAP = 1.4f;

/* The parts of one swatch, which are joined where they can be on their way to the mesh. */
typedef struct {
    Mesh *mesh;
    int count;
    Swatch parts[MOST_PARTS];
} Pile;

static void flush(Pile *pile)
{
    Mesh *mesh = pile->mesh;
    for (Swatch *part = pile->parts; part < pile->parts + pile->count; part++) {
        if (pile->count > 1) {
            *part = swatch_grown(part, SEAM);
        }
        RESERVE(mesh->vertices, mesh->capacity, mesh->count + 3 * part->count);
        for (int i = 2; i < part->count; i++) {
            mesh->vertices[mesh->count++] = part->corners[0];
            mesh->vertices[mesh->count++] = part->corners[i - 1];
            mesh->vertices[mesh->count++] = part->corners[i];
        }
    }
    pile->count = 0;
}

static void add(Pile *pile, Swatch part)
{
    if (swatch_area(&part) < SMALLEST_SWATCH) {
        return;
    }
    for (int i = pile->count - 1; i >= 0; i--) {
        if (swatch_join(&part, &pile->parts[i])) {
            pile->parts[i] = pile->parts[--pile->count];
            i = pile->count;
        }
    }
    if (pile->count == MOST_PARTS) {
        flush(pile);
    }
    pile->parts[pile->count++] = part;
}

static Rect box_of_cells(const Lattice *lattice, int left, int right, int top, int bottom)
{
    return (Rect){vec2_along(lattice->origin, vec2((float)left, (float)top), SHARD_SIZE),
                  vec2_along(lattice->origin, vec2((float)right, (float)bottom), SHARD_SIZE)};
}

/* Each run of whole squares stays in one piece. */
static void carve_row(const Terrain *terrain, Pile *pile, const Swatch *swatch, CellRange range,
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
            add(pile, swatch_cut_to_box(*swatch,
                                        box_of_cells(&map->lattice, start, column, row, row + 1)));
        }
        if (gone[0] != gone[1]) {
            const Triangle half = shard_outline_in(&map->lattice, cell, gone[0]);
            add(pile, swatch_cut_to_triangle(*swatch, &half));
        }
        start = column + 1;
    }
}

static void carve(const Mason *mason, Pile *pile, const Swatch *swatch)
{
    const Terrain *terrain = mason->terrain;
    const ShardMap *map = &terrain->level->shards;
    if (swatch_area(swatch) < SMALLEST_SWATCH) {
        return;
    }
    const Rect box = rect_grow(swatch_bounds(swatch), -HAIR);
    if (!material_breaks(mason->material, terrain->broken.all_soft) ||
        !shards_broken_within(map, &terrain->broken, box)) {
        add(pile, *swatch);
        return;
    }
    const CellRange range = shard_range(map, box);
    for (int row = range.top; row <= range.bottom; row++) {
        carve_row(terrain, pile, swatch, range, row);
    }
}

static void lay_on_tiles(const Mason *mason, Pile *pile, const Swatch *swatch)
{
    const Rect box = rect_grow(swatch_bounds(swatch), -HAIR);
    const CellRange range = {tile_index(box.min.x), tile_index(box.min.y), tile_index(box.max.x),
                             tile_index(box.max.y)};
    bool whole = true;
    for (int row = range.top; row <= range.bottom; row++) {
        for (int column = range.left; column <= range.right; column++) {
            whole &= terrain_tile_material(mason->terrain, column, row) == (int)mason->material;
        }
    }
    if (whole) {
        carve(mason, pile, swatch);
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
                const Swatch part = swatch_cut_to_box(
                    *swatch, rect_union(tile_box(start, row), tile_box(column - 1, row)));
                carve(mason, pile, &part);
            }
            start = column + 1;
        }
    }
}

static bool crosses(const Swatch *swatch, Segment edge)
{
    const Swatch line = {2, {{.position = edge.from}, {.position = edge.to}}};
    return swatch_overlap(line, swatch).count > 0;
}

/* Cuts it by every edge that crosses it. True if that leaves just what triangles of the mason's
 * material cover, which saves cutting it again along each seam between them. */
static bool cut_to_outline(const Mason *mason, const Swatch *swatch, Swatch *kept)
{
    Terrain *terrain = mason->terrain;
    const World *world = &terrain->level->world;
    const Rect box = swatch_bounds(swatch);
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
            *kept = swatch_cut(kept, world->edges[item]);
        }
    }
    float covered = 0;
    near = visit_triangles(terrain, box);
    for (int item = visit_next(&near); item >= 0; item = visit_next(&near)) {
        const Swatch part = swatch_cut_to_triangle(*swatch, &world->triangles[item]);
        const Swatch kept_part = swatch_cut_to_triangle(*kept, &world->triangles[item]);
        const float lost =
            swatch_area(&part) -
            (world->materials[item] == mason->material ? swatch_area(&kept_part) : 0);
        if (lost >= SMALLEST_SWATCH) {
            return false;
        }
        covered += swatch_area(&kept_part);
    }
    return covered >= WHOLE * swatch_area(kept);
}

/* Darkest at the triangle's first corner. */
static void shade_corner(Swatch *part, const Triangle *triangle, float shade)
{
    const Triangle rest = {
        {rect_centre(swatch_bounds(part)), triangle->corners[1], triangle->corners[2]}};
    const float nearness =
        clampf(triangle_signed_area(&rest) / triangle_signed_area(triangle), 0, 1);
    for (int i = 0; i < part->count; i++) {
        part->corners[i].colour = colour_shade(part->corners[i].colour, 1 - shade * nearness);
    }
}

static void lay_on_triangles(const Mason *mason, Pile *pile, const Swatch *swatch)
{
    const World *world = &mason->terrain->level->world;
    const float shade = mason->material == MATERIAL_HARD ? mason->terrain->palette.corner_shade : 0;
    Swatch whole;
    if (shade == 0 && cut_to_outline(mason, swatch, &whole)) {
        carve(mason, pile, &whole);
        return;
    }
    Visit near = visit_triangles(mason->terrain, swatch_bounds(swatch));
    for (int item = visit_next(&near); item >= 0; item = visit_next(&near)) {
        if (world->materials[item] == mason->material) {
            Swatch part = swatch_cut_to_triangle(*swatch, &world->triangles[item]);
            if (part.count > 0) {
                shade_corner(&part, &world->triangles[item], shade);
                carve(mason, pile, &part);
            }
            if (shade > 0) {
                flush(pile);
            }
        }
    }
}

static void lay_on_world(const Mason *mason, Pile *pile, const Swatch *swatch)
{
    Swatch within = *swatch;
    for (int i = 0; i < 4; i++) {
        const Segment side = box_side(mason->terrain->level->bounds, i);
        if (mason->material == MATERIAL_HARD) {
            const Swatch beyond = swatch_cut(&within, (Segment){side.to, side.from});
            add(pile, beyond);
        }
        within = swatch_cut(&within, side);
    }
    if (swatch_area(&within) >= SMALLEST_SWATCH) {
        lay_on_triangles(mason, pile, &within);
    }
}

void mason_lay(const Mason *mason, Coat coat, const Swatch *swatch)
{
    Pile pile;
    pile.mesh = &mason->chunk->meshes[mason->on_tiles ? TILE_LAYER : (int)mason->material][coat];
    pile.count = 0;
    const Swatch lapped = coat == COAT_BODY && mason->askew ? swatch_grown(swatch, LAP) : *swatch;
    (mason->on_tiles ? lay_on_tiles : lay_on_world)(mason, &pile, &lapped);
    flush(&pile);
}
