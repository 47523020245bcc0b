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
    [WEAPON_FOAM] = {"FOAM", .tick = foam_tick, .strike = foam_strike, .land = foam_land,
        .burst = foam_burst, .usual = {
        .ammo = 10, .damage = 20, .reload_ticks = 18, .flight_ticks = 26 + 20, .linger_ticks = 20,
        .speed = 17, .recoil = 0.5f, .knockback = 6}},
    [WEAPON_DRILL] = {"DRILL", .move = drill_move, .usual = {
        .ammo = 10, .damage = 20, .reload_ticks = 30, .flight_ticks = 60, .speed = 19,
        .recoil = 1.5f, .knockback = 1.5f, .crater_radius = 64, .bores = true, .range = 760}},
    [WEAPON_EMP] = {"EMP", .burst = emp_burst, .usual = {
        .ammo = 3, .reload_ticks = 6, .flight_ticks = 20, .speed = 24, .recoil = 1,
        .blast_radius = 210, .recharge_ticks = SECONDS(4), .effect_ticks = SECONDS(2),
        .range = 520}},
    /* Its recoil is a lunge. */
    [WEAPON_BLADE] = {"BLADE", .move = blade_move, .usual = {
        .ammo = 5, .damage = 40, .reload_ticks = 32, .flight_ticks = 12, .speed = 30,
        .recoil = -6, .knockback = 9, .crater_radius = 56, .homing_arc = 0.5f,
        .sweep_radius = 110, .range = 160}},
    [WEAPON_GUIDED] = {"GUIDED", .tick = guided_tick, .usual = {
        .ammo = 3, .damage = 60, .reload_ticks = 50, .flight_ticks = 180, .speed = 11, .recoil = 1,
        .knockback = 12, .blast_radius = 130, .crater_radius = 96, .fragile = true,
        .homing_arc = 0.3f, .steering_rate = 0.1f}},
    [WEAPON_SENTRY] = {"SENTRY", .tick = sentry_tick, .usual = {
        .ammo = 2, .damage = 10, .reload_ticks = 16, .flight_ticks = SECONDS(15) + 30,
        .linger_ticks = SECONDS(15), .speed = 9, .knockback = 4, .blast_radius = 60,
        .fragile = true, .homing_arc = 1, .recharge_ticks = SECONDS(3), .toughness = 2,
        .range = 560}},
    [WEAPON_CLOAK] = {"CLOAK", .fire = cloak_fire, .usual = {
        .ammo = 6, .damage = 40, .reload_ticks = 36, .flight_ticks = 18, .speed = 28,
        .recoil = 0.5f, .knockback = 6, .crater_radius = 30, .cloak_ticks = SECONDS(8),
        .range = 380}},
    [WEAPON_SWAP] = {"SWAP", .strike = swap_strike, .usual = {
        .ammo = 5, .reload_ticks = 6, .flight_ticks = 32, .speed = 30,
        .recharge_ticks = SECONDS(2), .effect_ticks = 40}},
    [WEAPON_FLAME] = {"FLAME", .tick = flame_tick, .strike = flame_strike, .land = flame_land,
        .usual = {
        .ammo = 70, .damage = 6, .reload_ticks = 5, .flight_ticks = 28 + SECONDS(4),
        .linger_ticks = SECONDS(4), .speed = 18, .scatter = 0.07f, .knockback = 0.3f,
        .gravity = 0.1f, .crater_radius = 18, .trigger_radius = 26, .effect_ticks = 160}},
    [WEAPON_FROST] = {"FROST", .tick = frost_tick, .strike = frost_strike, .usual = {
        .ammo = 16, .damage = 12, .reload_ticks = 24, .flight_ticks = 34, .speed = 26,
        .recoil = 0.5f, .knockback = 4, .crater_radius = 22, .effect_ticks = 70}},
    [WEAPON_LIGHTNING] = {"LIGHTNING", .fire = lightning_fire, .usual = {
        .ammo = 12, .damage = 15, .reload_ticks = 18, .speed = 450, .knockback = 2, .bounces = 5,
        .bounce_damage = 8, .crater_radius = 30, .homing_arc = 0.45f}},
    [WEAPON_LIMPET] = {"LIMPET", .tick = limpet_tick, .strike = limpet_strike,
        .land = limpet_land, .usual = {
        .ammo = 3, .damage = 60, .reload_ticks = 36, .flight_ticks = 40 + SECONDS(2),
        .linger_ticks = SECONDS(2), .speed = 19, .recoil = 0.6f, .knockback = 12, .lift = 1.5f,
        .gravity = 0.12f, .blast_radius = 120, .crater_radius = 96}},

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
