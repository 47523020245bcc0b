#include "bots/sparring.h"

#include "base/trig.h"
#include "game/modes/training.h"

enum {
    LEG_TICKS = SECONDS(4)
};

static const float HALF_BEAT = 3 * TILE_SIZE;
static const float CRUISING_SPEED = 2.2f;
static const float NEAR_ENOUGH = TILE_SIZE / 2.0f;
static const float WIDEST_THRUST = 0.3f; /* radians off its course */

Input sparring_input(const Zone *zone, const Level *level, const Entity *ship)
{
    const Vec2 home = training_arrival(level, ship->seat).body.position;
    const Vec2 end = {home.x + (zone->tick / LEG_TICKS % 2 ? HALF_BEAT : -HALF_BEAT), home.y};
    const Vec2 way = vec2_sub(end, ship->body.position);
    if (vec2_length(way) < NEAR_ENOUGH) {
        return (Input){.buttons = BUTTON_DOWN};
    }
    const float course = vec2_angle(way);
    Input input = {BUTTON_STICK, .heading = heading_from_angle(course)};
    if (absf(angle_wrap(course - ship->angle)) > WIDEST_THRUST) {
        input.buttons |= BUTTON_DOWN;
    } else if (vec2_dot(ship->body.velocity, vec2_unit(way)) < CRUISING_SPEED) {
        input.buttons |= BUTTON_THRUST;
    }
    return input;
}
