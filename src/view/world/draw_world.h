/* Everything in a level that never moves. */
#pragma once

#include "view/world/draw_tiles.h"
#include "view/world/rock.h"

typedef struct {
    const Level *level;
    Palette palette;
    Rock *rock;
    TileLooks tiles;
} Scenery;

/* The level must outlive it. The seed colours a level that has no theme. */
Scenery scenery_create(const Level *level, uint64_t seed);
void scenery_free(Scenery *scenery);

/* Covers `area`, in the world's units. `time` is in ticks. */
void draw_world(Canvas *canvas, const Scenery *scenery, Rect area, float time);
