#include "view/things/draw_entities.h"

#include "base/trig.h"
#include "view/gfx/noise.h"
#include "view/rock/areas.h"
#include "view/world/draw_tiles.h"

static const float STRIPE_SPACING = 20;
static const float BRACKET_SPACING = 64;

static void draw_lit_top(Canvas *canvas, Rect box, Colour colour)
{
    canvas_rect(canvas, (Rect){box.min, {box.max.x, box.min.y + 4}}, colour);
}

static void draw_stripes(Canvas *canvas, Rect band, Colour colour)
{
    const float slant = rect_size(band).y * 0.7f;
    const int count = (int)((rect_size(band).x - slant + STRIPE_SPACING / 2) / STRIPE_SPACING);
    const float start = rect_centre(band).x - (((float)count - 0.5f) * STRIPE_SPACING + slant) / 2;
    for (int i = 0; i < count; i++) {
        const float x = start + (float)i * STRIPE_SPACING;
        fill(canvas,
             POLYGON({x + slant, band.min.y}, {x + slant + STRIPE_SPACING / 2, band.min.y},
                     {x + STRIPE_SPACING / 2, band.max.y}, {x, band.max.y}),
             colour);
    }
}

void draw_block(const Props *props, const Thing *block)
{
    const Rect box = thing_box(block);
    const Rect inner = rect_grow(box, -11);
    const Colour face = colour_mix(props->palette->tile, props->palette->tile_rim, 0.2f);
    draw_panel(props->canvas, box, face);
    canvas_rect(props->canvas, inner, colour_shade(face, 0.62f));
    stroke(props->canvas, inner.min, inner.max, 7, face);
    stroke(props->canvas, vec2(inner.min.x, inner.max.y), vec2(inner.max.x, inner.min.y), 7, face);
    draw_lit_top(props->canvas, box, props->palette->tile_rim);
}

void draw_platform(const Props *props, const Thing *platform)
{
    Canvas *canvas = props->canvas;
    const Rect box = thing_box(platform);
    const Colour body = colour_mix(props->palette->tile, props->palette->lamp, 0.25f);
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 jet = {platform->position.x + (platform->size.x / 2 - 28) * (float)side,
                          box.max.y};
        canvas_glow(canvas, vec2(jet.x, jet.y + 6), 42 + 4 * sinf(props->time * 0.9f),
                    colour_fade(props->palette->lamp, 0.7f));
        fill(canvas, POLYGON({jet.x - 7, jet.y}, {jet.x + 7, jet.y}, {jet.x, jet.y + 12}),
             props->palette->tile_rim);
    }
    fill_outlined(canvas,
                  POLYGON(box.min, {box.max.x, box.min.y}, {box.max.x, box.max.y - 9},
                          {box.max.x - 9, box.max.y}, {box.min.x + 9, box.max.y},
                          {box.min.x, box.max.y - 9}),
                  body);
    draw_stripes(canvas, rect_grow(box, -10), colour_shade(OBJECTIVE, 0.85f));
    draw_lit_top(canvas, box, props->palette->tile_rim);
}

void draw_ledge(const Props *props, const Thing *ledge)
{
    const Rect box = thing_box(ledge);
    const Rect seen = {{maxf(box.min.x, props->area.min.x), box.min.y},
                       {minf(box.max.x, props->area.max.x), box.max.y - 3}};
    const int trusses = maxi((int)(2 * ledge->size.x / BRACKET_SPACING), 1);
    const float span = ledge->size.x / (float)trusses;
    for (int i = (int)((seen.min.x - box.min.x) / span);
         i < trusses && box.min.x + (float)i * span < seen.max.x; i++) {
        const float left = box.min.x + (float)i * span;
        const Vec2 tip = {left + span / 2, box.max.y + 7};
        if (props->canvas->smoothing != SMOOTH_ALL) {
            draw_chevron(props->canvas, vec2(tip.x, tip.y + 2), vec2(0, 1), span / 2,
                         props->palette->tile);
            continue;
        }
        stroke(props->canvas, vec2(left + 2, seen.max.y - 2), tip, 3, props->palette->tile);
        stroke(props->canvas, vec2(left + span - 2, seen.max.y - 2), tip, 3, props->palette->tile);
    }
    /* A shadow sets it off from a daylit sky. */
    canvas_rect(props->canvas, rect_move(seen, vec2(0, 5)), colour_fade(INK, 0.6f));
    canvas_rect(props->canvas, seen, colour_shade(props->palette->tile, 1.25f));
    draw_lit_top(props->canvas, seen, props->palette->tile_rim);
}

/* From the middle of its hitbox, with -y the way that it points. The hitbox tells which axis that
 * is, since in old replays, where all stood upright, the angle is 0. */
static Pose pointing_pose(const Thing *thing)
{
    const Vec2 aim = vec2_from_angle(thing->angle);
    const Vec2 up = thing->size.x >= thing->size.y ? vec2(0, aim.y > 0.5f ? 1 : -1)
                                                   : vec2(aim.x < 0 ? -1 : 1, 0);
    return (Pose){thing->position, {-up.y, up.x}, {-up.x, -up.y}};
}

void draw_spring(const Props *props, const Thing *spring)
{
    Canvas *canvas = props->canvas;
    const Pose pose = pointing_pose(spring);
    const Vec2 half = vec2_scale(ENTITY_KINDS[ENTITY_SPRING].size, 0.5f);
    const float top = -half.y - 26 * spring->progress;
    canvas_glow(canvas, pose_point(pose, vec2(0, top)), 60,
                colour_fade(ACCENT, 0.35f + 0.5f * spring->progress));
    for (int coil = 0; coil < 4; coil++) {
        const float side = coil & 1 ? -13 : 13;
        stroke(canvas, pose_point(pose, vec2(-side, lerpf(top, half.y, (float)coil / 4))),
               pose_point(pose, vec2(side, lerpf(top, half.y, (float)(coil + 1) / 4))), 3.5f,
               STEEL);
    }
    fill_outlined(
        canvas,
        polygon_posed(pose, polygon_chamfered((Rect){{-half.x, top - 2}, {half.x, top + 6}}, 3)),
        PAPER);
    for (int arrow = 0; arrow < 2; arrow++) {
        const float rise = fmodf(props->time * 0.02f + 0.5f * (float)arrow, 1);
        draw_chevron(canvas, pose_point(pose, vec2(0, top - 18 - 34 * rise)),
                     vec2_scale(pose.y, -1), 14, colour_fade(ACCENT, 1 - rise));
    }
}

void draw_spikes(const Props *props, const Thing *spikes)
{
    const Pose pose = pointing_pose(spikes);
    const Rect box = rect_grow(rect_around(vec2(0, 0), ENTITY_KINDS[ENTITY_SPIKES].size), 3);
    const float width = rect_size(box).x / 4;
    canvas_glow(props->canvas, spikes->position, 52, colour_fade(HOSTILE, 0.3f));
    for (int i = 0; i < 4; i++) {
        const Vec2 left = {box.min.x + width * (float)i, box.max.y - 3};
        const Vec2 tip = {left.x + width / 2, box.min.y - 2};
        fill_outlined(props->canvas,
                      polygon_posed(pose, POLYGON(left, tip, {left.x + width, left.y})),
                      colour_shade(HOSTILE, 0.7f));
        fill(props->canvas, polygon_posed(pose, POLYGON(left, tip, {tip.x, left.y})),
             colour_mix(HOSTILE, WHITE, 0.25f));
    }
}

void draw_breakable(const Props *props, const Thing *breakable)
{
    static const Segment CRACKS[] = {
        {{-4, -30}, {4, -10}}, {{4, -10}, {-8, 6}},  {{-8, 6}, {2, 30}},     {{4, -10}, {30, -2}},
        {{-8, 6}, {-30, -4}},  {{-3, 18}, {22, 14}}, {{-18, 1}, {-20, -24}}, {{18, -6}, {24, -28}}};
    Canvas *canvas = props->canvas;
    const Rect box = thing_box(breakable);
    const Colour face = colour_mix(props->palette->tile, RGB(0xb9783f), 0.5f);
    const Pose pose = pose_at(breakable->position,
                              PI / 2 * floorf(4 * noise((int)box.min.x, (int)box.min.y, 1)), 1);
    if (breakable->flags & THING_ABSENT) {
        const float nearly = maxf(breakable->progress * 8 - 7, 0);
        stroke_around(canvas, polygon_chamfered(rect_grow(box, -5), 6), 2,
                      colour_fade(face, 0.14f + 0.7f * nearly));
        return;
    }
    draw_panel(canvas, box, colour_mix(face, WHITE, props_flash(props, breakable)));
    for (int i = 0; i < 3 + (int)((1 - breakable->health) * 7) && i < COUNT_OF(CRACKS); i++) {
        stroke(canvas, pose_point(pose, CRACKS[i].from), pose_point(pose, CRACKS[i].to), 2.5f,
               colour_shade(face, 0.4f));
    }
}

void draw_pad(const Props *props, const Thing *pad)
{
    Canvas *canvas = props->canvas;
    const Rect box = thing_box(pad);
    const Colour beam = colour_fade(ACCENT, 0.06f + 0.3f * pad->progress);
    canvas_gradient(canvas,
                    (Rect){{box.min.x + 14, box.min.y - 60 - 70 * pad->progress},
                           {box.max.x - 14, box.min.y + 4}},
                    colour_fade(beam, 0), beam);
    fill_outlined(canvas,
                  POLYGON({box.min.x + 8, box.min.y + 3}, {box.max.x - 8, box.min.y + 3}, box.max,
                          {box.min.x, box.max.y}),
                  props->palette->tile);
    for (int light = 0; light < 5; light++) {
        const bool lit = (int)(props->time / 10) % 3 == 2 - abs(light - 2);
        canvas_rect(canvas,
                    rect_around(vec2(pad->position.x + 22 * (float)(light - 2), box.min.y + 7),
                                vec2(12, 4)),
                    colour_fade(ACCENT, lit ? 1 : 0.4f));
    }
}
