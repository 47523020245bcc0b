/* Everything that has been fired. */
#pragma once

#include "game/scene.h"

typedef struct {
    int ticks_left; /* 0 in a free slot */
    uint16_t generation;
    int8_t seat;    /* whom it scores for and cannot hurt; NO_SEAT for a guard's */
    bool deflected; /* so that it does not count toward accuracy */
    Weapon weapon;
    Vec2 position, velocity;
} Bullet;

typedef struct {
    int count; /* no slot from here on is in use */
    Bullet slots[MAX_SHOTS];
} Bullets;

typedef struct {
    Weapon weapon;
    int seat;
    Vec2 from; /* inside the shooter, so that a muzzle poking through a wall shoots the wall */
    float angle;
    float muzzle_length;
} Firing;

/* When the pool is full, the bullet nearest the end of its flight makes way. */
void bullet_fire(const Step *step, Firing firing);

/* Sweeps each bullet along. Walls are checked first, so nobody is hit through one. */
void bullets_step(const Step *step);
