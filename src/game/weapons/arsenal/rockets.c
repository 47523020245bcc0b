#include "game/weapons/behaviours.h"

#include "base/trig.h"
#include "game/step.h"
#include "game/weapons/strikes.h"

static const float SEEKING_RANGE = 700;

/* The cosine of how far to each side it looks. */
static const float SEEKING_CONE = 0.3f;

const Entity *rocket_seek(const Step *step, const Bullet *rocket)
{
    return strike_seek(step, rocket->seat, (Circle){rocket->position, SEEKING_RANGE},
                       vec2_unit(rocket->velocity), SEEKING_CONE);
}

void rocket_tick(const Step *step, Bullet *rocket)
{
    const Entity *quarry = rocket_seek(step, rocket);
    const bool on_player = quarry && quarry->seat != NO_SEAT;
    rocket->rocket = (RocketState){on_player, (int8_t)(on_player ? quarry->seat : 0)};
    if (quarry) {
        const float goal = vec2_angle(vec2_sub(quarry->body.position, rocket->position));
        const float angle = angle_approach(vec2_angle(rocket->velocity), goal,
                                           step->tuning->weapons[rocket->weapon].homing_rate);
        rocket->velocity =
            vec2_scale(vec2_from_angle(angle), step->tuning->weapons[rocket->weapon].speed);
    }
}
