/* The classes of ship, as rows of one table. They share one hitbox. */
#pragma once

#include <stdbool.h>

#include "game/fields.h"

/* These numbers are sent over the LAN and stored in replays: add new ones at the end. */
typedef enum {
    SHIP_DART,
    SHIP_BULL,
    SHIP_MOLE,
    SHIP_MOTH,
    SHIP_CLASS_COUNT,
} ShipClass;

/* A drag is the share of its speed that a ship keeps each tick. */
#define SHIP_TUNING_FIELDS(X)                                                                      \
    X(int, health)                                                                                 \
    X(float, mass) /* against other ships, blows and what it tows; a dart's is 1 */                \
    X(float, thrust)                                                                               \
    X(float, top_speed)                                                                            \
    X(float, turn_rate) /* radians a tick */                                                       \
    X(float, drag)                                                                                 \
    X(float, brake_drag)                                                                           \
    X(float, bounciness)                                                                           \
    X(float, dash_speed)                                                                           \
    X(int, dash_ticks)                                                                             \
    X(int, dash_recharge_ticks) /* from the start of one dash to the next */                       \
    X(int, gun_delay_ticks)     /* added to any weapon's reloading */                              \
    X(int, ram_damage)          /* to the first foe that a dash meets */                           \
    X(bool, drills)             /* a dash bores through what can be broken */                      \
    X(bool, sidesteps) /* a dash goes to the side that it turns to, or backward when it brakes */
typedef struct {
    SHIP_TUNING_FIELDS(DECLARE_FIELD)
} ShipTuning;

typedef struct {
    const char *name;    /* on the command line and in reports */
    const char *summary; /* one sentence, for menus */
    ShipTuning usual;    /* only for tuning_default(): a match's own is in its Tuning */
} ShipClassInfo;

extern const ShipClassInfo SHIP_CLASSES[SHIP_CLASS_COUNT];
