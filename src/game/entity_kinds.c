#include "game/entity_kinds.h"

#include <strings.h>

#include "game/guards.h"
#include "game/pads.h"
#include "game/pickups.h"
#include "game/platforms.h"
#include "game/ship.h"
#include "game/traps.h"

/* clang-format off */
#define CELL {TILE_SIZE, TILE_SIZE}

/* A ship is wider than a tile, so that it cannot follow a pilot through a door, and a pilot fits
 * inside a ship's circle, so that there is always room to eject. */
const KindInfo ENTITY_KINDS[ENTITY_KIND_COUNT] = {
    [ENTITY_SHIP] = {.size = {68, 68}, .flags = KIND_ROUND | KIND_MOBILE, .health = 60,
                     .tick = ship_tick},
    [ENTITY_PILOT] = {.size = {28, 56}, .flags = KIND_MOBILE, .health = 40},
    [ENTITY_SPAWN] = {"SPAWN", FORM_POINT, CELL, {28, 56}, KIND_WEIGHTLESS | KIND_ON_FLOOR},
    [ENTITY_HEALTH] = {"PIZZA", FORM_POINT, CELL, {44, 44}, KIND_WEIGHTLESS | KIND_PICKUP,
                       .return_ticks = SECONDS(15), .touch = health_touch},
    [ENTITY_BLOCK] = {"BLOCK", FORM_POINT, CELL, CELL, KIND_WEIGHTLESS | KIND_SOLID},
    [ENTITY_PLATFORM] = {"PLATFORM", FORM_PATH, {124, 34}, {124, 34}, KIND_WEIGHTLESS | KIND_SOLID,
                         .tick = platform_tick},
    [ENTITY_LEDGE] = {"LEDGE", FORM_SPAN, {64, 12}, {64, 12}, KIND_WEIGHTLESS | KIND_ONE_WAY},
    [ENTITY_SPRING] = {"SPRING", FORM_POINT, CELL, {48, 16},
                       KIND_WEIGHTLESS | KIND_ON_FLOOR | KIND_LAUNCHES,
                       .tick = spring_tick, .touch = spring_touch},
    [ENTITY_SPIKES] = {"SPIKES", FORM_POINT, CELL, {56, 24},
                       KIND_WEIGHTLESS | KIND_ON_FLOOR | KIND_HAZARD, .touch = spikes_touch},
    [ENTITY_BREAKABLE] = {"BREAKABLE", FORM_POINT, CELL, CELL, KIND_WEIGHTLESS | KIND_SOLID,
                          .health = 30, .return_ticks = SECONDS(20)},
    [ENTITY_PAD] = {"SHIP", FORM_POINT, {128, 128}, {128, 12}, KIND_WEIGHTLESS | KIND_ON_FLOOR,
                    .tick = pad_tick},
    [ENTITY_SOLDIER] = {"SOLDIER", FORM_FACING, CELL, {28, 56},
                        KIND_MOBILE | KIND_ON_FLOOR | KIND_HOSTILE,
                        .health = 30, .return_ticks = SECONDS(25), .tick = soldier_tick},
    [ENTITY_TURRET] = {"TURRET", FORM_FACING, CELL, {44, 44},
                       KIND_WEIGHTLESS | KIND_ROUND | KIND_HOSTILE,
                       .health = 50, .return_ticks = SECONDS(30), .tick = turret_tick},
    [ENTITY_DRONE] = {"DRONE", FORM_FACING, CELL, {40, 40},
                      KIND_WEIGHTLESS | KIND_ROUND | KIND_MOBILE | KIND_HOSTILE,
                      .health = 20, .return_ticks = SECONDS(25), .tick = drone_tick},
};
/* clang-format on */

EntityKind kind_named(const char *name)
{
    for (EntityKind kind = 0; kind < ENTITY_KIND_COUNT; kind++) {
        if (ENTITY_KINDS[kind].name && strcasecmp(name, ENTITY_KINDS[kind].name) == 0) {
            return kind;
        }
    }
    return ENTITY_NONE;
}
