#include "game/kinds.h"

#include "base/letter_case.h"
#include "game/entities/behaviours.h"
#include "game/entities/bosses/boss.h"
#include "game/entities/core.h"
#include "game/entities/doors.h"
#include "game/entities/guards/guard_ai.h"
#include "game/entities/guards/guards.h"
#include "game/entities/hints.h"
#include "game/entities/pads.h"
#include "game/entities/ship.h"
#include "game/links/devices.h"
#include "game/links/objectives.h"
#include "game/modes/ball/ball.h"
#include "game/modes/race/gates.h"
#include "game/survival/rewards.h"

/* clang-format off */
#define CELL {TILE_SIZE, TILE_SIZE}
#define GUARD (KIND_HOSTILE | KIND_WATCHFUL)
#define FLIER (KIND_WEIGHTLESS | KIND_ROUND | KIND_MOBILE)
#define BOSS (KIND_HOSTILE | KIND_MASSIVE | KIND_BOSS)
#define PICKUP (KIND_WEIGHTLESS | KIND_PICKUP)
#define STANDING (KIND_WEIGHTLESS | KIND_ON_FLOOR)
#define PROP (KIND_ROUND | KIND_MOBILE | KIND_PROP)
#define HEIST MODE_BIT(MODE_HEIST)
#define RAID MODE_BIT(MODE_RAID)
#define MISSIONS (RAID | MODE_BIT(MODE_TRAINING))

/* A ship is wider than a tile, so that it cannot follow a pilot through a door, and a pilot fits
 * inside a ship's circle, so that there is always room to eject. */
const KindInfo ENTITY_KINDS[ENTITY_KIND_COUNT] = {
    [ENTITY_SHIP] = {.size = {68, 68}, .flags = KIND_ROUND | KIND_MOBILE, .health = 1,
                     .tick = ship_tick, .show = ship_show},
    [ENTITY_PILOT] = {.size = {28, 56}, .flags = KIND_MOBILE, .health = 40},
    [ENTITY_SPAWN] = {"SPAWN", FORM_POINT, CELL, {28, 56}, .flags = STANDING},
    [ENTITY_HEALTH] = {"PIZZA", FORM_POINT, CELL, {44, 44}, PICKUP,
                       .return_ticks = SECONDS(15), .touch = health_touch},
    [ENTITY_BLOCK] = {"BLOCK", FORM_POINT, CELL, CELL, .flags = KIND_WEIGHTLESS | KIND_SOLID},
    [ENTITY_PLATFORM] = {"PLATFORM", FORM_PATH, {124, 34}, {124, 34},
                         KIND_WEIGHTLESS | KIND_SOLID | KIND_FOLLOWS_PATH,
                         .tick = platform_tick},
    [ENTITY_LEDGE] = {"LEDGE", FORM_SPAN, {64, 12}, {64, 12},
                      .flags = KIND_WEIGHTLESS | KIND_ONE_WAY},
    [ENTITY_SPRING] = {"SPRING", FORM_POINTING, CELL, {48, 16},
                       STANDING | KIND_LAUNCHES,
                       .tick = spring_tick, .touch = spring_touch, .show = spring_show},
    [ENTITY_SPIKES] = {"SPIKES", FORM_POINTING, CELL, {56, 24},
                       STANDING | KIND_HAZARD, .touch = spikes_touch},
    [ENTITY_BREAKABLE] = {"BREAKABLE", FORM_POINT, CELL, CELL, KIND_WEIGHTLESS | KIND_SOLID,
                          .health = 30, .return_ticks = SECONDS(20)},
    [ENTITY_PAD] = {"SHIP", FORM_POINT, {128, 128}, {128, 12}, STANDING,
                    .modes = ~MODE_BIT(MODE_RACE), .tick = pad_tick, .show = pad_show,
                    .variant_name = pad_class_name},
    [ENTITY_SOLDIER] = {"SOLDIER", FORM_FACING, CELL, {28, 56},
                        KIND_MOBILE | KIND_ON_FLOOR | GUARD,
                        .health = 30, .return_ticks = SECONDS(25), .tick = soldier_tick,
        .show = guard_show},
    [ENTITY_TURRET] = {"TURRET", FORM_FACING, CELL, {44, 44},
                       KIND_WEIGHTLESS | KIND_ROUND | GUARD,
                       .health = 50, .return_ticks = SECONDS(30), .tick = turret_tick,
        .show = guard_show},
    [ENTITY_DRONE] = {"DRONE", FORM_FACING, CELL, {40, 40},
                      KIND_WEIGHTLESS | KIND_ROUND | KIND_MOBILE | GUARD,
                      .health = 20, .return_ticks = SECONDS(25), .tick = drone_tick,
        .show = guard_show},
    [ENTITY_WEAPON] = {"WEAPON", FORM_CHOICE, CELL, {44, 44}, PICKUP, .return_ticks = SECONDS(12),
                       .tick = weapon_tick, .touch = weapon_touch,
                       .variant_name = weapon_variant_name},
    [ENTITY_SHIELD] = {"SHIELD", FORM_POINT, CELL, {44, 44}, PICKUP, .return_ticks = SECONDS(25),
                       .touch = shield_touch},
    [ENTITY_SPEED] = {"SPEED", FORM_POINT, CELL, {44, 44}, PICKUP, .return_ticks = SECONDS(20),
                      .touch = speed_touch},
    /* No larger than a ducking pilot, so that there is always room to drop it. */
    [ENTITY_CORE] = {"CORE", FORM_POINT, CELL, {28, 28}, KIND_WEIGHTLESS | KIND_ROUND | KIND_PINS,
                     .return_ticks = SECONDS(8), .modes = HEIST,
                     .tick = core_tick, .touch = core_touch, .wreck = core_wreck, .show = core_show},
    [ENTITY_BASE] = {"BASE", FORM_POINT, {128, 128}, {128, 128}, KIND_WEIGHTLESS, .modes = HEIST,
                     .start = base_start, .tick = base_tick,
        .touch = base_touch, .show = base_show},
    [ENTITY_GENERATOR] = {"GENERATOR", FORM_POINT, CELL, {56, 64}, STANDING, .health = 100,
                          .return_ticks = NEVER, .modes = MISSIONS},
    [ENTITY_EXIT] = {"EXIT", FORM_POINT, {128, 128}, {96, 128}, STANDING, .modes = RAID,
                     .tick = exit_tick, .touch = exit_touch, .show = exit_show},
    [ENTITY_BOSS] = {"BOSS", FORM_FACING, {192, 192}, {150, 150},
                     FLIER | BOSS,
                     .health = 1200, .return_ticks = NEVER, .modes = RAID,
                     .tick = boss_tick, .touch = boss_touch, .resist = boss_resist,
        .show = boss_show},
    [ENTITY_KEYCARD] = {"KEYCARD", FORM_CHOICE, CELL, {44, 44}, KIND_WEIGHTLESS,
                        .return_ticks = NEVER, .modes = RAID, .touch = keycard_touch,
                        .variant_name = key_colour_name},
    [ENTITY_DOOR] = {"DOOR", FORM_CHOICE, CELL, CELL, KIND_WEIGHTLESS | KIND_SOLID,
                     .return_ticks = NEVER, .modes = MISSIONS, .tick = door_tick,
                     .variant_name = key_colour_name, .show = door_show},
    [ENTITY_CHECKPOINT] = {"CHECKPOINT", FORM_POINT, CELL, {28, 56}, STANDING, .modes = RAID,
                           .tick = checkpoint_tick, .show = checkpoint_show},
    [ENTITY_SIGN] = {"SIGN", FORM_CHOICE, CELL, CELL, KIND_WEIGHTLESS, .modes = MISSIONS,
                     .variant_name = hint_name},
    [ENTITY_WATER] = {"WATER", FORM_AREA, CELL, CELL, KIND_WEIGHTLESS,
        .start = liquid_start, .tick = water_tick},
    [ENTITY_LAVA] = {"LAVA", FORM_AREA, CELL, CELL, KIND_WEIGHTLESS,
        .start = liquid_start, .tick = lava_tick},
    [ENTITY_WIND] = {"WIND", FORM_AREA, CELL, CELL, .flags = KIND_WEIGHTLESS | KIND_PUSHES},
    [ENTITY_GRAVITY] = {"GRAVITY", FORM_AREA, CELL, CELL, .flags = KIND_WEIGHTLESS | KIND_PUSHES},
    [ENTITY_STALACTITE] = {"STALACTITE", FORM_POINT, CELL, {44, 44}, PROP, .health = 200,
        .return_ticks = SECONDS(15), .tick = stalactite_tick, .struck = stalactite_struck,
        .show = stalactite_show},
    [ENTITY_BOULDER] = {"BOULDER", FORM_POINT, CELL, {60, 60}, PROP, .health = 200,
        .return_ticks = SECONDS(10), .tick = boulder_tick, .touch = boulder_touch,
        .struck = boulder_struck},
    [ENTITY_BARREL] = {"BARREL", FORM_POINT, CELL, {44, 44}, PROP, .health = 10,
        .return_ticks = SECONDS(20), .tick = barrel_tick, .wreck = barrel_wreck},
    [ENTITY_TELEPORT] = {"TELEPORT", FORM_PATH, CELL, {44, 64}, KIND_WEIGHTLESS | KIND_TELEPORTS,
        .touch = teleport_touch},
    [ENTITY_FIGHTER] = {"FIGHTER", FORM_CHOICE, CELL, {68, 68}, FLIER | GUARD | KIND_FOLLOWS_PATH,
        .health = 50, .return_ticks = SECONDS(30), .tick = fighter_tick, .show = fighter_show,
        .variant_name = fighter_class_name, .takes_hook = fighter_takes_hook,
        .prised = fighter_prised},
    [ENTITY_WARDEN] = {"WARDEN", FORM_FACING, CELL, {36, 56}, KIND_MOBILE | KIND_ON_FLOOR | GUARD,
        .health = 40, .return_ticks = SECONDS(25), .tick = warden_tick, .touch = warden_touch,
        .resist = warden_resist, .show = warden_show, .takes_hook = warden_is_braced,
        .yanked = warden_yanked},
    [ENTITY_SNIPER] = {"SNIPER", FORM_FACING, CELL, {28, 56}, KIND_MOBILE | KIND_ON_FLOOR | GUARD,
        .health = 20, .return_ticks = SECONDS(30), .tick = sniper_tick, .show = guard_show},
    [ENTITY_MORTAR] = {"MORTAR", FORM_POINT, CELL, {56, 44}, KIND_MOBILE | KIND_ON_FLOOR |
        KIND_MASSIVE | GUARD, .health = 50, .return_ticks = SECONDS(30), .tick = mortar_tick,
        .show = guard_show},
    [ENTITY_WASP] = {"WASP", FORM_FACING, CELL, {36, 36}, FLIER | GUARD, .health = 10,
        .return_ticks = SECONDS(25), .tick = wasp_tick, .touch = wasp_touch, .struck = wasp_struck,
        .show = guard_show},
    [ENTITY_BALL] = {"BALL", FORM_POINT, {128, 128}, {88, 88}, PROP, .health = BALL_HEALTH,
        .return_ticks = CELEBRATION_TICKS, .modes = MODE_BIT(MODE_BALL),
        .tick = ball_tick, .touch = ball_touch, .struck = ball_struck, .show = ball_show,
        .yanked = ball_yank},
    [ENTITY_GOAL] = {"GOAL", FORM_CHOICE, {256, 256}, {224, 224}, KIND_WEIGHTLESS | KIND_ROUND,
        .modes = MODE_BIT(MODE_BALL), .show = goal_show, .variant_name = goal_team_name},
    [ENTITY_CRAB] = {"CRAB", FORM_FACING, {256, 128}, {208, 124},
        KIND_MOBILE | KIND_ON_FLOOR | BOSS, .health = 1500, .return_ticks = NEVER, .modes = RAID,
        .tick = boss_tick, .touch = boss_touch, .resist = boss_resist, .show = boss_show,
        .takes_hook = crab_takes_hook, .prised = crab_prised},
    [ENTITY_WORM] = {"WORM", FORM_FACING, {192, 192}, {130, 130},
        KIND_WEIGHTLESS | KIND_ROUND | BOSS, .health = 1500, .return_ticks = NEVER, .modes = RAID,
        .start = worm_start, .tick = boss_tick, .touch = boss_touch, .resist = boss_resist,
        .show = boss_show},
    [ENTITY_WORM_RING] = {.size = {104, 104}, .flags = KIND_WEIGHTLESS | KIND_ROUND,
        .tick = worm_ring_tick, .show = worm_ring_show},
    [ENTITY_RIFT] = {"RIFT", FORM_POINT, CELL, {56, 56}, KIND_WEIGHTLESS | KIND_PINS,
        .modes = MODE_BIT(MODE_SURVIVAL)},
    [ENTITY_REWARD] = {.form = FORM_CHOICE, .size = {56, 56}, .flags = KIND_WEIGHTLESS,
        .tick = reward_tick, .show = reward_show, .variant_name = reward_name},
    [ENTITY_SWITCH] = {"SWITCH", FORM_CHOICE, CELL, {44, 44}, KIND_WEIGHTLESS | KIND_PROP,
        .health = 1, .tick = switch_tick, .touch = switch_touch, .wreck = switch_wreck,
        .show = switch_show, .variant_name = switch_use_name},
    [ENTITY_TRIGGER] = {"TRIGGER", FORM_REGION, CELL, CELL, KIND_WEIGHTLESS, .tick = trigger_tick,
        .show = trigger_show, .variant_name = trigger_use_name},
    [ENTITY_TIMER] = {"TIMER", FORM_POINT, CELL, CELL, KIND_WEIGHTLESS | KIND_UNSEEN,
        .tick = timer_tick},
    [ENTITY_SPAWNER] = {"SPAWNER", FORM_CHOICE, CELL, CELL, KIND_WEIGHTLESS | KIND_FOLLOWS_PATH,
        .tick = spawner_tick, .show = spawner_show, .variant_name = spawner_guard_name},
    [ENTITY_OBJECTIVE] = {"OBJECTIVE", FORM_POINT, CELL, {128, 128}, KIND_WEIGHTLESS | KIND_UNSEEN,
        .modes = RAID, .tick = objective_tick, .touch = objective_touch},
    [ENTITY_REACTOR] = {"REACTOR", FORM_POINT, CELL, {52, 52}, PROP, .return_ticks = SECONDS(2),
        .modes = RAID, .tick = barrel_tick},
    [ENTITY_RELIC] = {"RELIC", FORM_POINT, CELL, {44, 44}, KIND_WEIGHTLESS, .return_ticks = NEVER,
        .modes = RAID, .touch = relic_touch},
    [ENTITY_JAMMER] = {"JAMMER", FORM_REGION, CELL, CELL, .flags = KIND_WEIGHTLESS},
    [ENTITY_GATE] = {"GATE", FORM_CHOICE, {192, 192}, {192, 192}, KIND_WEIGHTLESS | KIND_ROUND,
        .modes = MODE_BIT(MODE_RACE), .start = gate_start, .show = gate_show,
        .variant_name = gate_style_name},
    [ENTITY_MEDAL] = {"MEDAL", FORM_CHOICE, CELL, CELL, KIND_WEIGHTLESS,
        .modes = MODE_BIT(MODE_RACE), .variant_name = metal_name},
};
/* clang-format on */

EntityKind kind_named(const char *name)
{
    for (EntityKind kind = 0; kind < ENTITY_KIND_COUNT; kind++) {
        if (ENTITY_KINDS[kind].name && equal_ignoring_case(name, ENTITY_KINDS[kind].name)) {
            return kind;
        }
    }
    return ENTITY_NONE;
}

int kind_variant_named(EntityKind kind, const char *name)
{
    for (int variant = 0; ENTITY_KINDS[kind].variant_name && variant < kind_variant_count(kind);
         variant++) {
        if (equal_ignoring_case(name, ENTITY_KINDS[kind].variant_name(variant))) {
            return variant;
        }
    }
    return -1;
}

int kind_variant_count(EntityKind kind)
{
    int count = 1;
    while (ENTITY_KINDS[kind].variant_name && ENTITY_KINDS[kind].variant_name(count)) {
        count++;
    }
    return count;
}
