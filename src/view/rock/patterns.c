/* What tells the materials apart without colour: hard rock has facets, soft rock strata, ice
 * slanting gleams, bouncy rock pads, and volatile rock glowing veins. */
#include "base/trig.h"
#include "view/gfx/noise.h"
#include "view/gfx/shapes.h"
#include "view/rock/chunk.h"
#include "view/rock/materials.h"

enum {
    MOST_NODES = 11,
    GRAINS = 4,
    CHUNK_TILES = CHUNK_SIZE / TILE_SIZE
};

static const float DARKEST_DEPTH = 230;
static const float TILE_LIGHT = 0.85f;

typedef struct {
    Vec2 position;
    float light; /* 1 at the surface, and 0 deep inside */
} Node;

/* One square of a jittered lattice, clockwise from its top left. */
typedef struct {
    const Mason *mason;
    MaterialLook look;
    int column, row;
    Node corners[4];
} Cell;

typedef struct {
    void (*lay)(const Cell *cell);
    int columns, rows; /* to a chunk */
    Vec2 jitter;
} Pattern;

static float luck(const Cell *cell, int which)
{
    return noise(cell->column, cell->row, 3 + which);
}

static Vec2 point_in(const Cell *cell, float x, float y)
{
    const Node *corners = cell->corners;
    return vec2_lerp(vec2_lerp(corners[0].position, corners[1].position, x),
                     vec2_lerp(corners[3].position, corners[2].position, x), y);
}

static Colour lit(const Cell *cell, float light, float tone)
{
    return colour_shade(colour_mix(cell->look.deep, cell->look.body, light * light), tone);
}

static void lay_flat(const Cell *cell, Coat coat, Polygon shape, Colour colour)
{
    Swatch swatch = {.count = shape.count};
    for (int i = 0; i < shape.count; i++) {
        swatch.corners[i] = (Vertex){shape.corners[i], colour};
    }
    mason_lay(cell->mason, coat, &swatch);
}

/* The shorter diagonal stays inside the cell, however its corners are jittered. */
static int first_corner(const Cell *cell)
{
    const Node *around = cell->corners;
    return vec2_distance(around[0].position, around[2].position) >
           vec2_distance(around[1].position, around[3].position);
}

static void lay_facets(const Cell *cell)
{
    for (int from = first_corner(cell); from < 4; from += 2) {
        const Node a = cell->corners[from];
        const Node b = cell->corners[(from + 1) % 4];
        const Node c = cell->corners[(from + 2) % 4];
        lay_flat(cell, COAT_BODY, POLYGON(a.position, b.position, c.position),
                 lit(cell, (a.light + b.light + c.light) / 3, 0.86f + 0.26f * luck(cell, from)));
    }
}

static void lay_strata(const Cell *cell)
{
    const float tone = (cell->row & 1 ? 0.78f : 1.06f) + 0.14f * noise(0, cell->row, 4);
    Swatch bed = {.count = 4};
    for (int i = 0; i < 4; i++) {
        bed.corners[i] = (Vertex){cell->corners[i].position,
                                  lit(cell, cell->corners[i].light, tone - (i < 2 ? 0 : 0.06f))};
    }
    mason_lay(cell->mason, COAT_BODY, &bed);
    /* Pale beds have dark pits, and dark ones pale stones. */
    const int grains = cell->mason->chunk->coarse ? 2 : GRAINS;
    for (int grain = 0; grain < grains; grain++) {
        const Vec2 at = point_in(cell, ((float)(grain % 2) + 0.15f + 0.7f * luck(cell, grain)) / 2,
                                 0.3f + 0.4f * luck(cell, grain + GRAINS));
        const float size = grain < 2 ? 7 + 4 * luck(cell, 20 + grain) : 4;
        lay_flat(cell, grain < 2 ? COAT_BODY : COAT_DETAIL,
                 polygon_regular(at, size, 3, TAU * luck(cell, 30 + grain)),
                 lit(cell, cell->corners[0].light, tone * (cell->row & 1 ? 1.45f : 0.66f)));
    }
}

static void lay_gleam(const Cell *cell, Coat coat, Vec2 at, float length, float width)
{
    const Vec2 along = vec2_scale(vec2(0.6f, -0.8f), length);
    const Colour shine = colour_mix(cell->look.body, WHITE, 0.55f);
    lay_flat(cell, coat,
             POLYGON(vec2_add(at, along), {at.x + width, at.y}, vec2_sub(at, along),
                     {at.x - width, at.y}),
             shine);
}

static void lay_ice(const Cell *cell)
{
    for (int from = first_corner(cell); from < 4; from += 2) {
        Swatch pane = {.count = 3};
        for (int i = 0; i < 3; i++) {
            const Node node = cell->corners[(from + i) % 4];
            const float clarity = 0.45f * node.light + (i == 1 ? 0.55f : 0.3f * luck(cell, from));
            pane.corners[i] =
                (Vertex){node.position, colour_mix(cell->look.deep, cell->look.body, clarity)};
        }
        mason_lay(cell->mason, COAT_BODY, &pane);
    }
    const Vec2 at = point_in(cell, 0.5f, 0.5f);
    lay_gleam(cell, COAT_GLOW, at, 18 + 18 * luck(cell, 5), 4);
    lay_gleam(cell, COAT_DETAIL, vec2(at.x + 13, at.y + 4), 13, 2.2f);
}

static void lay_pad(const Cell *cell)
{
    const Vertex crown = {point_in(cell, 0.42f, 0.36f), colour_shade(cell->look.body, 1.12f)};
    for (int side = 0; side < 4; side++) {
        Swatch slope = {3, {crown}};
        for (int i = 0; i < 2; i++) {
            const int corner = (side + i) % 4;
            slope.corners[i + 1] =
                (Vertex){cell->corners[corner].position,
                         colour_mix(cell->look.deep, cell->look.body, corner < 2 ? 0.45f : 0)};
        }
        mason_lay(cell->mason, COAT_BODY, &slope);
    }
    lay_flat(cell, COAT_DETAIL,
             POLYGON(point_in(cell, 0.18f, 0.42f), point_in(cell, 0.23f, 0.21f),
                     point_in(cell, 0.46f, 0.16f)),
             cell->look.rim);
}

static void lay_vein(const Cell *cell, Vec2 from, Vec2 to, float width)
{
    const Vec2 side = vec2_scale(vec2_perp(vec2_toward(from, to)), width);
    const Vec2 middle = vec2_lerp(from, to, 0.3f + 0.4f * luck(cell, 6));
    const Swatch vein = {4,
                         {{from, MOLTEN},
                          {vec2_add(middle, side), WHITE_HEAT},
                          {to, MOLTEN},
                          {vec2_sub(middle, side), MOLTEN}}};
    mason_lay(cell->mason, COAT_GLOW, &vein);
}

static void lay_veins(const Cell *cell)
{
    lay_facets(cell);
    lay_vein(cell, cell->corners[0].position, cell->corners[1].position, 2.5f + 3 * luck(cell, 7));
    lay_vein(cell, cell->corners[0].position, cell->corners[3].position, 2.5f + 3 * luck(cell, 8));
}

/* What is left of a building's tile. */
static void lay_rubble(const Cell *cell)
{
    Cell rubble = *cell;
    rubble.look.body = rubble.look.deep = colour_shade(cell->mason->terrain->palette.tile, 0.85f);
    lay_facets(&rubble);
}

/* For large views and for small ones. */
static const Pattern PATTERNS[MATERIAL_COUNT][2] = {
    [MATERIAL_HARD] = {{lay_facets, 3, 3, {38, 38}}, {lay_facets, 2, 2, {46, 46}}},
    [MATERIAL_SOFT] = {{lay_strata, 2, 10, {0, 9}}, {lay_strata, 1, 8, {0, 11}}},
    [MATERIAL_ICE] = {{lay_ice, 4, 4, {22, 22}}, {lay_ice, 3, 3, {30, 30}}},
    [MATERIAL_BOUNCY] = {{lay_pad, CHUNK_TILES, CHUNK_TILES, {0, 0}},
                         {lay_pad, CHUNK_TILES, CHUNK_TILES, {0, 0}}},
    [MATERIAL_VOLATILE] = {{lay_veins, CHUNK_TILES, CHUNK_TILES, {18, 18}},
                           {lay_veins, CHUNK_TILES, CHUNK_TILES, {18, 18}}},
};

static const Pattern RUBBLE = {lay_rubble, CHUNK_TILES, CHUNK_TILES, {0, 0}};

static Node node_at(const Mason *mason, const Pattern *pattern, int column, int row)
{
    Vec2 point = {(float)column * CHUNK_SIZE / (float)pattern->columns +
                      pattern->jitter.x * (2 * noise(column, row, 1) - 1),
                  (float)row * CHUNK_SIZE / (float)pattern->rows +
                      pattern->jitter.y * (2 * noise(column, row, 2) - 1)};
    /* Strata are folded together. */
    point.y += mason->material == MATERIAL_SOFT ? 18 * (2 * noise(column, 0, 9) - 1) : 0;
    /* Veins meet inside tiles, so that even one tile has some. */
    if (mason->material == MATERIAL_VOLATILE) {
        point = vec2_add(point, vec2(TILE_SIZE / 2.0f, TILE_SIZE / 2.0f));
    }
    return (Node){point,
                  mason->on_tiles
                      ? TILE_LIGHT + (1 - TILE_LIGHT) * noise(column, row / 3, 10)
                      : 1 - terrain_depth_at(mason->terrain, point, DARKEST_DEPTH) / DARKEST_DEPTH};
}

static void lay_pattern(Terrain *terrain, RockChunk *chunk, Material material, bool on_tiles)
{
    const Pattern *pattern =
        on_tiles && material == MATERIAL_HARD ? &RUBBLE : &PATTERNS[material][chunk->coarse];
    const Mason *mason = &(Mason){terrain, chunk, material, on_tiles, pattern->jitter.y > 0};
    const int left = mason->chunk->column * pattern->columns;
    const int top = mason->chunk->row * pattern->rows;
    const MaterialLook look = material_look(&mason->terrain->palette, mason->material);
    Node nodes[MOST_NODES][MOST_NODES];
    for (int y = 0; y <= pattern->rows; y++) {
        for (int x = 0; x <= pattern->columns; x++) {
            nodes[y][x] = node_at(mason, pattern, left + x, top + y);
            if (x > 0 && y > 0) {
                pattern->lay(&(Cell){mason, look, left + x - 1, top + y - 1,
                                     .corners = {nodes[y - 1][x - 1], nodes[y - 1][x], nodes[y][x],
                                                 nodes[y][x - 1]}});
            }
        }
    }
}

void chunk_lay_patterns(RockChunk *chunk, Terrain *terrain)
{
    const Rect reach = rect_grow(chunk_box(chunk), CHUNK_OVERHANG);
    const Rect bounds = terrain->level->bounds;
    bool of_triangles[MATERIAL_COUNT] = {[MATERIAL_HARD] = !rect_contains(bounds, reach.min) ||
                                                           !rect_contains(bounds, reach.max)};
    bool of_tiles[MATERIAL_COUNT] = {false};
    Visit near = visit_triangles(terrain, reach);
    for (int item = visit_next(&near); item >= 0; item = visit_next(&near)) {
        of_triangles[terrain->level->world.materials[item]] = true;
    }
    const CellRange tiles = terrain_tiles_in(terrain, reach);
    for (int row = tiles.top; row <= tiles.bottom; row++) {
        for (int column = tiles.left; column <= tiles.right; column++) {
            const int material = terrain_tile_material(terrain, column, row);
            if (material != NO_ROCK) {
                of_tiles[material] = true;
            }
        }
    }
    for (Material material = 0; material < MATERIAL_COUNT; material++) {
        if (of_triangles[material]) {
            lay_pattern(terrain, chunk, material, false);
        }
        if (of_tiles[material]) {
            lay_pattern(terrain, chunk, material, true);
        }
    }
}
