#include "view/things/draw_bullets.h"

#include "base/trig.h"
#include "view/things/weapon_looks.h"

static const float WIDEST_GLOW = 260;

static const WeaponTuning *weapon_of(const Props *props, const Shot *shot)
{
    return &props->scene->rules.tuning.weapons[shot->weapon];
}

static Pose pose_of(const Shot *shot)
{
    return pose_at(shot->position, vec2_angle(shot->velocity), 1);
}

/* Its tail grows as it leaves the muzzle, so that it does not start out through the shooter. */
static void draw_streak(const Props *props, const Shot *shot, float length, float width,
                        Colour colour)
{
    const float flown =
        shot->progress * (float)weapon_of(props, shot)->flight_ticks * vec2_length(shot->velocity);
    const float tail = -clampf(flown, 12, length);
    const Pose pose = pose_of(shot);
    colour = colour_fade(colour, minf(8 * (1 - shot->progress), 1));
    canvas_glow(props->canvas, shot->position, 8 * width, colour_fade(colour, 0.75f));
    fill(props->canvas, polygon_posed(pose, POLYGON({10, 0}, {-3, width}, {tail, 0}, {-3, -width})),
         colour);
    fill(props->canvas,
         polygon_posed(pose, POLYGON({7, 0}, {-2, width / 2}, {tail / 2, 0}, {-2, -width / 2})),
         colour_fade(WHITE, colour.a));
}

void draw_bolt(const Props *props, const Shot *shot, Colour colour)
{
    draw_streak(props, shot, 52, 5.5f, colour);
}

void draw_pellet(const Props *props, const Shot *shot, Colour colour)
{
    draw_streak(props, shot, 28, 4, colour);
}

void draw_slug(const Props *props, const Shot *shot, Colour colour)
{
    draw_streak(props, shot, 22, 7, colour);
}

void draw_ricochet(const Props *props, const Shot *shot, Colour colour)
{
    draw_streak(props, shot, 34, 3.5f, colour);
    fill_outlined(props->canvas, polygon_regular(shot->position, 9, 4, props->time * 0.5f),
                  colour_mix(colour, WHITE, 0.6f));
}

void draw_rocket(const Props *props, const Shot *shot, Colour colour)
{
    Canvas *canvas = props->canvas;
    const Pose pose = pose_of(shot);
    canvas_glow(canvas, pose_point(pose, vec2(-18, 0)), 56, colour_fade(FLAME, 0.8f));
    fill(canvas,
         polygon_posed(pose, POLYGON({-12, -5}, {-38 - 6 * sinf(props->time * 2), 0}, {-12, 5})),
         FLAME);
    fill_outlined(canvas, polygon_posed(pose, POLYGON({0, 0}, {-16, 11}, {-12, 0}, {-16, -11})),
                  colour);
    fill_outlined(
        canvas, polygon_posed(pose, POLYGON({17, 0}, {7, 5}, {-12, 5}, {-12, -5}, {7, -5})), PAPER);
    fill(canvas, polygon_posed(pose, POLYGON({17, 0}, {7, 5}, {7, -5})), colour);
}

void draw_grenade(const Props *props, const Shot *shot, Colour colour)
{
    const float heat = shot->progress * shot->progress;
    canvas_glow(props->canvas, shot->position, 36 + 50 * heat, colour_fade(colour, 0.75f));
    fill_outlined(props->canvas, polygon_regular(shot->position, 11, 6, shot->position.x * 0.05f),
                  colour_mix(colour, WHITE, heat));
    stroke_arc(props->canvas, shot->position, 17, -PI / 2, 1 - shot->progress, 2.5f, PAPER);
}

void draw_mine(const Props *props, const Shot *shot, Colour colour)
{
    Canvas *canvas = props->canvas;
    if (shot->lingers) {
        canvas_glow(canvas, shot->position, 48,
                    colour_fade(colour, 0.25f + 0.4f * props_pulse(props, 0.12f)));
        stroke_dashed_ring(canvas, shot->position, weapon_of(props, shot)->trigger_radius,
                           props->time * 0.004f, colour_fade(colour, 0.22f));
    }
    for (int pair = 0; pair < 2; pair++) {
        fill_outlined(canvas,
                      polygon_regular(shot->position, shot->lingers ? 19 : 13, 3,
                                      props->time * 0.01f + PI * (float)pair),
                      STEEL);
    }
    fill_outlined(canvas, polygon_regular(shot->position, 9, 8, 0), colour);
}

void draw_vortex(const Props *props, const Shot *shot, Colour colour)
{
    enum {
        SWIRLS = 9
    };
    Canvas *canvas = props->canvas;
    const float open = shot->lingers ? minf(shot->progress * 8, 1) : 0;
    const float radius = 12 + 22 * open;
    canvas_glow(canvas, shot->position, 60 + 170 * open,
                colour_fade(WEAPON_LOOKS[WEAPON_VORTEX].colour, 0.7f));
    for (int swirl = 0; shot->lingers && swirl < SWIRLS; swirl++) {
        const float inward = fmodf(props->time * 0.02f + (float)swirl / SWIRLS, 1);
        stroke_arc(canvas, shot->position,
                   lerpf(weapon_of(props, shot)->pull_radius * open, radius, inward),
                   2.4f * (float)swirl + 5 * inward, 0.28f, 2 + 3 * inward,
                   colour_fade(colour, 0.8f * inward));
    }
    fill_disc(canvas, shot->position, radius + 3, colour_mix(colour, WHITE, shot->progress * open));
    fill_disc(canvas, shot->position, radius, INK);
}

void draw_bullets(const Props *props)
{
    const Scene *scene = props->scene;

    for (const Shot *shot = scene->shots; shot < scene->shots + scene->shot_count; shot++) {
        const Rect near =
            rect_grow(props->area, maxf(weapon_of(props, shot)->pull_radius, WIDEST_GLOW));
        if (WEAPON_LOOKS[shot->weapon].draw_shot && rect_contains(near, shot->position)) {
            WEAPON_LOOKS[shot->weapon].draw_shot(props, shot,
                                                 side_colour(&scene->rules, shot->seat));
        }
    }
}
