/* The lit edges of rock. Whatever could be one is probed along its length, and kept where it has
 * rock on one side and air on the other. */
#include "base/memory.h"
#include "view/rock/chunk.h"
#include "view/rock/materials.h"

static const float PROBE_SPACING = 4;
static const float PROBE_DEPTH = 0.3f;
static const float SAME_POINT = 0.1f;
static const float COOLING_TICKS = 100;
static const float SHORTEST_SMOOTH_RIM = 26; /* in pixels, in a small view */
static const float FINE_SCALE = 0.6f;

typedef struct {
    Terrain *terrain;
    RockChunk *chunk;
    Rect box;
} Tracer;

static bool clip_to_box(Segment *segment, Rect box)
{
    Segment turned = {{segment->from.y, segment->from.x}, {segment->to.y, segment->to.x}};
    if (!segment_clip_to_band(&turned, box.min.x, box.max.x)) {
        return false;
    }
    *segment = (Segment){{turned.from.y, turned.from.x}, {turned.to.y, turned.to.x}};
    return segment_clip_to_band(segment, box.min.y, box.max.y);
}

static bool is_at(Vec2 a, Vec2 b)
{
    return absf(a.x - b.x) < SAME_POINT && absf(a.y - b.y) < SAME_POINT;
}

/* Joins it to one that it carries straight on from, if there is one. */
static void add_rim(RockChunk *chunk, Rim rim)
{
    const Vec2 along = vec2_toward(rim.edge.from, rim.edge.to);
    for (Rim *other = chunk->rims; other && other < chunk->rims + chunk->rim_count; other++) {
        const bool follows = is_at(other->edge.to, rim.edge.from);
        if ((follows || is_at(other->edge.from, rim.edge.to)) && other->material == rim.material &&
            other->broken_at == rim.broken_at && other->of_tile == rim.of_tile &&
            vec2_dot(along, vec2_toward(other->edge.from, other->edge.to)) > 0.9999f) {
            other->edge = follows ? (Segment){other->edge.from, rim.edge.to}
                                  : (Segment){rim.edge.from, other->edge.to};
            return;
        }
    }
    RESERVE(chunk->rims, chunk->rim_capacity, chunk->rim_count + 1);
    chunk->rims[chunk->rim_count++] = rim;
}

/* With `bared`, only where the air is a hole. Tiles of buildings light their own edges. */
static bool probe(const Terrain *terrain, Rim *rim, Vec2 point, Vec2 out, bool bared)
{
    const Vec2 air = vec2_along(point, out, PROBE_DEPTH);
    const Vec2 rock = vec2_along(point, out, -PROBE_DEPTH);
    const int shard = terrain_shard_at(terrain, air);
    const bool hole = shard != NO_SHARD && shard_is_broken(&terrain->broken, shard);
    if ((bared && !hole) || terrain_material_at(terrain, air) != NO_ROCK) {
        return false;
    }
    const int material = terrain_material_at(terrain, rock);
    rim->material = (Material)maxi(material, 0);
    rim->broken_at = hole ? terrain->broken_at[shard] : 0;
    rim->of_tile = tilemap_solid(&terrain->level->tiles, tile_index(rock.x), tile_index(rock.y));
    return material != NO_ROCK;
}

static void trace(const Tracer *tracer, Segment edge, bool bared)
{
    if (!clip_to_box(&edge, tracer->box) || is_at(edge.from, edge.to)) {
        return;
    }
    const Vec2 out = vec2_perp(vec2_toward(edge.from, edge.to));
    const int steps = 1 + (int)(vec2_distance(edge.from, edge.to) / PROBE_SPACING);
    Rim run = {0};
    bool running = false;
    for (int step = 0; step <= steps; step++) {
        const Vec2 start = vec2_lerp(edge.from, edge.to, (float)step / (float)steps);
        const Vec2 middle = vec2_lerp(edge.from, edge.to, ((float)step + 0.5f) / (float)steps);
        Rim here = {.edge = {start, start}};
        const bool lit = step < steps && probe(tracer->terrain, &here, middle, out, bared);
        if (running && (!lit || here.material != run.material || here.of_tile != run.of_tile)) {
            run.edge.to = start;
            add_rim(tracer->chunk, run);
            running = false;
        }
        if (lit && !running) {
            run = here;
            running = true;
        }
    }
}

static void trace_tiles(const Tracer *tracer)
{
    const CellRange tiles = terrain_tiles_in(tracer->terrain, rect_grow(tracer->box, -1));
    for (int row = tiles.top; row <= tiles.bottom; row++) {
        for (int column = tiles.left; column <= tiles.right; column++) {
            if (terrain_tile_material(tracer->terrain, column, row) == NO_ROCK) {
                continue;
            }
            for (int side = 0; side < 4; side++) {
                trace(tracer, box_side(tile_box(column, row), side), false);
            }
        }
    }
}

static void trace_holes(const Tracer *tracer)
{
    const ShardMap *map = &tracer->terrain->level->shards;
    const CellRange range = shard_range(map, rect_grow(tracer->box, -1));
    for (int row = range.top; row <= range.bottom; row++) {
        const ShardSpan span = shard_row(map, range, row);
        for (int shard = span.first; shard < span.end; shard++) {
            const Triangle outline = shard_outline(map, shard);
            for (int i = 0; i < SHARD_SIDES && shard_is_broken(&tracer->terrain->broken, shard);
                 i++) {
                const Segment side = triangle_side(&outline, i);
                trace(tracer, (Segment){side.to, side.from}, true);
            }
        }
    }
}

/* The faces of lasting rock that a hole has uncovered. */
static void trace_bared_faces(const Tracer *tracer)
{
    Terrain *terrain = tracer->terrain;
    const World *world = &terrain->level->world;
    Visit near = visit_triangles(terrain, tracer->box);
    for (int item = visit_next(&near); item >= 0; item = visit_next(&near)) {
        for (int side = 0;
             side < 3 && !material_breaks(world->materials[item], terrain->broken.all_soft);
             side++) {
            trace(tracer, triangle_side(&world->triangles[item], side), true);
        }
    }
    for (int i = 0; i < 4; i++) {
        const Segment side = box_side(terrain->level->bounds, i);
        trace(tracer, (Segment){side.to, side.from}, true);
    }
}

void chunk_trace_rims(RockChunk *chunk, Terrain *terrain)
{
    const Tracer tracer = {terrain, chunk, chunk_box(chunk)};
    Visit near = visit_edges(terrain, tracer.box);
    for (int item = visit_next(&near); item >= 0; item = visit_next(&near)) {
        trace(&tracer, terrain->level->world.edges[item], false);
    }
    trace_tiles(&tracer);
    if (shards_broken_within(&terrain->level->shards, &terrain->broken, tracer.box)) {
        trace_holes(&tracer);
        trace_bared_faces(&tracer);
    }
}

/* Between two distances into the rock. */
static void draw_band(Canvas *canvas, Segment edge, Vec2 inward, Vec2 depths, Colour outer,
                      Colour inner)
{
    const Vertex first = {vec2_along(edge.from, inward, depths.x), outer};
    const Vertex third = {vec2_along(edge.to, inward, depths.y), inner};
    canvas_triangle(canvas, first, (Vertex){vec2_along(edge.to, inward, depths.x), outer}, third);
    canvas_triangle(canvas, first, third, (Vertex){vec2_along(edge.from, inward, depths.y), inner});
}

static void draw_rim(Canvas *canvas, const Rim *rim, MaterialLook look, float heat, bool coarse)
{
    const float pixel = 1 / canvas->transform.scale;
    const Vec2 along = vec2_toward(rim->edge.from, rim->edge.to);
    const Vec2 inward = vec2_scale(vec2_perp(along), -1);
    const Segment edge = {vec2_along(rim->edge.from, along, -0.8f),
                          vec2_along(rim->edge.to, along, 0.8f)};
    /* Light falls from above. */
    const Colour lit = colour_mix(colour_mix(look.body, look.rim, 0.8f + 0.2f * along.x),
                                  colour_mix(MOLTEN, WHITE_HEAT, heat), minf(3 * heat, 1));
    const Colour clear = colour_fade(lit, 0);
    const float width = maxf(rim->material == MATERIAL_BOUNCY ? 5 : 2, pixel) * (1 + heat);
    const bool square = absf(along.x * along.y) < 0.001f;
    const bool is_short = vec2_distance(edge.from, edge.to) < SHORTEST_SMOOTH_RIM * pixel;
    if (heat > 0 && !coarse) {
        draw_band(canvas, edge, inward, vec2(0, 20), colour_fade(MOLTEN, heat),
                  colour_fade(MOLTEN, 0));
    }
    if (canvas->feather > 0 && !(coarse && (square || is_short))) {
        draw_band(canvas, edge, inward, vec2(-1.5f * pixel, -0.3f * pixel), clear, lit);
    }
    if (canvas->feather > 0 && (coarse || canvas->transform.scale < FINE_SCALE)) {
        draw_band(canvas, edge, inward, vec2(-0.3f * pixel, 2.2f * width), lit, clear);
    } else {
        draw_band(canvas, edge, inward, vec2(-0.3f * pixel, width), lit, lit);
        draw_band(canvas, edge, inward, vec2(width, width + 6), colour_fade(lit, 0.35f), clear);
    }
}

void chunk_draw_rims(const RockChunk *chunk, Canvas *canvas, const Palette *palette, float clock,
                     bool of_tiles)
{
    for (int i = 0; i < chunk->rim_count; i++) {
        const Rim *rim = &chunk->rims[i];
        const float cooled = (clock - (float)rim->broken_at) / COOLING_TICKS;
        if (rim->of_tile == of_tiles) {
            draw_rim(canvas, rim, material_look(palette, rim->material),
                     rim->broken_at > 0 ? clampf(1 - cooled, 0, 1) : 0, chunk->coarse);
        }
    }
}
