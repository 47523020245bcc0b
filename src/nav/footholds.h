/* The places where a pilot can stand: every floor, sampled each half tile, and each spring and
 * platform as one place. Floors that a breakable or a door stands on are among them. */
#pragma once

#include "nav/manoeuvre.h"

enum {
    NO_FOOTHOLD = -1,
    SPARE_FOOTHOLDS = 6
};

#define FOOTHOLD_SPACING (TILE_SIZE / 2.0f)

typedef struct {
    Vec2 position;  /* of a standing pilot's centre; on a platform, halfway along its path */
    int fixture;    /* the spring's or platform's placement, or NO_PLACEMENT */
    int floor;      /* the placement stood on, or NO_PLACEMENT */
    bool walled_in; /* it is inside a breakable or a door */
    bool gone;      /* its floor is, or it is a spare */
} Foothold;

typedef struct {
    const Level *level;
    MoveTuning tuning; /* of the pilots who will stand on them */
    Foothold *items;   /* floors, by column and then from the top; then fixtures */
    int count, capacity;
    int column_count;
    int *column_starts;
    int *of_placement;
    int *parked; /* for each placement, 0 unless it is a platform that is off; then its phase plus 1
                  */
    KindSet breakables, doors; /* the KIND_BIT() of each, if the level has any */
    int64_t work;              /* spent on finding them; see FOOTHOLDS_WORK */
    const BrokenShards *rock;  /* NULL unless they follow rock that breaks */
    int first_spare;           /* if so, each column has SPARE_FOOTHOLDS from here on */
} Footholds;

/* The level must outlive them. */
void footholds_build(Footholds *footholds, const Level *level, const MoveTuning *tuning);
void footholds_free(Footholds *footholds);

/* Makes room for floors that are yet to be dug. `rock` must outlive them. */
void footholds_follow_rock(Footholds *footholds, const BrokenShards *rock);

/* The level as placed, with its rock as they know it. */
Solids footholds_solids(const Footholds *footholds);

/* The footholds of a column, gone or not, from 0; NO_FOOTHOLD past the last. */
int foothold_in_column(const Footholds *footholds, int column, int number);

/* The column that is nearest to an x, which may be past either end. */
int foothold_column_at(const Footholds *footholds, float x);

/* Looks at a column's floors again. False if none has come or gone; otherwise `changed` is around
 * those that have. */
bool footholds_rescan(Footholds *footholds, int column, Rect *changed);

/* The one that a pilot on its feet is at, or NO_FOOTHOLD. */
int foothold_under(const Footholds *footholds, const Body *body);

/* The one where a rehearsal ended, or NO_FOOTHOLD. */
int foothold_reached(const Footholds *footholds, const Outcome *outcome);

/* The nearest floor that is within `reach` of a point along each axis, or NO_FOOTHOLD. */
int foothold_near(const Footholds *footholds, Vec2 point, Vec2 reach);

/* The one that a pilot would drop onto from a point, or NO_FOOTHOLD. */
int foothold_below(const Footholds *footholds, Vec2 point);

/* ENTITY_SPRING, ENTITY_PLATFORM, or ENTITY_NONE for a floor. */
EntityKind foothold_kind(const Footholds *footholds, int foothold);

/* A pilot at rest with its centre at `position`. */
Body pilot_standing_at(Vec2 position);
