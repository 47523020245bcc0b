#include "game/rock/lumps.h"

#include "game/step.h"
#include "game/weapons/strikes.h"

static const float WEAR_TICKS = 6; /* for each unit of a crater's radius */

/* What is absent keeps its place only if it will come back to it. */
static bool may_be_covered(const Entity *entity)
{
    return entity->kind == ENTITY_NONE || kind_fills_a_box(entity->kind) ||
           kind_is(entity->kind, KIND_SOLID | KIND_ONE_WAY | KIND_HAZARD | KIND_UNSEEN) ||
           (entity->absent &&
            (kind_is(entity->kind, KIND_MOBILE) || entity->return_ticks == NEVER));
}

static bool covers_something(const Zone *zone, Rect box)
{
    for (int slot = 0; slot < zone->entities.count; slot++) {
        const Entity *entity = &zone->entities.slots[slot];
        if (!may_be_covered(entity) && entity_overlaps(entity, box)) {
            return true;
        }
    }
    return false;
}

static Lump *slot_to_take(Lumps *lumps)
{
    Lump *most_worn = &lumps->slots[0];
    for (int slot = 1; slot < MAX_LUMPS; slot++) {
        if (lumps->slots[slot].ticks_left < most_worn->ticks_left) {
            most_worn = &lumps->slots[slot];
        }
    }
    lumps->count = maxi(lumps->count, (int)(most_worn - lumps->slots) + 1);
    return most_worn;
}

bool lump_set(const Step *step, const Bullet *bullet)
{
    if (!step_counts(step) ||
        covers_something(step->zone, rect_grow(lump_box(bullet->position), 1))) {
        return false;
    }
    Lump *lump = slot_to_take(&step->zone->lumps);
    *lump = (Lump){LUMP_TICKS, (uint16_t)(lump->generation + 1), bullet->seat,
                   (uint8_t)bullet->weapon, bullet->position};
    strike_announce(step, EVENT_TOOK_EFFECT, bullet, vec2(0, 0), 0);
    return true;
}

static void wear(const Step *step, Lump *lump, int ticks)
{
    if (lump->ticks_left > 0 && lump->ticks_left <= ticks) {
        events_add(&step->zone->events, (Event){EVENT_SHATTERED, NO_SEAT, NO_SEAT, lump->maker,
                                                .position = lump->centre});
    }
    lump->ticks_left = maxi(lump->ticks_left - ticks, 0);
}

void lumps_chip(const Step *step, Circle crater)
{
    Lumps *lumps = &step->zone->lumps;
    for (int slot = 0; slot < lumps->count && step_counts(step); slot++) {
        if (circle_hits_rect(crater, lump_box(lumps->slots[slot].centre))) {
            wear(step, &lumps->slots[slot], (int)(crater.radius * WEAR_TICKS));
        }
    }
}

void lumps_step(const Step *step)
{
    Lumps *lumps = &step->zone->lumps;
    for (int slot = 0; slot < lumps->count; slot++) {
        wear(step, &lumps->slots[slot], step_counts(step));
    }
    while (lumps->count > 0 && lumps->slots[lumps->count - 1].ticks_left == 0) {
        lumps->count--;
    }
}
