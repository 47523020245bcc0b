/* How rock comes apart. A lattice of half-tile squares lies over the level, and each is cut in two
 * on alternating diagonals, so that a crater's floor can be walked. A point of breakable rock is
 * solid if it is inside the author's triangle or tile and its shard is not broken. */
#pragma once

#include "game/level/world.h"

enum {
    SHARD_SIZE = TILE_SIZE / 2,
    MAX_SHARDS = 65536,
    SHARD_WORD_BITS = 32,
    SHARD_WORDS = MAX_SHARDS / SHARD_WORD_BITS,
    SHARD_SIDES = 3,
    NO_SHARD = -1
};

/* The part of one triangle or tile that lies in one shard, or a triangle of that part. Clockwise.
 */
typedef struct {
    Triangle triangle;
    Material material;
} ShardPiece;

typedef enum {
    SHARD_HAS_ROCK = 1 << 0,
    SHARD_HAS_SOFT = 1 << 1, /* or volatile */
    SHARD_HAS_HARD = 1 << 2, /* or ice, or bouncy */
    SHARD_HAS_VOLATILE = 1 << 3,
    SHARD_PINNED = 1 << 4, /* a pad, a spawn or an objective stands on it, so it never breaks */
} ShardFlag;

/* Only squares with rock in them are numbered, row by row. Square n has shards 2n, its left half,
 * and 2n + 1. */
typedef struct {
    Lattice lattice;
    int count; /* of shards; with 0, nothing else here is set */
    int soft_count;
    bool has_all_rock; /* hard rock is cut up too, as the crumble variant needs */
    int *firsts;       /* for each cell and one more, the shards that come before it */
    int *cells;        /* of each square */
    uint8_t *flags;    /* of each shard */
    int *piece_starts; /* shard s has pieces[piece_starts[s]] up to pieces[piece_starts[s + 1]] */
    ShardPiece *pieces;
} ShardMap;

/* Which shards are broken just now. Zeroed, none is. */
typedef struct {
    bool all_soft; /* hard rock breaks too */
    int broken_count;
    int word_count; /* that the level's shards take up */
    uint32_t words[SHARD_WORDS];
} BrokenShards;

/* Cuts up all of the rock if that is within the limits, and otherwise only the soft. False, with
 * nothing to free, if even that has over MAX_SHARDS or too much of it overlaps. */
bool shard_map_build(ShardMap *map, const World *world, const Tilemap *tiles, Rect bounds);
void shard_map_free(ShardMap *map);

/* Keeps the shards in an area from ever breaking. Only for a level that is being built. */
void shard_map_pin(ShardMap *map, Rect area);

/* One half of a cell of the lattice, clockwise. */
Triangle shard_outline_in(const Lattice *lattice, int cell, int half);

static inline Triangle shard_outline(const ShardMap *map, int shard)
{
    return shard_outline_in(&map->lattice, map->cells[shard / 2], shard % 2);
}

Vec2 shard_centre(const ShardMap *map, int shard);

/* The shard across one of its SHARD_SIDES sides, or NO_SHARD if no rock was ever there. */
int shard_neighbour(const ShardMap *map, int shard, int side);

/* From `first` up to, but not including, `end`. */
typedef struct {
    int first, end;
} ShardSpan;

/* The cells that an area touches. A level with no rock to break has no rows. */
static inline CellRange shard_range(const ShardMap *map, Rect area)
{
    return map->count > 0 ? lattice_range(&map->lattice, area)
                          : (CellRange){.right = -1, .bottom = -1};
}

/* The shards of a row's cells from `range.left` to `range.right`. */
static inline ShardSpan shard_row(const ShardMap *map, CellRange range, int row)
{
    const int *firsts = map->firsts + row * map->lattice.columns;
    return (ShardSpan){firsts[range.left], firsts[range.right + 1]};
}

static inline bool shard_is_broken(const BrokenShards *broken, int shard)
{
    return broken->words[shard / SHARD_WORD_BITS] >> shard % SHARD_WORD_BITS & 1;
}

/* Whether it has rock that a blast would take away, if it is not broken already. */
static inline bool shard_can_break(const ShardMap *map, const BrokenShards *broken, int shard)
{
    return !(map->flags[shard] & SHARD_PINNED) &&
           map->flags[shard] & (broken->all_soft ? SHARD_HAS_ROCK : SHARD_HAS_SOFT);
}

/* Whether any can. */
static inline bool shards_can_break(const ShardMap *map, const BrokenShards *broken)
{
    return (broken->all_soft ? map->count : map->soft_count) > 0;
}

/* Whether any square that the area touches has a broken shard. `broken` may be NULL. */
bool shards_broken_within(const ShardMap *map, const BrokenShards *broken, Rect area);

/* Whether any square that the area touches has a shard that could be broken, and is not. */
bool shards_soft_within(const ShardMap *map, const BrokenShards *broken, Rect area);

/* The middle of the nearest piece within a square of the point that could be broken and is not; or
 * else the point. */
Vec2 shard_piece_near(const ShardMap *map, const BrokenShards *broken, Vec2 point);
