/* The ball, and the goals that it is put in. */
#pragma once

#include "game/entities/entities.h"

#define BALL_MASS 1.3f /* against blows and hulls; a dart's is 1 */

enum {
    BALL_HEALTH = 1000,                 /* so that shots meet it; it mends at once */
    LINE_STRENGTH = 3 * HEALTH_PER_PIP, /* the damage to the ball that cuts a line to it */
    CELEBRATION_TICKS = SECONDS(2),     /* from a goal to the kick-off */
    CUT_LINE_TICKS = SECONDS(1.5),      /* before a line that was knocked off can be thrown again */
    BALL_IDLE_TICKS = SECONDS(15),      /* untouched for this long, it goes back to its spot */
};

void ball_tick(const Step *step, Entity *self);
void ball_touch(const Step *step, Entity *self, Entity *body);

/* A seat's blows fray its rivals' lines. A bump or a yank cuts them at once. */
void ball_struck(const Step *step, Entity *self, int seat);

/* A pilot's hook pulls it toward the pilot. */
void ball_yank(const Step *step, Entity *self, const Entity *pilot);

void ball_show(const Zone *zone, const Entity *self, Thing *thing);

/* A bit for each seat that has it on a line. */
unsigned ball_towers(const Zone *zone, const Entity *ball);

/* What the usual gravity adds to its speed in a tick. */
float ball_fall(const Tuning *tuning);

/* The first goal of the seat's team, or of the other one; NULL if there is none. */
const Entity *goal_defended_by(const Zone *zone, int seat);
const Entity *goal_attacked_by(const Zone *zone, int seat);

/* The goal that the ball's middle is in, or NULL. */
const Entity *goal_holding(const Zone *zone, const Entity *ball);

void goal_show(const Zone *zone, const Entity *self, Thing *thing);
const char *goal_team_name(int team);
