#include "game/weapons/behaviours.h"

#include "game/damage.h"
#include "game/step.h"
#include "game/weapons/ailments.h"
#include "game/weapons/strikes.h"

/* A pilot is killed much sooner than a ship, and has no ship to bail out of. */
static const float PILOT_SHARE = 0.5f;

static void knock_out(const Step *step, const Bullet *pulse, Entity *entity)
{
    const float ticks = (float)step->tuning->weapons[pulse->weapon].effect_ticks;
    ailments_stall(step, entity, (int)(ticks * (entity->kind == ENTITY_PILOT ? PILOT_SHARE : 1)));
    if (entity->kind == ENTITY_SHIP) {
        entity->ship.ditch_ticks = 0;
    }
    Player *player = player_of(step->zone, entity);
    if (!player) {
        return;
    }
    if (player->gear.shield > 0) {
        step_announce(step, EVENT_SHIELD_BROKEN, entity, vec2(0, 0), 0);
    }
    player->gear.shield_ticks = 0;
    player->gear.cloak_ticks = 0;
    if (pulse->seat != NO_SEAT) {
        damage_blame(player, pulse->seat, pulse->weapon);
    }
}

static void kill_ordnance(const Step *step, const Bullet *pulse, float radius)
{
    Zone *zone = step->zone;
    for (int slot = 0; slot < zone->bullets.count; slot++) {
        Bullet *shot = &zone->bullets.slots[slot];
        if (shot->ticks_left > 0 && step->tuning->weapons[shot->weapon].fragile &&
            !rules_allied(&zone->rules, shot->seat, pulse->seat) &&
            vec2_distance(shot->position, pulse->position) < radius) {
            shot->ticks_left = 0;
            strike_announce(step, EVENT_SHOT_STOPPED, shot, vec2(0, 1), 0);
        }
    }
}

void emp_burst(const Step *step, const Bullet *pulse)
{
    const Circle reach = {pulse->position, step->tuning->weapons[pulse->weapon].blast_radius};
    bool met_a_foe = false;
    strike_announce(step, EVENT_TOOK_EFFECT, pulse, vec2(0, 0), reach.radius);
    kill_ordnance(step, pulse, reach.radius);
    for (int slot = 0; slot < step->zone->entities.count; slot++) {
        Entity *entity = &step->zone->entities.slots[slot];
        if (strike_can_meet(step->zone, pulse->seat, entity) &&
            circle_hits_rect(reach, body_box(&entity->body)) && ailments_can_take(step, entity)) {
            met_a_foe |= strike_is_foe(step->zone, pulse->seat, entity);
            knock_out(step, pulse, entity);
        }
    }
    if (met_a_foe) {
        strike_count_hit(step, pulse);
    }
}
