/* An entity as a zone file places it. */
#pragma once

#include <stdint.h>

#include "base/rect.h"
#include "game/kinds.h"
#include "game/level/attributes.h"
#include "game/units.h"

/* These numbers are sent over the LAN and stored in replays. */
typedef enum {
    DIRECTION_UP,
    DIRECTION_RIGHT,
    DIRECTION_DOWN,
    DIRECTION_LEFT,
    DIRECTION_COUNT,
} Direction;

/* As in zone files: "UP"; NULL past the last. */
const char *direction_name(int direction);

/* In any letter case. False, changing nothing, if there is none. */
bool direction_named(const char *name, Direction *direction);

/* Of a kind that a zone file gives none. */
Direction direction_usual(EntityKind kind);

Vec2 direction_vector(Direction direction);

enum {
    MAX_BENDS = 31, /* a path's points, but for its first */
    KEYED_LOCKS = 3 /* one for each colour of keycard; linked doors have the rest */
};

/* The way that something goes from where it is placed; see path.h. */
typedef struct {
    uint8_t count;
    Vec2 offsets[MAX_BENDS];
} Bends;

/* A bit for each `lock`. */
typedef uint64_t Locks;

#define EVERY_LOCK (~(Locks)0)

/* Fields that the kind's form does not use are ignored, and zeroed in a Level. */
typedef struct {
    EntityKind kind;
    Vec2 position;     /* the footprint's top-left corner */
    Vec2 end;          /* FORM_PATH: that corner at the other end of the path */
    float width;       /* FORM_SPAN, and a platform: 0 stands for the footprint's */
    bool faces_left;   /* FORM_FACING */
    uint8_t variant;   /* FORM_CHOICE */
    bool automatic;    /* added because the zone named none of its kind */
    bool unusable;     /* found on loading: a spawn that is cut off, or a boss with no room */
    uint8_t direction; /* FORM_POINTING, and an area that pushes */
    float height;      /* FORM_AREA and FORM_REGION, which have a `width` too */
    float
        amount; /* FORM_AREA: how far a liquid rises, or a push's strength, where 0 stands for 1 */
    /* level_build() works out these three. */
    bool wired;      /* a link turns it on or off */
    bool starts_off; /* as only one that is wired can */
    uint8_t lock;    /* of a door: those with the same one open together */
    Attributes attributes;
    Bends bends; /* KIND_FOLLOWS_PATH; a platform that has none goes straight to `end` */
} Placement;

/* Whether a zone file gives its whole box. */
static inline bool kind_fills_a_box(EntityKind kind)
{
    return ENTITY_KINDS[kind].form == FORM_AREA || ENTITY_KINDS[kind].form == FORM_REGION;
}

Rect placement_footprint(const Placement *placement);

/* The hitbox when a match starts. */
Rect placement_box(const Placement *placement);

/* The kind and variant that zone files call `name`, in any letter case. Besides the kinds' names, a
 * weapon's stands for a WEAPON of that variant. The kind is ENTITY_NONE if the name is unknown. */
Placement placement_named(const char *name);

/* The other way round: "PIZZA", "RAIL", or "WEAPON" for one that changes. */
const char *placement_name(const Placement *placement);

/* Where an area is at this tick. A liquid rests, rises, rests and falls again, every TIDE_TICKS.
 * One that is wired has no tide, and this is where it is lowest. */
Rect area_box(const Placement *placement, int tick);

/* Whether it is a liquid that links raise and lower. */
bool area_floods(const Placement *placement);

/* How long such a one takes to rise, and where it is after that many ticks of rising. */
int flood_ticks(const Placement *liquid);
Rect flood_box(const Placement *liquid, int ticks);

/* All that it ever covers. */
Rect area_extent(const Placement *placement);

enum {
    TIDE_TICKS = SECONDS(40)
};
