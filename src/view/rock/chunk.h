/* The mesh of one square of the world's rock. Each material has a pattern that lies over the whole
 * world and is cut to the rock, so triangles and tiles that overlap or meet show no seam. */
#pragma once

#include "view/rock/swatch.h"
#include "view/rock/terrain.h"

enum {
    CHUNK_SIZE = 5 * TILE_SIZE,
    CHUNK_OVERHANG = 60, /* how far its pattern may stray beyond its square */
};

typedef enum {
    COAT_BODY,
    COAT_GLOW,   /* it pulses */
    COAT_DETAIL, /* left out when it would be too small to see */
    COAT_COUNT
} Coat;

/* Each material's triangles have the layer of its number. */
enum {
    TILE_LAYER = MATERIAL_COUNT,
    ROCK_LAYERS
};

typedef struct {
    Vertex *vertices;
    int count, capacity;
} Mesh;

/* A lit edge, with the open air on the side of vec2_perp(to - from). */
typedef struct {
    Segment edge;
    Material material;
    int broken_at; /* of the shard that bared it, or 0 */
    bool of_tile;
} Rim;

typedef struct {
    bool built;
    bool coarse; /* for a small view: its patterns are larger */
    int column, row;
    Mesh meshes[ROCK_LAYERS][COAT_COUNT];
    Rim *rims;
    int rim_count, rim_capacity;
} RockChunk;

static inline Rect chunk_box(const RockChunk *chunk)
{
    return rect_at(vec2((float)chunk->column * CHUNK_SIZE, (float)chunk->row * CHUNK_SIZE),
                   vec2(CHUNK_SIZE, CHUNK_SIZE));
}

/* One material being laid on a chunk's triangles, or on its tiles. */
typedef struct {
    Terrain *terrain;
    RockChunk *chunk;
    Material material;
    bool on_tiles;
    bool askew; /* its pattern does not line up with the tiles */
} Mason;

/* carve.c: adds as much of the swatch as lies on unbroken rock of the mason's material. */
void mason_lay(const Mason *mason, Coat coat, const Swatch *swatch);

/* patterns.c: these two add to a chunk that has been emptied. */
void chunk_lay_patterns(RockChunk *chunk, Terrain *terrain);

/* rims.c */
void chunk_trace_rims(RockChunk *chunk, Terrain *terrain);

/* `clock` is the one that Rim.broken_at was read from. */
void chunk_draw_rims(const RockChunk *chunk, Canvas *canvas, const Palette *palette, float clock,
                     bool of_tiles);
