#include "game/links/devices.h"

#include "game/entities/guards/guards.h"
#include "game/hook/tow.h"
#include "game/links/links.h"
#include "game/step.h"

enum {
    SPAWNER_TICKS = SECONDS(3),
    SPAWNER_WARNING_TICKS = SECONDS(1),
    USUAL_BROOD = 2
};

const char *switch_use_name(int use)
{
    static const char *const NAMES[SWITCH_USE_COUNT] = {"ANY", "TOUCH", "SHOOT"};
    return use < SWITCH_USE_COUNT ? NAMES[use] : NULL;
}

static void press(const Step *step, Entity *self, int seat)
{
    if (!self->link.spent && step_counts(step)) {
        self->link.spent = true;
        self->button.ticks = 0;
        links_go_off(step, self);
        step_credit(step, EVENT_SWITCHED, self, seat);
    }
}

/* Shots pass one that they could do nothing to. */
void switch_tick(const Step *step, Entity *self)
{
    ClockState *clock = &self->button;
    clock->delay = entity_post(step, self)->attributes.delay_ticks;
    if (self->link.spent && clock->delay > 0 && step_counts(step) &&
        ++clock->ticks >= clock->delay) {
        self->link.spent = false;
        links_take_back(step, self);
        step_credit(step, EVENT_SWITCHED, self, NO_SEAT);
    }
    self->health = !self->link.spent && self->variant != SWITCH_TOUCH;
}

void switch_touch(const Step *step, Entity *self, Entity *body)
{
    if (self->variant != SWITCH_SHOOT) {
        press(step, self, body->seat);
    }
}

void switch_wreck(const Step *step, Entity *self, int seat)
{
    if (self->variant != SWITCH_TOUCH) {
        press(step, self, seat);
    }
}

void switch_show(const Zone *zone, const Entity *self, Thing *thing)
{
    (void)zone;
    thing_flag_if(thing, self->link.spent, THING_ACTIVE);
    thing->progress = share(self->button.ticks, maxi(self->button.delay, 1));
}

const char *trigger_use_name(int use)
{
    static const char *const NAMES[TRIGGER_USE_COUNT] = {"ANY", "PILOT", "SHIP", "REACTOR"};
    return use < TRIGGER_USE_COUNT ? NAMES[use] : NULL;
}

static bool holds_reactor(const Entities *entities, Rect box)
{
    for (int slot = FIRST_PLACED_SLOT; slot < entities->count; slot++) {
        const Entity *cargo = &entities->slots[slot];
        if (cargo->kind == ENTITY_REACTOR && !cargo->absent && entity_overlaps(cargo, box)) {
            return true;
        }
    }
    return false;
}

static bool is_occupied(const Zone *zone, const Entity *trigger)
{
    const Rect box = body_box(&trigger->body);
    if (trigger_is_bay(trigger)) {
        return holds_reactor(&zone->entities, box);
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Entity *body = player_body(zone, seat);
        if (body && entity_overlaps(body, box) &&
            trigger->variant != (body->kind == ENTITY_SHIP ? TRIGGER_PILOT : TRIGGER_SHIP)) {
            return true;
        }
    }
    return false;
}

void trigger_tick(const Step *step, Entity *self)
{
    const Attributes *attributes = &entity_post(step, self)->attributes;
    ClockState *clock = &self->trigger;
    clock->delay = attributes->delay_ticks;
    if (!step_counts(step) || (self->link.spent && !attributes->repeat)) {
        return;
    }
    clock->running = is_occupied(step->zone, self);
    if (self->link.spent && !clock->running) {
        self->link.spent = false;
        clock->ticks = 0;
        step->zone->signalled = true;
    } else if (!self->link.spent && clock->running && ++clock->ticks >= clock->delay) {
        self->link.spent = true;
        links_go_off(step, self);
        if (clock->delay > 0 || trigger_is_bay(self)) {
            step_credit(step, EVENT_SWITCHED, self, NO_SEAT);
        }
    }
}

void trigger_show(const Zone *zone, const Entity *self, Thing *thing)
{
    (void)zone;
    thing_flag_if(thing, self->trigger.running && !self->link.spent, THING_ACTIVE);
    thing->progress =
        self->link.spent ? 1 : share(self->trigger.ticks, maxi(self->trigger.delay, 1));
}

void timer_tick(const Step *step, Entity *self)
{
    const Attributes *attributes = &entity_post(step, self)->attributes;
    ClockState *clock = &self->timer;
    clock->delay = attributes->delay_ticks;
    clock->has_text = attributes->text[0] != '\0';
    if (!self->link.off && step_counts(step) && ++clock->ticks >= clock->delay) {
        clock->ticks = 0;
        self->link.off = !attributes->repeat;
        links_go_off(step, self);
    }
}

EntityKind spawner_guard_kind(int variant)
{
    for (EntityKind kind = 0; kind < ENTITY_KIND_COUNT; kind++) {
        if (kind_is(kind, KIND_WATCHFUL) && variant-- == 0) {
            return kind;
        }
    }
    return ENTITY_NONE;
}

const char *spawner_guard_name(int variant)
{
    return ENTITY_KINDS[spawner_guard_kind(variant)].name;
}

static int count_brood(const Entities *entities, int placement)
{
    int count = 0;
    for (int slot = 0; slot < FIRST_PLACED_SLOT; slot++) {
        count += entities->slots[slot].link.spawner == placement + 1;
    }
    return count;
}

static void send_guard(const Step *step, Entity *self, const Attributes *attributes)
{
    Entity *guard = guard_spawn(step, spawner_guard_kind(self->variant), 0, self->body.position,
                                !path_exists(entity_post(step, self)));
    if (guard) {
        guard->link.spawner = (uint16_t)(entity_placement(step, self) + 1);
        self->spawner.sent++;
        self->spawner.alive++;
    }
    self->spawner.wait_ticks =
        guard && attributes->delay_ticks > 0 ? attributes->delay_ticks : SPAWNER_TICKS;
}

/* The wait stands still while it may not send, so that it always glows before it does. */
void spawner_tick(const Step *step, Entity *self)
{
    const Attributes *attributes = &entity_post(step, self)->attributes;
    SpawnerState *state = &self->spawner;
    if (!step_counts(step) || self->link.spent) {
        return;
    }
    const int alive = count_brood(&step->zone->entities, entity_placement(step, self));
    step->zone->signalled |= alive != state->alive;
    state->alive = alive;
    const bool empty = attributes->count > 0 && state->sent >= attributes->count;
    if (empty && alive == 0) {
        links_note_end(step, self);
    }
    if (empty || self->link.off ||
        alive >= (attributes->limit > 0 ? attributes->limit : USUAL_BROOD)) {
        state->wait_ticks = maxi(state->wait_ticks - 1, SPAWNER_WARNING_TICKS);
    } else if (--state->wait_ticks <= 0) {
        send_guard(step, self, attributes);
    }
}

void spawner_show(const Zone *zone, const Entity *self, Thing *thing)
{
    (void)zone;
    const bool live = !self->link.off && !self->link.spent;
    thing_flag_if(thing, live, THING_ACTIVE);
    thing->progress = live ? 1 - share(self->spawner.wait_ticks, SPAWNER_WARNING_TICKS) : 0;
}

void relic_touch(const Step *step, Entity *self, Entity *body)
{
    if (step_counts(step)) {
        step->zone->relic_found = true;
        step_credit(step, EVENT_RELIC_FOUND, self, body->seat);
        entity_remove(step, self);
    }
}

bool reactor_is_in_tow(const Zone *zone)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Entity *load = tow_load(zone, seat);
        if (load && load->kind == ENTITY_REACTOR) {
            return true;
        }
    }
    return false;
}

bool guns_are_jammed(const Zone *zone, Vec2 point)
{
    for (int slot = FIRST_PLACED_SLOT; slot < zone->entities.count; slot++) {
        const Entity *jammer = &zone->entities.slots[slot];
        if (jammer->kind == ENTITY_JAMMER && !jammer->absent &&
            rect_contains(body_box(&jammer->body), point)) {
            return true;
        }
    }
    return false;
}
