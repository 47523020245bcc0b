#include "view/camera.h"

#include "base/trig.h"

static const float SPAN_ON_FOOT = 930;
static const float SPAN_FLYING = 1040;
static const float SPAN_NEAR_BOSS = 1300;
static const float NEAR_BOSS = 1400;
static const float LEAD_SHARE_TO_BOSS = 0.35f;
static const float LONGEST_LEAD_TO_BOSS = 220;
static const float SPAN_PER_SPEED = 17;
static const float FASTEST_COUNTED = 12;
static const float LEAD_TICKS = 13;
static const float LEAD_OF_AIM = 75;
static const float LEAD_EASING = 0.055f;
static const float MOVE_EASING = 0.16f;
static const float ZOOM_EASING = 0.03f;
static const float TRAUMA_DECAY = 0.028f;
static const float WIDEST_SHAKE = 26;
/* Enough rock is shown that the HUD does not cover someone on the lowest floor. */
static const float SHOWN_BEYOND = 130;
/* Further than this, as after a respawn, the camera cuts instead of sweeping. */
static const float LONGEST_SWEEP = 1500;

static Vec2 wanted_lead(const SceneSeat *seat, const Thing *body)
{
    if (!body) {
        return vec2(0, 0);
    }
    const Vec2 aim = vec2_scale(vec2_from_angle(body->angle), LEAD_OF_AIM);
    Vec2 travel = vec2_scale(vec2_limit(seat->velocity, FASTEST_COUNTED), LEAD_TICKS);
    if (seat->status == STATUS_ON_FOOT) {
        /* Leading every jump would make the picture bob. */
        travel.y = maxf(travel.y, 0) / 2 - 40;
    }
    return vec2_add(aim, travel);
}

void camera_follow(Camera *camera, const SceneSeat *seat, const Thing *body, const Thing *boss)
{
    const float speed = minf(vec2_length(seat->velocity), FASTEST_COUNTED);
    const bool first = camera->now.span == 0;
    float span = first ? SPAN_FLYING : camera->now.span;
    if (body) {
        span = seat->status == STATUS_FLYING ? SPAN_FLYING + SPAN_PER_SPEED * speed : SPAN_ON_FOOT;
    }
    Vec2 lead = wanted_lead(seat, body);
    if (boss && vec2_distance(boss->position, seat->position) < NEAR_BOSS) {
        span = SPAN_NEAR_BOSS;
        lead = vec2_limit(vec2_scale(vec2_sub(boss->position, seat->position), LEAD_SHARE_TO_BOSS),
                          LONGEST_LEAD_TO_BOSS);
    }
    camera->lead = vec2_lerp(camera->lead, lead, LEAD_EASING);
    const Vec2 target = vec2_add(seat->position, camera->lead);
    if (first || vec2_distance(camera->now.centre, target) > LONGEST_SWEEP) {
        camera->now = (Framing){target, span};
    }
    camera->before = camera->now;
    camera->now.centre = vec2_lerp(camera->now.centre, target, MOVE_EASING);
    camera->now.span = lerpf(camera->now.span, span, ZOOM_EASING);
    camera->trauma = maxf(camera->trauma - TRAUMA_DECAY, 0);
}

void camera_jolt(Camera *camera, float trauma)
{
    camera->trauma = minf(camera->trauma + trauma, 1);
}

Framing framing_mix(Framing from, Framing to, float t)
{
    return (Framing){vec2_lerp(from.centre, to.centre, t), lerpf(from.span, to.span, t)};
}

/* The world's size in a view of these proportions. */
static Vec2 framing_size(Framing framing, Vec2 view_size)
{
    return vec2_scale(view_size, framing.span / sqrtf(view_size.x * view_size.y));
}

static float held_within(float centre, float size, float low, float high)
{
    const float slack = maxf((high - low - size) / 2, 0);
    return clampf(centre, (low + high) / 2 - slack, (low + high) / 2 + slack);
}

Vec2 centre_within(Vec2 centre, Vec2 size, Rect limit)
{
    return vec2(held_within(centre.x, size.x, limit.min.x, limit.max.x),
                held_within(centre.y, size.y, limit.min.y, limit.max.y));
}

Framing framing_within(Framing framing, Vec2 view_size, Rect bounds)
{
    framing.centre = centre_within(framing.centre, framing_size(framing, view_size),
                                   rect_grow(bounds, SHOWN_BEYOND));
    return framing;
}

Transform framing_transform(Framing framing, Rect view)
{
    return transform_fit(rect_around(framing.centre, framing_size(framing, rect_size(view))), view);
}

Vec2 camera_shake(const Camera *camera, float time)
{
    const Vec2 wobble = {sinf(time * 1.9f) + sinf(time * 0.83f),
                         sinf(time * 1.57f + 2) + sinf(time * 1.1f)};
    return vec2_scale(wobble, camera->trauma * camera->trauma * WIDEST_SHAKE / 2);
}
