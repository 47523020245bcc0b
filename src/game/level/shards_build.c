#include "game/level/shards.h"

#include "base/memory.h"
#include "base/sweep.h"

enum {
    MOST_CORNERS = 8, /* of a triangle cut by a triangle */
    MOST_PIECES = 4 * MAX_SHARDS,
    MOST_CELLS_TRIED = 2000000,
    /* Hard rock is cut up only for a variant, so only where that is quick. */
    MOST_CELLS_FOR_ALL = 2 * MAX_SHARDS,
    MOST_TRIANGLES_FOR_ALL = 8000
};

/* A thinner piece has no reliable normal. */
static const float SMALLEST_AREA = 0.002f;

typedef struct {
    Vec2 corners[MOST_CORNERS + 1];
    int count;
} Convex;

typedef struct {
    ShardPiece piece;
    int place; /* twice its cell, plus its half */
} Cut;

typedef struct {
    Lattice lattice;
    bool all_rock;
    Cut *cuts;
    int count, capacity;
    int cells_tried;
} Cutter;

/* What is to the right of a line on the screen, which is inside a clockwise shape. */
static Convex clip(const Convex *shape, Vec2 from, Vec2 to)
{
    const Vec2 along = vec2_sub(to, from);
    Convex kept = {.count = 0};
    for (int i = 0; i < shape->count && kept.count < MOST_CORNERS; i++) {
        const Vec2 a = shape->corners[i];
        const Vec2 b = shape->corners[(i + 1) % shape->count];
        const float depth_a = vec2_cross(along, vec2_sub(a, from));
        const float depth_b = vec2_cross(along, vec2_sub(b, from));
        if (depth_a >= 0) {
            kept.corners[kept.count++] = a;
        }
        if (depth_a * depth_b < 0) {
            kept.corners[kept.count++] = vec2_lerp(a, b, depth_a / (depth_a - depth_b));
        }
    }
    return kept;
}

/* The shard is what gets clipped, so that one wholly inside the rock comes out exactly. */
static void cut_shard(Cutter *cutter, const Triangle *rock, Material material, int place)
{
    const Triangle outline = shard_outline_in(&cutter->lattice, place / 2, place % 2);
    Convex part = {{outline.corners[0], outline.corners[1], outline.corners[2]}, 3};
    for (int side = 0; rock && side < 3 && part.count >= 3; side++) {
        part = clip(&part, rock->corners[side], rock->corners[(side + 1) % 3]);
    }
    for (int i = 2; i < part.count; i++) {
        const Triangle piece = {{part.corners[0], part.corners[i - 1], part.corners[i]}};
        if (triangle_signed_area(&piece) >= SMALLEST_AREA) {
            RESERVE(cutter->cuts, cutter->capacity, cutter->count + 1);
            cutter->cuts[cutter->count++] = (Cut){{piece, material}, place};
        }
    }
}

static bool is_within_limits(const Cutter *cutter)
{
    return cutter->count <= MOST_PIECES && cutter->cells_tried <= MOST_CELLS_TRIED;
}

/* With no triangle, the rock is the whole box, which is a tile. */
static void cut_rock(Cutter *cutter, const Triangle *rock, Rect box, Material material)
{
    const CellRange range = lattice_range(&cutter->lattice, rect_grow(box, -CONTACT_TOLERANCE / 2));
    for (int row = range.top; row <= range.bottom && is_within_limits(cutter); row++) {
        for (int column = range.left; column <= range.right; column++) {
            const int cell = row * cutter->lattice.columns + column;
            const Vec2 corner =
                vec2_along(cutter->lattice.origin, vec2((float)column, (float)row), SHARD_SIZE);
            const Rect square = {corner, vec2_add(corner, vec2(SHARD_SIZE, SHARD_SIZE))};
            if (!rock || !triangle_is_clear_of(rock, square)) {
                cut_shard(cutter, rock, material, 2 * cell);
                cut_shard(cutter, rock, material, 2 * cell + 1);
            }
            cutter->cells_tried++;
        }
    }
}

static void cut_all(Cutter *cutter, const World *world, const Tilemap *tiles)
{
    for (int i = 0; i < world->triangle_count; i++) {
        if (material_breaks(world->materials[i], cutter->all_rock)) {
            cut_rock(cutter, &world->triangles[i], triangle_bounds(&world->triangles[i]),
                     world->materials[i]);
        }
    }
    for (int cell = 0; cell < tiles->columns * tiles->rows; cell++) {
        const Rect box = tile_box(cell % tiles->columns, cell / tiles->columns);
        if (tiles->cells[cell] > 0 && material_breaks(tiles->materials[cell], cutter->all_rock)) {
            cut_rock(cutter, NULL, box, tiles->materials[cell]);
        }
    }
}

static void number_squares(ShardMap *map, const Cutter *cutter)
{
    const int cells = map->lattice.columns * map->lattice.rows;
    map->firsts = NEW_ARRAY(int, cells + 1);
    for (int i = 0; i < cutter->count; i++) {
        map->firsts[cutter->cuts[i].place / 2 + 1] = 2;
    }
    for (int cell = 0; cell < cells; cell++) {
        map->firsts[cell + 1] += map->firsts[cell];
    }
    map->count = map->firsts[cells];
}

static uint8_t flags_for(Material material)
{
    return (uint8_t)(SHARD_HAS_ROCK |
                     (material_breaks(material, false) ? SHARD_HAS_SOFT : SHARD_HAS_HARD) |
                     (material == MATERIAL_VOLATILE ? SHARD_HAS_VOLATILE : 0));
}

static int shard_of(const ShardMap *map, const Cut *cut)
{
    return map->firsts[cut->place / 2] + cut->place % 2;
}

static void file_pieces(ShardMap *map, const Cutter *cutter)
{
    map->cells = NEW_ARRAY(int, map->count / 2);
    map->flags = NEW_ARRAY(uint8_t, map->count);
    map->piece_starts = NEW_ARRAY(int, map->count + 1);
    map->pieces = NEW_ARRAY(ShardPiece, cutter->count);
    for (const Cut *cut = cutter->cuts; cut < cutter->cuts + cutter->count; cut++) {
        const int shard = shard_of(map, cut);
        map->cells[shard / 2] = cut->place / 2;
        map->flags[shard] |= flags_for(cut->piece.material);
        map->piece_starts[shard]++;
    }
    /* Each count becomes its shard's end, and filing the pieces backwards winds it to the start. */
    for (int shard = 0; shard < map->count; shard++) {
        map->piece_starts[shard + 1] += map->piece_starts[shard];
        map->soft_count += (map->flags[shard] & SHARD_HAS_SOFT) != 0;
    }
    for (int i = cutter->count - 1; i >= 0; i--) {
        map->pieces[--map->piece_starts[shard_of(map, &cutter->cuts[i])]] = cutter->cuts[i].piece;
    }
}

static bool try_build(ShardMap *map, Cutter cutter, const World *world, const Tilemap *tiles)
{
    cut_all(&cutter, world, tiles);
    *map = (ShardMap){cutter.lattice, .has_all_rock = cutter.all_rock};
    bool fits = is_within_limits(&cutter);
    if (fits && cutter.count > 0) {
        number_squares(map, &cutter);
        fits = map->count <= MAX_SHARDS;
    }
    if (fits && cutter.count > 0) {
        file_pieces(map, &cutter);
    } else {
        shard_map_free(map);
    }
    free(cutter.cuts);
    return fits;
}

bool shard_map_build(ShardMap *map, const World *world, const Tilemap *tiles, Rect bounds)
{
    /* Squares line up with tiles, wherever the bounds begin. */
    bounds.min = tile_box(tile_index(bounds.min.x), tile_index(bounds.min.y)).min;
    const Lattice lattice = lattice_over(bounds, SHARD_SIZE);
    const bool is_small = lattice.columns * lattice.rows <= MOST_CELLS_FOR_ALL &&
                          world->triangle_count <= MOST_TRIANGLES_FOR_ALL;
    return (is_small && try_build(map, (Cutter){lattice, .all_rock = true}, world, tiles)) ||
           try_build(map, (Cutter){.lattice = lattice}, world, tiles);
}

void shard_map_free(ShardMap *map)
{
    free(map->firsts);
    free(map->cells);
    free(map->flags);
    free(map->piece_starts);
    free(map->pieces);
    *map = (ShardMap){0};
}

void shard_map_pin(ShardMap *map, Rect area)
{
    const CellRange range = shard_range(map, area);
    for (int row = range.top; row <= range.bottom; row++) {
        const ShardSpan span = shard_row(map, range, row);
        for (int shard = span.first; shard < span.end; shard++) {
            map->flags[shard] |= SHARD_PINNED;
        }
    }
}
