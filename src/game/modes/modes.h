/* Every way to play, as rows of one table. Each has its behaviour in a file of its own. */
#pragma once

#include "game/level/level.h"
#include "game/modes/guide.h"
#include "game/rules.h"

/* For when nobody has chosen one. Any level supports it. */
#define DEFAULT_MODE MODE_DEATHMATCH

/* Other code asks a mode's row, and never tests which mode it is. */
typedef struct {
    const char *name;             /* on the command line */
    const char *summary;          /* one sentence, for menus */
    const char *points;           /* what its score counts, as the results head it */
    int score, lives, seconds;    /* its usual goals */
    int fewest_seats, most_seats; /* what a lobby should offer; the rules cope with any number */
    /* Everyone is on one side, guards score and stay dead, and the fallen can be revived. */
    bool cooperative;
    bool always_teams; /* rules_default() and lobby_rules() turn Rules.teams on */
    bool kills_score;
    bool in_rounds; /* a Zone is one round with one life; see cup.h */
    /* A level that supports it was made for it: it opens in this mode, and offers no other. Of two
     * such modes, the later row has it. */
    bool owns_levels;
    bool keeps_best_times; /* the lobby shows them, and suggests a level that is not yet finished */
    /* A lesson with a sparring partner; see training.h. No lobby offers it. */
    bool is_course;
    bool is_race;  /* everyone starts together, and the clock ranks those at one gate; see race.h */
    bool in_waves; /* it goes on until it is lost; see survival/survival.h */

    /* As level_lacks(); NULL if any level will do. */
    const char *(*lacks)(const Level *level);
    /* If not NULL, it owns and is offered only these of the levels that support it. */
    bool (*made_for)(const Level *level);
    /* Ends play when it is due. It runs last in each confirmed tick of play or sudden death. */
    void (*judge)(const Step *step);
    /* Adds to an empty guide. */
    void (*guide)(const Zone *zone, Guide *guide);
} ModeInfo;

extern const ModeInfo MODES[MODE_COUNT];

/* A sentence that says what the level needs before the mode can be played on it, such as "Heist
 * needs a BASE to fly the core to."; NULL if it needs nothing. */
const char *level_lacks(const Level *level, Mode mode);

bool level_supports(const Level *level, Mode mode);

/* The same, leaving out a mode that only makes do with a level that was not made for it. */
bool level_suits(const Level *level, Mode mode);

/* Whether a level is listed for a mode. A mission supports a deathmatch, but does not offer one. */
bool level_offers(const Level *level, Mode mode);

/* The mode that a level is played in when none is chosen. */
Mode level_usual_mode(const Level *level);

/* The mode that uses the most of what is placed in a level. */
Mode level_fullest_mode(const Level *level);
