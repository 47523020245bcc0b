#include "view/enemies/draw_enemies.h"

#include "base/trig.h"
#include "game/entities/guards/drills.h"
#include "view/gfx/widgets.h"
#include "view/things/draw_pilot.h"

static const float BARREL_TRAVEL = 9;

static void draw_cone(const Props *props, const Cone *cone, unsigned flags, float range)
{
    const Colour colour = flags & THING_ALERT       ? colour_fade(HOSTILE, 0.42f)
                          : flags & THING_SEARCHING ? colour_fade(RGB(0xffa95e), 0.28f)
                                                    : colour_fade(OBJECTIVE, 0.2f);
    Vertex last = {0};
    for (int ray = 0; ray < CONE_RAYS; ray++) {
        const float angle = cone->angle + cone->spread * (2 * (float)ray / (CONE_RAYS - 1) - 1);
        /* It never quite fades out, so that its far end can be seen. */
        const Vertex end = {vec2_along(cone->eye, vec2_from_angle(angle), cone->reach[ray]),
                            colour_fade(colour, 1 - 0.8f * cone->reach[ray] / range)};
        if (ray > 0) {
            canvas_triangle(props->canvas, (Vertex){cone->eye, colour}, last, end);
        }
        last = end;
    }
}

/* The cone gives way to a line, which turns white once it has stopped following. */
static void draw_laser(const Props *props, const Cone *cone, const Thing *sniper)
{
    const Drill *drill = guard_drill(ENTITY_SNIPER);
    const float charge = sniper->flags & THING_ALERT && sniper->progress < 1 ? sniper->progress : 0;
    const bool locked = charge > 1 - share(drill->lock_ticks,
                                           drill_warning_ticks(drill, &props->scene->rules.tuning));
    const Vec2 end =
        vec2_along(cone->eye, vec2_from_angle(cone->angle), cone->reach[CONE_RAYS / 2]);
    if (!(sniper->flags & THING_ALERT)) {
        draw_cone(props, cone, sniper->flags, drill->range);
    }
    stroke(props->canvas, cone->eye, end, 2 + 7 * charge,
           colour_fade(HOSTILE, 0.4f + 0.5f * charge));
    if (locked) {
        stroke(props->canvas, cone->eye, end, 3, WHITE);
    }
    canvas_glow(props->canvas, end, 20 + 40 * charge, HOSTILE);
}

void draw_cones(const Props *props)
{
    const Scene *scene = props->scene;
    for (const Cone *cone = scene->cones; cone < scene->cones + scene->cone_count; cone++) {
        const Thing *guard = scene_find_thing(scene, cone->thing_id);
        const float range = guard ? guard_drill(guard->kind)->range : 0;
        if (!guard || !rect_contains(rect_grow(props->area, range), cone->eye)) {
            continue;
        }
        if (guard->kind == ENTITY_SNIPER) {
            draw_laser(props, cone, guard);
        } else {
            draw_cone(props, cone, guard->flags, range);
        }
    }
}

void draw_mood(const Props *props, const Thing *guard)
{
    Canvas *canvas = props->canvas;
    const Vec2 above = {guard->position.x, thing_box(guard).min.y - 28};
    if (guard->flags & THING_ALERT) {
        const Pose pose = pose_at(above, 0, 1 + 0.6f * maxf(1 - 4 * guard->progress, 0));
        canvas_glow(canvas, above, 40, colour_fade(HOSTILE, 0.6f));
        fill_outlined(canvas,
                      polygon_posed(pose, POLYGON({-4.5f, -16}, {4.5f, -16}, {2, 2}, {-2, 2})),
                      HOSTILE);
        fill_outlined(canvas, polygon_regular(pose_point(pose, vec2(0, 10)), 4, 4, 0), HOSTILE);
    } else if (guard->flags & THING_SEARCHING) {
        stroke_arc(canvas, vec2(above.x, above.y - 8), 6.5f, -PI, 0.75f, 4, OBJECTIVE);
        stroke(canvas, vec2(above.x, above.y - 3.5f), vec2(above.x, above.y + 4), 4, OBJECTIVE);
        fill_disc(canvas, vec2(above.x, above.y + 10), 2.6f, OBJECTIVE);
    }
    if (guard->health < 1) {
        draw_meter(canvas, rect_around(vec2(above.x, above.y + 19), vec2(34, 4)), guard->health,
                   HOSTILE);
    }
}

void draw_eye(const Props *props, const Thing *guard, Vec2 at, float radius)
{
    const float anger = guard->flags & THING_ALERT ? guard->progress : 0;
    canvas_glow(props->canvas, at, 46 + 40 * anger, colour_fade(HOSTILE, 0.5f + 0.5f * anger));
    fill_outlined(props->canvas, polygon_regular(at, radius, 10, 0), HOSTILE);
    fill_disc(props->canvas, at, radius * (0.35f + 0.35f * anger), PAPER);
}

void draw_soldier(const Props *props, const Thing *soldier)
{
    Outfit outfit = outfit_for(NO_SEAT);
    outfit.flash = props_flash(props, soldier);
    outfit.recoil = effects_guard_recoil(props->effects, soldier);
    draw_pilot(props->canvas, soldier, outfit, props->time);
    draw_mood(props, soldier);
}

void draw_turret(const Props *props, const Thing *turret)
{
    Canvas *canvas = props->canvas;
    const Pose pose = pose_at(turret->position, turret->angle, 1);
    const Colour armour = colour_mix(ARMOUR, WHITE, props_flash(props, turret));
    const float kick = BARREL_TRAVEL * effects_guard_recoil(props->effects, turret);
    for (int corner = 0; corner < 4; corner++) {
        const Pose claw = pose_at(turret->position, PI / 4 + PI / 2 * (float)corner, 1);
        fill_outlined(canvas, polygon_posed(claw, POLYGON({16, -8}, {33, -4}, {33, 4}, {16, 8})),
                      colour_shade(armour, 0.6f));
    }
    for (int side = -1; side <= 1; side += 2) {
        fill_outlined(canvas,
                      polygon_posed(pose, polygon_bar(vec2(0, 6 * (float)side),
                                                      vec2(38 - kick, 6 * (float)side), 6)),
                      STEEL);
    }
    fill_outlined(canvas, polygon_regular(turret->position, 23, 8, turret->angle + PI / 8), armour);
    stroke_arc(canvas, turret->position, 16, turret->angle + PI / 2, 0.5f, 4, HOSTILE);
    draw_eye(props, turret, pose_point(pose, vec2(4, 0)), 7);
    draw_mood(props, turret);
}

void draw_drone(const Props *props, const Thing *drone)
{
    Canvas *canvas = props->canvas;
    const Pose pose = pose_at(drone->position, clampf(drone->velocity.x * 0.09f, -0.4f, 0.4f), 1);
    const Colour armour = colour_mix(ARMOUR, WHITE, props_flash(props, drone));
    const float kick = BARREL_TRAVEL * effects_guard_recoil(props->effects, drone);
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 hub = {25 * (float)side, -14};
        const float blade = 6 + 10 * absf(sinf(props->time * 0.9f + (float)side));
        fill_outlined(canvas, polygon_posed(pose, polygon_bar(vec2(8 * (float)side, -2), hub, 5)),
                      HOSTILE);
        stroke(canvas, pose_point(pose, vec2(hub.x - blade, hub.y - 5)),
               pose_point(pose, vec2(hub.x + blade, hub.y - 5)), 3, STEEL);
    }
    fill_outlined(canvas,
                  polygon_bar(drone->position,
                              vec2_along(drone->position, vec2_from_angle(drone->angle), 29 - kick),
                              6),
                  STEEL);
    fill_outlined(
        canvas,
        polygon_posed(pose, POLYGON({-19, -5}, {-10, -14}, {10, -14}, {19, -5}, {9, 16}, {-9, 16})),
        armour);
    draw_eye(props, drone, vec2_along(drone->position, vec2_from_angle(drone->angle), 4), 7);
    draw_mood(props, drone);
}
