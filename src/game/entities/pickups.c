#include "game/entities/behaviours.h"

#include "game/modes/cup.h"
#include "game/step.h"

enum {
    HEALING = 4 * HEALTH_PER_PIP,
    SHUFFLE_TICKS = SECONDS(4),
    PICKUP_WEAPONS = PLAYER_WEAPON_COUNT - 1
};

static void collect(const Step *step, Entity *self, const Entity *body)
{
    step->zone->players[body->seat].tally.pickups += step->zone->phase != PHASE_OVER;
    step_credit(step, EVENT_PICKUP, self, body->seat);
    entity_remove(step, self);
}

void health_touch(const Step *step, Entity *self, Entity *body)
{
    const int full = entity_full_health(step->tuning, body);
    if (body->health < full && !cup_allows_one_pip(step->zone)) {
        body->health = mini(body->health + HEALING, full);
        collect(step, self, body);
    }
}

const char *weapon_variant_name(int variant)
{
    if (variant == WEAPON_PULSE) {
        return "RANDOM";
    }
    return variant < PLAYER_WEAPON_COUNT ? WEAPONS[variant].name : NULL;
}

void weapon_tick(const Step *step, Entity *self)
{
    if (entity_post(step, self)->variant != WEAPON_PULSE ||
        self->weapon_pickup.shuffle_ticks-- > 0) {
        return;
    }
    const int others = self->variant == WEAPON_PULSE ? PICKUP_WEAPONS : PICKUP_WEAPONS - 1;
    self->variant =
        (uint8_t)(1 + (self->variant + rng_below(&step->zone->rng, others)) % PICKUP_WEAPONS);
    self->weapon_pickup.shuffle_ticks = SHUFFLE_TICKS;
}

void weapon_touch(const Step *step, Entity *self, Entity *body)
{
    Gear *gear = &step->zone->players[body->seat].gear;
    const Weapon weapon = self->variant;
    if (weapon != WEAPON_PULSE &&
        (gear->weapon != weapon || gear->ammo < step->tuning->weapons[weapon].ammo)) {
        gear->weapon = weapon;
        gear->ammo = step->tuning->weapons[weapon].ammo;
        gear->charge_ticks = 0;
        gear->recharge_ticks = 0;
        collect(step, self, body);
    }
}

void shield_touch(const Step *step, Entity *self, Entity *body)
{
    Gear *gear = &step->zone->players[body->seat].gear;
    if (!cup_allows_one_pip(step->zone)) {
        gear->shield = SHIELD_STRENGTH;
        gear->shield_ticks = SHIELD_TICKS;
        collect(step, self, body);
    }
}

void speed_touch(const Step *step, Entity *self, Entity *body)
{
    step->zone->players[body->seat].gear.speed_ticks = SPEED_TICKS;
    collect(step, self, body);
}
