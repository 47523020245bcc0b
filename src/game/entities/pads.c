#include "game/entities/pads.h"

#include "base/trig.h"
#include "game/entities/guards/guards.h"
#include "game/entities/ship.h"
#include "game/modes/modes.h"
#include "game/physics/motion.h"
#include "game/step.h"

enum {
    ANY_CLASS = 0 /* a pad's other variants are the classes, in their order */
};

/* A ship this near the berth has the pad. */
static const float PAD_REACH = 110;

Vec2 pad_berth(const Placement *pad)
{
    const Rect footprint = placement_footprint(pad);
    return vec2(rect_centre(footprint).x,
                footprint.max.y - ENTITY_KINDS[ENTITY_SHIP].size.y / 2 - 1);
}

static bool has_ship(const Placement *pad, const Entity *entity)
{
    return entity->kind == ENTITY_SHIP && pad->kind == ENTITY_PAD &&
           vec2_distance(pad_berth(pad), entity->body.position) < PAD_REACH;
}

bool pad_is_under(const Step *step, const Entity *ship)
{
    for (int i = 0; i < step->level->placement_count; i++) {
        if (has_ship(&step->level->placements[i], ship)) {
            return true;
        }
    }
    return false;
}

/* Room is left in the pool for every seat to have a ship and a pilot. */
static bool should_deliver(const Zone *zone, const Placement *pad)
{
    bool wanted = zone->tick == 1;
    int ships = 0;
    for (int slot = 0; slot < FIRST_PLACED_SLOT; slot++) {
        const Entity *entity = &zone->entities.slots[slot];
        if (has_ship(pad, entity)) {
            return false;
        }
        wanted |= entity->kind == ENTITY_PILOT;
        ships += entity->kind == ENTITY_SHIP;
    }
    return wanted && ships < FIRST_PLACED_SLOT - 2 * MAX_SEATS;
}

/* Where nobody competes for ships, they come soon and are all alike. */
static bool is_friendly(const Zone *zone)
{
    return MODES[zone->rules.mode].cooperative || MODES[zone->rules.mode].is_course;
}

static int delivery_ticks(const Zone *zone)
{
    const Tuning *tuning = &zone->rules.tuning;
    return is_friendly(zone) ? tuning->friendly_pad_ticks : tuning->pad_ticks;
}

const char *pad_class_name(int variant)
{
    return variant == ANY_CLASS ? "ANY" : fighter_class_name(variant - 1);
}

static ShipClass class_to_deliver(Zone *zone, const Placement *pad)
{
    if (pad->variant != ANY_CLASS) {
        return (ShipClass)(pad->variant - 1);
    }
    return is_friendly(zone)
               ? zone->rules.ships[0]
               : (ShipClass)(SHIP_DART + 1 + rng_below(&zone->rng, SHIP_CLASS_COUNT - 1));
}

void pad_tick(const Step *step, Entity *self)
{
    const Placement *pad = entity_post(step, self);
    self->pad.delivery_ticks = should_deliver(step->zone, pad) ? self->pad.delivery_ticks + 1 : 0;
    if (self->pad.delivery_ticks < (step->zone->tick == 1 ? 1 : delivery_ticks(step->zone))) {
        return;
    }
    self->pad.delivery_ticks = 0;
    Body room = {.position = pad_berth(pad), .size = ENTITY_KINDS[ENTITY_SHIP].size};
    if (body_find_room(&room, true, &step->solids, NUDGE_REACH)) {
        Entity *ship = entity_spawn(step, ENTITY_SHIP, room.position, NO_SEAT);
        ship_fit_out(step, ship, class_to_deliver(step->zone, pad));
        ship->angle = -PI / 2;
        step_announce(step, EVENT_SHIP_ARRIVED, ship, vec2(0, 0), 0);
    }
}

void pad_show(const Zone *zone, const Entity *self, Thing *thing)
{
    thing->progress = share(self->pad.delivery_ticks, delivery_ticks(zone));
}
