/* What the weapon guide says of each weapon, and the little scene that shows it. */
#pragma once

#include "game/level/material.h"
#include "game/level/placement.h"
#include "game/weapons/weapons.h"

enum {
    SKIT_COLUMNS = 16,
    SKIT_ROWS = 9, /* the last is the floor */
    MOST_ACTORS = 3,
    MOST_MOVES = 6
};

/* Seat 0 has the weapon. Angles are in degrees, clockwise from right. */
typedef struct {
    bool flying;
    Vec2 position; /* zero if the seat is empty */
    int facing;
} Actor;

/* Buttons that a seat holds from one tick until another. */
typedef struct {
    int seat, from, until;
    unsigned buttons;
    int turn; /* added to its facing, from then on */
} Move;

/* In tiles. It stands on the floor. */
typedef struct {
    int column, width, height;
    Material material;
} Wall;

typedef struct {
    const char *sentence;
    int ticks;
    Actor actors[MOST_ACTORS];
    Move moves[MOST_MOVES];
    Wall wall;
    Placement prop;
} Skit;

extern const Skit SKITS[PLAYER_WEAPON_COUNT];
