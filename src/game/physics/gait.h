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
    X(int, coyote_ticks)       /* a jump still works this long after running off an edge */        \
    X(int, jump_buffer_ticks)  /* and when pressed this long before landing */                     \
    X(int, jump_boost_ticks)   /* holding jump keeps the take-off speed this long */               \
    X(float, wall_jump_speed)  /* away from the wall */                                            \
    X(int, wall_jump_ticks)    /* before steering counts again */                                  \
    X(float, swing_pull)       /* the most that a rope changes a pilot's speed in a tick */        \
    X(float, swing_reel_speed) /* at which the rope shortens */                                    \
    X(float, swing_steering)                                                                       \
    X(float, swing_top_speed)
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
    X(bool, hasted)    /* by the speed pickup */                                                   \
    X(int, kick_ticks) /* left of a wall jump's push */                                            \
    X(bool, flung)     /* it keeps more than running speed until it lands or turns */              \
    X(bool, swinging)                                                                              \
    X(Vec2, anchor) /* of the rope, while it is swinging */
typedef struct {
    GAIT_FIELDS(DECLARE_FIELD)
} Gait;

/* Buttons, with any stick already turned into directions. */
typedef struct {
    unsigned held, pressed;
} Controls;

typedef enum {
    GAIT_MOVED,
    GAIT_JUMPED,
    GAIT_WALL_JUMPED,
    GAIT_PRESSED_IN_AIR, /* jump was pressed, and no kind of jump will come of it */
} GaitResult;

/* Moves the body for one tick. While `dash_speed` is not 0, it goes straight across at that speed.
 */
GaitResult gait_step(Gait *gait, Body *body, Controls controls, float dash_speed,
                     const Solids *solids, const MoveTuning *tuning);

/* Which side of a body in the air has a wall to jump from: -1, 1, or 0 for neither. */
int gait_wall_side(const Body *body, const Solids *solids);

/* Sends the body off at this velocity, which it keeps in the air. */
void gait_fling(Gait *gait, Body *body, Vec2 velocity);

/* Throws the body as a spring does that points this way. */
void gait_launch(Gait *gait, Body *body, Vec2 direction, const MoveTuning *tuning);

/* Where these buttons point the gun: a unit vector in one of eight directions. */
Vec2 gait_aim(const Gait *gait, const Body *body, unsigned held);
