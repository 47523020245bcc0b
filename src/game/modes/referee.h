/* Applies the Rules: the countdown, the standings of the sides, and when and how a match ends. */
#pragma once

#include "game/zone.h"

/* A tie that lasts this long is a draw. */
enum {
    SUDDEN_DEATH_TICKS = SECONDS(60)
};

/* Moves the phase on, after everything else in a tick has happened. */
void referee_step(const Step *step);

/* The judge of any mode that is won on the goals of score, lives and time. Where lives count, a
 * side whose rivals have all left has outlasted them; one that never had any plays on. */
void referee_judge_goals(const Step *step);

/* From 1, with allies and tied seats sharing one. Reaching the score goal comes first, then staying
 * in longer, then score, then lives left; with no score goal, lives come before score. In a cup
 * only the score counts. */
int referee_rank(const Zone *zone, int seat);

/* The best scorer of the side that leads alone, or NO_SEAT. */
int referee_leader(const Zone *zone);

/* Its seats' scores together; in a cup, the rounds that it has won. */
int referee_side_score(const Zone *zone, int side);

/* Whether some side is one point from the score goal. */
bool referee_match_point(const Zone *zone);

/* Of the sides with anyone seated. One is out when all of its seats are. */
typedef struct {
    int sides_in, sides_out;
} Survival;

Survival referee_survival(const Zone *zone);

/* As Scene.clock. */
int referee_clock(const Zone *zone);
bool referee_time_is_up(const Zone *zone);

void referee_enter(Zone *zone, Phase phase, EventKind announcement);
void referee_finish(Zone *zone, int winner);
