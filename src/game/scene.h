/* What one tick looks and sounds like. With the Level it is all that drawing and sound may read.
 * It is plain data, and large: keep it off the stack. */
#pragma once

#include "game/entity_kinds.h"
#include "game/events.h"
#include "game/rules.h"
#include "game/weapons.h"

enum {
    MAX_THINGS = MAX_PLACED + MAX_AUTOMATIC + 48,
    MAX_SHOTS = 512,
    MAX_CONES = 32, /* of the guards nearest to players */
    CONE_RAYS = 25,
    HEALTH_PER_PIP = 10,
};

typedef enum {
    THING_FACES_LEFT = 1 << 0,
    THING_GROUNDED = 1 << 1,
    THING_DUCKING = 1 << 2,
    THING_THRUSTING = 1 << 3,
    THING_BRAKING = 1 << 4,
    THING_DASHING = 1 << 5,
    THING_PROTECTED = 1 << 6,
    THING_HURT = 1 << 7,       /* hit within the last few ticks */
    THING_EMPTY = 1 << 8,      /* a ship that anyone may board */
    THING_ABSENT = 1 << 9,     /* a taken pickup or a broken breakable, which will come back */
    THING_ALERT = 1 << 10,     /* a guard that is about to fire, or firing */
    THING_SEARCHING = 1 << 11, /* a guard that lost its target or heard a shot */
} ThingFlag;

typedef struct {
    uint32_t id; /* the same from scene to scene; anything that respawns gets a new one */
    EntityKind kind;
    int8_t seat; /* whose colour it wears; an empty ship keeps its last pilot's */
    uint16_t flags;
    Vec2 position; /* the hitbox's centre */
    Vec2 size;     /* the hitbox's; a ship's hull is drawn about 1.4 times as long */
    Vec2 velocity; /* units a tick, relative to whatever it stands on */
    float angle;   /* where a ship points, or where a gun aims */
    float health;  /* from 0 to 1 */
    /* From 0 to 1: toward coming back when absent, a pad's next ship, a held eject, a guard's first
     * shot. A spring's is 1 as it fires and falls back to 0. */
    float progress;
} Thing;

typedef struct {
    uint32_t id;
    Weapon weapon;
    int8_t seat;
    Vec2 position, velocity;
} Shot;

/* What a guard can see. The rays fan evenly from angle - spread to angle + spread. */
typedef struct {
    uint32_t thing_id;
    Vec2 eye;
    float angle, spread;
    float reach[CONE_RAYS];
} Cone;

typedef enum {
    STATUS_ABSENT, /* nobody has this seat */
    STATUS_FLYING,
    STATUS_ON_FOOT,
    STATUS_DEAD,
    STATUS_OUT, /* dead, with no lives left */
} PlayerStatus;

typedef struct {
    int score; /* kills, less deaths that were nobody's doing, and never below 0 */
    int kills, deaths;
    int shots, hits;
    int lives;      /* 0 too when the rules count none */
    float distance; /* travelled, in units */
} Tally;

typedef struct {
    PlayerStatus status;
    Tally tally;
    int rank;                /* from 1; tied seats share one */
    uint32_t thing_id;       /* 0 while dead */
    Vec2 position, velocity; /* while dead, where it happened */
    int health, full_health;
    int respawn_ticks;
    int8_t killer;     /* of the last death, or NO_SEAT */
    float dash_charge; /* from 0 to 1, which is ready */
    bool can_board;    /* pressing down now would take a ship */
    Weapon weapon;
} SceneSeat;

typedef struct {
    int tick;
    Rules rules;
    Phase phase;
    /* Ticks left in the countdown, then of play. With no time limit, ticks played. */
    int clock;
    int8_t winner; /* once over; NO_SEAT for a draw */
    SceneSeat seats[MAX_SEATS];
    Events events;
    int thing_count, shot_count, cone_count;
    Thing things[MAX_THINGS]; /* each of these three is in rising order of id */
    Shot shots[MAX_SHOTS];
    Cone cones[MAX_CONES];
} Scene;

/* NULL if the scene has no such thing. */
const Thing *scene_find_thing(const Scene *scene, uint32_t id);
