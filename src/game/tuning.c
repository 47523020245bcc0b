#include "game/tuning.h"

#include "game/difficulty.h"
#include "game/units.h"

static const HookTuning HOOK = {
    .reach = 6 * TILE_SIZE,
    .tow_reach = 4 * TILE_SIZE,
    .speed = 48,
    .reel_speed = 20,
    .yank_speed = 15,
    .wait_ticks = 8,
    .shaken_ticks = 30,
    .hijack_ticks = SECONDS(0.8),
    .ousted_ticks = SECONDS(1),
    .scrape_speed = 5.5f,
    .tap_ticks = 11,
    .tow_length = 180,
    .ditch_speed = 7.5f,
};

Tuning tuning_default(void)
{
    Tuning tuning = {
        .move = USUAL_MOVEMENT,
        .hook = HOOK,
        .foes = DIFFICULTIES[DIFFICULTY_NORMAL].foes,
        .respawn_ticks = SECONDS(2),
        .protection_ticks = SECONDS(2),
        .dash_ticks = 10,
        .dash_recharge_ticks = 70,
        .eject_ticks = 20,
        .core_burden = 0.7f,
        .unload_ticks = SECONDS(1),
        .regrowth_ticks = SECONDS(10),
        .empty_ship_gravity = 0.45f,
        .wreck_protection_ticks = SECONDS(1),
        .pad_ticks = SECONDS(8),
        .friendly_pad_ticks = SECONDS(4),
    };
    for (Weapon weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        tuning.weapons[weapon] = WEAPONS[weapon].usual;
    }
    for (ShipClass ship_class = 0; ship_class < SHIP_CLASS_COUNT; ship_class++) {
        tuning.ships[ship_class] = SHIP_CLASSES[ship_class].usual;
    }
    return tuning;
}

Tuning tuning_on_level(Tuning tuning, float gravity)
{
    tuning.move.gravity *= gravity;
    tuning.empty_ship_gravity *= gravity;
    return tuning;
}
