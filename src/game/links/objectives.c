#include "game/links/objectives.h"

#include <limits.h>

#include "game/links/devices.h"
#include "game/links/leads.h"
#include "game/links/links.h"
#include "game/step.h"

enum {
    SHORTEST_COUNTDOWN_TICKS = SECONDS(4)
};

static void complete(const Step *step, Entity *self)
{
    self->link.spent = true;
    self->objective.current = false;
    links_go_off(step, self);
    step_announce(step, EVENT_OBJECTIVE_DONE, self, vec2(0, 0), 0);
}

void objective_tick(const Step *step, Entity *self)
{
    if (self->objective.current && self->link.wired && !self->link.off && step_counts(step)) {
        complete(step, self);
    }
}

void objective_touch(const Step *step, Entity *self, Entity *body)
{
    (void)body;
    if (self->objective.current && !self->link.wired && step_counts(step)) {
        complete(step, self);
    }
}

/* A spawner counts for each guard that it has to send. */
static void count_member(const Step *step, ObjectiveState *state, int placement)
{
    const Entity *member = entities_placed(&step->zone->entities, placement);
    if (member->kind == ENTITY_SPAWNER) {
        state->total += step->level->placements[placement].attributes.count;
        state->done += member->spawner.sent - member->spawner.alive;
    } else if (kind_goes_off_by_ending(member->kind)) {
        state->total++;
        state->done += member->link.spent;
    }
}

static void count_progress(const Step *step, Entity *self)
{
    const Wiring *wiring = &step->level->wiring;
    const Channels *names = &wiring->wires[entity_placement(step, self)].lists[ATTRIBUTE_NAME];
    ObjectiveState *state = &self->objective;
    const int needed = link_fires_needed(entity_post(step, self));
    state->total = needed > 1 ? needed : 0;
    state->done = self->link.off ? self->link.fired : state->total;
    for (int name = 0; name < names->count && needed == 1; name++) {
        const int *first = &wiring->first_terminals[names->items[name]];
        for (int i = first[0]; i < first[1]; i++) {
            if (wiring->terminals[i].list == ATTRIBUTE_TARGET) {
                count_member(step, state, wiring->terminals[i].placement);
            }
        }
    }
    state->total = mini(state->total, MOST_COUNT);
    state->done = mini(state->done, state->total);
}

static bool is_pending(const Entity *entity)
{
    return entity->kind == ENTITY_OBJECTIVE && !entity->link.spent;
}

/* Only the first is counted, since only that one is shown. */
void objectives_update(const Step *step)
{
    Entity *placed = &step->zone->entities.slots[FIRST_PLACED_SLOT];
    const Placement *placements = step->level->placements;
    int lowest = INT_MAX;
    Entity *first = NULL;
    for (int i = 0; i < step->level->placement_count; i++) {
        if (is_pending(&placed[i]) && placements[i].attributes.order < lowest) {
            lowest = placements[i].attributes.order;
            first = &placed[i];
        }
    }
    for (int i = 0; i < step->level->placement_count; i++) {
        if (is_pending(&placed[i])) {
            placed[i].objective.current = placements[i].attributes.order == lowest;
        }
    }
    if (first) {
        count_progress(step, first);
    }
}

bool objectives_exist(const Zone *zone)
{
    return entities_count(&zone->entities, ENTITY_OBJECTIVE) > 0;
}

static const Entity *first_where(const Zone *zone, bool (*holds)(const Entity *entity))
{
    for (int slot = FIRST_PLACED_SLOT; slot < zone->entities.count; slot++) {
        if (holds(&zone->entities.slots[slot])) {
            return &zone->entities.slots[slot];
        }
    }
    return NULL;
}

bool objectives_remain(const Zone *zone)
{
    return first_where(zone, is_pending) != NULL;
}

static bool is_current(const Entity *entity)
{
    return entity->kind == ENTITY_OBJECTIVE && entity->objective.current;
}

static uint16_t number_of(const Zone *zone, const Entity *entity)
{
    return (uint16_t)(entity - entities_placed(&zone->entities, 0) + 1);
}

MarkerKind marker_for_lead(const Entity *entity)
{
    switch (entity->kind) {
    case ENTITY_SWITCH:
        return MARKER_SWITCH;
    case ENTITY_REACTOR:
        return MARKER_REACTOR;
    case ENTITY_KEYCARD:
        return MARKER_KEYCARD;
    case ENTITY_GENERATOR:
        return MARKER_GENERATOR;
    default:
        break;
    }
    if (kind_is(entity->kind, KIND_BOSS)) {
        return MARKER_BOSS;
    }
    return entity->health > 0 ? MARKER_TARGET : MARKER_PLACE;
}

/* The arrow is to the reactor until someone has it in tow, and then to its bay. */
static bool deserves_arrow(const Zone *zone, const Entity *entity)
{
    if (!entity_present(entity) || lead_of(zone, entity) != LEAD_OBJECTIVE ||
        entity->kind == ENTITY_TIMER || entity->kind == ENTITY_SPAWNER ||
        entity->kind == ENTITY_RELIC) {
        return false;
    }
    if (entity->kind == ENTITY_REACTOR || trigger_is_bay(entity)) {
        return reactor_is_in_tow(zone) != (entity->kind == ENTITY_REACTOR);
    }
    return true;
}

void objectives_guide(const Zone *zone, Guide *guide)
{
    const Entity *current = first_where(zone, is_current);
    if (current) {
        guide->objective = number_of(zone, current);
        guide->done = current->objective.done;
        guide->total = current->objective.total;
    }
    for (int slot = 0; slot < zone->entities.count; slot++) {
        const Entity *entity = &zone->entities.slots[slot];
        if (deserves_arrow(zone, entity)) {
            const uint8_t detail = entity->kind == ENTITY_KEYCARD ? entity->variant : 0;
            guide_mark(guide, (Marker){marker_for_lead(entity), EVERY_SEAT, detail,
                                       entity->body.position});
        }
    }
}

static bool is_announced_timer(const Entity *entity)
{
    return entity->kind == ENTITY_TIMER && !entity->link.off && entity->timer.has_text;
}

static bool is_awaited_clock(const Entity *entity)
{
    return (entity->kind == ENTITY_TIMER || entity->kind == ENTITY_TRIGGER) &&
           entity->link.lead == LEAD_OBJECTIVE && entity->timer.ticks > 0 &&
           entity->timer.delay >= SHORTEST_COUNTDOWN_TICKS;
}

void countdown_guide(const Zone *zone, Guide *guide)
{
    const Entity *clock = first_where(zone, is_announced_timer);
    clock = clock ? clock : first_where(zone, is_awaited_clock);
    if (clock) {
        guide->clock = number_of(zone, clock);
        guide->clock_ticks = maxi(clock->timer.delay - clock->timer.ticks, 0);
    }
}
