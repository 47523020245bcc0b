#include "view/world/overview.h"

#include "view/gfx/picture.h"
#include "view/gfx/shapes.h"
#include "view/rock/areas.h"
#include "view/rock/chart.h"

static const float BORDER = 48;
/* Smaller than this, facets and bevels are only noise, and there are too many to draw. */
static const float SMALLEST_DETAILED_SCALE = 0.12f;

static void draw_flat_tiles(Canvas *canvas, const Scenery *scenery)
{
    const Tilemap *map = &scenery->level->tiles;
    const Palette *palette = &scenery->palette;
    for (int cell = 0; cell < map->columns * map->rows; cell++) {
        const int column = cell % map->columns;
        const int row = cell / map->columns;
        if (tilemap_solid(map, column, row)) {
            const bool lit = !tilemap_solid(map, column, row - 1);
            canvas_rect(canvas, tile_box(column, row),
                        colour_mix(palette->tile, palette->tile_rim, lit ? 0.35f : 0.05f));
        } else if (tile_has_backdrop(&scenery->tiles, column, row)) {
            canvas_rect(canvas, tile_box(column, row), colour_fade(palette->backdrop, 0.7f));
        }
    }
}

static void draw_flat(Canvas *canvas, const Scenery *scenery, Rect area)
{
    const World *world = &scenery->level->world;
    const Palette *palette = &scenery->palette;
    const Colour rock = colour_mix(palette->deep_rock, palette->rock, 0.45f);
    /* A pixel in, so that no seam of sky shows beside the rock at its edge. */
    const Rect bounds = rect_grow(scenery->level->bounds, -1 / canvas->transform.scale);
    draw_bare_sky(canvas, &scenery->level->info, area, 0);
    draw_areas(
        &(Outlook){canvas, scenery->level, palette, area, scenery->tick, 0, &scenery->areas});
    canvas_rect(canvas, (Rect){area.min, {area.max.x, bounds.min.y}}, rock);
    canvas_rect(canvas, (Rect){area.min, {bounds.min.x, area.max.y}}, rock);
    canvas_rect(canvas, (Rect){{area.min.x, bounds.max.y}, area.max}, rock);
    canvas_rect(canvas, (Rect){{bounds.max.x, area.min.y}, area.max}, rock);
    for (int i = 0; i < world->triangle_count; i++) {
        const Vec2 *corners = world->triangles[i].corners;
        canvas_triangle(canvas, (Vertex){corners[0], rock}, (Vertex){corners[1], rock},
                        (Vertex){corners[2], rock});
    }
    chart_triangles(canvas, scenery->level, palette);
    draw_flat_tiles(canvas, scenery);
    chart_tiles(canvas, scenery->level, palette);
    for (int i = 0; i < world->edge_count; i++) {
        stroke(canvas, world->edges[i].from, world->edges[i].to, 2 / canvas->transform.scale,
               palette->rim);
    }
}

Transform draw_overview(Canvas *canvas, const Scenery *scenery, Rect frame)
{
    const Transform transform = transform_fit(rect_grow(scenery->level->bounds, BORDER), frame);
    const Rect area = transform_rect(transform_inverse(transform), frame);
    canvas->transform = transform;
    if (transform.scale < SMALLEST_DETAILED_SCALE) {
        draw_flat(canvas, scenery, area);
    } else {
        draw_world_portrait(canvas, scenery, area);
    }
    return transform;
}

static void draw_fixture_marks(Canvas *canvas, const Scenery *scenery)
{
    const Level *level = scenery->level;
    for (int i = 0; i < level->placement_count; i++) {
        const Placement *placement = &level->placements[i];
        if (kind_is(placement->kind, KIND_SOLID | KIND_ONE_WAY | KIND_HAZARD)) {
            canvas_rect(canvas, rect_grow(placement_box(placement), 0.5f / canvas->transform.scale),
                        kind_is(placement->kind, KIND_HAZARD)
                            ? HOSTILE
                            : colour_shade(scenery->palette.tile_rim, 0.65f));
        }
    }
}

static void make(Thumbnail *thumbnail, SDL_Renderer *renderer, const Level *level, uint64_t seed)
{
    Picture picture;
    Error error;
    if (!picture_create(&picture, (int)thumbnail->size.x, (int)thumbnail->size.y, &error)) {
        return;
    }
    Scenery scenery = scenery_create(level, seed);
    const Transform world =
        draw_overview(picture.canvas, &scenery, (Rect){{0, 0}, picture.canvas->size});
    const float reduction = thumbnail->size.x / picture.canvas->size.x;
    draw_fixture_marks(picture.canvas, &scenery);
    thumbnail->world = (Transform){world.scale * reduction, vec2_scale(world.offset, reduction)};
    SDL_Surface *surface = picture_finish(&picture);
    thumbnail->texture = SDL_CreateTextureFromSurface(renderer, surface);
    SDL_SetTextureBlendMode(thumbnail->texture, SDL_BLENDMODE_BLEND);
    SDL_FreeSurface(surface);
    scenery_free(&scenery);
    picture_free(&picture);
}

static Vec2 size_in_pixels(const Canvas *canvas, Rect frame)
{
    const Vec2 size = vec2_scale(rect_size(frame), canvas->transform.scale);
    return vec2(maxf(roundf(size.x), 1), maxf(roundf(size.y), 1));
}

bool thumbnail_is_ready(const Thumbnail *thumbnail, const Canvas *canvas, Rect frame)
{
    const Vec2 size = size_in_pixels(canvas, frame);
    return thumbnail->size.x == size.x && thumbnail->size.y == size.y;
}

Transform thumbnail_draw(Thumbnail *thumbnail, Canvas *canvas, const Level *level, uint64_t seed,
                         Rect frame)
{
    const Rect pixels = transform_rect(canvas->transform, frame);
    if (!thumbnail_is_ready(thumbnail, canvas, frame)) {
        thumbnail_clear(thumbnail);
        thumbnail->size = size_in_pixels(canvas, frame);
        make(thumbnail, canvas->renderer, level, seed);
    }
    if (thumbnail->texture) {
        canvas_texture(canvas, thumbnail->texture, frame, WHITE);
    }
    return (Transform){thumbnail->world.scale, vec2_add(thumbnail->world.offset, pixels.min)};
}

void thumbnail_clear(Thumbnail *thumbnail)
{
    if (thumbnail->texture) {
        SDL_DestroyTexture(thumbnail->texture);
    }
    *thumbnail = (Thumbnail){.world = PIXELS};
}
