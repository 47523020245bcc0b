/* What a match is played for. Chosen before it starts, and fixed from then on. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "game/units.h"

typedef enum {
    MODE_DEATHMATCH,
    MODE_COUNT,
} Mode;

enum {
    MAX_SCORE_GOAL = 999,
    MAX_LIVES = 99,
    MAX_TIME_LIMIT = 24 * 60 * 60,
    COUNTDOWN_TICKS = SECONDS(3),
};

/* The first goal to be met ends the match, and 0 turns one off. */
typedef struct {
    Mode mode;
    int score;
    int lives;
    int seconds;    /* of play, after the countdown */
    int tick_limit; /* stops the match at this Zone.tick, however it stands */
    uint64_t seed;
} Rules;

typedef enum {
    PHASE_COUNTDOWN,
    PHASE_PLAY,
    PHASE_SUDDEN_DEATH, /* a goal was met with the lead tied; the first to lead alone wins */
    PHASE_OVER,         /* the world still moves if stepped, but scores and winner are final */
} Phase;

/* Deathmatch to 10 kills or five minutes, with seed 0. */
Rules rules_default(void);

/* Whether every field is within its limits. Check rules from outside before starting a Zone. */
bool rules_valid(const Rules *rules);

/* As on the command line: "deathmatch". */
const char *mode_name(Mode mode);
