#include "view/view.h"

#include "view/blend.h"
#include "view/hud/hud.h"
#include "view/hud/scoreboard.h"
#include "view/sports/draw_race.h"
#include "view/sports/hud_race.h"
#include "view/things/draw_bullets.h"
#include "view/things/draw_entities.h"
#include "view/variants/darkness.h"
#include "view/variants/draw_variants.h"
#include "view/variants/draw_waves.h"

/* A client's predicted tick may step back a little; a new match steps back a lot. */
enum {
    LONGEST_REWIND = SECONDS(0.5),
    LONGEST_SKIP = SECONDS(0.2) /* any longer, and what changed meanwhile is not shown changing */
};

static const float DIVIDER_WIDTH = 8;
static const float SHORTEST_SMOOTH_VIEW = 500; /* in pixels */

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

void view_step(View *view, const Moment *moment, const Audience *audience, ViewOptions options)
{
    const Scene *scene = moment->scene;
    if (is_stale(view, moment) || scene->tick < view->last_scene_tick - LONGEST_REWIND) {
        view_clear(view);
        view->scenery = scenery_create(moment->level, scene->rules.seed);
        view->level_serial = moment->level_serial;
    }
    const bool jumped =
        view->last_scene_tick == 0 || abs(scene->tick - view->last_scene_tick) > LONGEST_SKIP;
    rock_step(view->scenery.rock, &scene->broken, jumped ? NULL : &view->effects.particles);
    view->scenery.tick = scene->tick;
    area_states_step(&view->scenery.areas, moment->level, scene);
    view->ticks++;
    view->last_scene_tick = scene->tick;
    view->audience = *audience;
    effects_step(&view->effects, moment->level, &view->scenery.palette, scene);
    kill_feed_step(&view->feed, scene);
    split_step(&view->split, moment, audience, options);
    bool frozen = false;
    for (int i = 0; i < view->split.count; i++) {
        frozen |= view->split.panes[i].frozen_ticks > 0;
    }
    if (!frozen) {
        scene_copy(&view->frozen, scene);
    }
}

/* The sky is composed for the whole of `frame`, which grows to fill the screen as views merge, so
 * that their skies meet too. */
static void draw_scene(View *view, Props props, Rect frame, Transform transform, float blend)
{
    Canvas *canvas = props.canvas;
    for (int i = 0; i < view->audience.count; i++) {
        props.viewers |= 1u << view->audience.seats[i];
    }
    canvas->transform = transform;
    props.area = transform_rect(transform_inverse(transform), frame);
    draw_world(canvas, &view->scenery, props.area, props.time);
    canvas_flush(canvas);
    particles_draw_behind(&view->effects.particles, canvas, props.area, blend, props.flashes);
    draw_elements(&props);
    draw_race_ghost(&props);
    draw_entities(&props);
    draw_darkness(&props);
    draw_variant_marks(&props);
    draw_bullets(&props);
    particles_draw(&view->effects.particles, canvas, props.area, blend, props.flashes);
}

static void draw_panes(View *view, Props props, Lens lens)
{
    const Split *split = &view->split;
    const float merged = split_merged(split, lens.blend);
    props.seat = split->panes[0].followed;
    props.merged = merged == 1;
    if (merged == 1 || split->count == 1) {
        props.scene =
            split->count == 1 && split->panes[0].frozen_ticks > 0 ? &view->frozen : props.scene;
        canvas_clip(props.canvas, &(Rect){{0, 0}, lens.screen});
        draw_scene(view, props, (Rect){{0, 0}, lens.screen}, split_transform(split, 0, lens),
                   lens.blend);
        return;
    }
    for (int i = 0; i < layout_places(split->count); i++) {
        const int pane = mini(i, split->count - 1);
        if (pane == i || merged > 0) {
            props.scene =
                split->panes[pane].frozen_ticks > 0 && merged == 0 ? &view->frozen : &view->blended;
            props.seat = split->panes[pane].followed;
            props.is_split = true;
            const Rect pixels = layout_view(lens.screen, split->count, i);
            canvas_clip(props.canvas, &pixels);
            draw_scene(view, props,
                       (Rect){vec2_scale(pixels.min, 1 - merged),
                              vec2_lerp(pixels.max, lens.screen, merged)},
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
        canvas_rect(canvas, (Rect){{0, first.max.y - 1}, {canvas->size.x, first.max.y + 1}}, MUTED);
    }
    /* Where dark rock meets dark rock, a dark bar alone would leave two views looking like one. */
    if (count > 1) {
        canvas_rect(canvas, (Rect){{first.max.x - 1, 0}, {first.max.x + 1, canvas->size.y}}, MUTED);
    }
}

/* In one picture the area is the whole screen, but the world still lies as this pane has it. */
static void turn_to_pane(Hud *hud, const View *view, int index, Lens lens)
{
    const Audience *audience = &view->audience;
    const bool has_keys = index < audience->count && audience->keys[index].labels[KEY_FIRE][0];
    hud->seat = view->split.panes[index].seat;
    hud->viewers = 1u << hud->seat;
    hud->keys = has_keys ? &audience->keys[index] : NULL;
    hud->tip = audience->tips[index];
    hud->bearing = &audience->bearings[hud->seat];
    hud->hurt = view->effects.seats[hud->seat].hurt;
    hud_place(hud,
              hud->shared ? (Rect){{0, 0}, lens.screen}
                          : layout_view(lens.screen, view->split.count, index),
              split_transform(&view->split, index, lens));
    hud_dock(hud, view->split.count, index);
}

static void draw_for_each(const View *view, Hud hud, Lens lens, void (*draw)(const Hud *))
{
    for (int i = 0; i < view->split.count; i++) {
        turn_to_pane(&hud, view, i, lens);
        if (hud.scene->seats[hud.seat].status != STATUS_ABSENT) {
            draw(&hud);
        }
    }
}

static void draw_pointers(const View *view, Hud hud, Lens lens)
{
    for (int i = 0; i < (hud.shared ? 1 : view->split.count); i++) {
        turn_to_pane(&hud, view, i, lens);
        for (int other = 1; hud.shared && other < view->split.count; other++) {
            hud.viewers |= 1u << view->split.panes[other].seat;
        }
        draw_hud_countdown(&hud);
        draw_hud_tags(&hud);
        draw_hud_arrows(&hud);
    }
}

/* In order of importance, since each part gives way to those before it. While views merge or part,
 * one layout fades out and the other in; only a hijack's warning cannot wait. */
static void draw_huds(const View *view, Hud hud, Lens lens)
{
    const int count = view->split.count;
    const float merged = count > 1 ? split_merged(&view->split, lens.blend) : 0;
    const float settled = absf(2 * merged - 1);
    Canvas *canvas = hud.canvas;
    Hud board = hud;
    hud.shared = merged > 0.5f;
    hud.unit = hud.shared ? hud_shared_unit(lens.screen, count, hud.unit) : hud.unit;
    canvas->opacity = settled;
    draw_for_each(view, hud, lens, draw_hud_alarm);
    draw_for_each(view, hud, lens, draw_hud_panel);
    canvas->opacity = 1;
    hud_place(&board, (Rect){{0, 0}, lens.screen}, PIXELS);
    draw_scoreboard(&board);
    draw_race_notice(&board);
    draw_hud_wave(&board);
    draw_hud_variants(&board);
    draw_for_each(view, hud, lens, draw_hud_hijack);
    canvas->opacity = settled;
    draw_for_each(view, hud, lens, draw_hud_prompts);
    draw_for_each(view, hud, lens, draw_hud_race);
    turn_to_pane(&hud, view, mini(count - 1, 1), lens);
    draw_kill_feed(&hud, &view->feed);
    canvas->opacity = settled * settled;
    draw_pointers(view, hud, lens);
    canvas->opacity = 1;
}

void view_draw(View *view, Canvas *canvas, const Moment *moment, Presentation presentation)
{
    const ViewOptions options = presentation.view_options;
    if (is_stale(view, moment) || view->split.count == 0) {
        const Audience audience = view->audience;
        view_step(view, moment, &audience, options);
    }
    const int count = view->split.count;
    const float unit = hud_unit(canvas->size, count, options.hud_size);
    const float keys_shown = view->audience.keys[0].labels[KEY_FIRE][0]
                                 ? hud_room_for_controls(moment->scene, presentation.blend)
                                 : 0;
    const Lens lens = {canvas->size,       moment->level->bounds,
                       presentation.blend, (float)view->ticks + presentation.blend,
                       options.shake,      hud_stage(canvas->size, count, unit, keys_shown)};
    view->lens = lens;
    scene_blend(&view->blended, moment->previous, moment->scene, lens.blend);
    const Vec2 pane = rect_size(layout_view(canvas->size, count, 0));
    const bool crowded =
        count > 2 && split_merged(&view->split, lens.blend) < 1 && pane.y < SHORTEST_SMOOTH_VIEW;
    canvas->opacity = 1;
    canvas->smoothing = crowded || canvas->detail != DETAIL_HIGH ? SMOOTH_OUTLINES : SMOOTH_ALL;
    draw_panes(view,
               (Props){canvas, &view->scenery.palette, presentation.models, &view->blended,
                       &view->effects, .time = lens.time, options.flashes, .level = moment->level,
                       .ghost = presentation.ghost,
                       .race_clock = (float)(moment->scene->tick -
                                             rules_countdown(&moment->scene->rules) - 1) +
                                     lens.blend},
               lens);

    Claims claims = {0};
    const Hud hud = {canvas,
                     moment->level,
                     &view->blended,
                     &moment->roster,
                     unit,
                     lens.time,
                     .flashes = options.flashes,
                     &claims,
                     .ghost = presentation.ghost};
    canvas_clip(canvas, NULL);
    canvas->transform = PIXELS;
    canvas->opacity = 1 - split_merged(&view->split, lens.blend);
    if (count < layout_places(count) && canvas->opacity > 0) {
        draw_minimap(&hud, &view->map, &view->scenery, layout_view(canvas->size, count, count));
    }
    draw_dividers(canvas, count, hud.unit);
    canvas->opacity = 1;
    if (presentation.hud) {
        draw_huds(view, hud, lens);
    }
    canvas_clip(canvas, NULL);
    canvas->transform = PIXELS;
    canvas->smoothing = SMOOTH_ALL;
}

bool view_find_seat(const View *view, int seat, Vec2 *pixel)
{
    const Thing *body = scene_find_thing(&view->blended, view->blended.seats[seat].thing_id);
    Lens lens = view->lens;
    lens.shake = 0;
    for (int i = 0; i < view->split.count && lens.screen.x > 0; i++) {
        if (view->split.panes[i].seat == seat && body) {
            const float drop = body->kind == ENTITY_PILOT ? GUN_BELOW_HEAD - body->size.y / 2 : 0;
            *pixel = transform_point(split_transform(&view->split, i, lens),
                                     vec2(body->position.x, body->position.y + drop));
            return true;
        }
    }
    return false;
}
