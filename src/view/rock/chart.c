#include "view/rock/chart.h"

#include "view/rock/materials.h"

static Colour flat_colour(const Palette *palette, Material material)
{
    const MaterialLook look = material_look(palette, material);
    return material == MATERIAL_VOLATILE ? colour_mix(look.body, MOLTEN, 0.6f)
                                         : colour_mix(look.deep, look.body, 0.7f);
}

static void draw_flat(Canvas *canvas, Triangle triangle, Colour colour)
{
    canvas_triangle(canvas, (Vertex){triangle.corners[0], colour},
                    (Vertex){triangle.corners[1], colour}, (Vertex){triangle.corners[2], colour});
}

void chart_triangles(Canvas *canvas, const Level *level, const Palette *palette)
{
    const World *world = &level->world;
    for (int i = 0; i < world->triangle_count; i++) {
        if (world->materials[i] != MATERIAL_HARD) {
            draw_flat(canvas, world->triangles[i], flat_colour(palette, world->materials[i]));
        }
    }
}

void chart_tiles(Canvas *canvas, const Level *level, const Palette *palette)
{
    const Tilemap *tiles = &level->tiles;
    for (int cell = 0; cell < tiles->columns * tiles->rows; cell++) {
        if (tiles->materials[cell] != MATERIAL_HARD) {
            canvas_rect(canvas, tile_box(cell % tiles->columns, cell / tiles->columns),
                        flat_colour(palette, tiles->materials[cell]));
        }
    }
}

static bool is_gone(const ShardMap *map, const BrokenShards *holes, int shard)
{
    return shard_is_broken(holes, shard) &&
           (holes->all_soft || !(map->flags[shard] & SHARD_HAS_HARD));
}

/* Shards are too small here to tell apart, so a row of squares that are half gone is one bar. */
void chart_holes(Canvas *canvas, const Level *level, const BrokenShards *holes, Colour colour)
{
    const ShardMap *map = &level->shards;
    Rect bar = {{0, 0}, {0, 0}};
    for (int shard = 0; holes->broken_count > 0 && shard < map->count; shard += 2) {
        if (!is_gone(map, holes, shard) && !is_gone(map, holes, shard + 1)) {
            continue;
        }
        const Rect square = rect_around(lattice_centre(&map->lattice, map->cells[shard / 2]),
                                        vec2(SHARD_SIZE, SHARD_SIZE));
        if (square.min.x == bar.max.x && square.max.y == bar.max.y) {
            bar.max = square.max;
            continue;
        }
        if (bar.max.x > bar.min.x) {
            canvas_rect(canvas, bar, colour);
        }
        bar = square;
    }
    if (bar.max.x > bar.min.x) {
        canvas_rect(canvas, bar, colour);
    }
}

void chart_tides(Canvas *canvas, const Level *level, const Palette *palette,
                 const AreaStates *states, int tick)
{
    for (int i = 0; i < level->area_count; i++) {
        const Placement *area = &level->placements[level->areas[i]];
        Rect box;
        if (area_shown(states, level, i, tick, &box) && box.min.y < area->position.y) {
            canvas_rect(canvas, (Rect){box.min, {box.max.x, area->position.y}},
                        colour_fade(area->kind == ENTITY_LAVA ? MOLTEN : palette->water, 0.6f));
        }
    }
}
