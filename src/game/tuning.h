/* Every number that a variant of the rules may change. The simulation, the bots and the view all
 * read them from Rules.tuning, and keep no copies. */
#pragma once

#include <stdint.h>

#include "game/physics/elements.h"
#include "game/physics/gait.h"
#include "game/ship_classes.h"
#include "game/weapons/weapons.h"

#define HOOK_TUNING_FIELDS(X)                                                                      \
    X(float, reach)                                                                                \
    X(float, tow_reach)                                                                            \
    X(float, speed)      /* of its tip */                                                          \
    X(float, reel_speed) /* at which a pilot is wound in to a ship, beyond the ship's own */       \
    X(float, yank_speed)                                                                           \
    X(int, wait_ticks)     /* after one throw ends, before the next */                             \
    X(int, shaken_ticks)   /* the same, after being shaken off */                                  \
    X(int, hijack_ticks)   /* on the hull */                                                       \
    X(int, ousted_ticks)   /* of protection for the pilot who is thrown out */                     \
    X(float, scrape_speed) /* a ship that hits rock this hard loses its hijacker */                \
    X(int, tap_ticks)      /* in a ship, jump let go within this throws the line */                \
    X(float, tow_length)                                                                           \
    X(float, ditch_speed) /* a ship that is left at this speed becomes a missile */
typedef struct {
    HOOK_TUNING_FIELDS(DECLARE_FIELD)
} HookTuning;

/* Against the usual; see difficulty.h. */
#define FOE_TUNING_FIELDS(X) X(int, damage_percent) X(int, warning_percent)
typedef struct {
    FOE_TUNING_FIELDS(DECLARE_FIELD)
} FoeTuning;

typedef ShipTuning ShipTunings[SHIP_CLASS_COUNT];
typedef WeaponTuning WeaponTunings[WEAPON_COUNT];

#define TUNING_FIELDS(X)                                                                           \
    X(MoveTuning, move)                                                                            \
    X(ShipTunings, ships)                                                                          \
    X(HookTuning, hook)                                                                            \
    X(FoeTuning, foes)                                                                             \
    X(WeaponTunings, weapons)                                                                      \
    X(int, respawn_ticks)                                                                          \
    X(int, protection_ticks)    /* after coming in */                                              \
    X(int, dash_ticks)          /* on foot */                                                      \
    X(int, dash_recharge_ticks) /* from the start of one dash to the next */                       \
    X(int, eject_ticks)         /* that jump must be held */                                       \
    X(float, core_burden)       /* the share of its speed that a ship keeps with a core */         \
    X(int, unload_ticks)        /* that a ship must spend in its base with a core */               \
    X(bool, all_rock_soft)                                                                         \
    X(int, regrowth_ticks) /* between one chance for a shard to grow back and the next */          \
    X(Elements, elements)                                                                          \
    X(float, ship_gravity)   /* on one that is flown */                                            \
    X(float, harmful_impact) /* if not 0, a ship that hits rock harder than this is hurt */        \
    X(float, pilot_recoil)   /* times a weapon's, for a pilot who fires it */                      \
    X(float, empty_ship_gravity)                                                                   \
    X(int, wreck_protection_ticks) /* for a pilot who is thrown clear */                           \
    X(int, pad_ticks)              /* for a bare pad to call a ship, among rivals */               \
    X(int, friendly_pad_ticks)     /* and when all are on one side */                              \
    X(uint8_t, hookless_seats)     /* a bit for each seat that has no hook or tow line */          \
    X(uint8_t, aboard_seats)       /* and for each that cannot eject by choice */
typedef struct {
    TUNING_FIELDS(DECLARE_FIELD)
} Tuning;

Tuning tuning_default(void);

/* On a level with this many times the usual gravity. */
Tuning tuning_on_level(Tuning tuning, float gravity);
