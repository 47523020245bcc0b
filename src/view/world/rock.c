#include "view/world/rock.h"

#include "base/memory.h"
#include "view/gfx/noise.h"
#include "view/gfx/shapes.h"

enum {
    CHUNK_CELLS = 3,
    CACHE_SIDE = 32, /* in chunks */
    MOST_PIECE_CORNERS = 12,
};

static const float FACET = 104;
static const float JITTER = 0.36f * FACET;
static const float DARKEST_DEPTH = 230;
static const float EDGE_CELL = 256;

typedef struct {
    bool built;
    int column, row;
    Vertex *vertices;
    int count, capacity;
} Chunk;

struct Rock {
    const Level *level;
    Palette palette;
    Grid edges;
    /* A grid gives an item once for each cell, so these hold the query that last saw each one. */
    unsigned *triangle_seen, *edge_seen, query;
    Chunk chunks[CACHE_SIDE][CACHE_SIDE];
};

/* A corner of a facet. Depth is the distance into the rock, and negative in the open. */
typedef struct {
    Vec2 position;
    float depth;
} Node;

/* A facet, or what is left of it after cutting. */
typedef struct {
    int count;
    Vec2 corners[MOST_PIECE_CORNERS];
} Piece;

static bool edge_within(const void *edges, int item, float top, float bottom, Rect *bounds)
{
    Segment edge = ((const Segment *)edges)[item];
    const bool crosses = segment_clip_to_band(&edge, top, bottom);
    *bounds = rect_between(edge.from, edge.to);
    return crosses;
}

Rock *rock_create(const Level *level, const Palette *palette)
{
    const World *world = &level->world;
    Rock *rock = NEW_ARRAY(Rock, 1);
    rock->level = level;
    rock->palette = *palette;
    rock->triangle_seen = NEW_ARRAY(unsigned, world->triangle_count);
    rock->edge_seen = NEW_ARRAY(unsigned, world->edge_count);
    grid_build(&rock->edges, level->bounds, EDGE_CELL,
               (GridItems){world->edges, world->edge_count, edge_within});
    return rock;
}

void rock_destroy(Rock *rock)
{
    for (int i = 0; i < CACHE_SIDE * CACHE_SIDE; i++) {
        free(rock->chunks[i / CACHE_SIDE][i % CACHE_SIDE].vertices);
    }
    grid_free(&rock->edges);
    free(rock->triangle_seen);
    free(rock->edge_seen);
    free(rock);
}

/* Goes through the items of a grid that may touch an area, once each. */
typedef struct {
    const Grid *grid;
    unsigned *seen, query;
    CellRange range;
    int row, left;
    const int *items;
} Visit;

static Visit visit(Rock *rock, const Grid *grid, unsigned *seen, Rect area)
{
    const CellRange range = lattice_range(&grid->lattice, area);
    return (Visit){grid, seen, ++rock->query, range, range.top, 0, NULL};
}

/* -1 at the end. */
static int next_item(Visit *visit)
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

static bool is_buried(Rock *rock, Vec2 point)
{
    const Level *level = rock->level;
    Visit near = visit(rock, &level->world.grid, rock->triangle_seen, (Rect){point, point});
    for (int item = next_item(&near); item >= 0; item = next_item(&near)) {
        if (triangle_contains(&level->world.triangles[item], point)) {
            return true;
        }
    }
    return !rect_contains(level->bounds, point) ||
           tilemap_solid(&level->tiles, tile_index(point.x), tile_index(point.y));
}

static Node node_at(Rock *rock, int column, int row)
{
    const Vec2 point = {(float)column * FACET + JITTER * (2 * noise(column, row, 1) - 1),
                        (float)row * FACET + JITTER * (2 * noise(column, row, 2) - 1)};
    float distance = DARKEST_DEPTH;
    Visit near =
        visit(rock, &rock->edges, rock->edge_seen, rect_grow((Rect){point, point}, distance));
    for (int item = next_item(&near); item >= 0; item = next_item(&near)) {
        distance = minf(
            distance, vec2_distance(point, segment_nearest(rock->level->world.edges[item], point)));
    }
    return (Node){point, is_buried(rock, point) ? distance : -distance};
}

/* Keeps what is on the inner side of one side of a clockwise shape. */
static Piece cut(const Piece *piece, Segment side)
{
    const Vec2 along = vec2_sub(side.to, side.from);
    Piece kept = {0};
    for (int i = 0; i < piece->count && kept.count < MOST_PIECE_CORNERS - 1; i++) {
        const Vec2 a = piece->corners[i];
        const Vec2 b = piece->corners[(i + 1) % piece->count];
        const float a_inside = vec2_cross(along, vec2_sub(a, side.from));
        const float b_inside = vec2_cross(along, vec2_sub(b, side.from));
        if (a_inside >= 0) {
            kept.corners[kept.count++] = a;
        }
        if ((a_inside >= 0) != (b_inside >= 0)) {
            kept.corners[kept.count++] = vec2_lerp(a, b, a_inside / (a_inside - b_inside));
        }
    }
    return kept;
}

/* From 1 at a triangle's first corner to 0 along the side opposite. */
static float nearness_to_corner(const Triangle *triangle, Vec2 point)
{
    const Triangle part = {{point, triangle->corners[1], triangle->corners[2]}};
    return clampf(triangle_signed_area(&part) / triangle_signed_area(triangle), 0, 1);
}

/* Each piece is one flat colour. `source` is NULL beyond the bounds. */
static void add_piece(const Rock *rock, Chunk *chunk, const Piece *piece, Colour colour,
                      const Triangle *source)
{
    Vec2 middle = {0, 0};
    for (int i = 0; i < piece->count; i++) {
        middle = vec2_along(middle, piece->corners[i], 1 / (float)piece->count);
    }
    if (source) {
        colour = colour_shade(colour,
                              1 - rock->palette.corner_shade * nearness_to_corner(source, middle));
    }
    RESERVE(chunk->vertices, chunk->capacity, chunk->count + 3 * piece->count);
    for (int i = 2; i < piece->count; i++) {
        chunk->vertices[chunk->count++] = (Vertex){piece->corners[0], colour};
        chunk->vertices[chunk->count++] = (Vertex){piece->corners[i - 1], colour};
        chunk->vertices[chunk->count++] = (Vertex){piece->corners[i], colour};
    }
}

static Colour facet_colour(const Palette *palette, const Node corners[3], float tone)
{
    float depth = 0;
    for (int i = 0; i < 3; i++) {
        depth += maxf(corners[i].depth, 0) / 3;
    }
    const float shallowness = 1 - depth / DARKEST_DEPTH;
    return colour_shade(colour_mix(palette->deep_rock, palette->rock, shallowness * shallowness),
                        tone);
}

static void add_facet(Rock *rock, Chunk *chunk, const Node nodes[3], float tone)
{
    const World *world = &rock->level->world;
    const Colour colour = facet_colour(&rock->palette, nodes, tone);
    const Triangle shape = {{nodes[0].position, nodes[1].position, nodes[2].position}};
    Piece facet = {3, {nodes[0].position, nodes[1].position, nodes[2].position}};
    Visit near = visit(rock, &world->grid, rock->triangle_seen, triangle_bounds(&shape));
    for (int item = next_item(&near); item >= 0; item = next_item(&near)) {
        Piece piece = facet;
        for (int side = 0; side < 3; side++) {
            piece = cut(&piece, triangle_side(&world->triangles[item], side));
        }
        add_piece(rock, chunk, &piece, colour, &world->triangles[item]);
    }
    const Rect bounds = rock->level->bounds;
    const Vec2 corners[] = {
        bounds.min, {bounds.max.x, bounds.min.y}, bounds.max, {bounds.min.x, bounds.max.y}};
    for (int side = 0; side < 4; side++) {
        const Piece beyond = cut(&facet, (Segment){corners[(side + 1) % 4], corners[side]});
        add_piece(rock, chunk, &beyond, colour, NULL);
        facet = cut(&facet, (Segment){corners[side], corners[(side + 1) % 4]});
    }
}

static void build(Rock *rock, Chunk *chunk)
{
    const int left = chunk->column * CHUNK_CELLS;
    const int top = chunk->row * CHUNK_CELLS;
    Node nodes[CHUNK_CELLS + 1][CHUNK_CELLS + 1];
    for (int y = 0; y <= CHUNK_CELLS; y++) {
        for (int x = 0; x <= CHUNK_CELLS; x++) {
            nodes[y][x] = node_at(rock, left + x, top + y);
        }
    }
    for (int cell = 0; cell < CHUNK_CELLS * CHUNK_CELLS; cell++) {
        const int x = cell % CHUNK_CELLS;
        const int y = cell / CHUNK_CELLS;
        const Node around[] = {nodes[y][x], nodes[y][x + 1], nodes[y + 1][x + 1], nodes[y + 1][x]};
        /* The shorter diagonal stays inside the cell, however its corners are jittered. */
        const int first = vec2_distance(around[0].position, around[2].position) >
                          vec2_distance(around[1].position, around[3].position);
        for (int from = first; from < 4; from += 2) {
            const Node facet[] = {around[from], around[(from + 1) % 4], around[(from + 2) % 4]};
            add_facet(rock, chunk, facet, 0.86f + 0.26f * noise(left + x, top + y, 3 + from));
        }
    }
}

static const Chunk *chunk_at(Rock *rock, int column, int row)
{
    Chunk *chunk = &rock->chunks[(unsigned)row % CACHE_SIDE][(unsigned)column % CACHE_SIDE];
    if (!chunk->built || chunk->column != column || chunk->row != row) {
        *chunk = (Chunk){true, column, row, chunk->vertices, 0, chunk->capacity};
        build(rock, chunk);
    }
    return chunk;
}

void rock_draw(Rock *rock, Canvas *canvas, Rect area)
{
    const Rect chunks =
        transform_rect((Transform){.scale = 1 / (CHUNK_CELLS * FACET)}, rect_grow(area, JITTER));
    canvas_set_opaque(canvas, true);
    for (int row = floor_to_int(chunks.min.y); row <= floor_to_int(chunks.max.y); row++) {
        for (int column = floor_to_int(chunks.min.x); column <= floor_to_int(chunks.max.x);
             column++) {
            const Chunk *chunk = chunk_at(rock, column, row);
            for (int i = 0; i < chunk->count; i += 3) {
                canvas_triangle(canvas, chunk->vertices[i], chunk->vertices[i + 1],
                                chunk->vertices[i + 2]);
            }
        }
    }
    canvas_set_opaque(canvas, false);
}

/* Long edges are cut to the view, since SDL's software renderer overflows on huge triangles. */
static bool clip_to(Segment *edge, Rect area)
{
    Segment turned = {{edge->from.y, edge->from.x}, {edge->to.y, edge->to.x}};
    if (!segment_clip_to_band(&turned, area.min.x, area.max.x)) {
        return false;
    }
    *edge = (Segment){{turned.from.y, turned.from.x}, {turned.to.y, turned.to.x}};
    return segment_clip_to_band(edge, area.min.y, area.max.y);
}

void rock_draw_rims(Rock *rock, Canvas *canvas, Rect area)
{
    const Rect reach = rect_grow(area, 16);
    Visit near = visit(rock, &rock->edges, rock->edge_seen, reach);
    for (int item = next_item(&near); item >= 0; item = next_item(&near)) {
        Segment edge = rock->level->world.edges[item];
        const Vec2 along = vec2_toward(edge.from, edge.to);
        /* Light falls from above. */
        const Colour lit = colour_mix(rock->palette.rock, rock->palette.rim, 0.8f + 0.2f * along.x);
        if (clip_to(&edge, reach)) {
            stroke(canvas, edge.from, edge.to, 11, colour_fade(lit, 0.13f));
            stroke(canvas, vec2_along(edge.from, along, -0.8f), vec2_along(edge.to, along, 0.8f), 3,
                   lit);
        }
    }
}
