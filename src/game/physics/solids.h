/* The one set of collision queries. They answer for triangles, tiles, solid entities and the zone's
 * bounds alike. */
#pragma once

#include "base/sweep.h"
#include "game/level/level.h"
#include "game/physics/elements.h"
#include "game/physics/gait.h"
#include "game/physics/lump.h"

/* How a placement stands during a match. */
typedef struct {
    bool present;
    bool still;  /* a platform that is not moving just now */
    int8_t flow; /* 1 for a flood that is rising, and -1 for one that is draining */
    int phase;   /* ticks into a platform's trip, or of a flood's rising */
} Fixture;

/* What counts as solid. Make one with solids_live() or solids_as_placed(), then adjust a copy. */
struct Solids {
    const Level *level;
    const Fixture *fixtures;    /* one for each placement, or NULL outside a match */
    const BrokenShards *broken; /* or NULL, for rock that is whole */
    const Lumps *lumps;         /* or NULL */
    int tick;                   /* for liquids that rise */
    const Elements *elements;   /* or NULL, for none */
    KindSet ignored_kinds;
    bool ignores_soft_rock; /* all that could be broken, as `broken` has it, is taken as gone */
    bool ignores_tiles;
    int ignored_placement;
    int lone_platform; /* with no fixtures, the only platform that is there */
    Locks shut_doors;  /* with no fixtures, the doors that are there */
    int lookahead;     /* platforms are taken where they will be in this many ticks */
    int64_t *work;     /* if not NULL, queries add what they cost, in obstacles looked at */
};

typedef struct {
    bool blocked;
    float t; /* the share of the move that is free */
    Vec2 normal;
    int placement;     /* of the entity met, or NO_PLACEMENT */
    Material material; /* of the rock met; hard for entities and the bounds */
    bool breaks;       /* it is rock that could be broken */
} Hit;

Solids solids_live(const Level *level, const Fixture *fixtures);

/* The level as a match starts, less its platforms and doors. */
Solids solids_as_placed(const Level *level);

/* Only boxes that move down meet ledges. */
Hit solids_sweep_box(const Solids *solids, Rect box, Vec2 move);
Hit solids_sweep_circle(const Solids *solids, Circle circle, Vec2 move);
Hit solids_ray(const Solids *solids, Vec2 from, Vec2 move);

/* Touching is not overlapping. */
bool solids_overlap_box(const Solids *solids, Rect box);
bool solids_overlap_circle(const Solids *solids, Circle circle);

/* Where a fixture is; false if it is not there at all. */
bool solids_fixture_box(const Solids *solids, int placement, Rect *box);

/* A fixture with any of these KindFlags that overlaps the box, or NO_PLACEMENT. */
int solids_find_fixture(const Solids *solids, Rect box, unsigned flags);
