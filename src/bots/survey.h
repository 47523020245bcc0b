/* What a level maker would want to be told about a zone, judged by the bots' navigation. */
#pragma once

#include "game/level/level.h"

typedef enum {
    PROBLEM_BURIED,      /* a spawn or a boss is inside a wall */
    PROBLEM_CUT_OFF,     /* whoever starts at this spawn can never meet those from the main group */
    PROBLEM_UNREACHABLE, /* nobody can get to this pickup or objective, even with keycards */
    PROBLEM_LOCKED_AWAY, /* this switch, or the like, is behind a door that never opens */
    PROBLEM_DEAD_END,    /* the mission cannot be taken past this objective or exit */
} ProblemKind;

typedef struct {
    ProblemKind kind;
    int placement;
    Vec2 position; /* its centre */
} Problem;

/* Fills in `problems`, which needs room for one for each of the level's placements, and returns how
 * many there are. In a zone too vast to explore within SURVEY_WORK, it finds only what
 * loading did: whatever is buried or plainly cut off. */
int survey_level(const Level *level, Problem *problems);
