#include "game/weapons/weapons.h"

#include "game/units.h"
#include "game/weapons/behaviours.h"

/* clang-format off */
const WeaponInfo WEAPONS[WEAPON_COUNT] = {
    [WEAPON_PULSE] = {"PULSE", .usual = {
        .damage = 10, .reload_ticks = 10, .flight_ticks = 50, .speed = 21, .scatter = 0.008f,
        .recoil = 0.25f, .knockback = 2, .crater_radius = 30}},
    [WEAPON_SPREAD] = {"SPREAD", .usual = {
        .ammo = 10, .damage = 8, .reload_ticks = 26, .flight_ticks = 26, .extra_pellets = 2,
        .fan = 0.1f, .speed = 21, .scatter = 0.02f, .recoil = 2, .knockback = 1.2f,
        .crater_radius = 18}},
    [WEAPON_RAIL] = {"RAIL", .fire = rail_fire, .usual = {
        .ammo = 5, .damage = 40, .reload_ticks = 20, .charge_ticks = 30, .speed = 1400, .recoil = 4,
        .knockback = 7, .crater_radius = 44}},
    /* It turns more slowly than a ship, so that it can be outflown. */
    [WEAPON_ROCKETS] = {"ROCKETS", .tick = rocket_tick, .usual = {
        .ammo = 6, .damage = 30, .reload_ticks = 32, .flight_ticks = 130, .speed = 12, .recoil = 1,
        .knockback = 8, .blast_radius = 100, .fragile = true, .homing_rate = 0.04f,
        .homing_arc = 0.35f, .crater_radius = 72}},
    [WEAPON_GRENADES] = {"GRENADES", .usual = {
        .ammo = 6, .damage = 40, .reload_ticks = 32, .flight_ticks = 80, .speed = 15,
        .recoil = 0.6f, .knockback = 11, .lift = 3.5f, .gravity = 0.35f, .bounces = 80,
        .bounciness = 0.6f, .blast_radius = 150, .crater_radius = 88}},
    [WEAPON_MINES] = {"MINES", .tick = mine_tick, .usual = {
        .ammo = 3, .damage = 60, .reload_ticks = 30, .flight_ticks = SECONDS(30) + 36,
        .linger_ticks = SECONDS(30), .speed = 14, .knockback = 12, .blast_radius = 160,
        .fragile = true, .trigger_radius = 80, .range = 330, .crater_radius = 104}},
    [WEAPON_RICOCHET] = {"RICOCHET", .usual = {
        .ammo = 24, .damage = 12, .reload_ticks = 10, .flight_ticks = 100, .speed = 19,
        .scatter = 0.008f, .recoil = 0.25f, .knockback = 2, .bounces = 4, .bounce_damage = 4,
        .bounciness = 1, .crater_radius = 22}},
    [WEAPON_VORTEX] = {"VORTEX", .tick = vortex_tick, .usual = {
        .ammo = 4, .damage = 50, .reload_ticks = 50, .flight_ticks = 36 + 75, .linger_ticks = 75,
        .speed = 12, .recoil = 1, .knockback = 12, .blast_radius = 150, .pull_radius = 260,
        .crater_radius = 96}},

    /* Slow enough to duck or jump on seeing it. */
    [WEAPON_GUARD] = {"GUARD", .usual = {
        .damage = 10, .reload_ticks = 12, .flight_ticks = 70, .speed = 11, .scatter = 0.03f,
        .knockback = 2}},
    [WEAPON_HAZARD] = {"HAZARD", .usual = {.damage = 20}},
    /* These are for its blast: whatever it flies into is wrecked outright. */
    [WEAPON_DITCH] = {"DITCH", .usual = {
        .damage = 30, .flight_ticks = 70, .speed = 17, .knockback = 10, .blast_radius = 130,
        .homing_rate = 0.022f, .crater_radius = 112}},
    [WEAPON_RAM] = {"RAM", .usual = {.damage = 10, .knockback = 14}},
    [WEAPON_STOMP] = {"STOMP", .usual = {.damage = 30, .knockback = 6}},
    [WEAPON_ROCK] = {"ROCK", .usual = {.damage = 40, .knockback = 9}},
    [WEAPON_BLAST] = {"BLAST", .usual = {
        .damage = 40, .knockback = 12, .blast_radius = 150, .crater_radius = 84}},
    [WEAPON_LAVA] = {"LAVA", .usual = {.damage = 30}},
    [WEAPON_SHELL] = {"SHELL", .usual = {
        .damage = 20, .reload_ticks = 30, .flight_ticks = 160, .speed = 16, .knockback = 9,
        .gravity = 0.3f, .blast_radius = 100, .crater_radius = 56, .fragile = true}},
};
/* clang-format on */
