#include "game/weapons/behaviours.h"

#include "game/step.h"
#include "game/weapons/strikes.h"

void cloak_fire(const Step *step, const Firing *firing)
{
    Gear *gear = firing->seat != NO_SEAT ? &step->zone->players[firing->seat].gear : NULL;
    if (gear && gear->cloak_ticks == 0) {
        const Bullet shimmer = {
            .seat = (int8_t)firing->seat, .weapon = firing->weapon, .position = firing->from};
        gear->cloak_ticks = step->tuning->weapons[firing->weapon].cloak_ticks;
        strike_announce(step, EVENT_SHOT, &shimmer, vec2(0, 0), 0);
        return;
    }
    if (gear) {
        gear->cloak_ticks = 0;
    }
    bullet_launch(step, firing);
}
