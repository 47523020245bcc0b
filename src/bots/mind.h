/* What one bot remembers between ticks, and what its parts are handed on each. */
#pragma once

#include "bots/atlas.h"
#include "game/zone.h"

/* What sets one skill apart from another. The rules are the same for all. */
typedef struct {
    const char *name;
    int reaction_ticks; /* from seeing a foe to shooting at it */
    float aim_error;    /* radians */
    float lead;         /* the share of a foe's movement that it allows for */
    float parry_chance; /* of dashing into a shot that it notices */
    float trigger_time; /* the share of the time that it is willing to shoot */
} Aptitude;

typedef enum {
    ERRAND_HUNT,
    ERRAND_HEAL,
    ERRAND_BOARD,
    ERRAND_ROAM,
} Errand;

typedef struct {
    Rng rng;
    Handle body; /* everything below starts afresh when this changes */

    Errand errand;
    Handle objective; /* what the errand is about, except in roaming */
    Vec2 destination;
    int errand_ticks; /* until it is thought over */
    Handle given_up;  /* an objective that it could not get to */
    int given_up_ticks;

    Vec2 anchor; /* it has stayed near here for idle_ticks */
    int idle_ticks;

    Handle foe; /* the nearest one in sight */
    int foe_ticks;
    float aim_wobble;
    bool holds_fire;

    Route route;
    int route_ticks; /* until it is planned again */
    bool lands;      /* the route ends where the pilot should get out */
    Detours detours;
    Attempt attempt;
    bool attempting;
    int waiting_ticks; /* for a link to become possible */
} Mind;

typedef struct {
    Mind *mind;
    const Aptitude *aptitude;
    Atlas *atlas;
    const Zone *zone;
    Solids solids;
    const Player *player;
    const Entity *self;
} Bot;

/* True once in every `period` ticks, on a different tick for each seat. */
static inline bool bot_every(const Bot *bot, int period)
{
    return (bot->zone->tick + bot->self->seat) % period == 0;
}
