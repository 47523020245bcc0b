/* Everything that has been fired. */
#pragma once

#include "game/entities/entities.h"
#include "game/scene/scene.h"

#define ROCKET_FIELDS(X)                                                                           \
    X(bool, locked_on) /* to a player */                                                           \
    X(int8_t, quarry)  /* if so, the seat */
typedef struct {
    ROCKET_FIELDS(DECLARE_FIELD)
} RocketState;

#define DRILL_FIELDS(X)                                                                            \
    X(int, boring_ticks)   /* for which it still counts as in rock */                              \
    X(int, grinding_ticks) /* until it can hurt again */                                           \
    X(bool, has_hit)
typedef struct {
    DRILL_FIELDS(DECLARE_FIELD)
} DrillState;

#define BLADE_FIELDS(X) X(bool, has_hit)
typedef struct {
    BLADE_FIELDS(DECLARE_FIELD)
} BladeState;

#define SENTRY_FIELDS(X) X(int, wait_ticks) /* until its next shot */
typedef struct {
    SENTRY_FIELDS(DECLARE_FIELD)
} SentryState;

#define FLAME_FIELDS(X)                                                                            \
    X(bool, settled)        /* on a surface, whose normal is the bullet's angle */                 \
    X(uint8_t, steps_taken) /* from where the fire began */
typedef struct {
    FLAME_FIELDS(DECLARE_FIELD)
} FlameState;

#define LIMPET_FIELDS(X)                                                                           \
    X(bool, stuck)                                                                                 \
    X(int, grip_ticks) /* before it can be passed on */                                            \
    X(Handle, host)    /* nothing, while it is on a wall */
typedef struct {
    LIMPET_FIELDS(DECLARE_FIELD)
} LimpetState;

/* Each weapon whose bullets keep state of their own, with its type and its name in a Bullet. */
#define BULLET_STATES(X)                                                                           \
    X(WEAPON_ROCKETS, RocketState, rocket)                                                         \
    X(WEAPON_DRILL, DrillState, drill)                                                             \
    X(WEAPON_BLADE, BladeState, blade)                                                             \
    X(WEAPON_SENTRY, SentryState, sentry)                                                          \
    X(WEAPON_FLAME, FlameState, flame)                                                             \
    X(WEAPON_LIMPET, LimpetState, limpet)

#define BULLET_FIELDS(X)                                                                           \
    X(int, ticks_left) /* 0 in a free slot */                                                      \
    X(uint16_t, generation)                                                                        \
    X(int8_t, seat)    /* whom it scores for, and whose side it spares; NO_SEAT for a guard's */   \
    X(bool, deflected) /* so that it does not count toward accuracy */                             \
    X(uint8_t, bounces)                                                                            \
    X(uint8_t, dents)  /* shots that it has survived */                                            \
    X(uint8_t, source) /* the Weapon that fired it and gets its kills, or 0 for its own */         \
    X(float, angle)    /* where it points once it is at rest */                                    \
    X(Weapon, weapon)                                                                              \
    X(Vec2, position)                                                                              \
    X(Vec2, velocity)
struct Bullet {
    BULLET_FIELDS(DECLARE_FIELD)
    union {
        BULLET_STATES(DECLARE_STATE)
    };
};

typedef struct {
    int count; /* no slot from here on is in use */
    Bullet slots[MAX_SHOTS];
} Bullets;

struct Firing {
    Weapon weapon;
    int seat;
    Vec2 from; /* inside the shooter, so that a muzzle poking through a wall shoots the wall */
    float angle;
    float muzzle_length;
};

/* One pull of the trigger. When the pool is full, the bullet nearest the end of its flight makes
 * way, without exploding. */
void bullet_fire(const Step *step, Firing firing);

/* What that does for a weapon with no `fire` of its own. */
void bullet_launch(const Step *step, const Firing *firing);

/* A new one at rest, with its whole flight before it. In a full pool it may take any bullet's slot,
 * even the caller's. */
Bullet *bullet_spawn(const Step *step, Weapon weapon, int seat, Vec2 position);

/* Ends its flight, and starts its lingering. */
void bullet_rest(const Step *step, Bullet *bullet);

/* The ship or pilot of the seat that it scores for, or NULL. */
Entity *bullet_owner(const Zone *zone, const Bullet *bullet);

/* Sweeps each bullet along. Walls are checked first, so nobody is hit through one. */
void bullets_step(const Step *step);

/* Frees its slot, and sets off its blast if it has one. */
void bullet_end(const Step *step, Bullet *bullet);

/* Whether it has come to rest: an armed mine, say, or an open vortex. */
static inline bool bullet_lingers(const Tuning *tuning, const Bullet *bullet)
{
    return bullet->ticks_left <= tuning->weapons[bullet->weapon].linger_ticks;
}
