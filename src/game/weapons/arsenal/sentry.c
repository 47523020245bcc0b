#include "game/weapons/behaviours.h"

#include "base/trig.h"
#include "game/step.h"
#include "game/weapons/strikes.h"

enum {
    LOOK_TICKS = 3, /* between one look round and the next */
    RELOAD_TICKS = 27
};

static const float DRAG = 0.92f;
static const float TURN = 0.3f; /* radians at each look */
static const float ALL_ROUND = -2;
static const float LEAD = 0.7f; /* the share of a foe's movement that it allows for */

static float aim_at(const Step *step, const Bullet *sentry, const Entity *foe)
{
    const Vec2 way = vec2_sub(foe->body.position, sentry->position);
    const float ticks = vec2_length(way) / step->tuning->weapons[WEAPON_PULSE].speed;
    const Vec2 drift = {foe->body.velocity.x,
                        kind_is(foe->kind, KIND_ROUND) ? foe->body.velocity.y : 0};
    return vec2_angle(vec2_along(way, drift, ticks * LEAD));
}

/* `sentry` is a copy, since its shot may take its slot. */
static void fire(const Step *step, Bullet sentry)
{
    const Vec2 barrel = vec2_from_angle(sentry.angle);
    Bullet *shot = bullet_spawn(step, WEAPON_PULSE, sentry.seat, sentry.position);
    shot->velocity = vec2_scale(barrel, step->tuning->weapons[WEAPON_PULSE].speed);
    shot->source = (uint8_t)sentry.weapon;
    strike_announce(step, EVENT_SHOT, shot, barrel, 0);
}

void sentry_tick(const Step *step, Bullet *sentry)
{
    if (!bullet_lingers(step->tuning, sentry)) {
        sentry->velocity = vec2_scale(sentry->velocity, DRAG);
        return;
    }
    sentry->sentry.wait_ticks -= sentry->sentry.wait_ticks > 0;
    const Circle watch = {sentry->position, step->tuning->weapons[sentry->weapon].range};
    const Entity *foe = sentry->ticks_left % LOOK_TICKS == 0
                            ? strike_seek(step, sentry->seat, watch, vec2(1, 0), ALL_ROUND)
                            : NULL;
    if (!foe) {
        return;
    }
    const float aim = aim_at(step, sentry, foe);
    const bool on_target = absf(angle_wrap(aim - sentry->angle)) <= TURN;
    sentry->angle = angle_approach(sentry->angle, aim, TURN);
    if (on_target && sentry->sentry.wait_ticks == 0) {
        sentry->sentry.wait_ticks = RELOAD_TICKS;
        fire(step, *sentry);
    }
}
