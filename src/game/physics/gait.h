/* How a pilot runs, jumps and ducks. It needs no Zone, so bots can try a jump out with the very
 * code that will carry it out. */
#pragma once

#include <stdbool.h>

#include "game/fields.h"
#include "game/physics/body.h"
#include "game/types.h"

/* Speeds are in units a tick. */
#define MOVE_TUNING_FIELDS(X)                                                                      \
    X(float, gravity)                                                                              \
    X(float, fastest_fall)                                                                         \
    X(float, haste) /* how much faster the speed pickup makes a ship or a pilot */                 \
    X(float, run_speed)                                                                            \
    X(float, crawl_speed)                                                                          \
    X(float, run_acceleration)                                                                     \
    X(float, air_control) /* the share of that which is left in the air */                         \
    X(float, dash_speed)                                                                           \
    X(float, jump_speed)                                                                           \
    X(float, spring_speed)                                                                         \
    X(int, coyote_ticks)      /* a jump still works this long after running off an edge */         \
    X(int, jump_buffer_ticks) /* and when pressed this long before landing */                      \
    X(int, jump_boost_ticks)  /* holding jump keeps the take-off speed this long */
typedef struct {
    MOVE_TUNING_FIELDS(DECLARE_FIELD)
} MoveTuning;

extern const MoveTuning USUAL_MOVEMENT;

#define GAIT_FIELDS(X)                                                                             \
    X(int, coyote_ticks)                                                                           \
    X(int, buffer_ticks)                                                                           \
    X(int, boost_ticks)                                                                            \
    X(int, drop_ticks)                                                                             \
    X(bool, launched) /* the boost is a spring's, and cannot be cut short */                       \
    X(bool, ducking)                                                                               \
    X(bool, faces_left)                                                                            \
    X(bool, hasted) /* by the speed pickup */
typedef struct {
    GAIT_FIELDS(DECLARE_FIELD)
} Gait;

/* Buttons, with any stick already turned into directions. */
typedef struct {
    unsigned held, pressed;
} Controls;

/* Moves the body for one tick. While `dash_speed` is not 0, it goes straight across at that speed.
 * Returns whether it jumped. */
bool gait_step(Gait *gait, Body *body, Controls controls, float dash_speed, const Solids *solids,
               const MoveTuning *tuning);

/* Throws the body upward, as a spring does. */
void gait_launch(Gait *gait, Body *body, const MoveTuning *tuning);

/* Where these buttons point the gun: a unit vector in one of eight directions. */
Vec2 gait_aim(const Gait *gait, const Body *body, unsigned held);
