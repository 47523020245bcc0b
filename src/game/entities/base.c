#include "game/entities/behaviours.h"

#include "game/entities/core.h"
#include "game/step.h"

void base_tick(const Step *step, Entity *self)
{
    if (step->zone->tick > 1) {
        return;
    }
    const Rules *rules = &step->zone->rules;
    const int bases = level_count(step->level, ENTITY_BASE);
    const int first = (int)(rules->seed % (uint64_t)bases);
    int number = 0;
    for (int i = 0; i < entity_placement(step, self); i++) {
        number += step->level->placements[i].kind == ENTITY_BASE;
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        self->base.seats |=
            (uint8_t)(((first + rules_side(rules, seat)) % bases == number) << seat);
    }
}

void base_touch(const Step *step, Entity *self, Entity *body)
{
    Entity *core = core_carried_by(step->zone, body->seat);
    if (core && step_counts(step) && body->kind == ENTITY_SHIP &&
        self->base.seats >> body->seat & 1) {
        Player *player = &step->zone->players[body->seat];
        player->tally.score++;
        player->core = (Handle){0};
        step_credit(step, EVENT_CORE_CAPTURED, core, body->seat);
        entity_restore(step, core);
        entity_remove(step, core);
    }
}

void base_show(const Zone *zone, const Entity *self, Thing *thing)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        thing->variant |= (uint8_t)(self->base.seats & zone->players[seat].seated << seat);
    }
}
