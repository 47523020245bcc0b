/* Soldiers and wardens, who pace a floor. */
#include "game/entities/guards/guards.h"

#include "base/trig.h"
#include "game/damage.h"
#include "game/entities/guards/guard_ai.h"
#include "game/entities/guards/moving.h"
#include "game/step.h"

enum {
    WINDED_TICKS = 80,
    YANKED_TICKS = SECONDS(2.5),
    TURNING_TICKS = 45,
    BASH_DAMAGE = 2 * HEALTH_PER_PIP
};

static const float CHARGE_SPEED = 9;
static const Vec2 BASH_PUSH = {14, -10};
static const float YANK_LIFT = 10;
static const float SHIELD_COVER = 0.6f; /* the cosine of how far off level a shot is stopped */

/* A hunter keeps its way on through a leap or a drop. */
static float wanted_pace(const Step *step, Entity *self)
{
    if (watch_is_engaged(&self->watch)) {
        return 0;
    }
    if (self->body.grounded) {
        return guard_pace(step, self);
    }
    return self->watch.hunts ? SEARCH_SPEED * trig_cos(watch_gaze(self)) : 0;
}

void soldier_tick(const Step *step, Entity *self)
{
    watch_step(step, self);
    guard_walk(step, self, wanted_pace(step, self));
}

static float facing(const Entity *self)
{
    return angle_points_left(self->angle) ? -1 : 1;
}

bool warden_is_braced(const Entity *self)
{
    return self->warden.dazed_ticks == 0;
}

static void daze(Entity *self, int ticks)
{
    self->warden.dazed_ticks = ticks;
    self->watch.state = WATCH_SEARCH;
}

static float charging_pace(const Step *step, Entity *self)
{
    /* At this speed, ground that was safe a moment ago may not be. */
    self->warden.safe_ticks = 0;
    if (self->watch.ticks > 1 && guard_has_footing(step, self, facing(self))) {
        return facing(self) * CHARGE_SPEED;
    }
    self->body.velocity.x = 0;
    daze(self, WINDED_TICKS);
    return 0;
}

static float laboured_pace(const Step *step, Entity *self)
{
    const float angle = self->angle;
    const float pace = wanted_pace(step, self);
    const bool turns = self->angle != angle && self->watch.state == WATCH_SEARCH;
    self->warden.turning_ticks = turns ? self->warden.turning_ticks + 1 : 0;
    if (turns && self->warden.turning_ticks < TURNING_TICKS) {
        self->angle = angle;
        return 0;
    }
    return pace;
}

void warden_tick(const Step *step, Entity *self)
{
    if (!warden_is_braced(self)) {
        self->warden.dazed_ticks--;
        guard_walk(step, self, 0);
        return;
    }
    watch_step(step, self);
    guard_walk(step, self,
               self->watch.state == WATCH_FIRE ? charging_pace(step, self)
                                               : laboured_pace(step, self));
}

void warden_touch(const Step *step, Entity *self, Entity *body)
{
    const Vec2 way = vec2_sub(body->body.position, self->body.position);
    if (self->watch.state != WATCH_FIRE || way.x * facing(self) < 0 ||
        way.y < -self->body.size.y / 2 || player_is_dashing(&step->zone->players[body->seat])) {
        return;
    }
    self->body.velocity.x = 0;
    daze(self, WINDED_TICKS);
    damage_deal(step, body,
                (Blow){BASH_DAMAGE, NO_SEAT, body->body.position,
                       vec2(facing(self) * BASH_PUSH.x, BASH_PUSH.y), .weapon = WEAPON_RAM});
}

int warden_resist(const Step *step, Entity *self, const Blow *blow)
{
    const WeaponTuning *weapon = &step->tuning->weapons[blow->weapon];
    const bool is_shot = weapon->speed > 0 && weapon->blast_radius == 0;
    const bool from_front = -facing(self) * vec2_unit(blow->push).x > SHIELD_COVER;
    return warden_is_braced(self) && is_shot && from_front ? 0 : blow->damage;
}

void warden_yanked(const Step *step, Entity *self, const Entity *pilot)
{
    const Vec2 pull = vec2_toward(self->body.position, pilot->body.position);
    self->body.velocity = vec2_along(vec2(0, -YANK_LIFT), pull, step->tuning->hook.yank_speed);
    self->watch.suspect = pilot->body.position;
    daze(self, YANKED_TICKS);
    step_report(step, EVENT_YANK, pilot->seat, self, pull);
}

void warden_show(const Zone *zone, const Entity *self, Thing *thing)
{
    guard_show(zone, self, thing);
    thing_flag_if(thing, warden_is_braced(self), THING_SHIELDED);
    thing_flag_if(thing, self->watch.state == WATCH_FIRE, THING_DASHING);
}
