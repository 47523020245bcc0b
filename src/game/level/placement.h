/* An entity as a zone file places it. */
#pragma once

#include <stdint.h>

#include "base/rect.h"
#include "game/kinds.h"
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

/* Fields that the kind's form does not use are ignored, and zeroed in a Level. */
typedef struct {
    EntityKind kind;
    Vec2 position;     /* the footprint's top-left corner */
    Vec2 end;          /* FORM_PATH: that corner at the other end of the path */
    float width;       /* FORM_SPAN: 0 stands for the footprint's */
    bool faces_left;   /* FORM_FACING */
    uint8_t variant;   /* FORM_CHOICE */
    bool automatic;    /* added because the zone named none of its kind */
    bool unusable;     /* found on loading: a spawn that is cut off, or a boss with no room */
    uint8_t direction; /* FORM_POINTING, and an area that pushes */
    float height;      /* FORM_AREA, which has a `width` too */
    float
        amount; /* FORM_AREA: how far a liquid rises, or a push's strength, where 0 stands for 1 */
} Placement;

Rect placement_footprint(const Placement *placement);

/* The hitbox when a match starts. */
Rect placement_box(const Placement *placement);

/* The kind and variant that zone files call `name`, in any letter case. Besides the kinds' names, a
 * weapon's stands for a WEAPON of that variant. The kind is ENTITY_NONE if the name is unknown. */
Placement placement_named(const char *name);

/* The other way round: "PIZZA", "RAIL", or "WEAPON" for one that changes. */
const char *placement_name(const Placement *placement);

/* Ticks for a platform's trip there and back. */
int platform_period(const Placement *placement);

/* Where it is this many ticks into its trip. */
Rect platform_box(const Placement *placement, int phase);

/* Where an area is at this tick. A liquid rests, rises, rests and falls again, every TIDE_TICKS. */
Rect area_box(const Placement *placement, int tick);

/* All that it ever covers. */
Rect area_extent(const Placement *placement);

enum {
    TIDE_TICKS = SECONDS(40)
};
