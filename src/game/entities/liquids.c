#include "game/entities/behaviours.h"

#include "game/damage.h"
#include "game/physics/forces.h"
#include "game/step.h"

static const float AUDIBLE_SPLASH = 3;
static const float LAVA_KICK = 7; /* throws a ship clear, so that a skim is one burn */
static const float HEAD_START = 4 * TILE_SIZE;

/* Water and lava have the same state, so either name serves for both. */
static Rect flood_to(const Step *step, Entity *liquid, int ticks)
{
    const Placement *placement = entity_post(step, liquid);
    Fixture *fixture = &step->zone->entities.fixtures[entity_placement(step, liquid)];
    liquid->lava.risen_ticks = fixture->phase = clampi(ticks, 0, flood_ticks(placement));
    fixture->flow = liquid->link.off ? -1 : 1;
    return flood_box(placement, fixture->phase);
}

static Rect follow_tide(const Step *step, Entity *liquid)
{
    const Placement *placement = entity_post(step, liquid);
    const int flow = liquid->link.off ? -1 : 1;
    const Rect box = area_floods(placement)
                         ? flood_to(step, liquid, liquid->lava.risen_ticks + flow)
                         : area_box(placement, step->zone->tick);
    liquid->body.position = rect_centre(box);
    liquid->body.size = rect_size(box);
    return box;
}

void liquid_start(const Step *step, Entity *self)
{
    const Placement *placement = entity_post(step, self);
    if (area_floods(placement) && !placement->starts_off) {
        self->lava.risen_ticks = flood_ticks(placement);
        follow_tide(step, self);
    }
}

void lava_fall_back(const Step *step, Vec2 place)
{
    for (int i = 0; i < step->level->area_count; i++) {
        const Placement *area = &step->level->placements[step->level->areas[i]];
        if (area->kind == ENTITY_LAVA && area_floods(area) &&
            rect_contains(rect_grow(area_extent(area), HEAD_START), place)) {
            Entity *lava = &step->zone->entities.slots[FIRST_PLACED_SLOT + step->level->areas[i]];
            const float room =
                clampf((area->position.y - place.y - HEAD_START) / area->amount, 0, 1);
            flood_to(step, lava,
                     mini(lava->lava.risen_ticks, (int)(room * (float)flood_ticks(area))));
        }
    }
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
