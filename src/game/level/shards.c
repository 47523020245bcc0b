#include "game/level/shards.h"

/* Even cells are cut from top left to bottom right, and odd ones the other way. */
static bool falls_rightward(const Lattice *lattice, int cell)
{
    return (cell % lattice->columns + cell / lattice->columns) % 2 == 0;
}

Triangle shard_outline_in(const Lattice *lattice, int cell, int half)
{
    const Rect box = rect_around(lattice_centre(lattice, cell), vec2(SHARD_SIZE, SHARD_SIZE));
    const Vec2 top_right = {box.max.x, box.min.y};
    const Vec2 bottom_left = {box.min.x, box.max.y};
    if (falls_rightward(lattice, cell)) {
        return half == 0 ? (Triangle){{box.min, box.max, bottom_left}}
                         : (Triangle){{box.min, top_right, box.max}};
    }
    return half == 0 ? (Triangle){{box.min, top_right, bottom_left}}
                     : (Triangle){{top_right, box.max, bottom_left}};
}

static Vec2 centroid(const Triangle *triangle)
{
    const Vec2 *corners = triangle->corners;
    return vec2_scale(vec2_add(vec2_add(corners[0], corners[1]), corners[2]), 1.0f / 3);
}

Vec2 shard_centre(const ShardMap *map, int shard)
{
    const Triangle outline = shard_outline(map, shard);
    return centroid(&outline);
}

/* The cell above or below is cut the other way, so there the same half meets this one. */
int shard_neighbour(const ShardMap *map, int shard, int side)
{
    const Lattice *lattice = &map->lattice;
    const int cell = map->cells[shard / 2];
    const int half = shard % 2;
    int column = cell % lattice->columns;
    int row = cell / lattice->columns;
    if (side == 1) {
        column += half == 0 ? -1 : 1;
    } else if (side == 2) {
        row += falls_rightward(lattice, cell) == (half == 0) ? 1 : -1;
    }
    const int other = row * lattice->columns + column;
    if (column < 0 || column >= lattice->columns || row < 0 || row >= lattice->rows ||
        map->firsts[other] == map->firsts[other + 1]) {
        return NO_SHARD;
    }
    const int neighbour = map->firsts[other] + (side == 2 ? half : 1 - half);
    return map->flags[neighbour] & SHARD_HAS_ROCK ? neighbour : NO_SHARD;
}

static bool any_broken(const BrokenShards *broken, ShardSpan span)
{
    for (int shard = span.first; shard < span.end;) {
        const int skipped = shard % SHARD_WORD_BITS;
        const int taken = mini(span.end - shard, SHARD_WORD_BITS - skipped);
        if (broken->words[shard / SHARD_WORD_BITS] >> skipped &
            UINT32_MAX >> (SHARD_WORD_BITS - taken)) {
            return true;
        }
        shard += taken;
    }
    return false;
}

bool shards_broken_within(const ShardMap *map, const BrokenShards *broken, Rect area)
{
    if (!broken || broken->broken_count == 0) {
        return false;
    }
    const CellRange range = shard_range(map, area);
    for (int row = range.top; row <= range.bottom; row++) {
        if (any_broken(broken, shard_row(map, range, row))) {
            return true;
        }
    }
    return false;
}

bool shards_soft_within(const ShardMap *map, const BrokenShards *broken, Rect area)
{
    if (!shards_can_break(map, broken)) {
        return false;
    }
    const CellRange range = shard_range(map, area);
    for (int row = range.top; row <= range.bottom; row++) {
        const ShardSpan span = shard_row(map, range, row);
        for (int shard = span.first; shard < span.end; shard++) {
            if (shard_can_break(map, broken, shard) && !shard_is_broken(broken, shard)) {
                return true;
            }
        }
    }
    return false;
}

Vec2 shard_piece_near(const ShardMap *map, const BrokenShards *broken, Vec2 point)
{
    const CellRange range = shard_range(map, rect_grow((Rect){point, point}, SHARD_SIZE));
    Vec2 nearest = point;
    float least = FLT_MAX;
    for (int row = range.top; row <= range.bottom; row++) {
        const ShardSpan span = shard_row(map, range, row);
        for (int shard = span.first; shard < span.end; shard++) {
            if (!shard_can_break(map, broken, shard) || shard_is_broken(broken, shard)) {
                continue;
            }
            const Vec2 middle = centroid(&map->pieces[map->piece_starts[shard]].triangle);
            if (vec2_distance(middle, point) < least) {
                least = vec2_distance(middle, point);
                nearest = middle;
            }
        }
    }
    return nearest;
}
