#include "view/things/draw_objectives.h"

#include "base/trig.h"
#include "view/gfx/widgets.h"
#include "view/links/draw_devices.h"
#include "view/world/draw_tiles.h"

void draw_gem(Canvas *canvas, Vec2 at, float radius, float turn)
{
    const Pose pose = pose_at(at, 0, radius);
    const float ridge = 0.62f * sinf(fmodf(turn, PI) - PI / 2);
    fill_outlined(canvas, polygon_posed(pose, POLYGON({0, -1}, {0.64f, 0}, {0, 1}, {-0.64f, 0})),
                  OBJECTIVE);
    fill(canvas, polygon_posed(pose, POLYGON({0, -1}, {0.64f, 0}, {ridge, 0})), WHITE);
    fill(canvas, polygon_posed(pose, POLYGON({0, 1}, {-0.64f, 0}, {ridge, 0})), RGB(0xe0a93c));
}

/* It hangs in a cradle of its carrier's colour, which goes as it is shot. */
static void draw_towed_core(const Props *props, const Thing *core)
{
    const float width = props_at_least(props, 4, 2);
    const Colour cradle = side_colour(&props->scene->rules, core->seat);
    const float gap = 0.04f + 0.2f * (1 - core->health);
    canvas_glow(props->canvas, core->position, 130, colour_fade(OBJECTIVE, 0.8f));
    draw_gem(props->canvas, core->position, 23, props->time * 0.1f);
    for (int arc = 0; arc < 3; arc++) {
        stroke_arc(props->canvas, core->position, 29, props->time * 0.05f + TAU * (float)arc / 3,
                   1.0f / 3 - gap, width, colour_mix(cradle, WHITE, props_flash(props, core)));
    }
}

void draw_core(const Props *props, const Thing *core)
{
    const bool carried = core->flags & THING_CARRIED;
    Vec2 at = {core->position.x, core->position.y + 3 * sinf(props->time * 0.06f)};
    if (core->flags & THING_ABSENT) {
        stroke_arc(props->canvas, core->position, 24, -PI / 2, core->progress, 3,
                   colour_fade(OBJECTIVE, 0.6f));
        return;
    }
    if (core->flags & THING_TOWED) {
        draw_towed_core(props, core);
        return;
    }
    if (carried) {
        const Vec2 orbit = {44 * cosf(props->time * 0.08f), 20 * sinf(props->time * 0.08f) - 10};
        at = vec2_add(core->position, orbit);
    }
    canvas_glow(props->canvas, at, carried ? 100 : 130, colour_fade(OBJECTIVE, 0.7f));
    draw_gem(props->canvas, at, carried ? 17 : 25, props->time * 0.04f);
    if (core->flags & THING_ACTIVE && !carried) {
        stroke_arc(props->canvas, at, 36, -PI / 2, 1 - core->progress, 3, OBJECTIVE);
    }
}

void draw_base(const Props *props, const Thing *base)
{
    Canvas *canvas = props->canvas;
    int owners[MAX_SEATS];
    int count = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        owners[count] = seat;
        count += base->variant >> seat & 1;
    }
    const float radius = base->size.x * 0.56f;
    const Colour first = count > 0 ? side_colour(&props->scene->rules, owners[0]) : MUTED;
    canvas_glow(canvas, base->position, 150, colour_fade(first, count > 0 ? 0.35f : 0.1f));
    stroke_dashed_ring(canvas, base->position, radius - 14, props->time * -0.01f,
                       colour_fade(first, 0.6f));
    for (int clamp = 0; clamp < 4; clamp++) {
        const float angle = props->time * 0.004f + PI / 2 * (float)clamp;
        const Colour colour =
            count > 0 ? side_colour(&props->scene->rules, owners[clamp % count]) : MUTED;
        stroke_arc(canvas, base->position, radius, angle, 0.17f, 12, INK);
        stroke_arc(canvas, base->position, radius, angle + 0.03f, 0.16f, 7, colour);
    }
    if (base->progress > 0) {
        stroke_arc(canvas, base->position, radius + 18, -PI / 2, base->progress, 14, INK);
        stroke_arc(canvas, base->position, radius + 18, -PI / 2, base->progress, 9, OBJECTIVE);
    }
    for (int i = 0; i < count; i++) {
        const Vec2 at = vec2_along(base->position, vec2_from_angle(TAU * (float)i / (float)count),
                                   count > 1 ? 26 : 0);
        fill(canvas, seat_shape(owners[i], at, count > 1 ? 12 : 22),
             colour_fade(side_colour(&props->scene->rules, owners[i]), 0.7f));
    }
}

void draw_generator(const Props *props, const Thing *generator)
{
    Canvas *canvas = props->canvas;
    const Rect box = thing_box(generator);
    const Vec2 at = generator->position;
    const Colour steel = colour_mix(RGB(0x6a7199), WHITE, props_flash(props, generator));
    if (generator->flags & THING_ABSENT) {
        fill_outlined(canvas,
                      POLYGON({box.min.x, box.max.y}, {box.min.x + 5, at.y + 8},
                              {at.x - 6, at.y + 20}, {box.max.x - 9, at.y + 12}, box.max),
                      SLATE);
        return;
    }
    canvas_glow(canvas, at, 120, colour_fade(OBJECTIVE, 0.35f + 0.25f * props_pulse(props, 0.1f)));
    fill_outlined(canvas, polygon_chamfered(rect_around(at, vec2(34, 52)), 4), RGB(0x4a3c16));
    for (int coil = 0; coil < 4; coil++) {
        const float y = at.y + 20 - fmodf(props->time * 0.4f + 10 * (float)coil, 40);
        stroke(canvas, vec2(at.x - 15, y), vec2(at.x + 15, y), 4, OBJECTIVE);
    }
    for (int side = -1; side <= 1; side += 2) {
        const float way = (float)side;
        fill_outlined(canvas,
                      polygon_bar(vec2(at.x + 21 * way, box.min.y + 6),
                                  vec2(at.x + 21 * way, box.max.y - 6), 6),
                      colour_shade(steel, 0.7f));
        fill_outlined(canvas,
                      polygon_chamfered(rect_around(vec2(at.x, at.y + 26 * way), vec2(56, 12)), 4),
                      steel);
    }
    draw_meter(canvas, rect_around(vec2(at.x, box.min.y - 12), vec2(56, 5)), generator->health,
               OBJECTIVE);
}

void draw_exit(const Props *props, const Thing *way_out)
{
    Canvas *canvas = props->canvas;
    const Rect box = thing_box(way_out);
    const Rect gap = {{box.min.x + 10, box.min.y + 14}, {box.max.x - 10, box.max.y}};
    const bool open = way_out->flags & THING_ACTIVE;
    const Colour light = open ? HEALING : HOSTILE;
    canvas_glow(canvas, way_out->position, 170, colour_fade(light, open ? 0.6f : 0.12f));
    fill_outlined(canvas, polygon_chamfered(box, 9), colour_shade(props->palette->tile, 1.3f));
    canvas_gradient(canvas, gap, open ? colour_shade(light, 0.25f) : INK,
                    open ? colour_shade(light, 0.8f) : SLATE);
    canvas_rect(canvas, rect_around(vec2(way_out->position.x, box.min.y + 7), vec2(44, 5)), light);
    for (int i = 0; i < 4; i++) {
        const float rise = fmodf((open ? props->time * 0.012f : 0.12f) + 0.25f * (float)i, 1);
        const Vec2 tip = {way_out->position.x, lerpf(gap.max.y - 20, gap.min.y + 4, rise)};
        const Colour colour =
            open ? colour_fade(PAPER, sinf(rise * PI)) : colour_shade(props->palette->tile, 0.9f);
        stroke(canvas, vec2(tip.x - 26, tip.y + 14), tip, 6, colour);
        stroke(canvas, vec2(tip.x + 26, tip.y + 14), tip, 6, colour);
    }
}

void draw_door(const Props *props, const Thing *door)
{
    Canvas *canvas = props->canvas;
    const Rect box = thing_box(door);
    const Colour colour = keycard_colour(door->variant);
    const Placement *placement = scene_placement(props->level, door->placement);
    if (placement && placement->wired) {
        draw_shutter(props, door);
        return;
    }
    if (door->flags & THING_ABSENT) {
        stroke_around(canvas, polygon_chamfered(rect_grow(box, -4), 6), 2,
                      colour_fade(colour, 0.2f));
        return;
    }
    canvas_glow(canvas, door->position, 76, colour_fade(colour, 0.35f));
    draw_panel(canvas, box, colour_mix(props->palette->tile, colour, 0.25f));
    for (int side = -1; side <= 1; side += 2) {
        canvas_rect(canvas,
                    rect_around(vec2(door->position.x + 25 * (float)side, door->position.y),
                                vec2(5, door->size.y)),
                    colour);
    }
    fill_outlined(canvas, keycard_emblem(door->variant, door->position, 13),
                  door->flags & THING_ACTIVE ? PAPER : colour);
}

void draw_checkpoint(const Props *props, const Thing *checkpoint)
{
    Canvas *canvas = props->canvas;
    const bool lit = checkpoint->flags & THING_ACTIVE;
    const Vec2 foot = {checkpoint->position.x, thing_box(checkpoint).max.y};
    const Vec2 top = {foot.x, foot.y - 76};
    const Vec2 flag = {top.x + 2, lit ? top.y + 3 : top.y + 34};
    canvas_glow(canvas, top, 80, colour_fade(HEALING, lit ? 0.5f : 0));
    fill_outlined(canvas,
                  POLYGON(flag, {flag.x + 32, flag.y + 11 + 3 * sinf(props->time * 0.09f)},
                          {flag.x, flag.y + 22}),
                  lit ? HEALING : MUTED);
    fill_outlined(canvas, polygon_bar(foot, top, 4), STEEL);
    fill_outlined(canvas,
                  POLYGON({foot.x - 15, foot.y}, {foot.x - 8, foot.y - 8}, {foot.x + 8, foot.y - 8},
                          {foot.x + 15, foot.y}),
                  props->palette->tile);
}

/* A sign has no text here: the HUD shows its hint, with each player's own keys. */
void draw_sign(const Props *props, const Thing *sign)
{
    Canvas *canvas = props->canvas;
    const Vec2 at = {sign->position.x, sign->position.y - 6 + 2 * sinf(props->time * 0.05f)};
    const Polygon screen = polygon_chamfered(rect_around(at, vec2(34, 38)), 7);
    canvas_glow(canvas, at, 60, colour_fade(ACCENT, 0.3f));
    fill(canvas, screen, colour_fade(ACCENT, 0.16f));
    stroke_around(canvas, screen, 2, colour_fade(ACCENT, 0.7f));
    fill_disc(canvas, vec2(at.x, at.y - 9), 3, PAPER);
    stroke(canvas, vec2(at.x, at.y - 3), vec2(at.x, at.y + 12), 5, PAPER);
}
