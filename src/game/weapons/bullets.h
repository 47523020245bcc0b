/* Everything that has been fired. */
#pragma once

#include "game/scene/scene.h"

struct Bullet {
    int ticks_left; /* 0 in a free slot */
    uint16_t generation;
    int8_t seat;    /* whom it scores for, and whose side it cannot hurt; NO_SEAT for a guard's */
    int8_t quarry;  /* the seat that it is homing on, or NO_SEAT */
    bool deflected; /* so that it does not count toward accuracy */
    uint8_t bounces;
    Weapon weapon;
    Vec2 position, velocity;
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
static inline bool bullet_lingers(const Bullet *bullet)
{
    return bullet->ticks_left <= WEAPONS[bullet->weapon].linger_ticks;
}
