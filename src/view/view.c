#include "view/view.h"

#include "view/blend.h"
#include "view/draw_bullets.h"
#include "view/draw_entities.h"
#include "view/hud.h"
#include "view/minimap.h"
#include "view/scoreboard.h"

/* A client's predicted tick may step back a little; a new match steps back a lot. */
enum {
    LONGEST_REWIND = SECONDS(0.5)
};

static const float DIVIDER_WIDTH = 5;

void view_cut(View *view)
{
    memset(&view->split, 0, sizeof view->split);
    memset(&view->effects, 0, sizeof view->effects);
    memset(&view->feed, 0, sizeof view->feed);
    view->last_scene_tick = 0; /* or a jump back would be taken for a new match */
}

void view_clear(View *view)
{
    scenery_free(&view->scenery);
    thumbnail_clear(&view->map);
    memset(view, 0, sizeof *view);
}

static bool is_stale(const View *view, const Moment *moment)
{
    return !view->scenery.rock || view->scenery.level != moment->level ||
           view->level_serial != moment->level_serial;
}

void view_step(View *view, const Moment *moment, const Audience *audience, Comfort comfort)
{
    const Scene *scene = moment->scene;
    if (is_stale(view, moment) || scene->tick < view->last_scene_tick - LONGEST_REWIND) {
        view_clear(view);
        view->scenery = scenery_create(moment->level, scene->rules.seed);
        view->level_serial = moment->level_serial;
    }
    view->ticks++;
    view->last_scene_tick = scene->tick;
    view->audience = *audience;
    effects_step(&view->effects, moment->level, &view->scenery.palette, scene);
    feed_step(&view->feed, scene);
    split_step(&view->split, scene, audience, comfort);
    bool frozen = false;
    for (int i = 0; i < view->split.count; i++) {
        frozen |= view->split.panes[i].frozen_ticks > 0;
    }
    if (!frozen) {
        scene_copy(&view->frozen, scene);
    }
}

static void draw_zone(View *view, Props props, Rect pixels, Transform transform, float blend)
{
    Canvas *canvas = props.canvas;
    canvas_clip(canvas, &pixels);
    canvas->transform = transform;
    props.area = transform_rect(transform_inverse(transform), pixels);
    draw_world(canvas, &view->scenery, props.area, props.time);
    particles_draw_debris(&view->effects.particles, canvas, props.area, blend);
    canvas_flush(canvas);
    draw_entities(&props);
    draw_bullets(&props);
    particles_draw(&view->effects.particles, canvas, props.area, blend, props.flashes);
}

static void draw_zones(View *view, Props props, Lens lens)
{
    const Split *split = &view->split;
    const float merged = split_merged(split, lens.blend);
    if (merged == 1 || split->count == 1) {
        props.scene =
            split->count == 1 && split->panes[0].frozen_ticks > 0 ? &view->frozen : props.scene;
        draw_zone(view, props, (Rect){{0, 0}, lens.screen}, split_transform(split, 0, lens),
                  lens.blend);
        return;
    }
    for (int i = 0; i < layout_places(split->count); i++) {
        const int pane = mini(i, split->count - 1);
        if (pane == i || merged > 0) {
            props.scene =
                split->panes[pane].frozen_ticks > 0 && merged == 0 ? &view->frozen : &view->blended;
            draw_zone(view, props, layout_view(lens.screen, split->count, i),
                      split_transform(split, pane, lens), lens.blend);
        }
    }
}

/* They also cover the odd pixel that equal views leave over. */
static void draw_dividers(Canvas *canvas, int count, float unit)
{
    const Rect first = layout_view(canvas->size, count, 0);
    const float half = roundf(DIVIDER_WIDTH * unit / 2);
    if (count > 1) {
        canvas_rect(canvas, (Rect){{first.max.x - half, 0}, {first.max.x + half, canvas->size.y}},
                    INK);
        canvas_rect(canvas, (Rect){{2 * first.max.x, 0}, canvas->size}, INK);
    }
    if (count > 2) {
        canvas_rect(canvas, (Rect){{0, first.max.y - half}, {canvas->size.x, first.max.y + half}},
                    INK);
        canvas_rect(canvas, (Rect){{0, 2 * first.max.y}, canvas->size}, INK);
    }
}

static void draw_huds(View *view, Hud hud, Lens lens)
{
    const Split *split = &view->split;
    const bool merged = split_merged(split, lens.blend) == 1;
    for (int i = 0; i < split->count; i++) {
        const Rect pixels = layout_view(lens.screen, split->count, i);
        hud.seat = split->panes[i].seat;
        hud.keys = view->audience.keys[i].labels[KEY_FIRE][0] && i < view->audience.count
                       ? &view->audience.keys[i]
                       : NULL;
        hud.hurt = view->effects.seats[hud.seat].hurt;
        hud_place(&hud, merged ? (Rect){{0, 0}, lens.screen} : pixels,
                  split_transform(split, i, lens));
        hud.shared = merged;
        if (!merged || i == 0) {
            draw_hud_arrows(&hud);
        }
        hud_place(&hud, pixels, split_transform(split, i, lens));
        draw_hud(&hud);
    }
}

void view_draw(View *view, Canvas *canvas, const Moment *moment, Presentation presentation)
{
    const Comfort comfort = presentation.comfort;
    if (is_stale(view, moment) || view->split.count == 0) {
        const Audience audience = view->audience;
        view_step(view, moment, &audience, comfort);
    }
    const int count = view->split.count;
    const Lens lens = {canvas->size, moment->level->bounds, presentation.blend,
                       (float)view->ticks + presentation.blend, comfort.shake};
    scene_blend(&view->blended, moment->previous, moment->scene, lens.blend);
    canvas->opacity = 1;
    draw_zones(view,
               (Props){canvas, &view->scenery.palette, presentation.models, &view->blended,
                       &view->effects, .time = lens.time, comfort.flashes},
               lens);

    Hud hud = {canvas,
               moment->level,
               &view->blended,
               &moment->roster,
               hud_unit(canvas->size, count, comfort.hud_size),
               lens.time,
               .flashes = comfort.flashes};
    if (presentation.hud) {
        draw_huds(view, hud, lens);
    }
    canvas_clip(canvas, NULL);
    canvas->transform = PIXELS;
    canvas->opacity = 1 - split_merged(&view->split, lens.blend);
    if (count < layout_places(count) && canvas->opacity > 0) {
        draw_minimap(&hud, &view->map, layout_view(canvas->size, count, count));
    }
    draw_dividers(canvas, count, hud.unit);
    canvas->opacity = 1;
    if (presentation.hud) {
        hud_place(&hud, (Rect){{0, 0}, canvas->size}, PIXELS);
        draw_scoreboard(&hud);
        draw_feed(&hud, &view->feed);
    }
    canvas_clip(canvas, NULL);
    canvas->transform = PIXELS;
}
