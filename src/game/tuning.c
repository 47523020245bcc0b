#include "game/tuning.h"

#include "game/units.h"

static const ShipTuning SHIP = {
    .thrust = 0.42f,
    .top_speed = 11,
    .turn_rate = 0.08f,
    .drag = 0.986f,
    .brake_drag = 0.9f,
    .dash_speed = 20,
    .bounciness = 0.55f,
    .empty_gravity = 0.45f,
};

Tuning tuning_default(void)
{
    Tuning tuning = {
        .move = USUAL_MOVEMENT,
        .ship = SHIP,
        .respawn_ticks = SECONDS(2),
        .protection_ticks = SECONDS(2),
        .dash_ticks = 10,
        .dash_recharge_ticks = 70,
        .eject_ticks = 24,
        .core_burden = 0.85f,
    };
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        tuning.weapons[weapon] = WEAPONS[weapon].usual;
    }
    return tuning;
}
