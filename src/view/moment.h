/* What the view and the sound are given, whether from a match, a kill cam or a replay. */
#pragma once

#include "game/level/level.h"
#include "game/roster.h"
#include "game/scene/scene.h"
#include "view/gfx/widgets.h"
#include "view/layout.h"

typedef struct {
    const Level *level;
    int level_serial; /* changes whenever the level does */
    const Scene *scene, *previous;
    Roster roster;
} Moment;

/* The seats that have a view each. With none, one view follows the action. */
typedef struct {
    int count;
    int seats[MAX_VIEWS];
    KeyLabels keys[MAX_VIEWS];
    Chance tips[MAX_VIEWS];      /* the one move that each is being told of, or 0 */
    bool stays;                  /* on a seat that is out, instead of following another */
    bool on_ball;                /* the camera follows that, and not the seat */
    Bearing bearings[MAX_SEATS]; /* by seat; where none is known, arrows point straight */
} Audience;

/* The player's settings. */
typedef struct {
    float shake, flashes; /* from 0 to 1 */
    float hud_size;       /* 1 is usual */
    bool merging;         /* one picture when it fits */
} ViewOptions;
