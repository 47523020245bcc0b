/* Every kind of thing in a zone apart from bullets, as rows of one table. To levels and physics a
 * kind is only this data. The rows themselves are in entities/kinds.c, beside the behaviour. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/vec2.h"
#include "game/types.h"

/* These numbers are sent over the LAN and stored in replays: add new kinds at the end. */
typedef enum {
    ENTITY_NONE,
    ENTITY_SHIP,
    ENTITY_PILOT,
    ENTITY_SPAWN,
    ENTITY_HEALTH,
    ENTITY_BLOCK,
    ENTITY_PLATFORM,
    ENTITY_LEDGE,
    ENTITY_SPRING,
    ENTITY_SPIKES,
    ENTITY_BREAKABLE,
    ENTITY_PAD,
    ENTITY_SOLDIER,
    ENTITY_TURRET,
    ENTITY_DRONE,
    ENTITY_WEAPON, /* variant: a Weapon; placed as WEAPON_PULSE, it changes at random */
    ENTITY_SHIELD,
    ENTITY_SPEED,
    ENTITY_CORE,
    ENTITY_BASE, /* its Thing's variant: a bit for each seat whose home it is */
    ENTITY_GENERATOR,
    ENTITY_EXIT,
    ENTITY_BOSS,    /* its Thing's variant: its stage */
    ENTITY_KEYCARD, /* variant: a KeyColour */
    ENTITY_DOOR,    /* variant: a KeyColour */
    ENTITY_CHECKPOINT,
    ENTITY_SIGN, /* variant: a Hint */
    ENTITY_WATER,
    ENTITY_LAVA,
    ENTITY_WIND,
    ENTITY_GRAVITY,
    ENTITY_STALACTITE,
    ENTITY_BOULDER,
    ENTITY_BARREL,
    ENTITY_TELEPORT, /* it leads to its placement's `end` */
    ENTITY_FIGHTER,  /* variant: a ShipClass */
    ENTITY_WARDEN,
    ENTITY_SNIPER,
    ENTITY_MORTAR,
    ENTITY_WASP,
    ENTITY_BALL, /* its Thing's seat: who touched it last */
    ENTITY_GOAL, /* variant: the team that defends it */
    ENTITY_CRAB, /* a boss, whose Thing's variant is its stage */
    ENTITY_WORM, /* the same: its head */
    ENTITY_WORM_RING,
    ENTITY_RIFT,
    ENTITY_REWARD,  /* variant: a Reward */
    ENTITY_SWITCH,  /* variant: a SwitchUse */
    ENTITY_TRIGGER, /* variant: a TriggerUse */
    ENTITY_TIMER,
    ENTITY_SPAWNER, /* variant: see spawner_guard_kind() */
    ENTITY_OBJECTIVE,
    ENTITY_REACTOR,
    ENTITY_RELIC,
    ENTITY_JAMMER,
    ENTITY_GATE,  /* variant: a GateStyle */
    ENTITY_MEDAL, /* variant: a Metal */
    ENTITY_KIND_COUNT,
} EntityKind;

/* The KIND_BIT() of each of some kinds. */
typedef uint64_t KindSet;

#define KIND_BIT(kind) ((KindSet)1 << (kind))
_Static_assert(ENTITY_KIND_COUNT <= 64, "every kind needs a bit");

typedef enum {
    KIND_SOLID = 1 << 0,      /* stops bodies, bullets and sight, like a tile */
    KIND_ONE_WAY = 1 << 1,    /* stops only feet that come from above */
    KIND_WEIGHTLESS = 1 << 2, /* does not fall */
    KIND_ROUND = 1 << 3,      /* a circle of diameter size.x, not a box */
    KIND_MOBILE = 1 << 4,     /* moves about, and is carried and pushed by platforms */
    KIND_ON_FLOOR = 1 << 5,   /* is placed at the bottom of its footprint, not the middle */
    KIND_HOSTILE = 1 << 6,    /* shoots at every player */
    KIND_PICKUP = 1 << 7,
    KIND_HAZARD = 1 << 8,
    KIND_LAUNCHES = 1 << 9,  /* throws a pilot upward */
    KIND_WATCHFUL = 1 << 10, /* a guard; see guards/guard_ai.h */
    KIND_MASSIVE = 1 << 11,  /* no blow or vortex moves it */
    KIND_PUSHES = 1 << 12,   /* an area with a direction and a strength; any other is a liquid */
    KIND_TELEPORTS = 1 << 13,
    KIND_PROP = 1 << 14, /* it can be shot, but is nobody's foe */
    KIND_PINS = 1 << 15, /* the rock under it never breaks, as under what stands on a floor */
    KIND_BOSS = 1 << 20,
    KIND_FOLLOWS_PATH = 1 << 24,
    KIND_UNSEEN = 1 << 25, /* it is only there for the rules, and no Scene has it */
} KindFlag;

/* What follows a kind's name in an entity list. */
typedef enum {
    FORM_POINT,    /* x y */
    FORM_FACING,   /* x y [LEFT|RIGHT] */
    FORM_SPAN,     /* x y [width] */
    FORM_PATH,     /* x1 y1 x2 y2 */
    FORM_CHOICE,   /* x y [variant], by name; the first if none is given */
    FORM_POINTING, /* x y [UP|RIGHT|DOWN|LEFT] */
    FORM_AREA,     /* x y width height, then [rise] for a liquid or [direction [strength]] */
    FORM_REGION,   /* x y width height [variant] */
} PlacementForm;

enum {
    NEVER = -1 /* as a number of ticks */
};

#define MODE_BIT(mode) (1u << (mode))

typedef struct {
    const char *name; /* in zone files, in capitals; NULL if files cannot place it */
    PlacementForm form;
    Vec2 footprint; /* the box whose top-left corner a zone file gives */
    Vec2 size;      /* the hitbox */
    unsigned flags;
    int health;       /* 0 if bullets cannot hurt it; a ship's is its class's */
    int return_ticks; /* how long a placed one stays away once taken or destroyed, or NEVER */
    unsigned modes;   /* MODE_BIT() of each that it appears in; 0 for all */
    /* Each may be NULL. `touch` runs on every tick that a player's ship or pilot overlaps it. */
    void (*start)(const Step *step, Entity *self); /* of a placed one, before the first tick */
    void (*tick)(const Step *step, Entity *self);
    void (*touch)(const Step *step, Entity *self, Entity *body);
    int (*resist)(const Step *step, Entity *self, const Blow *blow); /* the damage left */
    void (*wreck)(const Step *step, Entity *self, int seat);  /* in place of being destroyed */
    void (*struck)(const Step *step, Entity *self, int seat); /* by a blow that did harm */
    void (*show)(const Zone *zone, const Entity *self, Thing *thing); /* adds its own state */
    const char *(*variant_name)(int variant); /* in capitals; NULL past the last */
    /* For foes that a pilot's hook can catch. Each has one of the last two: the hook either pulls
     * at it and lets go, or reels the pilot onto it, to prise at it for as long as a hijack takes.
     */
    bool (*takes_hook)(const Entity *self); /* just now */
    void (*yanked)(const Step *step, Entity *self, const Entity *pilot);
    void (*prised)(const Step *step, Entity *self, Entity *pilot);
} KindInfo;

extern const KindInfo ENTITY_KINDS[ENTITY_KIND_COUNT];

static inline bool kind_is(EntityKind kind, unsigned flags)
{
    return (ENTITY_KINDS[kind].flags & flags) != 0;
}

static inline bool kind_appears_in(EntityKind kind, unsigned mode)
{
    return ENTITY_KINDS[kind].modes == 0 || ENTITY_KINDS[kind].modes & MODE_BIT(mode);
}

/* The kind that zone files call `name`, in any letter case, or ENTITY_NONE. */
EntityKind kind_named(const char *name);

/* The variant of a FORM_CHOICE kind with that name, in any letter case, or -1. */
int kind_variant_named(EntityKind kind, const char *name);

/* 1 for a kind of any other form. */
int kind_variant_count(EntityKind kind);
