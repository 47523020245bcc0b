#include "view/things/draw_pilot.h"

#include "base/trig.h"
#include "view/gfx/palette.h"
#include "view/things/helmets.h"

static const float THIGH = 10;
static const float SHIN = 10.5f;
static const float LIMB_WIDTH = 8;
static const float ARM = 27;
static const Vec2 FREE_SHOULDER = {-3, -16};
static const float LOWERED_GUN = 1.2f;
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

Outfit outfit_in(const Rules *rules, int seat)
{
    const Helmet helmet = helmet_of(rules, seat);
    return (Outfit){side_colour(rules, seat), helmet.shell, helmet.visor, STEEL, helmet.style,
                    .trim = helmet.trim};
}

static Leg running_leg(float phase, float effort)
{
    const float thigh = 0.95f * effort * sinf(phase);
    return (Leg){thigh, thigh - effort * (0.75f + 0.75f * cosf(phase + 0.5f))};
}

static float facing_of(const Thing *pilot)
{
    return pilot->flags & THING_FACES_LEFT ? -1 : 1;
}

/* From -1 to 1, as a crowbar is heaved back and set again. */
static float heave(float time)
{
    return sinf(time * 0.52f);
}

static Stance acting_stance(const Thing *pilot, const Posture *posture, float time)
{
    const float drag = clampf(facing_of(pilot) * pilot->velocity.x / 12, -1, 1);
    const float kick = sinf(time * 0.7f);
    switch (posture->act) {
    case ACT_SWINGING:
        return (Stance){{0.5f - 0.7f * drag, -0.2f - drag}, {-0.5f * drag, -0.5f - drag}, 21, 0};
    case ACT_REELED:
        return (Stance){{0.1f + 0.12f * kick, -0.15f}, {-0.15f - 0.12f * kick, -0.5f}, 21, 0};
    case ACT_PRYING:
        return (Stance){{1.3f, 0.3f}, {-0.3f, -1.0f}, 14, -0.1f - 0.35f * heave(time)};
    case ACT_ON_WALL:
        return posture->direction.x * facing_of(pilot) > 0
                   ? (Stance){{1.7f, 0.1f}, {0.7f, 0.2f}, 21, -0.2f}
                   : (Stance){{0.9f, -1.4f}, {-0.2f, -0.8f}, 20, 0.2f};
    case ACT_WALL_JUMP:
        return (Stance){{1.5f, -0.1f}, {-0.5f, -0.5f}, 22, 0};
    case ACT_STOMP:
        return (Stance){{0.05f, 0}, {1.7f, -0.3f}, 21, 0.1f};
    case ACT_YANKED:
        return (Stance){{1.1f, 0.9f}, {0.6f, 0.3f}, 21, -0.15f};
    default:
        return (Stance){{0.9f + 0.5f * kick, 0.5f + 0.6f * kick},
                        {-0.7f + 0.5f * kick, -1.2f + 0.6f * kick},
                        21,
                        -0.2f};
    }
}

static Stance stance_of(const Thing *pilot, const Posture *posture, float time)
{
    if (posture->act > ACT_THROWING) {
        return acting_stance(pilot, posture, time);
    }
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
    const Colour trim =
        outfit->trim.a > 0 ? colour_mix(outfit->trim, WHITE, outfit->flash) : outfit->suit;
    draw_helmet(canvas, neck, &(Helmet){outfit->helmet_style, outfit->helmet, outfit->visor, trim});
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

/* Stretched as it takes off and squashed as it lands, about its feet; tilted about its middle. */
static Pose pose_of(const Thing *pilot, const Posture *posture, float squash)
{
    const bool leaping = !(pilot->flags & THING_GROUNDED) && posture->act <= ACT_THROWING;
    const float rise = leaping ? clampf(-pilot->velocity.y / FASTEST_RISE, 0, 1) : 0;
    const float stretch = 0.4f * rise * rise * rise - 0.3f * squash;
    const Pose tilted = pose_at(pilot->position, posture->tilt, 1);
    return (Pose){pose_point(tilted, vec2(0, pilot->size.y / 2 - 1)),
                  vec2_scale(tilted.x, facing_of(pilot) * (1 - stretch)),
                  vec2_scale(tilted.y, 1 + stretch)};
}

static Pose trunk_of(Pose pose, Stance stance)
{
    return pose_within(pose, vec2(-1, -stance.hip_height), stance.lean);
}

/* The arm without the gun points along the rope, holds the wall, or flails. */
static Vec2 free_hand(Pose trunk, const Posture *posture, float time)
{
    const Vec2 shoulder = pose_point(trunk, FREE_SHOULDER);
    if (posture->act == ACT_ON_WALL) {
        return vec2_add(shoulder, vec2(15 * posture->direction.x, -27));
    }
    if (posture->act > ACT_ON_WALL) {
        const Vec2 wave = vec2_from_angle(-2.5f + 0.5f * sinf(time * 0.6f));
        return pose_point(trunk, vec2_along(FREE_SHOULDER, wave, ARM));
    }
    return vec2_along(shoulder, posture->direction, ARM);
}

Vec2 pilot_hand(const Thing *pilot, const Posture *posture, float time)
{
    return free_hand(trunk_of(pose_of(pilot, posture, 0), stance_of(pilot, posture, time)), posture,
                     time);
}

static void draw_arm(Canvas *canvas, Vec2 shoulder, Vec2 hand, Colour sleeve, Colour glove)
{
    fill_outlined(canvas, polygon_bar(shoulder, hand, 6), sleeve);
    fill_outlined(canvas, polygon_regular(hand, 4.5f, 5, 0), glove);
}

/* Its tip is under the canopy, which lies below the pilot's feet. */
static void draw_crowbar(Canvas *canvas, Pose pose, Pose trunk, const Outfit *outfit, float time)
{
    const Pose bar = pose_within(pose, vec2(9, 12), 0.28f - 0.3f * heave(time));
    fill_outlined(canvas, polygon_posed(bar, polygon_bar(vec2(0, 0), vec2(0, -50), 4.5f)),
                  OBJECTIVE);
    fill_outlined(canvas, polygon_posed(bar, POLYGON({2, -3}, {1, 4}, {-10, 6})), OBJECTIVE);
    draw_arm(canvas, pose_point(trunk, vec2(0, -15)), pose_point(bar, vec2(0, -40)), outfit->suit,
             outfit->helmet);
}

/* Of the gun, from level, however the figure is tilted. Against a wall it hangs until it fires. */
static float elevation_of(const Thing *pilot, const Outfit *outfit)
{
    const Posture *posture = &outfit->posture;
    const Vec2 aim = vec2_from_angle(pilot->angle);
    const float upright = vec2_angle(vec2(absf(aim.x), aim.y));
    if (posture->act == ACT_ON_WALL && posture->direction.x * aim.x > 0.9f && outfit->recoil == 0) {
        return LOWERED_GUN;
    }
    return upright - (posture->act == ACT_TUMBLING ? 0 : facing_of(pilot) * posture->tilt);
}

void draw_pilot(Canvas *canvas, const Thing *pilot, Outfit outfit, float time)
{
    const Posture *posture = &outfit.posture;
    const Stance stance = stance_of(pilot, posture, time);
    const Pose pose = pose_of(pilot, posture, outfit.squash);
    const Vec2 hip = {-1, -stance.hip_height};
    const Pose trunk = trunk_of(pose, stance);
    const float chest = pilot->flags & THING_DUCKING ? 14 : 19;
    const float elevation = elevation_of(pilot, &outfit);
    const bool prying = posture->act == ACT_PRYING;
    outfit.suit = colour_mix(outfit.suit, WHITE, outfit.flash);
    outfit.helmet = colour_mix(outfit.helmet, WHITE, outfit.flash);
    const Colour shaded = colour_shade(outfit.suit, 0.62f);
    /* Most of a pilot's outlines lie under other parts. */
    const Smoothing usual = canvas->smoothing;
    canvas->smoothing = usual == SMOOTH_ALL ? SMOOTH_ALL : SMOOTH_NONE;

    if (posture->act != ACT_NONE && !prying) {
        draw_arm(canvas, pose_point(trunk, FREE_SHOULDER), free_hand(trunk, posture, time),
                 colour_shade(outfit.suit, 0.8f), outfit.helmet);
    }
    draw_leg(canvas, pose, hip, stance.far, shaded);
    fill_outlined(canvas,
                  polygon_posed(trunk, polygon_chamfered((Rect){{-16, -chest}, {-6, -2}}, 2.5f)),
                  shaded);
    draw_leg(canvas, pose, hip, stance.near, outfit.suit);
    fill_outlined(canvas, polygon_posed(trunk, polygon_chamfered((Rect){{-8, -chest}, {8, 2}}, 3)),
                  outfit.suit);
    fill(canvas, polygon_posed(trunk, polygon_bar(vec2(-8, -2), vec2(8, -2), 3)), shaded);
    draw_head(
        canvas,
        pose_within(trunk, vec2(0, 1 - chest), prying ? 0.3f : 0.3f * elevation - stance.lean),
        &outfit);
    if (prying && outfit.recoil == 0) {
        draw_crowbar(canvas, pose, trunk, &outfit, time);
    } else {
        draw_gun(canvas, pose_within(trunk, vec2(1, 3 - chest), elevation - stance.lean), &outfit);
    }
    canvas->smoothing = usual;
}
