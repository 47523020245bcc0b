#include "game/zone.h"

#include <string.h>

#include "game/referee.h"
#include "game/step.h"

void step_announce(const Step *step, EventKind kind, const Entity *entity, Vec2 direction,
                   float amount)
{
    events_add(&step->zone->events, (Event){kind, entity->seat, NO_SEAT, (uint8_t)entity->kind,
                                            entity->body.position, direction, amount});
}

void step_credit(const Step *step, EventKind kind, const Entity *entity, int seat)
{
    events_add(&step->zone->events, (Event){kind, (int8_t)seat, NO_SEAT, (uint8_t)entity->kind,
                                            entity->body.position, .amount = entity->variant});
}

void zone_start(Zone *zone, const Level *level, const Rules *rules)
{
    memset(zone, 0, sizeof *zone);
    zone->rules = *rules;
    zone->rng = rng_seeded(rules->seed);
    zone->winner = NO_SEAT;
    zone->checkpoint = NO_PLACEMENT;
    entities_start(&(Step){zone, level, .solids = solids_live(level, &zone->entities)});
}

void zone_step(Zone *zone, const Level *level, const Frame *frame)
{
    zone->events.count = 0;
    if (frame->paused) {
        return;
    }
    const Step step = {zone, level, solids_live(level, &zone->entities), frame->tentative};
    zone->tick++;
    /* Bullets move before players fire, so that a new one is first seen at the muzzle. */
    bullets_step(&step);
    players_step(&step, frame);
    entities_step(&step);
    referee_step(&step);
}
