/* The crab, which keeps to its floor and throws its weight about. */
#include "game/entities/bosses/plans.h"

#include "base/trig.h"
#include "game/difficulty.h"
#include "game/hook/hijack.h"
#include "game/physics/motion.h"
#include "game/step.h"
#include "game/weapons/strikes.h"

enum {
    LEAP_TICKS = 46,
    WINDED_TICKS = SECONDS(2.2)
};

static const float GRAVITY = 1.1f;
static const float FASTEST_FALL = 26;
static const float SCUTTLING_SPEED = 3;
static const float CHARGE_SPEED = 13;
static const float GRIP = 1.5f;
static const float KEEPING_DISTANCE = 5 * TILE_SIZE;
static const float LONGEST_LEAP = 12 * TILE_SIZE;
static const float DEEPEST_STEP = 1.5f * TILE_SIZE;
static const float FOOT_RADIUS = 8;
static const float SHOCK_HEIGHT = 16;
static const float DENT_RADIUS = 70;

/* It is too heavy for ledges. */
static Solids footing(const Step *step)
{
    Solids solids = step->solids;
    solids.ignored_kinds = KIND_BIT(ENTITY_LEDGE);
    return solids;
}

/* It feels with a disc, since a ray can pass down the seam between two tiles. */
static bool has_floor_at(const Step *step, const Entity *self, float x)
{
    const Circle foot = {{x, self->body.position.y}, FOOT_RADIUS};
    return solids_sweep_circle(&step->solids, foot, vec2(0, self->body.size.y / 2 + DEEPEST_STEP))
        .blocked;
}

static bool can_go(const Step *step, const Entity *self, float direction)
{
    return has_floor_at(step, self, self->body.position.x + direction * self->body.size.x / 2);
}

/* It leaps only to its own floor, under the target. With none there, it goes straight up. */
static void aim(const Step *step, Entity *self, const Entity *target)
{
    const Vec2 feet = body_feet(&self->body);
    const float offset = clampf(target->body.position.x - feet.x, -LONGEST_LEAP, LONGEST_LEAP);
    if (boss_attack(self) == BOSS_RAM || boss_attack(self) == BOSS_LEAP) {
        self->angle = offset < 0 ? PI : 0;
        self->boss.mark =
            vec2(feet.x + (has_floor_at(step, self, feet.x + offset) ? offset : 0), feet.y);
    } else {
        boss_take_aim(step, self, target->body.position);
    }
}

static void lose_wind(const Step *step, Entity *self)
{
    self->boss.mood = BOSS_WINDED;
    self->boss.ticks = maxi(foe_warning(step->tuning, WINDED_TICKS), WINDED_TICKS * 3 / 4);
    step_announce(step, EVENT_BOUNCE, self, vec2(0, -1), CHARGE_SPEED);
}

/* A shock runs along the floor each way, low enough to jump. */
static void land(const Step *step, Entity *self)
{
    const Vec2 feet = body_feet(&self->body);
    const Bullet quake = {.seat = NO_SEAT, .weapon = WEAPON_BLAST, .position = feet};
    strike_announce(step, EVENT_BLAST, &quake, vec2(0, 0), DENT_RADIUS);
    for (int side = 0; side < 2; side++) {
        bullet_fire(step, (Firing){WEAPON_GUARD, NO_SEAT, vec2(feet.x, feet.y - SHOCK_HEIGHT),
                                   PI * (float)side, self->body.size.x / 2});
    }
    lose_wind(step, self);
}

static void leap(const Step *step, Entity *self)
{
    Body *body = &self->body;
    if (boss_has_just_struck(self)) {
        body->velocity =
            vec2((self->boss.mark.x - body->position.x) / LEAP_TICKS, -GRAVITY * LEAP_TICKS / 2);
    } else if (body->grounded) {
        land(step, self);
    }
}

static void charge(const Step *step, Entity *self)
{
    const float direction = trig_cos(self->angle);
    const bool stopped = !boss_has_just_struck(self) && self->body.velocity.x == 0;
    const bool ends = stopped || self->boss.ticks == 1 || !can_go(step, self, direction);
    self->body.velocity.x = ends ? 0 : direction * CHARGE_SPEED;
    if (ends) {
        lose_wind(step, self);
    }
}

static float resting_pace(const Step *step, const Entity *self, const Entity *target)
{
    if (!target || self->boss.mood != BOSS_RESTING) {
        return 0;
    }
    const float offset = target->body.position.x - self->body.position.x;
    const float spare = absf(offset) - KEEPING_DISTANCE;
    const float direction = (float)(sign_of(offset) * sign_of(spare));
    return absf(spare) > TILE_SIZE && can_go(step, self, direction) ? direction * SCUTTLING_SPEED
                                                                    : 0;
}

static void move(const Step *step, Entity *self, const Entity *target)
{
    Body *body = &self->body;
    if (boss_is_making(self, BOSS_LEAP)) {
        leap(step, self);
    } else if (boss_is_making(self, BOSS_RAM)) {
        charge(step, self);
    } else {
        body->velocity.x = approachf(body->velocity.x, resting_pace(step, self, target), GRIP);
    }
    /* Whoever got a hook in while it was winded has time to finish. */
    self->boss.ticks += self->boss.mood == BOSS_WINDED && hijacker_of(step->zone, self);
    const Solids solids = footing(step);
    body->velocity.y = minf(body->velocity.y + GRAVITY, FASTEST_FALL);
    body_walk(body, &solids);
}

bool crab_takes_hook(const Entity *self)
{
    return self->boss.mood == BOSS_WINDED;
}

void crab_prised(const Step *step, Entity *self, Entity *pilot)
{
    boss_break_armour(step, self, pilot->seat);
}

const BossPlan CRAB_PLAN = {
    .stages = {{72, 70, 4, {BOSS_FAN, BOSS_RAM, BOSS_SHELLS, BOSS_RAM}},
               {62, 60, 4, {BOSS_SHELLS, BOSS_LEAP, BOSS_FAN, BOSS_RAM}},
               {54, 40, 5, {BOSS_SHELLS, BOSS_FAN, BOSS_LEAP, BOSS_SHELLS, BOSS_RAM}}},
    .sees_through_rock = true,
    .aim = aim,
    .move = move,
};
