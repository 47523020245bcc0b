#include "game/zone.h"

#include <string.h>

#include "game/links/links.h"
#include "game/modes/referee.h"
#include "game/rock/craters.h"
#include "game/rock/lumps.h"
#include "game/step.h"
#include "game/variants/play.h"
#include "game/variants/surprise.h"
#include "game/weapons/ailments.h"

Solids zone_solids(const Zone *zone, const Level *level)
{
    Solids solids = solids_live(level, zone->entities.fixtures);
    solids.broken = &zone->broken;
    solids.lumps = &zone->lumps;
    solids.tick = zone->tick;
    solids.elements = &zone->rules.tuning.elements;
    return solids;
}

Step step_for(Zone *zone, const Level *level)
{
    return (Step){zone, level, &zone->rules.tuning, .solids = zone_solids(zone, level)};
}

void step_announce(const Step *step, EventKind kind, const Entity *entity, Vec2 direction,
                   float amount)
{
    events_add(&step->zone->events, (Event){kind, entity->seat, NO_SEAT, (uint8_t)entity->kind,
                                            entity->body.position, direction, amount});
}

void step_report(const Step *step, EventKind kind, int seat, const Entity *other, Vec2 direction)
{
    events_add(&step->zone->events, (Event){kind, (int8_t)seat, other->seat, (uint8_t)other->kind,
                                            other->body.position, direction, 0});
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
    memset(zone->rules.granted, 0, sizeof zone->rules.granted);
    zone->rules.surprises = surprise_draw(rules, level->kind);
    zone->rules.tuning = tuning_on_level(rules_tuning(&zone->rules), level->gravity);
    zone->rules.tuning.elements.lava_peak = rising_lava_peak(level);

    zone->broken.all_soft = zone->rules.tuning.all_rock_soft && level->shards.has_all_rock;
    zone->broken.word_count = (level->shards.count + SHARD_WORD_BITS - 1) / SHARD_WORD_BITS;
    zone->rng = rng_seeded(rules->seed);
    zone->winner = NO_SEAT;
    zone->checkpoint = NO_PLACEMENT;
    const Step step = step_for(zone, level);
    entities_start(&step);
    links_start(&step);
}

/* Merely rotating the order would not do: of two neighbours, the lower would go first seven times
 * in eight. The Zone's own generator is left alone, so that the order owes nothing to play. */
static void shuffle_turns(Step *step)
{
    Rng rng = rng_seeded(step->zone->rules.seed ^ (uint64_t)step->zone->tick << 32);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const int turn = rng_below(&rng, seat + 1);
        step->turns[seat] = step->turns[turn];
        step->turns[turn] = seat;
    }
}

void zone_step(Zone *zone, const Level *level, const Frame *frame)
{
    zone->events.count = 0;
    if (frame->paused) {
        return;
    }
    zone->tick++;
    Step step = step_for(zone, level);
    step.tentative = frame->tentative;
    shuffle_turns(&step);
    /* Bullets move before players fire, so that a new one is first seen at the muzzle. */
    bullets_step(&step);
    players_step(&step, frame);
    entities_step(&step);
    hooks_step(&step);
    ghosts_step(&step);
    variants_step(&step);
    ailments_step(&step);
    lumps_step(&step);
    fuses_step(&step);
    rock_regrow(&step);
    links_step(&step);
    referee_step(&step);
}
