#include "game/entities/ditch.h"

#include "base/trig.h"
#include "game/damage.h"
#include "game/hook/hijack.h"
#include "game/physics/motion.h"
#include "game/step.h"
#include "game/weapons/behaviours.h"
#include "game/weapons/strikes.h"

enum {
    WRECKING_DAMAGE = 12 * HEALTH_PER_PIP
};

static const float AGILITY = 0.2f;
static const float FATAL_IMPACT = 6; /* a lesser one is a graze */

bool ditch_is_possible(const Tuning *tuning, const Entity *ship)
{
    return vec2_length(ship->body.velocity) >= tuning->hook.ditch_speed;
}

void ditch_launch(const Step *step, Entity *ship, int seat, Vec2 direction)
{
    ship->seat = (int8_t)seat;
    ship->angle = vec2_angle(direction);
    ship->ship.ditch_ticks = step->tuning->weapons[WEAPON_DITCH].flight_ticks;
    step_announce(step, EVENT_DITCH, ship, direction, 0);
}

/* Marked as deflected, so that it stays out of anyone's accuracy. */
static Bullet as_bullet(const Entity *ship)
{
    return (Bullet){.seat = ship->seat,
                    .deflected = true,
                    .weapon = WEAPON_DITCH,
                    .position = ship->body.position,
                    .velocity = vec2_from_angle(ship->angle)};
}

static void steer(const Step *step, Entity *ship)
{
    const WeaponTuning *missile = &step->tuning->weapons[WEAPON_DITCH];
    const Bullet nose = as_bullet(ship);
    const Entity *quarry = rocket_seek(step, &nose);
    if (quarry) {
        const float goal = vec2_angle(vec2_sub(quarry->body.position, ship->body.position));
        ship->angle = angle_approach(ship->angle, goal, missile->homing_rate);
    }
    ship->body.velocity = vec2_lerp(
        ship->body.velocity, vec2_scale(vec2_from_angle(ship->angle), missile->speed), AGILITY);
}

/* A pilot who has a hook in it is catching it, and is spared. */
static Entity *foe_met(const Step *step, const Entity *ship)
{
    const Player *catcher = hijacker_of(step->zone, ship);
    for (int slot = 0; slot < step->zone->entities.count; slot++) {
        Entity *entity = &step->zone->entities.slots[slot];
        if (entity->kind != ENTITY_CORE && strike_is_foe(step->zone, ship->seat, entity) &&
            (!catcher || player_of(step->zone, entity) != catcher) &&
            strike_reaches(step, ship->body.position, ship->body.size.x / 2, entity)) {
            return entity;
        }
    }
    return NULL;
}

static void blow_up(const Step *step, Entity *ship, Entity *struck)
{
    const Bullet blast = as_bullet(ship);
    step_announce(step, EVENT_DESTROYED, ship, ship->body.velocity, 0);
    entity_remove(step, ship);
    if (struck) {
        const Vec2 push = vec2_scale(blast.velocity, step->tuning->weapons[WEAPON_DITCH].knockback);
        damage_deal(step, struck,
                    (Blow){WRECKING_DAMAGE, blast.seat, struck->body.position, push, WEAPON_DITCH,
                           .kills_pilot = true});
    }
    strike_around(step, &blast);
}

void ditch_tick(const Step *step, Entity *ship)
{
    ship->ship.ditch_ticks--;
    steer(step, ship);
    const bool crashed = vec2_length(body_fly(&ship->body, &step->solids, 0)) > FATAL_IMPACT;
    Entity *struck = foe_met(step, ship);
    Bullet parried = as_bullet(ship);
    if (struck && strike_deflect(step, &parried, struck)) {
        ship->body.velocity = vec2_scale(ship->body.velocity, -1);
        ditch_launch(step, ship, parried.seat, parried.velocity);
    } else if ((struck || crashed) && step->tentative) {
        /* It waits here for the host's word. */
        ship->body.velocity = vec2(0, 0);
    } else if (struck || crashed) {
        blow_up(step, ship, struck);
    }
}
