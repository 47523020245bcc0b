#include "view/variants/draw_variants.h"

#include "base/trig.h"
#include "game/modes/ghosts.h"
#include "game/variants/timings.h"
#include "view/rock/areas.h"

enum {
    GUST_SHOW_TICKS = 18,
    HEM_POINTS = 7
};

static const float MARK_HEIGHT = 34; /* beside the top of a body, clear of its badge and name */

void draw_elements(const Props *props)
{
    const Scene *scene = props->scene;
    const Rect bounds = props->level->bounds;
    const Outlook outlook = {props->canvas, props->level, props->palette,  props->area,
                             scene->tick,   props->time,  &(AreaStates){0}};
    const Rect reach = rect_union(rect_grow(props->area, 4 * TILE_SIZE), bounds);
    if (scene->variants.lava_depth > 0) {
        const float top = bounds.max.y - scene->variants.lava_depth;
        const Placement lava = {.kind = ENTITY_LAVA,
                                .position = {reach.min.x, top},
                                .width = rect_size(reach).x,
                                .height = reach.max.y - top};
        draw_lava(&outlook, &lava, placement_footprint(&lava));
    }
    const float wind = elements_wind(&scene->rules.tuning.elements, scene->tick);
    if (wind != 0) {
        const float opacity = props->canvas->opacity;
        props->canvas->opacity *= absf(wind) / scene->rules.tuning.elements.gale;
        draw_wind(&outlook,
                  &(Placement){.kind = ENTITY_WIND,
                               .direction = wind > 0 ? DIRECTION_RIGHT : DIRECTION_LEFT,
                               .amount = 1},
                  bounds);
        props->canvas->opacity = opacity;
    }
}

static void draw_crown(const Props *props, Vec2 at)
{
    const Pose pose = pose_at(at, -0.3f, props_at_least(props, 17, 9));
    canvas_glow(props->canvas, at, 60, colour_fade(OBJECTIVE, 0.6f));
    fill_outlined(props->canvas,
                  polygon_posed(pose, POLYGON({-0.8f, 0.7f}, {-1.1f, -0.6f}, {-0.45f, 0},
                                              {0, -0.9f}, {0.45f, 0}, {1.1f, -0.6f}, {0.8f, 0.7f})),
                  OBJECTIVE);
}

static void draw_bomb(const Props *props, Vec2 at, int ticks_left)
{
    Canvas *canvas = props->canvas;
    const float left = share(ticks_left, POTATO_TICKS);
    const float alarm = props_pulse(props, left < 0.3f ? 0.6f : 0.15f);
    const float radius = props_at_least(props, 21, 12) * (1 + 0.12f * alarm);
    const Vec2 spark = vec2_add(at, vec2(radius * 0.9f, -radius * 1.3f));
    canvas_glow(canvas, at, 5 * radius, colour_fade(HOSTILE, 0.4f + 0.4f * alarm));
    stroke(canvas, at, spark, radius / 4, PAPER);
    fill_disc(canvas, spark, radius * (0.2f + 0.15f * alarm), FLAME);
    fill_disc(canvas, at, radius, INK);
    stroke_arc(canvas, at, radius, 0, 1, radius / 5, HOSTILE);
    text_printf(canvas, at, (TextStyle){radius * 1.15f, PAPER, ALIGN_CENTRE, .face = FACE_DISPLAY},
                "%d", mini((ticks_left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND, 9));
}

/* It shows only once the wait is half gone, and closes in. */
static void draw_stillness(const Props *props, const Thing *body, float stillness)
{
    const float closed = 2 * stillness - 1;
    for (int arc = 0; arc < 4 && closed > 0; arc++) {
        stroke_arc(props->canvas, body->position, body->size.y * lerpf(1.9f, 0.8f, closed),
                   PI / 2 * (float)arc + closed, 0.12f + 0.13f * closed, 4,
                   colour_fade(HOSTILE, closed));
    }
}

static void draw_ghost(const Props *props, int seat)
{
    Canvas *canvas = props->canvas;
    const SceneSeat *ghost = &props->scene->seats[seat];
    const Colour colour = side_colour(&props->scene->rules, seat);
    const float sway = props->time * 0.1f + (float)seat;
    const Pose pose = pose_at(vec2(ghost->position.x, ghost->position.y + 3 * sinf(sway)),
                              ghost->velocity.x * 0.04f, props_at_least(props, 25, 11));
    Polygon sheet = POLYGON({-1, -0.2f}, {-0.8f, -0.8f}, {-0.3f, -1.1f}, {0.3f, -1.1f},
                            {0.8f, -0.8f}, {1, -0.2f});
    for (int i = 0; i < HEM_POINTS; i++) {
        sheet.corners[sheet.count++] =
            vec2(1 - 2 * (float)i / (HEM_POINTS - 1),
                 (i % 2 == 0 ? 1.2f : 0.85f) + 0.1f * sinf(2 * sway + (float)i));
    }
    const bool ready = ghost->dash_charge >= 1;
    if (props->viewers >> seat & 1) {
        canvas_glow(canvas, ghost->position, 90, colour_fade(colour, 0.5f));
    }
    fill(canvas, polygon_posed(pose, sheet),
         colour_fade(colour_mix(colour, WHITE, 0.45f), ready ? 0.72f : 0.48f));
    for (int eye = -1; eye <= 1; eye += 2) {
        const Vec2 at = {0.38f * (float)eye + ghost->velocity.x * 0.02f, -0.3f};
        fill_disc(canvas, pose_point(pose, at), vec2_length(pose.x) / 5, colour_fade(INK, 0.75f));
    }
    const float spread = ghost->dash_charge * GHOST_GUST_TICKS / GUST_SHOW_TICKS;
    if (spread < 1) {
        stroke_arc(canvas, ghost->position, GHOST_GUST_REACH * sqrtf(spread), 0, 1, 7,
                   colour_fade(colour_mix(colour, WHITE, 0.5f), 0.8f * (1 - spread)));
    }
}

void draw_variant_marks(const Props *props)
{
    const Scene *scene = props->scene;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Thing *body = scene_find_thing(scene, scene->seats[seat].thing_id);
        if (scene->seats[seat].ghost) {
            draw_ghost(props, seat);
        }
        if (!body) {
            continue;
        }
        const float aside = body->size.x / 2 + props_at_least(props, 26, 20);
        const float y = body->position.y - MARK_HEIGHT;
        draw_stillness(props, body, scene->seats[seat].stillness);
        if (scene->variants.crowned >> seat & 1) {
            draw_crown(props, vec2(body->position.x - aside, y));
        }
        if (scene->variants.bombed >> seat & 1) {
            draw_bomb(props, vec2(body->position.x + aside, y), scene->variants.bomb_ticks);
        }
    }
}
