/* How dangerous guards, bosses and traps are. It never changes what players do to each other. */
#pragma once

#include "game/tuning.h"

/* These numbers are sent over the LAN and stored in replays, where an old file gives zero. */
typedef enum {
    DIFFICULTY_NORMAL,
    DIFFICULTY_EASY,
    DIFFICULTY_HARD,
    DIFFICULTY_COUNT,
} Difficulty;

typedef struct {
    const char *name;    /* on the command line */
    const char *summary; /* one sentence, for menus */
    int extra_lives;     /* added to a cooperative mode's usual number */
    FoeTuning foes;
} DifficultyInfo;

extern const DifficultyInfo DIFFICULTIES[DIFFICULTY_COUNT];

/* From the easiest to the hardest, as they are shown. */
extern const Difficulty DIFFICULTY_ORDER[DIFFICULTY_COUNT];

/* The next harder, or with -1 the next easier. It wraps round. */
Difficulty difficulty_step(Difficulty difficulty, int step);

/* What a blow that no seat dealt takes from a player. One that would hurt at all still does. */
int foe_damage(const Tuning *tuning, int usual);

/* How long a foe warns before it attacks; at least a tick. */
int foe_warning(const Tuning *tuning, int usual_ticks);
