#include "view/things/weapon_looks.h"

#include "base/geometry.h"
#include "base/trig.h"
#include "view/things/draw_bullets.h"
#include "view/weapons/draw_shots.h"

static void bar(Canvas *canvas, Pose pose, Vec2 from, Vec2 to, float width, Colour colour)
{
    fill(canvas, polygon_posed(pose, polygon_bar(from, to, width)), colour);
}

static void pulse_icon(Canvas *canvas, Pose pose, Colour colour)
{
    fill(canvas, polygon_posed(pose, POLYGON({1, 0}, {0.4f, 0.38f}, {-1, 0}, {0.4f, -0.38f})),
         colour);
}

static void spread_icon(Canvas *canvas, Pose pose, Colour colour)
{
    for (int ray = -1; ray <= 1; ray++) {
        const Pose pellet = pose_within(pose, vec2(-0.9f, 0), 0.48f * (float)ray);
        fill(canvas,
             polygon_posed(pellet, POLYGON({0.1f, 0}, {1.5f, -0.22f}, {1.85f, 0}, {1.5f, 0.22f})),
             colour);
    }
}

static void rail_icon(Canvas *canvas, Pose pose, Colour colour)
{
    bar(canvas, pose, vec2(-1, 0), vec2(1, 0), 0.24f, colour);
    for (int coil = -1; coil <= 1; coil++) {
        const float x = 0.45f * (float)coil - 0.15f;
        const float reach = 0.5f - 0.15f * (float)coil;
        bar(canvas, pose, vec2(x, -reach), vec2(x, reach), 0.2f, colour);
    }
}

static void rocket_icon(Canvas *canvas, Pose pose, Colour colour)
{
    const Pose tilted = pose_within(pose, vec2(0, 0), -PI / 4);
    fill(canvas,
         polygon_posed(tilted, POLYGON({1.1f, 0}, {0.5f, 0.3f}, {-0.7f, 0.3f}, {-0.7f, -0.3f},
                                       {0.5f, -0.3f})),
         colour);
    fill(canvas,
         polygon_posed(tilted, POLYGON({0.1f, 0}, {-0.95f, 0.65f}, {-0.7f, 0}, {-0.95f, -0.65f})),
         colour);
}

static void grenade_icon(Canvas *canvas, Pose pose, Colour colour)
{
    fill(canvas, polygon_posed(pose, polygon_regular(vec2(0, 0.2f), 0.68f, 10, 0)), colour);
    bar(canvas, pose, vec2(0, -0.4f), vec2(0, -0.85f), 0.4f, colour);
    bar(canvas, pose, vec2(0, -0.8f), vec2(0.8f, -0.5f), 0.18f, colour);
}

static void mine_icon(Canvas *canvas, Pose pose, Colour colour)
{
    fill(canvas, polygon_posed(pose, polygon_regular(vec2(0, 0), 0.58f, 10, 0)), colour);
    for (int spike = 0; spike < 4; spike++) {
        bar(canvas, pose_within(pose, vec2(0, 0), PI / 4 * (float)spike), vec2(-0.95f, 0),
            vec2(0.95f, 0), 0.2f, colour);
    }
}

static void ricochet_icon(Canvas *canvas, Pose pose, Colour colour)
{
    bar(canvas, pose, vec2(-0.9f, -0.6f), vec2(-0.15f, 0.6f), 0.24f, colour);
    bar(canvas, pose, vec2(-0.15f, 0.6f), vec2(0.5f, -0.4f), 0.24f, colour);
    fill(canvas, polygon_posed(pose, polygon_regular(vec2(0.55f, -0.48f), 0.45f, 3, -1)), colour);
    bar(canvas, pose, vec2(-0.7f, 0.8f), vec2(0.4f, 0.8f), 0.16f, colour);
}

static void vortex_icon(Canvas *canvas, Pose pose, Colour colour)
{
    const float scale = vec2_length(pose.x);
    for (int arm = 0; arm < 3; arm++) {
        const float angle = TAU / 3 * (float)arm;
        stroke_arc(canvas, vec2_along(pose.origin, vec2_from_angle(angle), 0.42f * scale),
                   0.46f * scale, angle + PI, 0.52f, 0.22f * scale, colour);
    }
}

static void disc(Canvas *canvas, Pose pose, Vec2 centre, float radius, Colour colour)
{
    fill(canvas, polygon_posed(pose, polygon_regular(centre, radius, 10, 0)), colour);
}

/* Clockwise from `angle`, for `share` of a turn. */
static void arc(Canvas *canvas, Pose pose, Circle circle, float angle, float share, Colour colour)
{
    const float scale = vec2_length(pose.x);
    stroke_arc(canvas, pose_point(pose, circle.centre), circle.radius * scale, angle, share,
               0.2f * scale, colour);
}

static void foam_icon(Canvas *canvas, Pose pose, Colour colour)
{
    disc(canvas, pose, vec2(-0.42f, 0.36f), 0.54f, colour);
    disc(canvas, pose, vec2(0.56f, 0.48f), 0.4f, colour);
    disc(canvas, pose, vec2(0.22f, -0.36f), 0.42f, colour);
    disc(canvas, pose, vec2(-0.55f, -0.62f), 0.22f, colour);
}

static void drill_icon(Canvas *canvas, Pose pose, Colour colour)
{
    bar(canvas, pose, vec2(-1, 0), vec2(-0.62f, 0), 0.6f, colour);
    fill(canvas,
         polygon_posed(pose,
                       POLYGON({-0.5f, -0.7f}, {-0.02f, -0.5f}, {-0.28f, 0.6f}, {-0.5f, 0.7f})),
         colour);
    fill(canvas,
         polygon_posed(pose,
                       POLYGON({0.13f, -0.43f}, {0.45f, -0.3f}, {0.28f, 0.36f}, {-0.1f, 0.53f})),
         colour);
    fill(canvas, polygon_posed(pose, POLYGON({0.6f, -0.23f}, {1.1f, 0}, {0.46f, 0.28f})), colour);
}

static void emp_icon(Canvas *canvas, Pose pose, Colour colour)
{
    arc(canvas, pose, (Circle){{0, 0.08f}, 0.74f}, -PI / 2 + 0.6f, 0.81f, colour);
    bar(canvas, pose, vec2(0, -1), vec2(0, 0.1f), 0.26f, colour);
}

static void blade_icon(Canvas *canvas, Pose pose, Colour colour)
{
    const Pose tilted = pose_within(pose, vec2(0, 0), -PI / 4);
    fill(canvas,
         polygon_posed(tilted, POLYGON({1.3f, 0}, {0.85f, 0.22f}, {-0.5f, 0.22f}, {-0.5f, -0.22f},
                                       {0.85f, -0.22f})),
         colour);
    bar(canvas, tilted, vec2(-0.55f, -0.55f), vec2(-0.55f, 0.55f), 0.2f, colour);
    bar(canvas, tilted, vec2(-0.6f, 0), vec2(-1.15f, 0), 0.22f, colour);
}

static void guided_icon(Canvas *canvas, Pose pose, Colour colour)
{
    arc(canvas, pose, (Circle){{0, 0}, 0.62f}, 0, 1, colour);
    disc(canvas, pose, vec2(0, 0), 0.18f, colour);
    for (int hair = 0; hair < 4; hair++) {
        bar(canvas, pose_within(pose, vec2(0, 0), PI / 2 * (float)hair), vec2(0.42f, 0),
            vec2(1.05f, 0), 0.2f, colour);
    }
}

static void sentry_icon(Canvas *canvas, Pose pose, Colour colour)
{
    disc(canvas, pose, vec2(-0.15f, -0.3f), 0.5f, colour);
    bar(canvas, pose, vec2(0, -0.35f), vec2(1, -0.55f), 0.26f, colour);
    bar(canvas, pose, vec2(-0.15f, 0), vec2(-0.75f, 0.9f), 0.2f, colour);
    bar(canvas, pose, vec2(-0.15f, 0), vec2(0.45f, 0.9f), 0.2f, colour);
}

static void cloak_icon(Canvas *canvas, Pose pose, Colour colour)
{
    arc(canvas, pose, (Circle){{0, 0.62f}, 1.12f}, -PI / 2 - 1, 1 / PI, colour);
    arc(canvas, pose, (Circle){{0, -0.62f}, 1.12f}, PI / 2 - 1, 1 / PI, colour);
    disc(canvas, pose, vec2(0, 0), 0.26f, colour);
    bar(canvas, pose, vec2(-0.75f, 0.8f), vec2(0.75f, -0.8f), 0.2f, colour);
}

static void swap_icon(Canvas *canvas, Pose pose, Colour colour)
{
    for (int way = 0; way < 2; way++) {
        const Pose arrow = pose_within(pose, vec2(0, 0), PI * (float)way);
        bar(canvas, arrow, vec2(-0.8f, -0.45f), vec2(0.4f, -0.45f), 0.24f, colour);
        fill(canvas, polygon_posed(arrow, POLYGON({0.3f, -0.9f}, {1, -0.45f}, {0.3f, 0})), colour);
    }
}

static void flame_icon(Canvas *canvas, Pose pose, Colour colour)
{
    disc(canvas, pose, vec2(0, 0.36f), 0.62f, colour);
    fill(canvas, polygon_posed(pose, POLYGON({-0.4f, 0.1f}, {0.15f, -1.1f}, {0.55f, 0.2f})),
         colour);
    fill(canvas, polygon_posed(pose, POLYGON({-0.6f, 0.4f}, {-0.66f, -0.55f}, {0, 0.2f})), colour);
    fill(canvas, polygon_posed(pose, POLYGON({0.1f, 0.2f}, {0.76f, -0.4f}, {0.6f, 0.4f})), colour);
}

static void frost_icon(Canvas *canvas, Pose pose, Colour colour)
{
    for (int arm = 0; arm < 6; arm++) {
        const Pose spoke = pose_within(pose, vec2(0, 0), PI / 2 + PI / 3 * (float)arm);
        bar(canvas, spoke, vec2(0, 0), vec2(1, 0), 0.17f, colour);
        bar(canvas, spoke, vec2(0.66f, -0.24f), vec2(0.66f, 0.24f), 0.15f, colour);
    }
}

static void lightning_icon(Canvas *canvas, Pose pose, Colour colour)
{
    static const Vec2 KINKS[] = {
        {-1, 0.1f}, {-0.5f, -0.4f}, {-0.25f, 0.2f}, {0.3f, -0.6f}, {1, -0.7f}};
    for (int i = 1; i < COUNT_OF(KINKS); i++) {
        bar(canvas, pose, KINKS[i - 1], KINKS[i], 0.22f, colour);
    }
    bar(canvas, pose, KINKS[2], vec2(0.35f, 0.25f), 0.2f, colour);
    bar(canvas, pose, vec2(0.35f, 0.25f), vec2(0.75f, 0.9f), 0.2f, colour);
}

static void limpet_icon(Canvas *canvas, Pose pose, Colour colour)
{
    fill(canvas,
         polygon_posed(pose, POLYGON({-0.85f, 0.35f}, {-0.6f, -0.25f}, {0, -0.5f}, {0.6f, -0.25f},
                                     {0.85f, 0.35f})),
         colour);
    disc(canvas, pose, vec2(0, -0.78f), 0.2f, colour);
    for (int claw = -1; claw <= 1; claw++) {
        bar(canvas, pose, vec2(0.55f * (float)claw, 0.3f), vec2(0.75f * (float)claw, 0.85f), 0.2f,
            colour);
    }
}

static void hazard_icon(Canvas *canvas, Pose pose, Colour colour)
{
    for (int spike = -1; spike <= 1; spike++) {
        const float x = 0.64f * (float)spike;
        fill(canvas, polygon_posed(pose, POLYGON({x - 0.32f, 0.6f}, {x, -0.6f}, {x + 0.32f, 0.6f})),
             colour);
    }
}

static void ditch_icon(Canvas *canvas, Pose pose, Colour colour)
{
    fill(canvas, polygon_posed(pose, POLYGON({1, 0}, {-0.3f, 0.7f}, {-0.3f, -0.7f})), colour);
    fill(canvas, polygon_posed(pose, POLYGON({-0.45f, 0.25f}, {-1, 0}, {-0.45f, -0.25f})), colour);
}

static void ram_icon(Canvas *canvas, Pose pose, Colour colour)
{
    fill(canvas, polygon_posed(pose, POLYGON({0.4f, 0}, {-0.9f, 0.55f}, {-0.9f, -0.55f})), colour);
    fill(canvas,
         polygon_posed(pose, POLYGON({0.5f, -0.8f}, {0.9f, -0.8f}, {0.9f, 0.8f}, {0.5f, 0.8f})),
         colour);
}

static void stomp_icon(Canvas *canvas, Pose pose, Colour colour)
{
    fill(canvas,
         polygon_posed(pose, POLYGON({-0.6f, -0.8f}, {0.1f, -0.8f}, {0.1f, 0.7f}, {-0.6f, 0.7f})),
         colour);
    fill(canvas, polygon_posed(pose, POLYGON({0.1f, 0}, {0.8f, 0.3f}, {0.8f, 0.7f}, {0.1f, 0.7f})),
         colour);
}

static void rock_icon(Canvas *canvas, Pose pose, Colour colour)
{
    fill(canvas,
         polygon_posed(pose, POLYGON({-0.8f, -0.1f}, {-0.3f, -0.8f}, {0.6f, -0.6f}, {0.8f, 0.3f},
                                     {0.2f, 0.8f}, {-0.6f, 0.6f})),
         colour);
}

static void blast_icon(Canvas *canvas, Pose pose, Colour colour)
{
    fill(canvas,
         polygon_posed(pose, POLYGON({0, -1}, {0.25f, -0.35f}, {0.9f, -0.4f}, {0.4f, 0.15f},
                                     {0.6f, 0.85f}, {0, 0.45f}, {-0.6f, 0.85f}, {-0.4f, 0.15f},
                                     {-0.9f, -0.4f}, {-0.25f, -0.35f})),
         colour);
}

static void lava_icon(Canvas *canvas, Pose pose, Colour colour)
{
    fill(canvas,
         polygon_posed(
             pose, POLYGON({0.1f, -1}, {0.65f, 0.2f}, {0.4f, 0.8f}, {-0.4f, 0.8f}, {-0.65f, 0.2f})),
         colour);
}

static void shell_icon(Canvas *canvas, Pose pose, Colour colour)
{
    fill(canvas,
         polygon_posed(pose,
                       POLYGON({0, 1}, {-0.5f, 0.4f}, {-0.2f, -0.5f}, {0.2f, -0.5f}, {0.5f, 0.4f})),
         colour);
    fill(canvas, polygon_posed(pose, POLYGON({0, -0.3f}, {-0.55f, -1}, {0.55f, -1})), colour);
}

static void draw_shell(const Props *props, const Shot *shot, Colour colour)
{
    const Pose pose = pose_at(shot->position, vec2_angle(shot->velocity) - PI / 2, 17);
    canvas_glow(props->canvas, shot->position, 60, colour_fade(colour, 0.8f));
    shell_icon(props->canvas, pose, colour_mix(colour, WHITE, 0.5f));
}

const WeaponLook WEAPON_LOOKS[WEAPON_COUNT] = {
    [WEAPON_PULSE] = {HEX(0xa7b1d2), pulse_icon, draw_bolt},
    [WEAPON_SPREAD] = {HEX(0xffc46b), spread_icon, draw_pellet},
    [WEAPON_RAIL] = {HEX(0x8ff0ff), rail_icon, NULL},
    [WEAPON_ROCKETS] = {HEX(0xff8a66), rocket_icon, draw_rocket},
    [WEAPON_GRENADES] = {HEX(0xb9e86a), grenade_icon, draw_grenade},
    [WEAPON_MINES] = {HEX(0xff8fb1), mine_icon, draw_mine},
    [WEAPON_RICOCHET] = {HEX(0xfff28f), ricochet_icon, draw_ricochet},
    [WEAPON_VORTEX] = {HEX(0xc39bff), vortex_icon, draw_vortex},
    [WEAPON_FOAM] = {HEX(0xf6d9ec), foam_icon, draw_foam_shot},
    [WEAPON_DRILL] = {HEX(0xe0b98a), drill_icon, draw_drill_shot},
    [WEAPON_EMP] = {HEX(0x6fa8ff), emp_icon, draw_emp_shot},
    [WEAPON_BLADE] = {HEX(0x9dffd6), blade_icon, draw_blade_shot},
    [WEAPON_GUIDED] = {HEX(0xff6f61), guided_icon, draw_guided_shot},
    [WEAPON_SENTRY] = {HEX(0x7fe08a), sentry_icon, draw_sentry_shot},
    [WEAPON_CLOAK] = {HEX(0xa9a4e8), cloak_icon, draw_cloak_shot},
    [WEAPON_SWAP] = {HEX(0xff7df2), swap_icon, draw_swap_shot},
    [WEAPON_FLAME] = {HEX(0xff9a3c), flame_icon, draw_flame_shot},
    [WEAPON_FROST] = {HEX(0xc4f1ff), frost_icon, draw_frost_shot},
    [WEAPON_LIGHTNING] = {HEX(0xf4ff5e), lightning_icon, NULL},
    [WEAPON_LIMPET] = {HEX(0xff5d9e), limpet_icon, draw_limpet_shot},
    [WEAPON_GUARD] = {HEX(0xff4d5e), pulse_icon, draw_slug},
    [WEAPON_HAZARD] = {HEX(0xff4d5e), hazard_icon, NULL},
    [WEAPON_DITCH] = {HEX(0xffb36b), ditch_icon, NULL},
    [WEAPON_RAM] = {HEX(0xd7deff), ram_icon, NULL},
    [WEAPON_STOMP] = {HEX(0xd7deff), stomp_icon, NULL},
    [WEAPON_ROCK] = {HEX(0xc9b8a6), rock_icon, NULL},
    [WEAPON_BLAST] = {HEX(0xffb347), blast_icon, NULL},
    [WEAPON_LAVA] = {HEX(0xff7a2e), lava_icon, NULL},
    [WEAPON_SHELL] = {HEX(0xff4d5e), shell_icon, draw_shell},
};
