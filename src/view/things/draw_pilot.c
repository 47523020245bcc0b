#include "view/things/draw_pilot.h"

#include "base/trig.h"
#include "view/gfx/palette.h"

static const float THIGH = 10;
static const float SHIN = 10.5f;
static const float LIMB_WIDTH = 8;
static const float FASTEST_RISE = 16;

/* A leg's angles are from straight down, forward being positive. */
typedef struct {
    float thigh, shin;
} Leg;

typedef struct {
    Leg near, far;
    float hip_height, lean;
} Stance;

Outfit outfit_for(int seat)
{
    if (seat == NO_SEAT) {
        return (Outfit){HOSTILE, RGB(0x5d6488), RGB(0xffd0d4), .gun = RGB(0x7d87ab)};
    }
    return (Outfit){seat_colour(seat), PAPER, RGB(0x161b33), .gun = STEEL};
}

static Leg running_leg(float phase, float effort)
{
    const float thigh = 0.95f * effort * sinf(phase);
    return (Leg){thigh, thigh - effort * (0.75f + 0.75f * cosf(phase + 0.5f))};
}

static Stance stance_of(const Thing *pilot, float time)
{
    const float effort = minf(absf(pilot->velocity.x) / 4, 1);
    if (pilot->flags & THING_DASHING) {
        return (Stance){{-0.5f, -1.3f}, {0.7f, -0.6f}, 19, 0.4f};
    }
    if (pilot->flags & THING_DUCKING) {
        return (Stance){{1.9f, 0.1f}, {-0.9f, -1.6f}, 6, 0.25f};
    }
    if (!(pilot->flags & THING_GROUNDED)) {
        return pilot->velocity.y < 0 ? (Stance){{1.2f, -0.2f}, {-0.3f, -0.9f}, 21, 0.05f}
                                     : (Stance){{0.55f, 0.25f}, {-0.1f, -1.0f}, 21, -0.06f};
    }
    if (effort < 0.1f) {
        return (Stance){{0.28f, 0.05f}, {-0.15f, -0.3f}, 20.5f + 0.6f * sinf(time * 0.07f), 0};
    }
    const float phase = time * (effort < 1 ? 0.17f : 0.34f);
    return (Stance){running_leg(phase, effort), running_leg(phase + PI, effort),
                    19.5f + 1.6f * effort * cosf(2 * phase), 0.14f * effort};
}

static Vec2 hanging(Vec2 from, float angle, float length)
{
    return vec2_along(from, vec2(sinf(angle), cosf(angle)), length);
}

static void draw_leg(Canvas *canvas, Pose pose, Vec2 hip, Leg leg, Colour colour)
{
    const Vec2 knee = hanging(hip, leg.thigh, THIGH);
    const Pose ankle = pose_within(pose, hanging(knee, leg.shin, SHIN), -leg.shin);
    const Polygon parts[] = {
        polygon_posed(pose, polygon_bar(hip, hanging(hip, leg.thigh, THIGH + 2), LIMB_WIDTH)),
        polygon_posed(pose, polygon_bar(knee, hanging(knee, leg.shin, SHIN - 2), LIMB_WIDTH - 1)),
        polygon_posed(ankle, POLYGON({-4, -5}, {4, -5}, {8, -2}, {8, 0}, {-4, 0})),
    };
    for (int i = 0; i < COUNT_OF(parts); i++) {
        fill_grown(canvas, parts[i], 2.2f, INK);
    }
    for (int i = 0; i < COUNT_OF(parts); i++) {
        fill(canvas, parts[i], colour_shade(colour, i == 2 ? 0.8f : 1));
    }
}

static void draw_head(Canvas *canvas, Pose neck, const Outfit *outfit)
{
    fill_outlined(canvas,
                  polygon_posed(neck, POLYGON({-9, -15}, {-4, -20}, {6, -20}, {11, -15}, {11, -3},
                                              {7, 0}, {-6, 0}, {-9, -4})),
                  outfit->helmet);
    fill(canvas, polygon_posed(neck, POLYGON({-4, -20}, {1, -20}, {-5, -9}, {-9, -9}, {-9, -15})),
         outfit->suit);
    fill(canvas, polygon_posed(neck, POLYGON({0, -14}, {11.5f, -14}, {11.5f, -6}, {3, -6})),
         outfit->visor);
}

static void draw_gun(Canvas *canvas, Pose shoulder, const Outfit *outfit)
{
    shoulder.origin = vec2_along(shoulder.origin, shoulder.x, -5 * outfit->recoil);
    fill_outlined(canvas,
                  polygon_posed(shoulder, POLYGON({3, -5}, {30, -5}, {30, 0}, {17, 2.5f}, {3, 3})),
                  outfit->gun);
    fill_outlined(canvas, polygon_posed(shoulder, polygon_bar(vec2(-3, 1), vec2(10, 5), 6)),
                  outfit->suit);
}

/* Stretched as it takes off and squashed as it lands, about its feet. */
static Pose pose_of(const Thing *pilot, float squash)
{
    const bool airborne = !(pilot->flags & THING_GROUNDED);
    const float rise = airborne ? clampf(-pilot->velocity.y / FASTEST_RISE, 0, 1) : 0;
    const float stretch = 0.4f * rise * rise * rise - 0.3f * squash;
    const float facing = pilot->flags & THING_FACES_LEFT ? -1 : 1;
    return (Pose){{pilot->position.x, pilot->position.y + pilot->size.y / 2 - 1},
                  {facing * (1 - stretch), 0},
                  {0, 1 + stretch}};
}

void draw_pilot(Canvas *canvas, const Thing *pilot, Outfit outfit, float time)
{
    const Stance stance = stance_of(pilot, time);
    const Pose pose = pose_of(pilot, outfit.squash);
    const Vec2 hip = {-1, -stance.hip_height};
    const Pose trunk = pose_within(pose, hip, stance.lean);
    const float chest = pilot->flags & THING_DUCKING ? 14 : 19;
    const Vec2 aim = vec2_from_angle(pilot->angle);
    const float elevation = vec2_angle(vec2(absf(aim.x), aim.y));
    outfit.suit = colour_mix(outfit.suit, WHITE, outfit.flash);
    outfit.helmet = colour_mix(outfit.helmet, WHITE, outfit.flash);
    const Colour shaded = colour_shade(outfit.suit, 0.62f);

    draw_leg(canvas, pose, hip, stance.far, shaded);
    fill_outlined(canvas,
                  polygon_posed(trunk, polygon_chamfered((Rect){{-16, -chest}, {-6, -2}}, 2.5f)),
                  shaded);
    draw_leg(canvas, pose, hip, stance.near, outfit.suit);
    fill_outlined(canvas, polygon_posed(trunk, polygon_chamfered((Rect){{-8, -chest}, {8, 2}}, 3)),
                  outfit.suit);
    fill(canvas, polygon_posed(trunk, polygon_bar(vec2(-8, -2), vec2(8, -2), 3)), shaded);
    draw_head(canvas, pose_within(trunk, vec2(0, 1 - chest), 0.3f * elevation - stance.lean),
              &outfit);
    draw_gun(canvas, pose_within(trunk, vec2(1, 3 - chest), elevation - stance.lean), &outfit);
}
