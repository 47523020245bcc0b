#include "game/modes/heist.h"

#include "game/entities/core.h"
#include "game/zone.h"

const char *heist_lacks(const Level *level)
{
    if (level->kind != LEVEL_MIXED) {
        return "Heist needs a mixed zone, with both ships and pilots.";
    }
    if (level_count(level, ENTITY_CORE) == 0) {
        return "Heist needs a CORE to steal.";
    }
    return level_count(level, ENTITY_BASE) == 0 ? "Heist needs a BASE to fly the core to." : NULL;
}

static void mark_nearest_ship(const Zone *zone, const Entity *pilot, Guide *guide)
{
    const Entity *nearest = NULL;
    float best = FLT_MAX;
    for (int slot = 0; slot < FIRST_PLACED_SLOT; slot++) {
        const Entity *ship = &zone->entities.slots[slot];
        const float distance = vec2_distance(ship->body.position, pilot->body.position);
        if (ship->kind == ENTITY_SHIP && !player_of(zone, ship) && distance < best) {
            nearest = ship;
            best = distance;
        }
    }
    if (nearest) {
        guide_mark(guide,
                   (Marker){MARKER_SHIP, (uint8_t)(1 << pilot->seat), 0, nearest->body.position});
    }
}

static void guide_carrier(const Zone *zone, const Entity *carrier, Guide *guide)
{
    const uint8_t own = (uint8_t)(1 << carrier->seat);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (!core_carried_by(zone, seat)) {
            guide->objectives[seat] = rules_allied(&zone->rules, seat, carrier->seat)
                                          ? OBJECTIVE_ESCORT_CARRIER
                                          : OBJECTIVE_STOP_CARRIER;
        }
    }
    guide_mark(guide, (Marker){MARKER_CARRIER, (uint8_t)~own, (uint8_t)carrier->seat,
                               carrier->body.position});
    if (carrier->kind == ENTITY_PILOT) {
        guide->objectives[carrier->seat] = OBJECTIVE_BOARD_SHIP;
        mark_nearest_ship(zone, carrier, guide);
        return;
    }
    guide->objectives[carrier->seat] = OBJECTIVE_FLY_HOME;
    for (int slot = FIRST_PLACED_SLOT; slot < zone->entities.count; slot++) {
        const Entity *base = &zone->entities.slots[slot];
        if (base->kind == ENTITY_BASE && base->base.seats & own) {
            guide_mark(guide, (Marker){MARKER_BASE, own, 0, base->body.position});
        }
    }
}

void heist_guide(const Zone *zone, Guide *guide)
{
    unsigned empty_handed = EVERY_SEAT;
    guide_tell_everyone(guide, OBJECTIVE_TAKE_CORE);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Entity *body = player_body(zone, seat);
        if (body && core_carried_by(zone, seat)) {
            guide_carrier(zone, body, guide);
            empty_handed &= ~(1u << seat);
        }
    }
    for (int slot = FIRST_PLACED_SLOT; slot < zone->entities.count; slot++) {
        const Entity *core = &zone->entities.slots[slot];
        if (core->kind == ENTITY_CORE && core->seat == NO_SEAT) {
            guide_mark(guide, (Marker){MARKER_CORE, (uint8_t)empty_handed, 0, core->body.position});
        }
    }
}
