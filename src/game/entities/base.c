#include "game/entities/behaviours.h"

#include "game/entities/core.h"
#include "game/step.h"

static bool brings_core_home(const Zone *zone, const Entity *base, const Entity *body)
{
    return body && body->kind == ENTITY_SHIP && base->base.seats >> body->seat & 1 &&
           core_carried_by(zone, body->seat) && entity_overlaps(body, body_box(&base->body));
}

static bool is_unloading(const Zone *zone, const Entity *base)
{
    bool unloading = false;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        unloading |= brings_core_home(zone, base, player_body(zone, seat));
    }
    return unloading;
}

void base_tick(const Step *step, Entity *self)
{
    self->base.unloading_ticks -= self->base.unloading_ticks > 0 && !is_unloading(step->zone, self);
}

void base_start(const Step *step, Entity *self)
{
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
    if (!brings_core_home(step->zone, self, body)) {
        return;
    }
    self->base.unloading_ticks = mini(self->base.unloading_ticks + 1, step->tuning->unload_ticks);
    if (self->base.unloading_ticks == step->tuning->unload_ticks && step_counts(step)) {
        Entity *core = core_carried_by(step->zone, body->seat);
        Player *player = &step->zone->players[body->seat];
        self->base.unloading_ticks = 0;
        player->tally.score++;
        player->core = (Handle){0};
        step_credit(step, EVENT_CORE_CAPTURED, core, body->seat);
        entity_restore(step, core);
        entity_remove(step, core);
    }
}

void base_show(const Zone *zone, const Entity *self, Thing *thing)
{
    thing->progress = share(self->base.unloading_ticks, zone->rules.tuning.unload_ticks);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        thing->variant |= (uint8_t)(self->base.seats & zone->players[seat].seated << seat);
    }
}
