#include "game/modes/heist.h"

#include "game/physics/motion.h"
#include "game/step.h"

Entity *core_carried_by(const Zone *zone, int seat)
{
    return entities_find(&zone->entities, zone->players[seat].core);
}

static void lie_dropped(const Step *step, Entity *core)
{
    Body *body = &core->body;
    body->velocity = vec2(0, minf(body->velocity.y + GRAVITY / 2, FASTEST_FALL));
    body_walk(body, &step->solids);
    if (--core->timer == 0) {
        entity_restore(step, core);
        step_announce(step, EVENT_CORE_RETURNED, core, vec2(0, 0), 0);
    }
}

void core_tick(const Step *step, Entity *self)
{
    if (self->seat == NO_SEAT) {
        if (self->timer > 0) {
            lie_dropped(step, self);
        }
        return;
    }
    const Entity *carrier = player_body(step->zone, self->seat);
    if (carrier && core_carried_by(step->zone, self->seat) == self) {
        self->body.position = carrier->body.position;
        self->body.velocity = carrier->body.velocity;
        return;
    }
    step_announce(step, EVENT_CORE_DROPPED, self, vec2(0, 0), 0);
    step->zone->players[self->seat].core = (Handle){0};
    self->seat = NO_SEAT;
    self->body.velocity = vec2(0, 0);
    self->timer = CORE_RETURN_TICKS;
}

void core_touch(const Step *step, Entity *self, Entity *body)
{
    if (step_counts(step) && self->seat == NO_SEAT && body->kind == ENTITY_PILOT &&
        !core_carried_by(step->zone, body->seat)) {
        step->zone->players[body->seat].core = entity_handle(&step->zone->entities, self);
        self->seat = body->seat;
        self->timer = 0;
        self->body.grounded = false;
        step_credit(step, EVENT_CORE_TAKEN, self, body->seat);
    }
}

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
        self->variant |= (uint8_t)(((first + rules_side(rules, seat)) % bases == number) << seat);
    }
}

void base_touch(const Step *step, Entity *self, Entity *body)
{
    Entity *core = core_carried_by(step->zone, body->seat);
    if (core && step_counts(step) && body->kind == ENTITY_SHIP && self->variant >> body->seat & 1) {
        Player *player = &step->zone->players[body->seat];
        player->tally.score++;
        player->core = (Handle){0};
        step_credit(step, EVENT_CORE_CAPTURED, core, body->seat);
        entity_restore(step, core);
        entity_remove(step, core);
    }
}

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
        if (base->kind == ENTITY_BASE && base->variant & own) {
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
