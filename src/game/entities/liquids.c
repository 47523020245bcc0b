#include "game/entities/behaviours.h"

#include "game/damage.h"
#include "game/physics/forces.h"
#include "game/step.h"

static const float AUDIBLE_SPLASH = 3;
static const float LAVA_KICK = 7; /* throws a ship clear, so that a skim is one burn */

static Rect follow_tide(const Step *step, Entity *liquid)
{
    const Rect box = area_box(entity_post(step, liquid), step->zone->tick);
    liquid->body.position = rect_centre(box);
    liquid->body.size = rect_size(box);
    return box;
}

static void splash(const Step *step, EntityKind liquid, const Entity *entity)
{
    events_add(&step->zone->events,
               (Event){EVENT_SPLASH, entity->seat, NO_SEAT, (uint8_t)liquid, entity->body.position,
                       vec2_unit(entity->body.velocity), vec2_length(entity->body.velocity)});
}

void water_tick(const Step *step, Entity *self)
{
    const Rect box = follow_tide(step, self);
    for (int slot = 0; slot < step->zone->entities.count; slot++) {
        Entity *entity = &step->zone->entities.slots[slot];
        if (!entity_present(entity) || !kind_is(entity->kind, KIND_MOBILE) ||
            rect_contains(box, entity->body.position) == entity->in_water) {
            continue;
        }
        /* It may be in other water. */
        const bool in_water = forces_at(&step->solids, entity->body.position).in_water;
        if (in_water != entity->in_water && vec2_length(entity->body.velocity) > AUDIBLE_SPLASH) {
            splash(step, ENTITY_WATER, entity);
        }
        entity->in_water = in_water;
    }
}

static void burn(const Step *step, Entity *entity)
{
    const WeaponTuning *heat = &step->tuning->weapons[WEAPON_LAVA];
    const bool flown = entity->kind == ENTITY_SHIP && player_of(step->zone, entity);
    splash(step, ENTITY_LAVA, entity);
    entity->body.velocity.y = minf(entity->body.velocity.y, -LAVA_KICK);
    damage_deal(step, entity,
                (Blow){flown ? heat->damage : entity->health + SHIELD_STRENGTH, NO_SEAT,
                       entity->body.position, .weapon = WEAPON_LAVA, .kills_pilot = true});
    entity->hurt_ticks = entity->kind != ENTITY_NONE ? HURT_TICKS : 0;
}

void lava_burn(const Step *step, Rect box)
{
    for (int slot = 0; slot < step->zone->entities.count; slot++) {
        Entity *entity = &step->zone->entities.slots[slot];
        if (!entity_present(entity) || !rect_contains(box, entity->body.position)) {
            continue;
        }
        if (entity->kind == ENTITY_CORE && entity->core.dropped_ticks > 0) {
            entity->core.dropped_ticks = 1;
        } else if (kind_is(entity->kind, KIND_MOBILE) && entity->hurt_ticks == 0) {
            burn(step, entity);
        }
    }
}

void lava_tick(const Step *step, Entity *self)
{
    lava_burn(step, follow_tide(step, self));
}
