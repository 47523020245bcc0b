/* A match between bots, played flat out, and what was seen in it. */
#pragma once

#include "bots/bots.h"

enum {
    STUCK_TICKS = SECONDS(5)
};

typedef struct {
    Rules rules; /* something in them must end the match */
    int seats;
    Skill skills[MAX_SEATS];
    unsigned beginners;      /* a bit for each seat that a script of a beginner plays instead */
    Weapon gifts[MAX_SEATS]; /* a load that each seat is handed whenever it comes in */
} Bout;

/* A spell that a living bot spent within a tile of one place. */
typedef struct {
    int ticks, ended, seat;
    Vec2 place;
} Stay;

typedef struct {
    int ticks, winner, kills;
    bool mission_won;
    int wave;                   /* of Survival */
    int split_ticks[MAX_SEATS]; /* in a race */
    Vec2 last_places[MAX_SEATS];
    Tally tallies[MAX_SEATS];
    Stay longest_stay;
    int events[EVENT_KIND_COUNT];
    int weapon_kills[WEAPON_COUNT], weapon_pickups[WEAPON_COUNT]; /* by players */
} BoutResult;

/* Deathmatch between bots of one skill, which only the clock ends. */
Bout bout_timed(int seats, Skill skill, int seconds, uint64_t seed);

BoutResult bout_play(const Level *level, const Bout *bout);

/* The same with bots made for this level, which saves studying it again for every match. */
BoutResult bout_play_with(Bots *bots, const Level *level, const Bout *bout);
