/* Everything that has been fired. */
#pragma once

#include "game/scene/scene.h"

#define ROCKET_FIELDS(X)                                                                           \
    X(bool, locked_on) /* to a player */                                                           \
    X(int8_t, quarry)  /* if so, the seat */
typedef struct {
    ROCKET_FIELDS(DECLARE_FIELD)
} RocketState;

/* Each weapon whose bullets keep state of their own, with its type and its name in a Bullet. */
#define BULLET_STATES(X) X(WEAPON_ROCKETS, RocketState, rocket)

#define BULLET_FIELDS(X)                                                                           \
    X(int, ticks_left) /* 0 in a free slot */                                                      \
    X(uint16_t, generation)                                                                        \
    X(int8_t, seat)    /* whom it scores for, and whose side it spares; NO_SEAT for a guard's */   \
    X(bool, deflected) /* so that it does not count toward accuracy */                             \
    X(uint8_t, bounces)                                                                            \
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

/* Sweeps each bullet along. Walls are checked first, so nobody is hit through one. */
void bullets_step(const Step *step);

/* Frees its slot, and sets off its blast if it has one. */
void bullet_end(const Step *step, Bullet *bullet);

/* Whether it has come to rest: an armed mine or an open vortex. */
static inline bool bullet_lingers(const Tuning *tuning, const Bullet *bullet)
{
    return bullet->ticks_left <= tuning->weapons[bullet->weapon].linger_ticks;
}
