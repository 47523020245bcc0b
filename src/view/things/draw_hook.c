#include "view/things/draw_entities.h"

#include "base/trig.h"
#include "view/things/draw_pilot.h"

enum {
    ROPE_STEPS = 16,
    RING_NOTCHES = 4
};

static const float ROPE_WIDTH = 3.5f;
static const float HIJACK_RING = 92;
static const float WINCH_OFFSET = 18;
static const float SHALLOWEST_BITE = 20; /* from the middle of what is caught, not to hide it */
static const float CLAW_REACH = 22;

/* A rope is a straight line, bent by a wave across it and by its own weight. */
typedef struct {
    Vec2 from, to;
    float wave, waves, phase; /* how high, how many, and how far they have run */
    float sag;
} Rope;

static const Thing *thing_caught(const Scene *scene, const SceneHook *hook)
{
    const bool caught =
        hook->state == HOOK_REELING || hook->state == HOOK_RIDING || hook->state == HOOK_TOWING;
    return caught ? scene_find_thing(scene, hook->thing_id) : NULL;
}

static Rope rope_of(const Props *props, const Thing *body)
{
    const SceneHook *hook = &props->scene->seats[body->seat].hook;
    const Thing *caught = thing_caught(props->scene, hook);
    Rope rope = {body->position, .to = caught ? caught->position : hook->tip};
    const Posture *posture = &props->effects->postures[body->seat];
    if (body->kind == ENTITY_SHIP) {
        rope.from = vec2_add(rope.from, vec2_limit(vec2_sub(rope.to, rope.from), WINCH_OFFSET));
    } else if (posture->act != ACT_NONE) {
        rope.from = pilot_hand(body, posture, props->time);
    }
    if (caught) {
        rope.to = vec2_along(rope.to, vec2_toward(rope.to, rope.from),
                             maxf(0.4f * caught->size.x, SHALLOWEST_BITE));
    }
    const float length = vec2_distance(rope.from, rope.to);
    if (hook->state == HOOK_FLYING || hook->state == HOOK_RETURNING) {
        const bool out = hook->state == HOOK_FLYING;
        rope.wave = minf(0.12f * length, out ? 15 : 26);
        rope.waves = out ? 2.5f : 1.5f;
        rope.phase = props->time * (out ? 0.9f : -0.9f);
    } else if (hook->state == HOOK_TOWING && caught) {
        const float slack = props->scene->rules.tuning.hook.tow_length -
                            vec2_distance(body->position, caught->position);
        rope.sag = 0.6f * maxf(slack, 0);
    } else {
        rope.wave = 12 * props->effects->seats[body->seat].twang * cosf(props->time * 1.6f);
        rope.phase = -PI / 2;
    }
    return rope;
}

static Vec2 rope_point(const Rope *rope, float t)
{
    const float belly = 4 * t * (1 - t);
    const Vec2 across = vec2_perp(vec2_toward(rope->from, rope->to));
    const Vec2 point = vec2_along(vec2_lerp(rope->from, rope->to, t), across,
                                  belly * rope->wave * sinf(TAU * rope->waves * t - rope->phase));
    return vec2(point.x, point.y + belly * rope->sag);
}

static bool is_seen(const Props *props, const Rope *rope)
{
    return rect_overlaps(props->area, rect_grow(rect_between(rope->from, rope->to), HIJACK_RING));
}

/* A taut one is brighter. */
static void draw_rope(const Props *props, const Rope *rope, Colour colour)
{
    const bool taut = rope->wave == 0 && rope->sag == 0;
    const int steps = taut ? 1 : ROPE_STEPS;
    const float width = props_at_least(props, ROPE_WIDTH, 2);
    for (int pass = 0; pass < 2; pass++) {
        for (int step = 0; step < steps; step++) {
            const Vec2 from = rope_point(rope, share(step, steps));
            const Vec2 to = rope_point(rope, share(step + 1, steps));
            /* Each stretch runs on a little, to close the gap at the bend. */
            stroke(props->canvas, from, vec2_along(to, vec2_toward(from, to), width / 4),
                   pass == 0 ? 2 * width : width,
                   pass == 0 ? INK : colour_mix(colour, WHITE, taut ? 0.3f : 0));
        }
    }
}

/* Its fingers are spread in flight, and shut once it has bitten. */
static void draw_claw(const Props *props, const Rope *rope, bool open, Colour colour)
{
    const float heading = vec2_angle(vec2_sub(rope->to, rope_point(rope, 0.9f)));
    Pose pose = pose_at(rope->to, heading, props_at_least(props, CLAW_REACH, 11) / CLAW_REACH);
    canvas_glow(props->canvas, rope->to, 54, colour_fade(colour, 0.8f));
    for (int side = 0; side < 2; side++) {
        const Pose finger = pose_within(pose, vec2(-12, 0), open ? 0.5f : 0);
        fill_outlined(props->canvas, polygon_posed(finger, POLYGON({0, 0}, {8, 12}, {10, 6})),
                      STEEL);
        fill_outlined(props->canvas, polygon_posed(finger, POLYGON({6, 6}, {8, 12}, {23, 4})),
                      PAPER);
        pose.y = vec2_scale(pose.y, -1);
    }
    fill_outlined(props->canvas,
                  polygon_posed(pose, POLYGON({-2, 0}, {-12, 6}, {-20, 0}, {-12, -6})), colour);
}

/* The ring is the victim's warning from the moment the claw bites, and fills with the thief's
 * colour. */
static void draw_hijack_ring(const Props *props, const Thing *ship, float progress, Colour colour)
{
    Canvas *canvas = props->canvas;
    const float width = props_at_least(props, 9, 4);
    const float pulse = props_pulse(props, 0.6f);
    canvas_glow(canvas, ship->position, 2 * HIJACK_RING, colour_fade(HOSTILE, 0.2f + 0.4f * pulse));
    stroke_arc(canvas, ship->position, HIJACK_RING, 0, 1, 1.7f * width, colour_fade(INK, 0.7f));
    stroke_arc(canvas, ship->position, HIJACK_RING, TAU * progress - PI / 2, 1 - progress,
               0.4f * width, HOSTILE);
    if (progress > 0) {
        stroke_arc(canvas, ship->position, HIJACK_RING, -PI / 2, progress, width, colour);
        fill_disc(canvas,
                  vec2_along(ship->position, vec2_from_angle(TAU * progress - PI / 2), HIJACK_RING),
                  0.9f * width, WHITE);
    }
    for (int notch = 0; notch < RING_NOTCHES; notch++) {
        const float angle = TAU * ((float)notch + 0.5f) / RING_NOTCHES;
        const Vec2 at = vec2_along(ship->position, vec2_from_angle(angle),
                                   HIJACK_RING + width * (2.4f + pulse));
        fill_outlined(canvas, polygon_regular(at, 1.2f * width, 3, angle + PI), HOSTILE);
    }
}

/* Bolder round a prize than round what is merely in reach. */
static void draw_reticle(const Props *props, const Thing *target, Colour colour)
{
    const bool spare = target->flags & THING_EMPTY && !(target->flags & THING_DITCHED);
    const float reach = 0.5f * target->size.y + 20 + 3 * sinf(props->time * 0.2f);
    const float width = props_at_least(props, spare ? 2.5f : 4, 1.5f);
    for (int corner = 0; corner < 4; corner++) {
        const Pose pose = pose_at(target->position, PI / 2 * (float)corner, 1);
        const Vec2 knee = pose_point(pose, vec2(reach, reach));
        for (int pass = spare; pass < 2; pass++) {
            const Colour ink = pass == 0 ? INK : colour_fade(colour, spare ? 0.7f : 1);
            const float thick = pass == 0 ? 2 * width : width;
            stroke(props->canvas, knee, pose_point(pose, vec2(reach - 18, reach)), thick, ink);
            stroke(props->canvas, knee, pose_point(pose, vec2(reach, reach - 18)), thick, ink);
        }
    }
}

static const Thing *body_of(const Props *props, int seat)
{
    const Thing *body = scene_find_thing(props->scene, props->scene->seats[seat].thing_id);
    return body && body->seat == seat ? body : NULL;
}

void draw_ropes(const Props *props)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const SceneSeat *shown = &props->scene->seats[seat];
        const Thing *body = body_of(props, seat);
        if (!body || body->kind == ENTITY_SHIP || shown->hook.state == HOOK_STOWED ||
            shown->hook.state == HOOK_RIDING) {
            continue;
        }
        const Rope rope = rope_of(props, body);
        if (is_seen(props, &rope)) {
            draw_rope(props, &rope, side_colour(&props->scene->rules, seat));
        }
    }
}

/* Of two on one hull, the one who is further on has the ring. */
static bool leads_hijack(const Scene *scene, int seat, const Thing *ship)
{
    const SceneSeat *thief = &scene->seats[seat];
    if (kind_is(ship->kind, KIND_HOSTILE)) {
        return true;
    }
    return thief->hook.state != HOOK_TOWING && ship->seat != NO_SEAT &&
           !(ship->flags & THING_EMPTY) && thief->hijack >= scene->seats[ship->seat].hijack;
}

/* Brackets on a friend would read as "shoot here". */
static bool is_friend(const Scene *scene, int seat, const Thing *thing)
{
    return thing->seat != NO_SEAT && scene->seats[thing->seat].thing_id == thing->id &&
           rules_allied(&scene->rules, seat, thing->seat);
}

void draw_claws(const Props *props)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const SceneSeat *shown = &props->scene->seats[seat];
        const Thing *body = body_of(props, seat);
        if (!body) {
            continue;
        }
        const HookState state = shown->hook.state;
        const Thing *target = scene_find_thing(props->scene, shown->hook.thing_id);
        const Thing *caught = thing_caught(props->scene, &shown->hook);
        const Colour colour = side_colour(&props->scene->rules, seat);
        const Rope rope = rope_of(props, body);
        if (state == HOOK_STOWED) {
            if (target && props->viewers >> seat & 1 && !is_friend(props->scene, seat, target)) {
                draw_reticle(props, target, colour);
            }
        } else if (is_seen(props, &rope)) {
            if (caught && leads_hijack(props->scene, seat, caught)) {
                draw_hijack_ring(props, caught, shown->hijack, colour);
            }
            if (body->kind == ENTITY_SHIP) {
                draw_rope(props, &rope, colour);
            }
            if (state != HOOK_RIDING) {
                draw_claw(props, &rope, state == HOOK_FLYING, colour);
            }
        }
    }
}
