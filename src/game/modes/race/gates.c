#include "game/modes/race/gates.h"

#include "base/trig.h"
#include "game/spawns.h"
#include "game/step.h"

const Entity *gate_numbered(const Zone *zone, int number)
{
    for (int slot = FIRST_PLACED_SLOT; slot < zone->entities.count; slot++) {
        const Entity *gate = &zone->entities.slots[slot];
        if (gate->kind == ENTITY_GATE && gate->gate.number == number) {
            return gate;
        }
    }
    return NULL;
}

const Entity *gate_next_for(const Zone *zone, int seat)
{
    return gate_numbered(zone, zone->players[seat].tally.score);
}

/* By their `order`, and then from left to right, as a level sorts them. */
static bool comes_before(const Placement *a, const Placement *b)
{
    return a->attributes.order != b->attributes.order ? a->attributes.order < b->attributes.order
                                                      : a < b;
}

static bool starts_in_ships(const Step *step)
{
    for (int i = 0; i < step->level->placement_count; i++) {
        if (step->level->placements[i].kind == ENTITY_SPAWN) {
            return spawn_arrival(&step->solids, &step->level->placements[i]).kind == ENTITY_SHIP;
        }
    }
    return step->level->kind == LEVEL_AIR;
}

void gate_start(const Step *step, Entity *self)
{
    const Level *level = step->level;
    const Placement *own = entity_post(step, self);
    const Placement *next = NULL;
    self->gate.flown_to = starts_in_ships(step);
    for (const Placement *other = level->placements;
         other < level->placements + level->placement_count; other++) {
        if (other->kind != ENTITY_GATE || other == own) {
            continue;
        }
        if (comes_before(other, own)) {
            self->gate.number++;
            self->gate.flown_to ^= other->variant == GATE_HANGAR && level->kind == LEVEL_MIXED;
        } else if (!next || comes_before(other, next)) {
            next = other;
        }
    }
    self->gate.is_finish = !next;
    self->angle = next ? vec2_angle(vec2_sub(next->position, own->position)) : 0;
}

void gate_show(const Zone *zone, const Entity *self, Thing *thing)
{
    (void)zone;
    thing_flag_if(thing, self->gate.is_finish, THING_ACTIVE);
    thing_flag_if(thing, !self->gate.flown_to, THING_GROUNDED);
}

const char *gate_style_name(int style)
{
    static const char *const NAMES[GATE_STYLE_COUNT] = {"RING", "HANGAR"};
    return style < GATE_STYLE_COUNT ? NAMES[style] : NULL;
}

const char *metal_name(int metal)
{
    static const char *const NAMES[METAL_COUNT] = {"GOLD", "SILVER", "BRONZE"};
    return metal < METAL_COUNT ? NAMES[metal] : NULL;
}

int medal_ticks(const Level *level, Metal metal)
{
    for (int i = 0; i < level->placement_count; i++) {
        const Placement *medal = &level->placements[i];
        if (medal->kind == ENTITY_MEDAL && medal->variant == metal) {
            return medal->attributes.delay_ticks;
        }
    }
    return 0;
}

Metal medal_earned(const Level *level, int ticks)
{
    Metal metal = METAL_GOLD;
    while (metal < METAL_COUNT && (ticks == 0 || ticks > medal_ticks(level, metal))) {
        metal++;
    }
    return metal;
}
