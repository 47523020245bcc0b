/* Computer players. They stand outside the simulation and only make inputs, as a person would. The
 * same seed and the same zones give the same inputs. */
#pragma once

#include "game/zone.h"

typedef enum {
    SKILL_EASY,
    SKILL_NORMAL,
    SKILL_HARD,
    SKILL_COUNT,
} Skill;

/* The minds of every seat for one match, and the maps that they share. */
typedef struct Bots Bots;

/* The level must outlive the result. */
Bots *bots_create(const Level *level, uint64_t seed);

/* For another match on the same level. They keep what they have learnt of its paths. */
void bots_restart(Bots *bots, uint64_t seed);

/* Takes NULL. */
void bots_destroy(Bots *bots);

/* A bit for each seat that a person plays; none at first. In a raid, bots are their companions. */
void bots_set_people(Bots *bots, unsigned seats);

/* Which way a bot in a person's seat would go next in a raid. It uses that seat's mind, so these
 * must not be the bots that are playing. Call it once a tick. */
Bearing bots_bearing(Bots *bots, const Zone *zone, int seat);

/* What the seat should hold for the zone's next step. Call it once a tick for each seat that a bot
 * drives; a bot can take over any seat at any time. */
Input bots_input(Bots *bots, const Zone *zone, int seat, Skill skill);

/* As on the command line: "easy". */
const char *skill_name(Skill skill);
