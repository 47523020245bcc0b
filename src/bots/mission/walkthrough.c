#include "bots/mission/walkthrough.h"

#include <string.h>

#include "game/links/links.h"

void walkthrough_start(Walkthrough *walkthrough, const Level *level)
{
    memset(walkthrough, 0, sizeof *walkthrough);
    walkthrough->level = level;
    for (int i = 0; i < level->placement_count; i++) {
        walkthrough->on[i] = !level->placements[i].starts_off;
    }
}

static bool has_targets(const Placement *placement)
{
    const Attributes *attributes = &placement->attributes;
    return attributes->lists[ATTRIBUTE_TARGET][0] || attributes->lists[ATTRIBUTE_STOP][0];
}

/* What comes to the players is taken as met. */
bool placement_is_worked_by_hand(const Placement *placement)
{
    if (placement->kind == ENTITY_OBJECTIVE) {
        return !placement->wired;
    }
    return has_targets(placement) && placement->kind != ENTITY_TIMER &&
           placement->kind != ENTITY_SPAWNER && !kind_is(placement->kind, KIND_FOLLOWS_PATH) &&
           !(placement->kind == ENTITY_BARREL && placement->wired);
}

static bool can_go_off_again(const Placement *placement)
{
    return placement->attributes.repeat || (placement->kind == ENTITY_TIMER && placement->wired) ||
           (placement->kind == ENTITY_SWITCH && placement->attributes.delay_ticks > 0);
}

static int times_fired(const Walkthrough *walkthrough, int channel)
{
    const Wiring *wiring = &walkthrough->level->wiring;
    int times = 0;
    int members = 0;
    int ended = 0;
    for (int i = wiring->first_terminals[channel]; i < wiring->first_terminals[channel + 1]; i++) {
        const Terminal terminal = wiring->terminals[i];
        const Placement *source = &walkthrough->level->placements[terminal.placement];
        const bool gone_off = walkthrough->gone_off[terminal.placement];
        if (terminal.list == ATTRIBUTE_ALARM) {
            times += walkthrough->on[terminal.placement] ? MOST_COUNT : 0;
        } else if (terminal.list == ATTRIBUTE_TARGET && kind_goes_off_by_ending(source->kind)) {
            members++;
            ended += gone_off;
        } else if (terminal.list == ATTRIBUTE_TARGET && gone_off) {
            times += can_go_off_again(source) ? MOST_COUNT : 1;
        }
    }
    return times + (members > 0 && ended == members);
}

static bool turn_on_what_is_fired(Walkthrough *walkthrough)
{
    const Level *level = walkthrough->level;
    int times[MAX_CHANNELS];
    for (int channel = 0; channel < level->wiring.channel_count; channel++) {
        times[channel] = times_fired(walkthrough, channel);
    }
    bool changed = false;
    for (int i = 0; i < level->placement_count; i++) {
        const Channels *names = &level->wiring.wires[i].lists[ATTRIBUTE_NAME];
        int fires = 0;
        for (int name = 0; name < names->count; name++) {
            fires += times[names->items[name]];
        }
        if (!walkthrough->on[i] && fires >= link_fires_needed(&level->placements[i])) {
            walkthrough->on[i] = changed = true;
        }
    }
    return changed;
}

static int next_objective(const Walkthrough *walkthrough)
{
    const Placement *placements = walkthrough->level->placements;
    int next = NO_PLACEMENT;
    for (int i = 0; i < walkthrough->level->placement_count; i++) {
        if (placements[i].kind == ENTITY_OBJECTIVE && !walkthrough->gone_off[i] &&
            (next == NO_PLACEMENT ||
             placements[i].attributes.order < placements[next].attributes.order)) {
            next = i;
        }
    }
    return next;
}

/* `tried` is whether each has been found out of reach already, since that is dear. */
static bool set_off(Walkthrough *walkthrough, bool *tried, CanReach *can_reach, const void *context)
{
    const Placement *placements = walkthrough->level->placements;
    const int next = next_objective(walkthrough);
    bool changed = false;
    for (int i = 0; i < walkthrough->level->placement_count; i++) {
        const Placement *placement = &placements[i];
        const bool is_card = placement->kind == ENTITY_KEYCARD;
        if (!walkthrough->on[i] || walkthrough->gone_off[i] || tried[i] ||
            (placement->kind == ENTITY_SPAWNER && placement->attributes.count == 0) ||
            (placement->kind == ENTITY_PLATFORM && !placement->attributes.once) ||
            (placement->kind == ENTITY_OBJECTIVE &&
             placement->attributes.order > placements[next].attributes.order)) {
            continue;
        }
        tried[i] = true;
        if (!(is_card || placement_is_worked_by_hand(placement)) || can_reach(context, placement)) {
            walkthrough->gone_off[i] = changed = true;
            walkthrough->keycards |= is_card ? 1u << placement->variant : 0;
        }
    }
    return changed;
}

static int count_parked(const Walkthrough *walkthrough)
{
    int count = 0;
    for (int i = 0; i < walkthrough->level->placement_count; i++) {
        count += walkthrough->level->placements[i].kind == ENTITY_PLATFORM && !walkthrough->on[i];
    }
    return count;
}

bool walkthrough_advance(Walkthrough *walkthrough, CanReach *can_reach, const void *context)
{
    const Locks locks = walkthrough_locks(walkthrough);
    const int parked = count_parked(walkthrough);
    bool tried[MAX_PLACED + MAX_AUTOMATIC] = {false};
    for (bool changed = true; changed;) {
        changed = set_off(walkthrough, tried, can_reach, context);
        changed |= turn_on_what_is_fired(walkthrough);
    }
    return locks != walkthrough_locks(walkthrough) || parked != count_parked(walkthrough);
}

Locks walkthrough_locks(const Walkthrough *walkthrough)
{
    Locks shut = 0;
    for (int i = 0; i < walkthrough->level->placement_count; i++) {
        const Placement *door = &walkthrough->level->placements[i];
        if (door->kind == ENTITY_DOOR &&
            !(door->wired ? walkthrough->on[i] : walkthrough->keycards >> door->variant & 1)) {
            shut |= (Locks)1 << door->lock;
        }
    }
    return shut;
}

int walkthrough_dead_end(const Walkthrough *walkthrough)
{
    int hidden_exit = NO_PLACEMENT;
    bool has_exit = false;
    for (int i = 0; i < walkthrough->level->placement_count; i++) {
        if (walkthrough->level->placements[i].kind == ENTITY_EXIT) {
            has_exit |= walkthrough->on[i];
            hidden_exit = i;
        }
    }
    const int next = next_objective(walkthrough);
    return next != NO_PLACEMENT || has_exit ? next : hidden_exit;
}
