#include "game/weapons/behaviours.h"

#include "base/trig.h"
#include "game/step.h"

void guided_tick(const Step *step, Bullet *missile)
{
    const WeaponTuning *weapon = &step->tuning->weapons[missile->weapon];
    const Entity *owner = bullet_owner(step->zone, missile);
    if (owner) {
        const float angle =
            angle_approach(vec2_angle(missile->velocity), owner->angle, weapon->steering_rate);
        missile->velocity = vec2_scale(vec2_from_angle(angle), weapon->speed);
    }
}
