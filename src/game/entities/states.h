/* The fields that each kind of entity has of its own. They start zeroed. */
#pragma once

#include "game/fields.h"
#include "game/kinds.h"
#include "game/ship_classes.h"
#include "game/weapons/weapons.h"

/* Names an entity for as long as it lives. Zeroed, it names nothing. */
#define HANDLE_FIELDS(X)                                                                           \
    X(uint16_t, slot)                                                                              \
    X(uint16_t, generation)
typedef struct {
    HANDLE_FIELDS(DECLARE_FIELD)
} Handle;

#define ARMAMENT_FIELDS(X)                                                                         \
    X(Weapon, weapon)                                                                              \
    X(int, ammo)
typedef struct {
    ARMAMENT_FIELDS(DECLARE_FIELD)
} Armament;

/* What weapons have done to any entity; see game/weapons/ailments.h. */
#define AILMENT_FIELDS(X)                                                                          \
    X(uint8_t, stalled_ticks)                                                                      \
    X(uint8_t, frozen_ticks)                                                                       \
    X(uint8_t, thawed_ticks) /* for which it cannot be frozen again */                             \
    X(uint8_t, burning_ticks)                                                                      \
    X(int8_t, igniter) /* while it burns, the seat that the fire scores for */
typedef struct {
    AILMENT_FIELDS(DECLARE_FIELD)
} Ailments;

#define SHIP_FIELDS(X)                                                                             \
    X(int, empty_ticks) /* how long it has stood with nobody in it */                              \
    X(ShipClass, ship_class)                                                                       \
    X(bool, painted)      /* it has had an owner */                                                \
    X(int8_t, paint)      /* if so, the first one's seat */                                        \
    X(Armament, armament) /* while it is empty; a flown ship's is in its player's Gear */          \
    X(int, ditch_ticks)   /* left of its flight as a missile */
typedef struct {
    SHIP_FIELDS(DECLARE_FIELD)
} ShipState;

#define PLATFORM_FIELDS(X)                                                                         \
    X(int, phase)      /* ticks into its trip */                                                   \
    X(int, rest_ticks) /* for which one that goes `once` has had a reason to set off again */
typedef struct {
    PLATFORM_FIELDS(DECLARE_FIELD)
} PlatformState;

#define SPRING_FIELDS(X) X(int, recoil_ticks)
typedef struct {
    SPRING_FIELDS(DECLARE_FIELD)
} SpringState;

#define PAD_FIELDS(X) X(int, delivery_ticks) /* that its next ship has been on the way */
typedef struct {
    PAD_FIELDS(DECLARE_FIELD)
} PadState;

#define WEAPON_PICKUP_FIELDS(X) X(int, shuffle_ticks) /* until a random one changes */
typedef struct {
    WEAPON_PICKUP_FIELDS(DECLARE_FIELD)
} WeaponPickupState;

#define CORE_FIELDS(X)                                                                             \
    X(int, dropped_ticks)   /* until it goes home; 0 unless it lies dropped */                     \
    X(bool, on_line)        /* behind its carrier's ship */                                        \
    X(int8_t, last_carrier) /* while it lies dropped */                                            \
    X(int, safe_ticks)      /* after changing hands, before it can be hooked away again */
typedef struct {
    CORE_FIELDS(DECLARE_FIELD)
} CoreState;

#define BASE_FIELDS(X)                                                                             \
    X(uint8_t, seats)       /* a bit for each seat whose home it is */                             \
    X(int, unloading_ticks) /* of the time that it takes to bring a core in */
typedef struct {
    BASE_FIELDS(DECLARE_FIELD)
} BaseState;

#define EXIT_FIELDS(X) X(bool, open)
typedef struct {
    EXIT_FIELDS(DECLARE_FIELD)
} ExitState;

#define CHECKPOINT_FIELDS(X) X(bool, reached)
typedef struct {
    CHECKPOINT_FIELDS(DECLARE_FIELD)
} CheckpointState;

typedef enum {
    WATCH_PATROL,
    WATCH_SEARCH,
    WATCH_WARN,
    WATCH_FIRE,
} WatchState;

/* What a guard knows. It comes first in each guard's state, so Entity.watch is any guard's. */
#define WATCH_FIELDS(X)                                                                            \
    X(WatchState, state)                                                                           \
    X(int, ticks) /* left in this state, or until the next shot */                                 \
    X(int, shots_left)                                                                             \
    X(Vec2, suspect) /* where it last saw or heard a player */                                     \
    X(Vec2, post)    /* of one that was spawned in play; see guard_post() */                       \
    X(bool, hunts)   /* it always knows where the nearest player is */
typedef struct {
    WATCH_FIELDS(DECLARE_FIELD)
} Watch;

#define SOLDIER_FIELDS(X)                                                                          \
    X(Watch, watch)                                                                                \
    X(int, pause_ticks)   /* that it has stood still */                                            \
    X(int, safe_ticks)    /* for which the ground ahead is known to be safe */                     \
    X(int, dazed_ticks)   /* of a warden, whose shield is down meanwhile */                        \
    X(int, turning_ticks) /* that a warden has wanted to face the other way */
typedef struct {
    SOLDIER_FIELDS(DECLARE_FIELD)
} SoldierState;

#define TURRET_FIELDS(X)                                                                           \
    X(Watch, watch)                                                                                \
    X(int, sweep_ticks)
typedef struct {
    TURRET_FIELDS(DECLARE_FIELD)
} TurretState;

#define DRONE_FIELDS(X)                                                                            \
    X(Watch, watch)                                                                                \
    X(int, patrol_ticks)
typedef struct {
    DRONE_FIELDS(DECLARE_FIELD)
} DroneState;

#define FIGHTER_FIELDS(X)                                                                          \
    X(Watch, watch)                                                                                \
    X(int, dash_ticks)      /* left of the dash under way */                                       \
    X(int, dash_wait_ticks) /* until the next one is ready */                                      \
    X(int, hooked_ticks)    /* for which a pilot has had hold of it */                             \
    X(float, travelled)     /* along its path, if it has one */                                    \
    X(bool, thrusting)
typedef struct {
    FIGHTER_FIELDS(DECLARE_FIELD)
} FighterState;

typedef enum {
    BOSS_ASLEEP,
    BOSS_RESTING, /* before the first attack of a stage, this is its roar */
    BOSS_WARNING,
    BOSS_ATTACKING,
    BOSS_WINDED, /* a crab, after it has thrown its weight about */
    BOSS_OPEN,   /* its armour is */
} BossMood;

#define BOSS_FIELDS(X)                                                                             \
    X(BossMood, mood)                                                                              \
    X(int, ticks) /* left in this mood, or until the next volley */                                \
    X(int, stage)                                                                                  \
    X(int, attacks_made) /* in this stage */                                                       \
    X(int, volleys_left)                                                                           \
    X(int, armoured_attacks) /* made since it was last open */                                     \
    X(bool, is_bare)         /* it has no armour at all */                                         \
    X(Vec2, mark)            /* where a leap is to land */
typedef struct {
    BOSS_FIELDS(DECLARE_FIELD)
} BossState;

#define WORM_RING_FIELDS(X)                                                                        \
    X(Handle, head)                                                                                \
    X(Handle, leader) /* the head, or the ring in front */                                         \
    X(int, orphan_ticks)
typedef struct {
    WORM_RING_FIELDS(DECLARE_FIELD)
} WormRingState;

#define STALACTITE_FIELDS(X)                                                                       \
    X(int, loose_ticks) /* since it was loosened; 0 while it hangs */                              \
    X(int8_t, dropper)  /* once loose, who shot it down, or NO_SEAT */
typedef struct {
    STALACTITE_FIELDS(DECLARE_FIELD)
} StalactiteState;

#define BOULDER_FIELDS(X)                                                                          \
    X(int, credit_ticks) /* for which what it crushes counts for `mover` */                        \
    X(int8_t, mover)
typedef struct {
    BOULDER_FIELDS(DECLARE_FIELD)
} BoulderState;

#define BALL_FIELDS(X)                                                                             \
    X(bool, in_play)      /* it hangs on its spot until it is touched; the rest is for after */    \
    X(int8_t, last_seat)  /* to touch it, or NO_SEAT */                                            \
    X(int8_t, last_rival) /* the last of the other team to do so, or NO_SEAT */                    \
    X(int, rival_ticks)   /* since that one did */                                                 \
    X(int, idle_ticks)    /* since anyone did */
typedef struct {
    BALL_FIELDS(DECLARE_FIELD)
} BallState;

/* Of a switch, a trigger and a timer. */
#define CLOCK_FIELDS(X)                                                                            \
    X(int, ticks)    /* toward its delay */                                                        \
    X(int, delay)    /* as it was placed */                                                        \
    X(bool, running) /* a switch that is pressed, or a trigger that is occupied */                 \
    X(bool, has_text)
typedef struct {
    CLOCK_FIELDS(DECLARE_FIELD)
} ClockState;

#define SPAWNER_FIELDS(X)                                                                          \
    X(int, wait_ticks)                                                                             \
    X(int, sent)                                                                                   \
    X(int, alive)
typedef struct {
    SPAWNER_FIELDS(DECLARE_FIELD)
} SpawnerState;

#define OBJECTIVE_FIELDS(X)                                                                        \
    X(bool, current)                                                                               \
    X(int, done) /* of the things that it counts */                                                \
    X(int, total)
typedef struct {
    OBJECTIVE_FIELDS(DECLARE_FIELD)
} ObjectiveState;

#define FLOOD_FIELDS(X) X(int, risen_ticks)
typedef struct {
    FLOOD_FIELDS(DECLARE_FIELD)
} FloodState;

#define GATE_FIELDS(X)                                                                             \
    X(int, number)    /* from 0, in the order of passing */                                        \
    X(bool, flown_to) /* and not reached on foot */                                                \
    X(bool, is_finish)                                                                             \
    X(int, first_ticks) /* on the clock when it was first passed, or 0 */
typedef struct {
    GATE_FIELDS(DECLARE_FIELD)
} GateState;

/* Each kind that has a state, with its type and its name in an Entity. */
#define ENTITY_STATES(X)                                                                           \
    X(ENTITY_SHIP, ShipState, ship)                                                                \
    X(ENTITY_PLATFORM, PlatformState, platform)                                                    \
    X(ENTITY_SWITCH, ClockState, button)                                                           \
    X(ENTITY_TRIGGER, ClockState, trigger)                                                         \
    X(ENTITY_TIMER, ClockState, timer)                                                             \
    X(ENTITY_SPAWNER, SpawnerState, spawner)                                                       \
    X(ENTITY_OBJECTIVE, ObjectiveState, objective)                                                 \
    X(ENTITY_WATER, FloodState, water)                                                             \
    X(ENTITY_LAVA, FloodState, lava)                                                               \
    X(ENTITY_SPRING, SpringState, spring)                                                          \
    X(ENTITY_BALL, BallState, ball)                                                                \
    X(ENTITY_GATE, GateState, gate)                                                                \
    X(ENTITY_PAD, PadState, pad)                                                                   \
    X(ENTITY_WEAPON, WeaponPickupState, weapon_pickup)                                             \
    X(ENTITY_CORE, CoreState, core)                                                                \
    X(ENTITY_BASE, BaseState, base)                                                                \
    X(ENTITY_EXIT, ExitState, exit)                                                                \
    X(ENTITY_CHECKPOINT, CheckpointState, checkpoint)                                              \
    X(ENTITY_SOLDIER, SoldierState, soldier)                                                       \
    X(ENTITY_TURRET, TurretState, turret)                                                          \
    X(ENTITY_DRONE, DroneState, drone)                                                             \
    X(ENTITY_FIGHTER, FighterState, fighter)                                                       \
    X(ENTITY_WARDEN, SoldierState, warden)                                                         \
    X(ENTITY_SNIPER, TurretState, sniper)                                                          \
    X(ENTITY_MORTAR, Watch, mortar)                                                                \
    X(ENTITY_WASP, Watch, wasp)                                                                    \
    X(ENTITY_CRAB, BossState, crab)                                                                \
    X(ENTITY_WORM, BossState, worm)                                                                \
    X(ENTITY_WORM_RING, WormRingState, worm_ring)                                                  \
    X(ENTITY_BOSS, BossState, boss)                                                                \
    X(ENTITY_STALACTITE, StalactiteState, stalactite)                                              \
    X(ENTITY_BOULDER, BoulderState, boulder)
