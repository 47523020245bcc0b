/* Everything in a level that never moves. */
#pragma once

#include "view/rock/areas.h"
#include "view/world/rock.h"
#include "view/world/tile_looks.h"

typedef struct Decor Decor;

typedef struct {
    const Level *level;
    Palette palette;
    Rock *rock;
    TileLooks tiles;
    Decor *decor;
    int tick; /* of the scene that is shown, which sets the tides */
    AreaStates areas;
} Scenery;

/* The level must outlive it. The seed colours a level that has no theme. */
Scenery scenery_create(const Level *level, uint64_t seed);
void scenery_free(Scenery *scenery);

/* Covers `area`, in the world's units. `time` is in ticks. */
void draw_world(Canvas *canvas, const Scenery *scenery, Rect area, float time);

/* The same in full detail at any size, for a picture that is drawn once. */
void draw_world_portrait(Canvas *canvas, const Scenery *scenery, Rect area);

/* The same with only the sky of a level's theme, as from the level's middle. */
void draw_bare_sky(Canvas *canvas, const LevelInfo *info, Rect area, float time);
