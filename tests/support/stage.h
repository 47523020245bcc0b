/* Small levels drawn in text or at random, and a match on one, for testing the simulation. */
#pragma once

#include "game/solids.h"
#include "game/zone.h"

typedef struct {
    Level level;
    Zone zone;
    Frame frame; /* held from tick to tick */
} Stage;

/* Adds tiles and entities, one character a tile, rows ending in '\n':
 *   # solid   @ spawn   + health   B block   = ledge   ^ spring   x spikes   % breakable
 *   > < soldier facing that way    T turret   D drone   P pad (by its bottom-left tile) */
void draft_from_picture(Draft *draft, const char *picture);

/* A cave of overlapping triangles, a tile map full of entities, or both. */
void draft_at_random(Draft *draft, LevelKind kind, uint64_t seed);

void draft_put(Draft *draft, Placement placement);
void draft_put_triangle(Draft *draft, Vec2 a, Vec2 b, Vec2 c);

/* Builds and frees the draft, seats players, and plays through the countdown. The stage lasts until
 * the next one is made. With `rules` NULL nothing ends the match. */
Stage *stage_from_draft(Draft *draft, int players, const Rules *rules);
Stage *stage_from_picture(const char *picture, int players);

/* Holds `buttons` on seat 0, and whatever the frame has on the others. */
void stage_play(Stage *stage, unsigned buttons, int ticks);

/* Gives every seat new buttons now and then, and steps once. */
void stage_mash(Stage *stage, Rng *rng);

/* Moves a seat's body, at rest and unprotected, and returns it. */
Entity *stage_put(Stage *stage, int seat, float x, float y);

/* The same for a pilot, standing in the middle of a tile, which takes a few ticks to settle. */
Entity *stage_stand(Stage *stage, int seat, int column, int row);

/* The first one of that kind. */
Entity *stage_find(Stage *stage, EntityKind kind);

/* Of the last tick. */
int stage_count_events(const Stage *stage, EventKind kind);

Solids stage_solids(const Stage *stage);
