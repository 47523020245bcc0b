/* What one bot remembers between ticks, and what its parts are handed on each. */
#pragma once

#include "bots/routes/flood.h"
#include "bots/sports/race_plan.h"
#include "game/modes/guide.h"
#include "game/zone.h"

enum {
    MOST_SHUNNED = 4,
    UNSTICK_MOVES = 5
};

/* What sets one skill apart from another. The rules are the same for all. */
typedef struct {
    const char *name;
    int reaction_ticks; /* from seeing a foe to shooting at it */
    float aim_error;    /* radians */
    float lead;         /* the share of a foe's movement that it allows for */
    float parry_chance; /* of dashing into a shot that it notices */
    float dodge_chance; /* of getting out of its way instead */
    float trigger_time; /* the share of the time that it is willing to shoot */
    float greed;        /* how far out of its way it goes for a pickup; 1 is far */
    float daring;       /* the share of the time that it is willing to hook, swing or ditch */
    float shake_chance; /* of answering a hijacker */
    bool aims_freely;   /* on foot, as with a right stick */
    bool cunning;       /* it retreats when it is losing, and shoots behind it as it runs */
    int race_trials;    /* of other plans, each time that it thinks */
    float race_pace;    /* the share of full speed that it races a ship at */
    float swing_pace;   /* the speed that it aims for in a race on foot */
} Aptitude;

/* The part of a journey that the bot is on. */
typedef enum {
    LEG_DIRECT,
    LEG_PART_WAY, /* toward something that is too far off to plan for */
    LEG_TO_SHIP,
    LEG_TO_LANDING,
} Leg;

typedef struct {
    Leg leg;
    int goal;    /* where this leg ends: a foothold for a pilot, a cell or NO_CELL for a ship */
    float ticks; /* for all of the legs, or NO_WAY */
    Handle ship; /* or pad, for LEG_TO_SHIP */
} Journey;

typedef enum {
    TASK_ROAM,
    TASK_RETREAT,
    TASK_ATTACK,
    TASK_FETCH,
    TASK_REVIVE,
    TASK_FOLLOW, /* a person, as their companion */
} Task;

/* What a bot could not get to. */
typedef struct {
    Handle objectives[MOST_SHUNNED];
    int until[MOST_SHUNNED];
    int count;
} Shunned;

typedef struct {
    unsigned moves[UNSTICK_MOVES]; /* buttons, each held for a moment, from the last to the first */
    int ticks_left;
} Unstick;

/* A swing on the hook, planned or under way. */
typedef struct {
    uint8_t aim;
    unsigned steering; /* buttons, held throughout */
    int hold_ticks;    /* 0 when there is no swing */
    int ticks;
} Swing;

typedef struct {
    Rng rng;
    Handle body;   /* most of the rest starts afresh when this changes */
    int body_tick; /* when it did */

    Task task;
    Handle objective; /* what is to be attacked or fetched */
    Journey journey;
    Rect destination; /* the objective, or the ship to board, or just a place */
    int task_ticks;   /* until it is thought over */
    int retreat_tick; /* it may not retreat again before this */
    int revive_tick;  /* nor try to revive anyone */
    Shunned shunned;
    RaceMind race;
    bool on_errand; /* a sport, and not the tasks, has set the journey */

    Vec2 anchor; /* it has stayed near here for idle_ticks */
    int idle_ticks;

    Handle foe; /* the nearest one in sight */
    int foe_ticks;
    float aim_wobble;
    bool holds_fire;
    bool wary;              /* for the moment, it is watching for shots */
    bool bold;              /* for the moment, it is willing to hook, swing or ditch */
    bool leaving, ditching; /* it is holding jump: to get out, or to make a missile */
    int hooked_ticks;       /* for which a hijacker has had hold of its ship */
    bool fights_hijacker;
    Swing swing;
    Input evasion;
    int evasion_ticks;

    Route route; /* to the journey's goal; planned again when it is empty */
    Detours detours;
    Attempt attempt;
    bool attempting;
    bool attempt_is_casual; /* it need not land exactly, so the gun may be swung about */
    Unstick unstick;
    Hop awaited; /* the link that has not been possible for waiting_ticks */
    int waiting_ticks;
    bool is_patient;   /* it waits for a platform that is coming, or over a fallen friend */
    int digging_ticks; /* for which it still counts as digging, which is slow work */
    Handle obstacle;   /* a breakable in its way */
} Mind;

/* Room for working, which every bot uses in turn. */
typedef struct {
    Flood walked, landed;
} Floods;

typedef struct {
    Mind *mind;
    const Aptitude *aptitude;
    NavMap *navmap;
    Floods *floods;
    const Zone *zone;
    const Tuning *tuning;
    const ShipTuning *ship; /* of the one that it flies, or on foot a dart's */
    const Guide *guide;
    Solids solids;
    const Player *player;
    const Entity *self;
    int foothold;    /* NO_FOOTHOLD in a ship, in the air, or on ground that is not on the map */
    unsigned people; /* a bit for each seat that a person plays */
} Bot;

/* True once in every `period` ticks, on a different tick for each seat. */
static inline bool bot_every(const Bot *bot, int period)
{
    return (bot->zone->tick + bot->self->seat) % period == 0;
}

static inline const Footholds *bot_footholds(const Bot *bot)
{
    return &bot->navmap->foot.footholds;
}

/* NULL if it is gone or absent. */
const Entity *bot_find(const Bot *bot, Handle handle);

/* What would be on a player's screen, which shows what is behind walls too. */
Rect bot_view(const Bot *bot);
bool bot_has_in_view(const Bot *bot, const Entity *entity);

bool bot_has_arrow_to(const Bot *bot, const Entity *entity);
bool bot_has_core(const Bot *bot);
bool bot_has_hook(const Bot *bot);
bool bot_may_eject(const Bot *bot);

/* Whether it is the objective, or the ship that the bot is making for. */
bool bot_is_after(const Bot *bot, const Entity *entity);

bool bot_shuns(const Bot *bot, const Entity *entity);
void bot_shun(const Bot *bot, Handle objective);

/* Makes the link count as a long way round, until other failures take its place. */
void bot_avoid(const Bot *bot, Hop hop);

Walker bot_as_walker(const Bot *bot);
