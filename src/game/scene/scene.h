/* What one tick looks and sounds like. With the Level it is all that drawing and sound may read.
 * It is plain data, and large: keep it off the stack. */
#pragma once

#include "game/entities/doors.h"
#include "game/entities/hints.h"
#include "game/events.h"
#include "game/kinds.h"
#include "game/level/level.h"
#include "game/level/shards.h"
#include "game/modes/guide.h"
#include "game/rules.h"
#include "game/types.h"
#include "game/weapons/weapons.h"

enum {
    MAX_THINGS = MAX_PLACED + MAX_AUTOMATIC + 48,
    MAX_SHOTS = 512,
    MAX_CONES = 32, /* of the guards nearest to players */
    CONE_RAYS = 25,
    HEALTH_PER_PIP = 10,
    SHIELD_STRENGTH = 4 * HEALTH_PER_PIP,
    SHIELD_TICKS = SECONDS(15),
    SPEED_TICKS = SECONDS(10),
    BOSS_STAGES = 3,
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
    THING_ABSENT = 1 << 9,     /* taken, broken or, of a door, open; `progress` says if it is due */
    THING_ALERT = 1 << 10,     /* a guard that is about to fire, or firing */
    THING_SEARCHING = 1 << 11, /* a guard that lost its target or heard a shot */
    THING_SHIELDED = 1 << 12,  /* by the pickup; or a boss that cannot be hurt just now */
    THING_HASTED = 1 << 13,
    THING_CARRIED = 1 << 14, /* a core, whose `seat` has it */
    /* An open exit, the checkpoint in use, a door whose card is held, a boss that is awake, a
     * fighter that has its dash in hand, or a dropped core. */
    THING_ACTIVE = 1 << 15,
    THING_DITCHED = 1 << 16, /* an empty ship that flies on as its `seat`'s missile */
    THING_TOWED = 1 << 17,   /* a core on its carrier's line, where it can be shot loose */
    THING_ON_WALL = 1 << 18, /* a pilot in the air who could jump from a wall */
    THING_IN_WATER = 1 << 19,
    THING_STALLED = 1 << 20,
    THING_FROZEN = 1 << 21,
    THING_BURNING = 1 << 22,
    THING_CLOAKED = 1 << 23,
    THING_AFTER_LAST_FLAG, /* keep it last: it tells replays how many flags there are */
} ThingFlag;

struct Thing {
    uint32_t id; /* the same from scene to scene; anything that respawns gets a new one */
    EntityKind kind;
    int8_t seat;        /* whose colour it wears; an empty ship keeps its last pilot's */
    uint8_t variant;    /* see EntityKind; a ship's or a pilot's is its Weapon */
    uint16_t placement; /* its index in the level, plus 1; 0 if it is not placed */
    uint8_t ship_class;
    bool painted; /* a ship that has had an owner, whose seat is `paint` */
    int8_t paint;
    uint32_t flags;
    Vec2 position; /* the hitbox's centre */
    Vec2 size;     /* the hitbox's; a ship's hull is drawn about 1.4 times as long */
    Vec2 velocity; /* units a tick, relative to whatever it stands on */
    float angle;   /* where a ship, a gun, a spring, spikes or a push points */
    float health;  /* from 0 to 1 */
    /* From 0 to 1: toward coming back when absent, a pad's next ship, a held eject, a guard's first
     * shot, a dropped core's return, a base's unloading. A spring's is 1 as it fires and falls back
     * to 0. */
    float progress;
};

typedef struct {
    uint32_t id;
    Weapon weapon;
    int8_t seat;
    bool lingers; /* it has come to rest */
    Vec2 position, velocity;
    float progress; /* from 0 to 1, through its flight and then again through its lingering */
    float angle;    /* where it points once it is at rest */
    bool solid;     /* a lump of foam or ice, whose progress is how worn it is */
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

/* A pilot's hook, or a ship's tow line. These numbers are stored in replays. */
typedef enum {
    HOOK_STOWED,
    HOOK_FLYING,
    HOOK_SWINGING, /* from rock */
    HOOK_REELING,  /* the pilot is being wound in to a ship */
    HOOK_RIDING,   /* on its hull */
    HOOK_TOWING,
    HOOK_RETURNING,
    HOOK_STATE_COUNT,
} HookState;

typedef struct {
    HookState state;
    Vec2 tip;
    uint32_t thing_id; /* what it has caught, or would lean toward if thrown now; or 0 */
} SceneHook;

/* What a seat could do at this moment, for prompts. */
typedef enum {
    CHANCE_SWING = 1 << 0,  /* a hook thrown now would catch rock */
    CHANCE_HIJACK = 1 << 1, /* or lean toward a rival's ship */
    CHANCE_DITCH = 1 << 2,  /* it flies fast enough */
    CHANCE_TOW = 1 << 3,
    CHANCE_WALL_JUMP = 1 << 4,
    CHANCE_STOMP = 1 << 5, /* it is in the air over a foe's head */
} Chance;

typedef struct {
    PlayerStatus status;
    Tally tally;
    int rank;                /* from 1; allies and tied seats share one */
    uint32_t thing_id;       /* 0 while dead */
    Vec2 position, velocity; /* while dead, where it happened */
    int health, full_health;
    int respawn_ticks;
    int8_t killer;     /* of the last death, or NO_SEAT */
    float dash_charge; /* from 0 to 1, which is ready */
    bool can_board;    /* pressing down now would take a ship */
    Weapon weapon;
    int ammo;       /* of WEAPONS[weapon].ammo; 0 for the pulse gun */
    float charge;   /* of the rail, from 0 to 1, when it fires */
    float recharge; /* from 1 down to 0; until then the trigger fires the pulse gun */
    int shield;     /* of SHIELD_STRENGTH */
    int shield_ticks, speed_ticks; /* left, of SHIELD_TICKS and SPEED_TICKS */
    bool rocket_incoming;
    bool has_core;
    bool jammed;                /* its gun does not work where it is */
    bool fallen;                /* dead or out, and a friend near `position` can revive it */
    float revival;              /* from 0 to 1 */
    int held_ticks;             /* until it may move, at a kick-off */
    int split_ticks, gap_ticks; /* as in Racer */
    bool finished;              /* its race */
    float retry;                /* from 0 to 1, when it goes back to its last gate */
    SceneHook hook;
    uint8_t chances;
    bool hijacked;   /* a rival's hook is in its ship, which stops the dash from recharging */
    float hijack;    /* from 0 to 1, as a hijacker or a victim: the ship changes hands at 1 */
    bool ghost;      /* out, and haunting the round from `position`; `dash_charge` is its gust's */
    float stillness; /* from 0 to 1, when keep-moving starts to hurt */
} SceneSeat;

typedef enum {
    BOSS_FAN,  /* three volleys along its aim */
    BOSS_RING, /* shots all round */
    BOSS_BEAM, /* a rail along its aim */
    BOSS_ROCKETS,
    BOSS_RAM,    /* it charges along its aim */
    BOSS_SHELLS, /* three, lobbed along its aim */
    BOSS_LEAP,   /* onto `aim_end` */
    BOSS_LUNGE,  /* through rock and all, as far as `aim_end` */
    BOSS_QUILLS, /* from each of a worm's rings */
    BOSS_ATTACK_COUNT,
} BossAttack;

#define BOSS_SHELL_GAP 0.13f /* radians */

/* The first that is awake. */
typedef struct {
    uint32_t thing_id; /* 0 if there is none */
    float health;      /* from 0 to 1 */
    int stage;         /* below BOSS_STAGES */
    BossAttack attack; /* the one under way, or else the next */
    float warning;     /* 0 unless it is warning; it attacks at 1 */
    Vec2 aim_end;      /* where its aim meets a wall */
} SceneBoss;

typedef struct {
    float lava_depth; /* of rising-lava, above the bottom of the level */
    uint8_t crowned;  /* a bit for the seat that has a bounty on it */
    uint8_t bombed;   /* and for the one that has the hot potato */
    int bomb_ticks;   /* left of its fuse */
} SceneVariants;

/* Of Survival. */
typedef struct {
    int wave;           /* under way, or else the next; from 1, and 0 in any other mode */
    int left, size;     /* its guards */
    int breather_ticks; /* until it begins */
    Vec2 rift;
    float opening; /* of that rift, from 0 to 1, when guards come through */
} SceneWaves;

typedef struct {
    int tick;
    Rules rules;
    Phase phase;
    int phase_tick; /* when it began */
    /* Ticks left in the countdown, then of play. With no time limit, ticks played. */
    int clock;
    /* Once over, a seat of the side that won the match, or in a cup the round; NO_SEAT for a draw
     * or a lost raid. A seat's side, or team, is rules_side(). */
    int8_t winner;
    bool more_rounds; /* once over, whether the cup goes on; its wins are the scores */
    bool mission_won;
    bool relic_found;
    bool match_point;
    uint8_t keycards;            /* a bit for each KeyColour that is held */
    int team_scores[TEAM_COUNT]; /* 0 without teams */
    int shards_broken;           /* in this round, however many have grown back */
    BrokenShards broken;
    Guide guide;
    SceneBoss boss;
    SceneVariants variants;
    SceneWaves waves;
    SceneSeat seats[MAX_SEATS];
    Events events;
    int thing_count, shot_count, cone_count;
    Thing things[MAX_THINGS]; /* each of these three is in rising order of id */
    Shot shots[MAX_SHOTS];
    Cone cones[MAX_CONES];
} Scene;

static inline void thing_flag_if(Thing *thing, bool condition, ThingFlag flag)
{
    thing->flags |= condition ? flag : 0;
}

/* What a camera keeps in view besides its player: a boss that is awake, a ball, or NULL. */
const Thing *scene_focus(const Scene *scene);

/* The last that began, which is how far a match of Survival is said to have got. */
static inline int scene_wave_reached(const Scene *scene)
{
    return scene->waves.wave - (scene->waves.breather_ticks > 0 && scene->waves.wave > 0);
}

/* The placement that a Thing or a Guide names by its index plus 1, or NULL. A replay may name one
 * that the level does not have. */
const Placement *scene_placement(const Level *level, int number);

int scene_seats_taken(const Scene *scene);

/* NULL if the scene has no such thing. */
const Thing *scene_find_thing(const Scene *scene, uint32_t id);
