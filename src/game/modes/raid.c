#include "game/modes/raid.h"

#include "game/links/objectives.h"
#include "game/modes/referee.h"
#include "game/modes/revival.h"
#include "game/step.h"

/* One that is waiting to be fired counts too. */
static bool any_is_to_come(const Zone *zone, EntityKind kind)
{
    bool found = false;
    for (int slot = FIRST_PLACED_SLOT; slot < zone->entities.count; slot++) {
        const Entity *entity = &zone->entities.slots[slot];
        found |= entity->kind == kind && entity->link.off && !entity->link.spent;
    }
    return found || entities_count(&zone->entities, kind) > 0;
}

bool raid_targets_remain(const Zone *zone)
{
    if (objectives_exist(zone)) {
        return objectives_remain(zone);
    }
    bool remain = any_is_to_come(zone, ENTITY_GENERATOR);
    for (int slot = FIRST_PLACED_SLOT; slot < zone->entities.count; slot++) {
        const Entity *target = &zone->entities.slots[slot];
        remain |= kind_is(target->kind, KIND_BOSS) && !target->absent;
    }
    return remain;
}

const char *raid_lacks(const Level *level)
{
    const char *lack = "Raid needs a GENERATOR, a BOSS, an OBJECTIVE or an EXIT.";
    for (int i = 0; i < level->placement_count; i++) {
        const Placement *goal = &level->placements[i];
        if (kind_is(goal->kind, KIND_BOSS) && goal->unusable) {
            lack = "Raid needs room for its BOSS, which is inside a wall.";
        } else if (kind_is(goal->kind, KIND_BOSS) || goal->kind == ENTITY_GENERATOR ||
                   goal->kind == ENTITY_EXIT || goal->kind == ENTITY_OBJECTIVE) {
            return NULL;
        }
    }
    return lack;
}

/* A boss that had no room to appear is absent too, but unhurt. */
static bool any_target_destroyed(const Zone *zone)
{
    bool destroyed = false;
    for (int slot = FIRST_PLACED_SLOT; slot < zone->entities.count; slot++) {
        const Entity *target = &zone->entities.slots[slot];
        destroyed |= (target->kind == ENTITY_GENERATOR || kind_is(target->kind, KIND_BOSS)) &&
                     target->health <= 0;
    }
    return destroyed;
}

void raid_judge(const Step *step)
{
    Zone *zone = step->zone;
    revival_step(step);
    const Survival survival = referee_survival(zone);
    if (!raid_targets_remain(zone) && !any_is_to_come(zone, ENTITY_EXIT) &&
        (objectives_exist(zone) || any_target_destroyed(zone))) {
        zone->mission_won = true;
        referee_finish(zone, referee_leader(zone));
    } else if ((survival.sides_out > 0 && survival.sides_in == 0) || referee_time_is_up(zone)) {
        referee_finish(zone, NO_SEAT);
    }
}

static void mark_each(const Zone *zone, EntityKind kind, MarkerKind marker, Guide *guide)
{
    for (int slot = FIRST_PLACED_SLOT; slot < zone->entities.count; slot++) {
        const Entity *entity = &zone->entities.slots[slot];
        if (entity->kind == kind && !entity->absent) {
            guide_mark(guide, (Marker){marker, EVERY_SEAT, 0, entity->body.position});
        }
    }
}

static const Entity *next_keycard(const Zone *zone)
{
    const Entity *next = NULL;
    for (int slot = FIRST_PLACED_SLOT; slot < zone->entities.count; slot++) {
        const Entity *card = &zone->entities.slots[slot];
        if (card->kind == ENTITY_KEYCARD && !card->absent &&
            !(zone->keycards >> card->variant & 1) && (!next || card->variant < next->variant)) {
            next = card;
        }
    }
    return next;
}

static Objective mark_authored(const Zone *zone, Guide *guide)
{
    if (objectives_remain(zone)) {
        objectives_guide(zone, guide);
        return OBJECTIVE_AUTHORED;
    }
    mark_each(zone, ENTITY_EXIT, MARKER_EXIT, guide);
    return OBJECTIVE_REACH_EXIT;
}

static Objective mark_objective(const Zone *zone, Guide *guide)
{
    const Entity *card = next_keycard(zone);
    if (card) {
        guide_mark(guide, (Marker){MARKER_KEYCARD, EVERY_SEAT, card->variant, card->body.position});
        return OBJECTIVE_FIND_KEYCARD;
    }
    if (entities_count(&zone->entities, ENTITY_GENERATOR) > 0) {
        for (int slot = FIRST_PLACED_SLOT; slot < zone->entities.count; slot++) {
            const Entity *entity = &zone->entities.slots[slot];
            guide->total += entity->kind == ENTITY_GENERATOR;
            guide->done += entity->kind == ENTITY_GENERATOR && entity->link.spent;
        }
        mark_each(zone, ENTITY_GENERATOR, MARKER_GENERATOR, guide);
        return OBJECTIVE_DESTROY_GENERATORS;
    }
    if (raid_targets_remain(zone)) {
        for (EntityKind kind = 0; kind < ENTITY_KIND_COUNT; kind++) {
            if (kind_is(kind, KIND_BOSS)) {
                mark_each(zone, kind, MARKER_BOSS, guide);
            }
        }
        return OBJECTIVE_DEFEAT_BOSS;
    }
    mark_each(zone, ENTITY_EXIT, MARKER_EXIT, guide);
    return OBJECTIVE_REACH_EXIT;
}

void raid_guide(const Zone *zone, Guide *guide)
{
    revival_mark_fallen(zone, guide);
    guide_tell_everyone(guide, objectives_exist(zone) ? mark_authored(zone, guide)
                                                      : mark_objective(zone, guide));
}
