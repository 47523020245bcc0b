/* The guards that each need an answer of their own. */
#include "view/enemies/draw_enemies.h"

#include "base/trig.h"
#include "game/physics/solids.h"
#include "view/things/draw_pilot.h"

#define DARK_ARMOUR RGB(0x3b3f63)
#define WASP_YELLOW RGB(0xffb92e)

enum {
    ARC_DOT_TICKS = 4
};

static const float FIGHTER_SIGHT = 380;

static bool is_warning(const Thing *guard)
{
    return guard->flags & THING_ALERT && guard->progress < 1;
}

/* Upright, with x the way that it faces and its origin at its feet. */
static Pose standing_pose(const Thing *guard, float lean)
{
    const float side = guard->flags & THING_FACES_LEFT ? -1 : 1;
    Pose pose = pose_at(vec2(guard->position.x, thing_box(guard).max.y), side * lean, 1);
    pose.x = vec2_scale(pose.x, side);
    return pose;
}

/* A ring of chevrons says that it would throw a hijacker off. */
void draw_fighter(const Props *props, const Thing *fighter)
{
    Canvas *canvas = props->canvas;
    const Vec2 nose = vec2_from_angle(fighter->angle);
    Thing hull = *fighter;
    hull.progress = 0;
    if (is_warning(fighter)) {
        const Colour sight = colour_fade(HOSTILE, 0.3f + 0.5f * fighter->progress);
        stroke_fading(
            canvas, (Vertex){fighter->position, sight},
            (Vertex){vec2_along(fighter->position, nose, FIGHTER_SIGHT), colour_fade(sight, 0)},
            14 - 10 * fighter->progress);
    }
    draw_ship(canvas, props->models, &hull,
              (Livery){HOSTILE, HOSTILE, effects_guard_recoil(props->effects, fighter),
                       .flash = props_flash(props, fighter)},
              props->time);
    draw_eye(props, fighter, vec2_along(fighter->position, nose, 4), 7);
    for (int arc = 0; arc < 4 && fighter->flags & THING_ACTIVE; arc++) {
        stroke_arc(canvas, fighter->position, 60, props->time * 0.05f + PI / 2 * (float)arc, 0.1f,
                   3, colour_fade(PAPER, 0.8f));
    }
    draw_mood(props, fighter);
}

static void draw_riot_shield(Canvas *canvas, Pose pose, Colour face)
{
    fill_outlined(
        canvas,
        polygon_posed(pose, POLYGON({-5, -36}, {5, -32}, {12, -14}, {12, 14}, {5, 29}, {-5, 31})),
        face);
    fill(canvas, polygon_posed(pose, POLYGON({-5, -36}, {0, -34}, {0, 30}, {-5, 31})),
         colour_shade(face, 0.6f));
    fill(canvas, polygon_posed(pose, POLYGON({1, -6}, {12, 2}, {12, 10}, {1, 2})), HOSTILE);
    fill(canvas, polygon_posed(pose, POLYGON({1, 8}, {11, 16}, {8, 22}, {1, 16})), HOSTILE);
}

void draw_warden(const Props *props, const Thing *warden)
{
    Canvas *canvas = props->canvas;
    const bool braced = warden->flags & THING_SHIELDED;
    const float crouch = warden->flags & THING_ALERT ? warden->progress : 0;
    const Pose feet = standing_pose(warden, 0);
    const Pose pose = standing_pose(warden, braced ? 0.3f * crouch : -0.25f);
    const Colour armour = colour_mix(ARMOUR, WHITE, props_flash(props, warden));
    const float stride = minf(absf(warden->velocity.x) * 4, 9) * sinf(warden->position.x * 0.16f);
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 foot = {(float)side * (stride + 6) - 3, -2};
        fill_outlined(canvas, polygon_posed(feet, polygon_bar(vec2(-3, -24), foot, 11)),
                      colour_shade(armour, side < 0 ? 0.5f : 0.75f));
    }
    fill_outlined(canvas,
                  polygon_posed(pose, POLYGON({-22, -48}, {-12, -56}, {10, -52}, {14, -38},
                                              {8, -18}, {-15, -18})),
                  armour);
    fill_outlined(canvas, polygon_posed(pose, polygon_chamfered((Rect){{-8, -68}, {12, -49}}, 5)),
                  DARK_ARMOUR);
    fill_outlined(canvas, polygon_posed(pose, POLYGON({-14, -68}, {6, -77}, {8, -68})), HOSTILE);
    fill(canvas, polygon_posed(pose, polygon_bar(vec2(0, -59), vec2(12, -59), 4)),
         braced ? colour_mix(HOSTILE, WHITE, crouch) : MUTED);
    fill_outlined(canvas, polygon_posed(pose, polygon_regular(vec2(-7, -43), 10, 6, 0)), HOSTILE);
    if (braced) {
        canvas_glow(canvas, pose_point(pose, vec2(26, -32)), 50 + 50 * crouch,
                    colour_fade(crouch > 0 ? HOSTILE : SHIELDING, 0.55f));
        draw_riot_shield(canvas, pose_within(pose, vec2(20, -32), -0.2f * crouch), PAPER);
    } else {
        draw_riot_shield(canvas, pose_within(feet, vec2(36, -8), -1.45f), MUTED);
    }
    for (int star = 0; star < 3 && !braced; star++) {
        const Vec2 orbit = vec2_from_angle(props->time * 0.15f + TAU * (float)star / 3);
        fill(canvas,
             polygon_regular(pose_point(pose, vec2(20 * orbit.x, 5 * orbit.y - 80)), 5, 4, 0),
             OBJECTIVE);
    }
    Thing tall = *warden;
    tall.size.y += 36;
    tall.flags &= braced ? ~0u : 0;
    draw_mood(props, &tall);
}

void draw_sniper(const Props *props, const Thing *sniper)
{
    Canvas *canvas = props->canvas;
    const Pose pose = standing_pose(sniper, 0);
    const Colour cloak = colour_mix(RGB(0x8c2f4d), WHITE, props_flash(props, sniper));
    const float flutter = 3 * sinf(props->time * 0.08f + sniper->position.x);
    const Vec2 shoulder = {sniper->position.x, thing_box(sniper).min.y + GUN_BELOW_HEAD};
    const float kick = 12 * effects_guard_recoil(props->effects, sniper);
    const Pose rifle =
        pose_at(vec2_along(shoulder, vec2_from_angle(sniper->angle), -kick), sniper->angle, 1);
    fill_outlined(canvas, polygon_posed(pose, polygon_bar(vec2(4, -22), vec2(10, -1), 7)),
                  DARK_ARMOUR);
    fill_outlined(canvas,
                  polygon_posed(pose, POLYGON({-6, -46}, {8, -44}, {8, -16}, {-4, -1},
                                              {-24 - flutter, -3}, {-16, -28})),
                  cloak);
    fill(canvas, polygon_posed(pose, POLYGON({-6, -40}, {-8, -2}, {-24 - flutter, -3}, {-16, -28})),
         colour_shade(cloak, 0.65f));
    fill_outlined(
        canvas, polygon_posed(pose, POLYGON({-20, -66}, {4, -63}, {13, -53}, {8, -42}, {-9, -43})),
        cloak);
    fill(canvas, polygon_posed(pose, POLYGON({1, -58}, {11, -53}, {7, -45}, {0, -46})), INK);
    fill_outlined(canvas, polygon_posed(rifle, polygon_bar(vec2(10, 0), vec2(62, 0), 4)), STEEL);
    fill_outlined(canvas, polygon_posed(rifle, polygon_bar(vec2(-10, 0), vec2(26, 0), 8)),
                  DARK_ARMOUR);
    fill_outlined(canvas, polygon_posed(rifle, polygon_bar(vec2(56, 0), vec2(66, 0), 8)), HOSTILE);
    draw_eye(props, sniper, pose_point(pose, vec2(7, -52)), 4);
    draw_mood(props, sniper);
}

void draw_shell_arc(const Props *props, Vec2 from, float angle, float strength)
{
    const WeaponTuning *shell = &props->scene->rules.tuning.weapons[WEAPON_SHELL];
    const Colour colour = colour_fade(HOSTILE, 0.2f + 0.7f * strength);
    Solids solids = solids_as_placed(props->level);
    solids.broken = &props->scene->broken;
    Vec2 velocity = vec2_scale(vec2_from_angle(angle), shell->speed);
    for (int tick = 0; tick < shell->flight_ticks; tick += ARC_DOT_TICKS) {
        const float fall = shell->gravity * ARC_DOT_TICKS;
        const Vec2 chord = vec2_scale(vec2(velocity.x, velocity.y + fall / 2), ARC_DOT_TICKS);
        const Hit hit = solids_ray(&solids, from, chord);
        from = vec2_along(from, chord, hit.t);
        velocity.y += fall;
        if (hit.blocked) {
            stroke_dashed_ring(props->canvas, from, 0.6f * shell->blast_radius, 0, colour);
            return;
        }
        fill(props->canvas, polygon_regular(from, 5, 4, vec2_angle(chord)), colour);
    }
}

void draw_mortar(const Props *props, const Thing *mortar)
{
    Canvas *canvas = props->canvas;
    const Pose base = pose_at(vec2(mortar->position.x, thing_box(mortar).max.y), 0, 1);
    const Pose tube = pose_at(mortar->position, mortar->angle, 1);
    const Colour armour = colour_mix(ARMOUR, WHITE, props_flash(props, mortar));
    const float length = 44 - 16 * effects_guard_recoil(props->effects, mortar);
    fill_outlined(canvas,
                  polygon_posed(tube, POLYGON({0, -10}, {length, -15}, {length, 15}, {0, 10})),
                  STEEL);
    fill_outlined(canvas,
                  polygon_posed(tube, polygon_bar(vec2(length - 7, 0), vec2(length, 0), 34)),
                  HOSTILE);
    fill_outlined(canvas,
                  polygon_posed(base, POLYGON({-27, -8}, {-20, -27}, {-8, -34}, {8, -34}, {20, -27},
                                              {27, -8})),
                  armour);
    fill_outlined(canvas, polygon_posed(base, POLYGON({-36, 0}, {-29, -11}, {29, -11}, {36, 0})),
                  DARK_ARMOUR);
    draw_eye(props, mortar, pose_point(base, vec2(0, -21)), 6);
    Thing tall = *mortar;
    tall.size.y += 44;
    draw_mood(props, &tall);
}

void draw_mortar_arcs(const Props *props)
{
    const Scene *scene = props->scene;
    for (const Thing *thing = scene->things; thing < scene->things + scene->thing_count; thing++) {
        if (thing->kind == ENTITY_MORTAR && is_warning(thing)) {
            draw_shell_arc(props, thing->position, thing->angle, thing->progress);
        }
    }
}

/* Its belly is the bomb, and swells and blinks once it is roused. */
void draw_wasp(const Props *props, const Thing *wasp)
{
    Canvas *canvas = props->canvas;
    const float anger = wasp->flags & THING_ALERT ? wasp->progress : 0;
    const Vec2 at = {wasp->position.x,
                     wasp->position.y + 4 * sinf(props->time * 0.07f + (float)(wasp->id % 7))};
    Pose pose = pose_at(at, wasp->angle, 1);
    pose.y = vec2_scale(pose.y, wasp->flags & THING_FACES_LEFT ? -1 : 1);
    const Pose belly = pose_within(pose, vec2(-9, 4), -0.45f);
    const float girth = 11 + 4 * anger;
    const Colour glow = colour_mix(WASP_YELLOW, WHITE, anger * props_pulse(props, 0.9f));
    canvas_glow(canvas, belly.origin, 50 + 60 * anger, colour_fade(FLAME, 0.4f + 0.5f * anger));
    for (int wing = 0; wing < 2; wing++) {
        const float beat = 0.35f * sinf(props->time * (0.8f + anger) + 2 * (float)wing);
        fill(canvas,
             polygon_posed(pose_within(pose, vec2(3, -6), beat - 0.5f * (float)wing),
                           POLYGON({0, 0}, {-10, -20}, {-4, -32}, {5, -20})),
             colour_fade(PAPER, 0.65f));
    }
    fill_outlined(canvas,
                  polygon_posed(belly, POLYGON({9, 0}, {3, -girth}, {-10, -girth}, {-29, 0},
                                               {-10, girth}, {3, girth})),
                  glow);
    for (int band = 0; band < 2; band++) {
        const float x = -9 * (float)band;
        fill(canvas, polygon_posed(belly, polygon_bar(vec2(x, -girth), vec2(x, girth), 4)), INK);
    }
    fill_outlined(canvas,
                  polygon_posed(pose, POLYGON({-1, -8}, {13, -9}, {22, 2}, {12, 8}, {0, 6})),
                  DARK_ARMOUR);
    draw_eye(props, wasp, pose_point(pose, vec2(12, -1)), 5);
    if (wasp->flags & THING_ALERT) {
        draw_mood(props, wasp);
    }
}
