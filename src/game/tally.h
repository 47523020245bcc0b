/* What a seat has done in a match. */
#pragma once

typedef struct {
    /* Deathmatch: kills, less deaths that were nobody's doing, and never below 0. Heist: cores
     * brought home. Raid: guards destroyed. Cup: rounds won. */
    int score;
    int kills, deaths;       /* of and by players only */
    int shots, hits;         /* a pellet is a shot; a blast or a beam is at most one hit */
    int lives;               /* 0 too when the rules count none */
    int streak, best_streak; /* kills since the last death */
    int deflections;
    int ships_stolen; /* boarded after a rival last flew them */
    int pickups, revives;
    int guards;     /* destroyed */
    float distance; /* travelled, in units */
} Tally;

enum {
    TALLY_COUNTS = 13
};

/* Every field but `distance`, by a number below TALLY_COUNTS, for hashing, checking and packing. As
 * with strchr(), the result is as const as the tally was. */
int *tally_count(const Tally *tally, int number);
