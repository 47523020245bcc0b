#include "game/survival/waves.h"

#include "game/entities/guards/guards.h"

/* In percent. */
enum {
    GROWTH_A_LAP = 90,
    GROWTH_A_FRIEND = 55,
    FIRST_DAMAGE = 40,
    DAMAGE_A_WAVE = 15,
    DAMAGE_A_LATE_WAVE = 30, /* more, after the first lap, to outrun every reward */
};

/* clang-format off */
static const WaveInfo WAVES[WAVE_ROWS] = {
    {"SCOUTS", "They glow before they fire", 6, 3,
     .squads = {{ENTITY_SOLDIER, .count = 2}, {ENTITY_DRONE, .count = 1}}},
    {"SWARM", "Shoot a wasp early, and it takes its friends with it", 9, 3,
     .squads = {{ENTITY_WASP, .count = 3}}},
    {"SQUADRON", "Fast, and they turn wide", 5, 2,
     .squads = {{ENTITY_FIGHTER, 1, SHIP_DART}, {ENTITY_FIGHTER, 1, SHIP_MOLE},
                {ENTITY_DRONE, .count = 1}}},
    {"SHIELD WALL", "Tough from the front: get above them, or behind", 9, 4,
     .squads = {{ENTITY_WARDEN, .count = 2}, {ENTITY_SOLDIER, .count = 1}}},
    {"BLACKOUT", "Only gunfire shows where they are", 13, 6,
     .squads = {{ENTITY_DRONE, .count = 3}, {ENTITY_SOLDIER, .count = 3}},
     VARIANT_BIT(VARIANT_DARKNESS)},
    {"CROSSFIRE", "Dash, and a shot goes back where it came from", 13, 6,
     .squads = {{ENTITY_SNIPER, .count = 1}, {ENTITY_TURRET, .count = 1},
                {ENTITY_SNIPER, .count = 1}, {ENTITY_SOLDIER, .count = 3}}},
    {"BARRAGE", "Keep moving, or find a roof", 13, 6,
     .squads = {{ENTITY_MORTAR, .count = 1}, {ENTITY_DRONE, .count = 2},
                {ENTITY_MORTAR, .count = 1}, {ENTITY_WARDEN, .count = 1}},
     VARIANT_BIT(VARIANT_BOMBARDMENT)},
    {"ACES", "Their best pilots, with an escort", 15, 7,
     .squads = {{ENTITY_FIGHTER, 2, SHIP_MOTH}, {ENTITY_WASP, .count = 2},
                {ENTITY_FIGHTER, 1, SHIP_BULL}}},
    {"STAMPEDE", "Everything charges. Guns for all!", 30, 13,
     .squads = {{ENTITY_WARDEN, .count = 3}, {ENTITY_WASP, .count = 5}},
     VARIANT_BIT(VARIANT_ARMED)},
    {"ONSLAUGHT", "All that they have", 30, 12,
     .squads = {{ENTITY_SOLDIER, .count = 3}, {ENTITY_FIGHTER, 2, SHIP_BULL},
                {ENTITY_SNIPER, .count = 1}, {ENTITY_WASP, .count = 3}, {ENTITY_WARDEN, .count = 2},
                {ENTITY_MORTAR, .count = 1}, {ENTITY_DRONE, .count = 3}}},
};

static const Squad IN_THE_AIR[ENTITY_KIND_COUNT] = {
    [ENTITY_SOLDIER] = {.kind = ENTITY_DRONE},
    [ENTITY_WARDEN] = {ENTITY_FIGHTER, .ship_class = SHIP_BULL},
    [ENTITY_SNIPER] = {ENTITY_FIGHTER, .ship_class = SHIP_MOTH},
    [ENTITY_MORTAR] = {.kind = ENTITY_TURRET},
};
/* clang-format on */

const WaveInfo *wave_info(int wave)
{
    return &WAVES[maxi(wave - 1, 0) % WAVE_ROWS];
}

static int laps_before(int wave)
{
    return maxi(wave - 1, 0) / WAVE_ROWS;
}

static int grown(int first, int wave, int players)
{
    const int laps = laps_before(wave);
    const int alone = first * (100 + GROWTH_A_LAP * laps) / 100;
    /* The second term keeps a lap's first, small waves from being a rest. */
    return (alone + laps * WAVES[WAVE_ROWS - 1].at_once / 2) *
           (100 + GROWTH_A_FRIEND * maxi(players - 1, 0)) / 100;
}

int wave_size(int wave, int players)
{
    return grown(wave_info(wave)->size, wave, players);
}

int wave_at_once(int wave, int players)
{
    return mini(grown(wave_info(wave)->at_once, wave, players), MAX_SPAWNED_GUARDS);
}

int wave_damage_percent(int wave)
{
    const int late = maxi(wave - WAVE_ROWS, 0);
    return FIRST_DAMAGE + DAMAGE_A_WAVE * (wave - 1) + DAMAGE_A_LATE_WAVE * late;
}

Squad wave_squad(int wave, int number, int players, LevelKind level)
{
    const Squad *squads = wave_info(wave)->squads;
    int kinds = 1;
    while (kinds < MOST_SQUAD_KINDS && squads[kinds].count > 0) {
        kinds++;
    }
    Squad squad = squads[number % kinds];
    squad.count *= 1 + laps_before(wave) + (players > 2);
    if (level == LEVEL_AIR && IN_THE_AIR[squad.kind].kind != ENTITY_NONE) {
        squad =
            (Squad){IN_THE_AIR[squad.kind].kind, squad.count, IN_THE_AIR[squad.kind].ship_class};
    } else if (level == LEVEL_FOOT && squad.kind == ENTITY_FIGHTER) {
        squad = (Squad){ENTITY_DRONE, .count = squad.count};
    }
    return squad;
}
