#include "game/modes/training.h"

#include "game/entities/hints.h"
#include "game/modes/referee.h"
#include "game/step.h"

enum {
    MENDING = 3, /* health a tick: more than a gun takes, so only a ditched ship wrecks a target */
    LONGEST_TICKS = SECONDS(20 * 60) /* or a bot in the trainee's seat would play for ever */
};

Arrival training_arrival(const Level *level, int seat)
{
    const Solids solids = solids_as_placed(level);
    for (int i = 0; i < level->placement_count; i++) {
        const Placement *spawn = &level->placements[i];
        if (spawn->kind == ENTITY_SPAWN && !spawn->automatic) {
            const Arrival arrival = spawn_arrival(&solids, spawn);
            if (arrival.kind == (seat == TRAINEE ? ENTITY_PILOT : ENTITY_SHIP)) {
                return arrival;
            }
        }
    }
    return (Arrival){.kind = ENTITY_NONE};
}

const char *training_lacks(const Level *level)
{
    bool taught = false;
    for (int i = 0; i < level->placement_count; i++) {
        const Placement *sign = &level->placements[i];
        taught |= sign->kind == ENTITY_SIGN && sign->variant == HINT_HIJACK;
    }
    const bool ready = taught && training_arrival(level, TRAINEE).kind != ENTITY_NONE &&
                       training_arrival(level, TRAINEE + 1).kind != ENTITY_NONE;
    return ready ? NULL : "Training needs a HIJACK sign, a SPAWN on a floor and one in the air.";
}

/* The generators are the targets, and hold the doors shut. */
static void tend_targets(const Step *step)
{
    Entities *entities = &step->zone->entities;
    const bool wrecked = entities_count(entities, ENTITY_GENERATOR) == 0;
    for (int slot = FIRST_PLACED_SLOT; slot < entities->count; slot++) {
        Entity *entity = &entities->slots[slot];
        if (entity->kind == ENTITY_GENERATOR && !entity->absent) {
            entity->health =
                mini(entity->health + MENDING, entity_full_health(step->tuning, entity));
        } else if (entity->kind == ENTITY_DOOR && !entity->absent && wrecked) {
            step_credit(step, EVENT_DOOR_OPENED, entity, TRAINEE);
            entity_remove(step, entity);
        }
    }
}

/* A partner who has been shot out of its ship comes back in another. */
static void recall_partners(const Step *step)
{
    for (int seat = TRAINEE + 1; seat < MAX_SEATS; seat++) {
        Entity *body = player_body(step->zone, seat);
        if (body && body->kind == ENTITY_PILOT) {
            entity_remove(step, body);
            step->zone->players[seat].hook = (Hook){0};
            step->zone->players[seat].respawn_ticks = step->tuning->respawn_ticks;
        }
    }
}

void training_judge(const Step *step)
{
    Zone *zone = step->zone;
    Tally *tally = &zone->players[TRAINEE].tally;
    if (tally->hijacks > 0) {
        tally->score = tally->hijacks;
        zone->mission_won = true;
        referee_finish(zone, TRAINEE);
    } else if (referee_time_is_up(zone) || zone->players[TRAINEE].out_tick > 0 ||
               zone->tick >= LONGEST_TICKS) {
        referee_finish(zone, NO_SEAT);
    } else {
        tend_targets(step);
        recall_partners(step);
    }
}

/* Of those that nobody drives. */
static void mark_nearest(const Zone *zone, Vec2 from, EntityKind kind, MarkerKind marker,
                         Guide *guide)
{
    const Entity *nearest = NULL;
    for (int slot = 0; slot < zone->entities.count; slot++) {
        const Entity *entity = &zone->entities.slots[slot];
        if (entity->kind == kind && !entity->absent && !player_of(zone, entity) &&
            (!nearest || vec2_distance(from, entity->body.position) <
                             vec2_distance(from, nearest->body.position))) {
            nearest = entity;
        }
    }
    if (nearest) {
        guide_mark(guide, (Marker){marker, 1 << TRAINEE, 0, nearest->body.position});
    }
}

static bool is_ditching(const Zone *zone)
{
    bool ditching = false;
    for (int slot = 0; slot < FIRST_PLACED_SLOT; slot++) {
        const Entity *ship = &zone->entities.slots[slot];
        ditching |= ship->kind == ENTITY_SHIP && ship->ship.ditch_ticks > 0;
    }
    return ditching;
}

void training_guide(const Zone *zone, Guide *guide)
{
    const Entity *body = player_body(zone, TRAINEE);
    if (!body) {
        return;
    }
    if (entities_count(&zone->entities, ENTITY_GENERATOR) == 0) {
        guide->objectives[TRAINEE] = OBJECTIVE_HIJACK;
    } else if (body->kind == ENTITY_SHIP || is_ditching(zone)) {
        guide->objectives[TRAINEE] = OBJECTIVE_DITCH;
        mark_nearest(zone, body->body.position, ENTITY_GENERATOR, MARKER_GENERATOR, guide);
    } else {
        guide->objectives[TRAINEE] = OBJECTIVE_FIND_SHIP;
        mark_nearest(zone, body->body.position, ENTITY_SHIP, MARKER_SHIP, guide);
    }
}
