/* How a pilot runs, jumps and ducks. It needs no Zone, so bots can try a jump out with the very
 * code that will carry it out. */
#pragma once

#include <stdbool.h>

#include "game/physics/body.h"

#define RUN_SPEED 6.5f

enum {
    COYOTE_TICKS = 6,      /* a jump still works this long after running off an edge */
    JUMP_BUFFER_TICKS = 5, /* and when pressed this long before landing */
    JUMP_BOOST_TICKS = 12, /* holding jump keeps the take-off speed this long */
};

typedef struct Solids Solids;

typedef struct {
    int coyote_ticks, buffer_ticks, boost_ticks, drop_ticks;
    bool launched; /* the boost is a spring's, and cannot be cut short */
    bool ducking;
    bool faces_left;
    bool hasted; /* by the speed pickup */
} Gait;

/* Buttons, with any stick already turned into directions. */
typedef struct {
    unsigned held, pressed;
} Controls;

/* Moves the body for one tick. While `dash_speed` is not 0, it goes straight across at that speed.
 * Returns whether it jumped. */
bool gait_step(Gait *gait, Body *body, Controls controls, float dash_speed, const Solids *solids);

/* Throws the body upward, as a spring does. */
void gait_launch(Gait *gait, Body *body);

/* Where these buttons point the gun: a unit vector in one of eight directions. */
Vec2 gait_aim(const Gait *gait, const Body *body, unsigned held);
