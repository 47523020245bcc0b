#include "game/entities/doors.h"

#include "game/step.h"

_Static_assert((int)KEY_COLOUR_COUNT == KEYED_LOCKS, "each colour has a lock");

/* Far enough that a ship need not slow down, and that a tall door opens as one. */
static const float OPENING_DISTANCE = 4 * TILE_SIZE;

const char *key_colour_name(int colour)
{
    static const char *const NAMES[KEY_COLOUR_COUNT] = {
        [KEY_RED] = "RED", [KEY_GOLD] = "GOLD", [KEY_BLUE] = "BLUE"};
    return colour < KEY_COLOUR_COUNT ? NAMES[colour] : NULL;
}

void keycard_touch(const Step *step, Entity *self, Entity *body)
{
    if (step_counts(step)) {
        step->zone->keycards |= (uint8_t)(1 << self->variant);
        step_credit(step, EVENT_PICKUP, self, body->seat);
        entity_remove(step, self);
    }
}

void door_tick(const Step *step, Entity *self)
{
    const bool unlocked = !self->link.wired && step->zone->keycards >> self->variant & 1;
    for (int seat = 0; seat < MAX_SEATS && unlocked && !self->absent; seat++) {
        const Entity *body = player_body(step->zone, seat);
        if (body && vec2_distance(body->body.position, self->body.position) < OPENING_DISTANCE) {
            step_credit(step, EVENT_DOOR_OPENED, self, seat);
            entity_remove(step, self);
        }
    }
}

void door_show(const Zone *zone, const Entity *self, Thing *thing)
{
    thing_flag_if(thing, !self->link.wired && zone->keycards >> self->variant & 1, THING_ACTIVE);
}
