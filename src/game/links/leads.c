#include "game/links/leads.h"

#include "game/links/devices.h"
#include "game/links/objectives.h"
#include "game/step.h"

/* A search backward from what should be fired or stopped. Each channel is followed once for each.
 */
typedef struct {
    const Wiring *wiring;
    Entity *placed;
    Lead lead;
    bool followed[2][MAX_CHANNELS];
    struct {
        uint16_t channel;
        bool to_stop;
    } queue[2 * MAX_CHANNELS];
    int queued, taken;
} Trail;

static void want(Trail *trail, int placement, bool to_stop)
{
    const Channels *names = &trail->wiring->wires[placement].lists[ATTRIBUTE_NAME];
    for (int i = 0; i < names->count; i++) {
        if (!trail->followed[to_stop][names->items[i]]) {
            trail->followed[to_stop][names->items[i]] = true;
            trail->queue[trail->queued].channel = names->items[i];
            trail->queue[trail->queued++].to_stop = to_stop;
        }
    }
}

static void mark(const Trail *trail, Entity *entity)
{
    entity->link.lead = (uint8_t)maxi(entity->link.lead, (int)trail->lead);
}

/* An objective goes off in its turn, and is no way to anything before that. */
static void consider(Trail *trail, int placement)
{
    Entity *source = &trail->placed[placement];
    if (source->kind == ENTITY_NONE || source->kind == ENTITY_OBJECTIVE || source->link.spent) {
        return;
    }
    if (source->link.off) {
        want(trail, placement, false);
    }
    if (!source->link.off || source->kind == ENTITY_BARREL) {
        mark(trail, source);
    }
}

static void follow(Trail *trail)
{
    const Wiring *wiring = trail->wiring;
    for (; trail->taken < trail->queued; trail->taken++) {
        const int channel = trail->queue[trail->taken].channel;
        const Attribute list =
            trail->queue[trail->taken].to_stop ? ATTRIBUTE_STOP : ATTRIBUTE_TARGET;
        for (int i = wiring->first_terminals[channel]; i < wiring->first_terminals[channel + 1];
             i++) {
            if (wiring->terminals[i].list == list) {
                consider(trail, wiring->terminals[i].placement);
            }
        }
    }
}

/* Whether its being on or off as it is may be what keeps players from going on. */
static bool may_bar_the_way(const Entity *entity)
{
    static const KindSet NEEDED = KIND_BIT(ENTITY_DOOR) | KIND_BIT(ENTITY_PLATFORM) |
                                  KIND_BIT(ENTITY_TELEPORT) | KIND_BIT(ENTITY_PAD) |
                                  KIND_BIT(ENTITY_EXIT) | KIND_BIT(ENTITY_KEYCARD) |
                                  KIND_BIT(ENTITY_REACTOR) | KIND_BIT(ENTITY_GENERATOR) |
                                  KIND_BIT(ENTITY_WIND) | KIND_BIT(ENTITY_GRAVITY);
    static const KindSet UNWANTED = KIND_BIT(ENTITY_LAVA) | KIND_BIT(ENTITY_WATER) |
                                    KIND_BIT(ENTITY_WIND) | KIND_BIT(ENTITY_JAMMER);
    return entity->link.off ? NEEDED & KIND_BIT(entity->kind) || kind_is(entity->kind, KIND_BOSS)
                            : UNWANTED & KIND_BIT(entity->kind);
}

/* A reactor matters as much as a bay that is waiting for it, and generators as much as a boss that
 * sleeps until they are gone. */
static void mark_what_they_need(Entity *placed, int count)
{
    int of_bays = LEAD_NONE;
    int of_bosses = LEAD_NONE;
    for (Entity *entity = placed; entity < placed + count; entity++) {
        if (trigger_is_bay(entity)) {
            of_bays = maxi(of_bays, entity->link.lead);
        } else if (kind_is(entity->kind, KIND_BOSS) && !entity->link.wired) {
            of_bosses = maxi(of_bosses, entity->link.lead);
        }
    }
    for (Entity *entity = placed; entity < placed + count; entity++) {
        if (entity->kind == ENTITY_REACTOR) {
            entity->link.lead = (uint8_t)of_bays;
        } else if (entity->kind == ENTITY_GENERATOR && !entity->absent) {
            entity->link.lead = (uint8_t)maxi(entity->link.lead, of_bosses);
        }
    }
}

void leads_update(const Step *step)
{
    const int count = step->level->placement_count;
    Entity *placed = &step->zone->entities.slots[FIRST_PLACED_SLOT];
    objectives_update(step);
    Trail trail = {&step->level->wiring, placed, .lead = LEAD_OBJECTIVE};
    for (int i = 0; i < count; i++) {
        const bool current = placed[i].kind == ENTITY_OBJECTIVE && placed[i].objective.current;
        placed[i].link.lead = current && !placed[i].link.wired ? LEAD_OBJECTIVE : LEAD_NONE;
        if (current && placed[i].link.off) {
            want(&trail, i, false);
        }
    }
    follow(&trail);
    trail.lead = LEAD_WAY;
    for (int i = 0; i < count; i++) {
        if (placed[i].link.wired && may_bar_the_way(&placed[i])) {
            want(&trail, i, !placed[i].link.off);
        }
    }
    follow(&trail);
    mark_what_they_need(placed, count);
}

Lead lead_of(const Zone *zone, const Entity *entity)
{
    const int spawner = entity->link.spawner - 1;
    return (spawner < 0 ? entity : entities_placed(&zone->entities, spawner))->link.lead;
}
