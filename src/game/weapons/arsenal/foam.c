#include "game/weapons/behaviours.h"

#include "game/physics/motion.h"
#include "game/rock/lumps.h"
#include "game/step.h"
#include "game/weapons/strikes.h"

static const float SWELLING_SPEED = 5;
static const float STANDING_PROUD = 24; /* of a wall, so that most of the lump shows */

static bool is_in_the_way(const Bullet *foam, const Entity *entity)
{
    return entity_present(entity) && kind_is(entity->kind, KIND_MOBILE) &&
           entity_overlaps(entity, rect_grow(lump_box(foam->position), SWELLING_SPEED));
}

void foam_tick(const Step *step, Bullet *foam)
{
    if (!bullet_lingers(step->tuning, foam)) {
        return;
    }
    /* It waits for the host's word to set. */
    foam->ticks_left += step->tentative && foam->ticks_left == 1;
    for (int slot = 0; slot < step->zone->entities.count; slot++) {
        Entity *entity = &step->zone->entities.slots[slot];
        if (is_in_the_way(foam, entity) && !kind_is(entity->kind, KIND_MASSIVE)) {
            const Vec2 away = vec2_toward(foam->position, entity->body.position);
            body_shove(&entity->body, kind_is(entity->kind, KIND_ROUND), &step->solids,
                       vec2_scale(away, SWELLING_SPEED));
        }
    }
}

void foam_strike(const Step *step, Bullet *foam, Entity *victim)
{
    strike_and_count(step, foam, victim);
    bullet_rest(step, foam);
}

void foam_land(const Step *step, Bullet *foam, Vec2 normal)
{
    Entity *breakable = strike_breakable_at(
        step, solids_ray(&step->solids, foam->position, vec2_scale(normal, -SWELLING_SPEED)));
    if (breakable) {
        strike_directly(step, foam, breakable);
        foam->ticks_left = 0;
        return;
    }
    const Vec2 out = vec2_scale(normal, STANDING_PROUD);
    foam->position =
        vec2_along(foam->position, out, solids_ray(&step->solids, foam->position, out).t);
    bullet_rest(step, foam);
}

void foam_burst(const Step *step, const Bullet *foam)
{
    if (lump_set(step, foam)) {
        return;
    }
    strike_announce(step, EVENT_SHATTERED, foam, vec2(0, 0), 0);
    for (int slot = 0; slot < step->zone->entities.count; slot++) {
        Entity *entity = &step->zone->entities.slots[slot];
        if (strike_can_meet(step->zone, foam->seat, entity) &&
            strike_reaches(step, foam->position, LUMP_SIZE / 2.0f, entity)) {
            strike_directly(step, foam, entity);
        }
    }
}
