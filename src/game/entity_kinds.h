/* Every kind of thing in a zone apart from bullets, as rows of one table. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/vec2.h"

/* These numbers are sent over the LAN: add new kinds at the end. */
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
    ENTITY_KIND_COUNT,
} EntityKind;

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
    KIND_LAUNCHES = 1 << 9, /* throws a pilot upward */
} KindFlag;

/* What follows a kind's name in an entity list. */
typedef enum {
    FORM_POINT,  /* x y */
    FORM_FACING, /* x y [LEFT|RIGHT] */
    FORM_SPAN,   /* x y [width] */
    FORM_PATH,   /* x1 y1 x2 y2 */
} PlacementForm;

typedef struct Entity Entity;
typedef struct Step Step;

typedef struct {
    const char *name; /* in zone files, in capitals; NULL if files cannot place it */
    PlacementForm form;
    Vec2 footprint; /* the box whose top-left corner a zone file gives */
    Vec2 size;      /* the hitbox */
    unsigned flags;
    int health;       /* 0 if bullets cannot hurt it */
    int return_ticks; /* how long a placed one stays away once taken or destroyed */
    /* Each may be NULL. `touch` runs on every tick that a player's ship or pilot overlaps it. */
    void (*tick)(const Step *step, Entity *self);
    void (*touch)(const Step *step, Entity *self, Entity *body);
} KindInfo;

extern const KindInfo ENTITY_KINDS[ENTITY_KIND_COUNT];

static inline bool kind_is(EntityKind kind, unsigned flags)
{
    return (ENTITY_KINDS[kind].flags & flags) != 0;
}

/* The kind that zone files call `name`, in any letter case, or ENTITY_NONE. */
EntityKind kind_named(const char *name);
