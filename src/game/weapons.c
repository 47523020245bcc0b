#include "game/weapons.h"

const WeaponInfo WEAPONS[WEAPON_COUNT] = {
    [WEAPON_PULSE] = {.name = "PULSE",
                      .damage = 10,
                      .reload_ticks = 10,
                      .flight_ticks = 50,
                      .speed = 21,
                      .scatter = 0.008f,
                      .recoil = 0.25f,
                      .knockback = 2},
    /* Slow enough to duck or jump on seeing it. */
    [WEAPON_GUARD] = {.name = "GUARD",
                      .damage = 10,
                      .reload_ticks = 12,
                      .flight_ticks = 70,
                      .speed = 11,
                      .scatter = 0.03f,
                      .knockback = 2},
};
