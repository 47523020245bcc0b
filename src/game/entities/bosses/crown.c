/* The Iron Crown, which floats behind a shield and sends out the fighters that can break it. */
#include "game/entities/bosses/plans.h"

#include "base/trig.h"
#include "game/entities/guards/guards.h"
#include "game/physics/motion.h"
#include "game/step.h"

enum {
    SWAY_TICKS = SECONDS(9),
    LAUNCH_TICKS = SECONDS(3),
    MOST_FIGHTERS = 3
};

static const float RAM_SPEED = 13;
static const float DRIFT_SPEED = 2.5f;
static const float SAGGING_SPEED = 1;
static const float AGILITY = 0.08f;
static const Vec2 SWAY = {220, 70};

static void aim(const Step *step, Entity *self, const Entity *target)
{
    boss_take_aim(step, self, target->body.position);
}

static int count_fighters(const Zone *zone)
{
    int count = 0;
    for (int slot = 0; slot < FIRST_PLACED_SLOT; slot++) {
        count += zone->entities.slots[slot].kind == ENTITY_FIGHTER;
    }
    return count;
}

static void launch_fighter(const Step *step, const Entity *self)
{
    static const ShipClass CLASSES[BOSS_STAGES] = {SHIP_DART, SHIP_BULL, SHIP_MOTH};
    if (!self->boss.is_bare && step->zone->tick % LAUNCH_TICKS == 0 &&
        count_fighters(step->zone) < mini(boss_count_players(step->zone), MOST_FIGHTERS)) {
        guard_spawn(step, ENTITY_FIGHTER, (int)CLASSES[self->boss.stage], self->body.position,
                    true);
    }
}

/* It holds still to warn and to fire, so that the line which it shows is the line that it uses. */
static void move(const Step *step, Entity *self, const Entity *target)
{
    Body *body = &self->body;
    if (self->boss.mood == BOSS_RESTING) {
        const Placement *post = entity_post(step, self);
        const float phase = TAU * (float)(step->zone->tick % SWAY_TICKS) / SWAY_TICKS;
        const Vec2 sway = {SWAY.x * trig_sin(phase), SWAY.y * trig_sin(2 * phase)};
        const Vec2 goal = vec2_add(rect_centre(placement_box(post)), sway);
        const Vec2 wanted =
            vec2_limit(vec2_sub(goal, body->position), DRIFT_SPEED * (float)(1 + self->boss.stage));
        body->velocity = vec2_lerp(body->velocity, wanted, AGILITY);
    } else if (boss_is_making(self, BOSS_RAM)) {
        body->velocity = vec2_scale(vec2_from_angle(self->angle), RAM_SPEED);
    } else {
        const float sag = self->boss.mood == BOSS_OPEN ? SAGGING_SPEED : 0;
        body->velocity = vec2_lerp(body->velocity, vec2(0, sag), 2 * AGILITY);
    }
    body_fly(body, &step->solids, 0);
    if (target) {
        launch_fighter(step, self);
    }
}

const BossPlan CROWN_PLAN = {
    .stages = {{66, 80, 2, {BOSS_FAN, BOSS_RING}},
               {56, 60, 4, {BOSS_BEAM, BOSS_FAN, BOSS_ROCKETS, BOSS_RING}},
               {48, 40, 5, {BOSS_RAM, BOSS_BEAM, BOSS_RING, BOSS_ROCKETS, BOSS_FAN}}},
    .aim = aim,
    .move = move,
};
