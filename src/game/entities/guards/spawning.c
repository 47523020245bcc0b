#include "game/entities/guards/guards.h"

#include "base/trig.h"
#include "game/entities/guards/guard_ai.h"
#include "game/physics/motion.h"
#include "game/step.h"

int guards_spawned(const Zone *zone)
{
    int count = 0;
    for (int slot = 0; slot < FIRST_PLACED_SLOT; slot++) {
        count += kind_is(zone->entities.slots[slot].kind, KIND_WATCHFUL);
    }
    return count;
}

Entity *guard_spawn(const Step *step, EntityKind kind, int variant, Vec2 centre, bool hunts)
{
    Body room = {.position = centre, .size = ENTITY_KINDS[kind].size};
    if (!step_counts(step) || !kind_is(kind, KIND_WATCHFUL) ||
        guards_spawned(step->zone) >= MAX_SPAWNED_GUARDS ||
        !body_find_room(&room, kind_is(kind, KIND_ROUND), &step->solids, NUDGE_REACH)) {
        return NULL;
    }
    const Entity *quarry = nearest_player(step->zone, room.position);
    Entity *guard = entity_spawn(step, kind, room.position, NO_SEAT);
    guard->variant = (uint8_t)clampi(variant, 0, kind_variant_count(kind) - 1);
    guard->angle = quarry && quarry->body.position.x < room.position.x ? PI : 0;
    guard->watch.post = room.position;
    guard->watch.hunts = hunts;
    step_announce(step, EVENT_SPAWN, guard, vec2(0, 0), 0);
    return guard;
}
