#include "view/world/rock.h"

#include <string.h>

#include "base/memory.h"
#include "base/trig.h"
#include "view/rock/chunk.h"
#include "view/rock/materials.h"

enum {
    CACHE_SIDE = 48, /* in chunks */
    MOST_SPROUTS = 128,
    SPROUTING_TICKS = 14,
    MOST_FLYING = 80 /* shards in a tick */
};

static const float SMALLEST_DETAILED_SCALE = 0.6f;

/* A shard that is growing back. It stays a hole in the mesh until it is full size. */
typedef struct {
    int shard, since;
} Sprout;

struct Rock {
    Terrain terrain;
    BrokenShards known; /* as of the last step */
    Tilemap built;
    int clock;
    Sprout sprouts[MOST_SPROUTS];
    int sprout_count;
    RockChunk *chunks[CACHE_SIDE][CACHE_SIDE];
};

static void update_built_tile(Rock *rock, int column, int row)
{
    const Tilemap *tiles = &rock->terrain.level->tiles;
    if (tilemap_holds(tiles, column, row)) {
        const bool is_rock = terrain_tile_material(&rock->terrain, column, row) != NO_ROCK;
        rock->built.cells[row * tiles->columns + column] =
            (Tile)(is_rock ? 0 : tilemap_at(tiles, column, row));
    }
}

static void start_afresh(Rock *rock, bool all_soft)
{
    rock->known = (BrokenShards){.all_soft = all_soft};
    rock->terrain.broken = rock->known;
    rock->sprout_count = 0;
    for (int cell = 0; cell < rock->built.columns * rock->built.rows; cell++) {
        update_built_tile(rock, cell % rock->built.columns, cell / rock->built.columns);
    }
    for (int i = 0; i < CACHE_SIDE * CACHE_SIDE; i++) {
        RockChunk *chunk = rock->chunks[i / CACHE_SIDE][i % CACHE_SIDE];
        if (chunk) {
            chunk->built = false;
        }
    }
}

Rock *rock_create(const Level *level, const Palette *palette)
{
    Rock *rock = NEW_ARRAY(Rock, 1);
    terrain_init(&rock->terrain, level, palette);
    rock->built = level->tiles;
    rock->built.cells = NEW_ARRAY(Tile, level->tiles.columns * level->tiles.rows);
    start_afresh(rock, false);
    return rock;
}

void rock_destroy(Rock *rock)
{
    for (int i = 0; i < CACHE_SIDE * CACHE_SIDE; i++) {
        RockChunk *chunk = rock->chunks[i / CACHE_SIDE][i % CACHE_SIDE];
        for (int mesh = 0; chunk && mesh < ROCK_LAYERS * COAT_COUNT; mesh++) {
            free(chunk->meshes[mesh / COAT_COUNT][mesh % COAT_COUNT].vertices);
        }
        free(chunk ? chunk->rims : NULL);
        free(chunk);
    }
    terrain_free(&rock->terrain);
    free(rock->built.cells);
    free(rock);
}

const BrokenShards *rock_holes(const Rock *rock)
{
    return &rock->terrain.broken;
}

const Tilemap *rock_built_tiles(const Rock *rock)
{
    return &rock->built;
}

static CellRange chunks_reaching(Rect area)
{
    const Rect reach =
        transform_rect((Transform){.scale = 1.0f / CHUNK_SIZE}, rect_grow(area, CHUNK_OVERHANG));
    return (CellRange){floor_to_int(reach.min.x), floor_to_int(reach.min.y),
                       floor_to_int(reach.max.x), floor_to_int(reach.max.y)};
}

static RockChunk **slot_of(Rock *rock, int column, int row)
{
    return &rock->chunks[(row % CACHE_SIDE + CACHE_SIDE) % CACHE_SIDE]
                        [(column % CACHE_SIDE + CACHE_SIDE) % CACHE_SIDE];
}

static void show_hole(Rock *rock, int shard, bool is_hole)
{
    BrokenShards *holes = &rock->terrain.broken;
    if (shard_is_broken(holes, shard) == is_hole) {
        return;
    }
    holes->words[shard / SHARD_WORD_BITS] ^= 1u << shard % SHARD_WORD_BITS;
    holes->broken_count += is_hole ? 1 : -1;
    const Vec2 centre = shard_centre(&rock->terrain.level->shards, shard);
    update_built_tile(rock, tile_index(centre.x), tile_index(centre.y));
    const CellRange range = chunks_reaching(tile_box(tile_index(centre.x), tile_index(centre.y)));
    for (int row = range.top; row <= range.bottom; row++) {
        for (int column = range.left; column <= range.right; column++) {
            RockChunk *chunk = *slot_of(rock, column, row);
            if (chunk) {
                chunk->built = false;
            }
        }
    }
}

static Colour colour_of(const Rock *rock, const ShardPiece *piece)
{
    const Terrain *terrain = &rock->terrain;
    const Vec2 at = rect_centre(triangle_bounds(&piece->triangle));
    return piece->material == MATERIAL_HARD &&
                   tilemap_solid(&terrain->level->tiles, tile_index(at.x), tile_index(at.y))
               ? terrain->palette.tile
               : material_look(&terrain->palette, piece->material).body;
}

static void throw_shard(const Rock *rock, int shard, Particles *debris)
{
    const ShardMap *map = &rock->terrain.level->shards;
    if (map->piece_starts[shard] < map->piece_starts[shard + 1]) {
        const ShardPiece *piece = &map->pieces[map->piece_starts[shard]];
        const Colour colour =
            piece->material == MATERIAL_VOLATILE ? MOLTEN : colour_of(rock, piece);
        particles_spray(debris,
                        (Particle){PARTICLE_CHIP,
                                   shard_centre(map, shard),
                                   {0, -2},
                                   colour_shade(colour, rng_between(&debris->rng, 0.8f, 1.3f)),
                                   15,
                                   .life = 44},
                        (Spray){1, {0, -1}, PI, 6});
    }
}

static void change_shard(Rock *rock, int shard, bool is_broken, bool at_once)
{
    if (is_broken) {
        rock->terrain.broken_at[shard] = at_once ? 0 : rock->clock;
        show_hole(rock, shard, true);
    } else if (at_once || rock->sprout_count == MOST_SPROUTS) {
        show_hole(rock, shard, false);
    } else {
        rock->sprouts[rock->sprout_count++] = (Sprout){shard, rock->clock};
    }
}

static void grow_sprouts(Rock *rock, Particles *debris)
{
    for (int i = rock->sprout_count - 1; i >= 0; i--) {
        const Sprout sprout = rock->sprouts[i];
        const bool broke_again = shard_is_broken(&rock->known, sprout.shard);
        if (!debris || broke_again || rock->clock - sprout.since >= SPROUTING_TICKS) {
            show_hole(rock, sprout.shard, broke_again);
            rock->sprouts[i] = rock->sprouts[--rock->sprout_count];
        } else if (sprout.since == rock->clock) {
            const Triangle outline = shard_outline(&rock->terrain.level->shards, sprout.shard);
            particles_bury(debris, &outline);
        }
    }
}

void rock_step(Rock *rock, const BrokenShards *broken, Particles *debris)
{
    const ShardMap *map = &rock->terrain.level->shards;
    const bool all_soft = broken->all_soft && map->has_all_rock;
    if (all_soft != rock->known.all_soft) {
        start_afresh(rock, all_soft);
    }
    rock->clock++;
    int flying = 0;
    /* A replay may claim more shards or fewer than its level has. */
    for (int first = 0; first < map->count; first += SHARD_WORD_BITS) {
        const int word = first / SHARD_WORD_BITS;
        const uint32_t now = word < broken->word_count ? broken->words[word] : 0;
        const uint32_t changed = now ^ rock->known.words[word];
        rock->known.words[word] = now;
        for (int bit = 0; changed && bit < mini(SHARD_WORD_BITS, map->count - first); bit++) {
            if (changed >> bit & 1) {
                change_shard(rock, first + bit, now >> bit & 1, !debris);
            }
            if (debris && (changed & now) >> bit & 1 && flying++ < MOST_FLYING) {
                throw_shard(rock, first + bit, debris);
            }
        }
    }
    grow_sprouts(rock, debris);
}

static const RockChunk *chunk_at(Rock *rock, const Canvas *canvas, int column, int row)
{
    RockChunk **slot = slot_of(rock, column, row);
    if (!*slot) {
        *slot = NEW_ARRAY(RockChunk, 1);
    }
    RockChunk *chunk = *slot;
    const bool coarse = canvas->smoothing != SMOOTH_ALL;
    if (!chunk->built || chunk->coarse != coarse || chunk->column != column || chunk->row != row) {
        for (int mesh = 0; mesh < ROCK_LAYERS * COAT_COUNT; mesh++) {
            chunk->meshes[mesh / COAT_COUNT][mesh % COAT_COUNT].count = 0;
        }
        chunk->rim_count = 0;
        chunk->built = true;
        chunk->coarse = coarse;
        chunk->column = column;
        chunk->row = row;
        chunk_lay_patterns(chunk, &rock->terrain);
        chunk_trace_rims(chunk, &rock->terrain);
    }
    return chunk;
}

/* Slow waves of brightness pass through what glows. */
static void draw_mesh(const Mesh *mesh, Canvas *canvas, bool glows, float time)
{
    for (int i = 0; i < mesh->count; i += 3) {
        Vertex corners[3];
        memcpy(corners, &mesh->vertices[i], sizeof corners);
        for (Vertex *corner = corners; glows && corner < corners + 3; corner++) {
            const float phase = 0.05f * time - 0.012f * (corner->position.x + corner->position.y);
            corner->colour = colour_shade(corner->colour, 1.12f + 0.14f * sinf(phase));
        }
        canvas_triangle(canvas, corners[0], corners[1], corners[2]);
    }
}

static void draw_layer(Rock *rock, Canvas *canvas, Rect area, int layer)
{
    const CellRange range = chunks_reaching(area);
    const Coat last = canvas->transform.scale < SMALLEST_DETAILED_SCALE ? COAT_GLOW : COAT_DETAIL;
    for (Coat coat = COAT_BODY; coat <= last; coat++) {
        for (int row = range.top; row <= range.bottom; row++) {
            for (int column = range.left; column <= range.right; column++) {
                draw_mesh(&chunk_at(rock, canvas, column, row)->meshes[layer][coat], canvas,
                          coat == COAT_GLOW, (float)rock->clock);
            }
        }
    }
}

static void draw_rims(Rock *rock, Canvas *canvas, Rect area, bool of_tiles)
{
    const CellRange range = chunks_reaching(area);
    for (int row = range.top; row <= range.bottom; row++) {
        for (int column = range.left; column <= range.right; column++) {
            chunk_draw_rims(chunk_at(rock, canvas, column, row), canvas, &rock->terrain.palette,
                            (float)rock->clock, of_tiles);
        }
    }
}

void rock_draw(Rock *rock, Canvas *canvas, Rect area)
{
    canvas_set_opaque(canvas, true);
    for (int i = 0; i < MATERIAL_COUNT; i++) {
        draw_layer(rock, canvas, area, (int)MATERIAL_ORDER[i]);
    }
    canvas_set_opaque(canvas, false);
    draw_rims(rock, canvas, area, false);
}

static void draw_sprout(const Rock *rock, Canvas *canvas, Sprout sprout)
{
    const ShardMap *map = &rock->terrain.level->shards;
    const float left = 1 - share(rock->clock - sprout.since + 1, SPROUTING_TICKS);
    const Vec2 centre = shard_centre(map, sprout.shard);
    for (int i = map->piece_starts[sprout.shard]; i < map->piece_starts[sprout.shard + 1]; i++) {
        const ShardPiece *piece = &map->pieces[i];
        const Colour colour =
            colour_mix(colour_shade(colour_of(rock, piece), 0.9f), WHITE, left / 2);
        Vertex corners[3];
        for (int corner = 0; corner < 3; corner++) {
            corners[corner] =
                (Vertex){vec2_lerp(piece->triangle.corners[corner], centre, left * left), colour};
        }
        if (material_breaks(piece->material, rock->known.all_soft)) {
            canvas_triangle(canvas, corners[0], corners[1], corners[2]);
        }
    }
}

void rock_draw_tiles(Rock *rock, Canvas *canvas, Rect area)
{
    canvas_set_opaque(canvas, true);
    draw_layer(rock, canvas, area, TILE_LAYER);
    canvas_set_opaque(canvas, false);
    draw_rims(rock, canvas, area, true);
    for (int i = 0; i < rock->sprout_count; i++) {
        draw_sprout(rock, canvas, rock->sprouts[i]);
    }
}
