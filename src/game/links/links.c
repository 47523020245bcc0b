#include "game/links/links.h"

#include <string.h>

#include "game/entities/behaviours.h"
#include "game/links/leads.h"
#include "game/step.h"

enum {
    SIGNAL_GO = 1 << 0,
    SIGNAL_BACK = 1 << 1,
    SIGNAL_ALARM = 1 << 2
};

/* What one list of the sources does to a channel in this tick. */
typedef struct {
    uint16_t times;
    bool group_ended, group_remains;
} Pulse;

typedef struct {
    Pulse fire, stop;
} Traffic;

static void note(const Step *step, Entity *source, unsigned signals)
{
    if (entity_placement(step, source) >= 0) {
        source->link.signals |= (uint8_t)signals;
        step->zone->signalled = true;
    }
}

void links_go_off(const Step *step, Entity *source)
{
    note(step, source, SIGNAL_GO);
}

void links_take_back(const Step *step, Entity *source)
{
    note(step, source, SIGNAL_BACK);
}

void links_raise_alarm(const Step *step, Entity *guard)
{
    note(step, guard, SIGNAL_ALARM);
}

void links_note_end(const Step *step, Entity *entity)
{
    if (kind_goes_off_by_ending(entity->kind) && !entity->link.spent) {
        entity->link.spent = true;
        links_go_off(step, entity);
    }
}

const Placement *link_path_of(const Step *step, const Entity *guard)
{
    const int own = entity_placement(step, guard);
    const int index = own >= 0 ? own : guard->link.spawner - 1;
    return index >= 0 && path_exists(&step->level->placements[index])
               ? &step->level->placements[index]
               : NULL;
}

int link_fires_needed(const Placement *placement)
{
    return placement->kind == ENTITY_SPAWNER ? 1 : maxi(placement->attributes.count, 1);
}

/* These are there even while they are off, and see to the rest themselves. */
static bool waits_in_place(const Placement *placement)
{
    static const KindSet WAITING = KIND_BIT(ENTITY_PLATFORM) | KIND_BIT(ENTITY_TIMER) |
                                   KIND_BIT(ENTITY_SPAWNER) | KIND_BIT(ENTITY_OBJECTIVE) |
                                   KIND_BIT(ENTITY_STALACTITE) | KIND_BIT(ENTITY_BARREL);
    return WAITING & KIND_BIT(placement->kind) || kind_is(placement->kind, KIND_BOSS) ||
           area_floods(placement);
}

static bool is_gone_for_good(const Entity *entity)
{
    return entity->link.spent && entity->return_ticks == NEVER &&
           kind_goes_off_by_ending(entity->kind) && !kind_is(entity->kind, KIND_PICKUP);
}

/* Bodies, doors and pickups wait for room and are announced, as when they come back. */
static void bring_in(const Step *step, Entity *entity)
{
    if (kind_is(entity->kind, KIND_MOBILE | KIND_SOLID | KIND_PICKUP | KIND_HOSTILE)) {
        entity->return_ticks = entity->absent ? 0 : entity->return_ticks;
    } else {
        entity_restore(step, entity);
        entity->link.spent = false;
    }
}

static void turn_on(const Step *step, Entity *entity, const Placement *placement)
{
    /* A trap is sprung and not left on, so that it can be again once it is back. */
    entity->link.off = entity->kind == ENTITY_STALACTITE || entity->kind == ENTITY_BARREL;
    entity->link.fired = 0;
    if (entity->kind == ENTITY_STALACTITE && !entity->absent) {
        stalactite_struck(step, entity, NO_SEAT);
    } else if (entity->kind == ENTITY_BARREL && !entity->absent) {
        barrel_wreck(step, entity, NO_SEAT);
    } else if (entity->kind == ENTITY_DOOR) {
        if (!entity->absent) {
            step_credit(step, EVENT_DOOR_OPENED, entity, NO_SEAT);
        }
        entity_hide(step, entity, NEVER);
    } else if (!waits_in_place(placement) && !is_gone_for_good(entity)) {
        bring_in(step, entity);
    }
}

static void turn_off(const Step *step, Entity *entity, const Placement *placement)
{
    entity->link.off = true;
    if (entity->kind == ENTITY_DOOR) {
        bring_in(step, entity);
    } else if (!waits_in_place(placement)) {
        entity_hide(step, entity, NEVER);
    }
}

void links_start(const Step *step)
{
    for (int i = 0; i < step->level->placement_count; i++) {
        const Placement *placement = &step->level->placements[i];
        Entity *entity = &step->zone->entities.slots[FIRST_PLACED_SLOT + i];
        if (!placement->wired || entity->kind == ENTITY_NONE) {
            continue;
        }
        entity->link.wired = true;
        if (placement->starts_off) {
            turn_off(step, entity, placement);
        } else if (entity->kind == ENTITY_DOOR) {
            entity_hide(step, entity, NEVER);
        }
    }
    leads_update(step);
}

static void add_source(Pulse *pulse, const Entity *source)
{
    const bool goes = source->link.signals & SIGNAL_GO;
    if (kind_goes_off_by_ending(source->kind)) {
        pulse->group_ended |= goes;
        pulse->group_remains |= !source->link.spent;
    } else {
        pulse->times += goes;
    }
}

static int times_of(Pulse pulse)
{
    return pulse.times + (pulse.group_ended && !pulse.group_remains);
}

/* Returns whether it raised an alarm on something. */
static bool transmit(Traffic *traffic, Entity *source, const Wires *wires)
{
    const Channels *targets = &wires->lists[ATTRIBUTE_TARGET];
    const Channels *stops = &wires->lists[ATTRIBUTE_STOP];
    const Channels *alarms = &wires->lists[ATTRIBUTE_ALARM];
    const bool alarmed = source->link.signals & SIGNAL_ALARM;
    const bool takes_back = source->link.signals & SIGNAL_BACK;
    for (int i = 0; i < targets->count; i++) {
        add_source(&traffic[targets->items[i]].fire, source);
        traffic[targets->items[i]].stop.times += takes_back;
    }
    for (int i = 0; i < stops->count; i++) {
        add_source(&traffic[stops->items[i]].stop, source);
    }
    for (int i = 0; i < alarms->count; i++) {
        traffic[alarms->items[i]].fire.times += alarmed;
    }
    source->link.signals = 0;
    return alarmed && alarms->count > 0;
}

/* Being stopped comes first, so that a source which does both starts it afresh. */
static void receive(const Step *step, const Traffic *traffic, Entity *entity)
{
    const int index = entity_placement(step, entity);
    const Placement *placement = &step->level->placements[index];
    const Channels *names = &step->level->wiring.wires[index].lists[ATTRIBUTE_NAME];
    int fires = 0;
    int stops = 0;
    for (int i = 0; i < names->count; i++) {
        fires += times_of(traffic[names->items[i]].fire);
        stops += times_of(traffic[names->items[i]].stop);
    }
    if (stops > 0) {
        entity->link.fired = 0;
        turn_off(step, entity, placement);
    }
    if (stops > 0 && entity->kind == ENTITY_TIMER) {
        entity->timer.ticks = 0;
    }
    if (fires > 0 && entity->link.off) {
        entity->link.fired = (uint16_t)mini(entity->link.fired + fires, MOST_COUNT);
        if (entity->link.fired >= link_fires_needed(placement)) {
            turn_on(step, entity, placement);
        }
    }
}

static int count_off(const Entities *entities)
{
    int count = 0;
    for (int slot = FIRST_PLACED_SLOT; slot < entities->count; slot++) {
        count += entities->slots[slot].link.off;
    }
    return count;
}

void links_step(const Step *step)
{
    if (!step->zone->signalled || !step_counts(step)) {
        return;
    }
    step->zone->signalled = false;
    const Wiring *wiring = &step->level->wiring;
    Entity *placed = &step->zone->entities.slots[FIRST_PLACED_SLOT];
    const int count = step->level->placement_count;
    const int off_before = count_off(&step->zone->entities);
    const Entity *alarmed = NULL;
    Traffic traffic[MAX_CHANNELS];
    memset(traffic, 0, (size_t)wiring->channel_count * sizeof *traffic);
    for (int i = 0; i < count; i++) {
        if (placed[i].kind != ENTITY_NONE && transmit(traffic, &placed[i], &wiring->wires[i])) {
            alarmed = &placed[i];
        }
    }
    for (int i = 0; i < count; i++) {
        if (placed[i].link.wired) {
            receive(step, traffic, &placed[i]);
        }
    }
    /* Being spotted again, with the alarm already raised, is no news. */
    if (alarmed && count_off(&step->zone->entities) < off_before) {
        step_announce(step, EVENT_ALARM, alarmed, vec2(0, 0), 0);
    }
    leads_update(step);
}
