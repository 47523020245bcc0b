/* Small levels drawn in text or at random, and a match on one, for testing the simulation. */
#pragma once

#include "game/physics/solids.h"
#include "game/zone.h"

/* The numbers of a match with no variants. */
#define USUAL (tuning_default())

typedef struct {
    Level level;
    Zone zone;
    Frame frame; /* held from tick to tick */
} Stage;

/* Adds tiles and entities, one character a tile, rows ending in '\n':
 *   # solid   @ spawn   + health   B block   = ledge   ^ spring   x spikes   % breakable
 *   > < soldier facing that way    T turret   D drone   w weapon   o shield   s speed
 *   C core   G generator   k keycard   | door   ! checkpoint   b barrel
 * and, by their bottom-left tiles:   P pad   H base   E exit   M boss   K crab   W worm */
void draft_from_picture(Draft *draft, const char *picture);

/* A cave of overlapping triangles, a tile map full of entities, or both; and on any of them every
 * pickup and objective. */
void draft_at_random(Draft *draft, LevelKind kind, uint64_t seed);

/* Gives such a draft rock of every material, and every kind of area, prop and teleporter. */
void draft_go_wild(Draft *draft, uint64_t seed);

/* A hall with a boss of that kind, a pad, ledges and barrels. */
void draft_lair(Draft *draft, EntityKind kind);

void draft_put(Draft *draft, Placement placement);
void draft_put_triangle(Draft *draft, Vec2 a, Vec2 b, Vec2 c);

/* Builds and frees the draft, seats players, and plays through the countdown. The stage lasts until
 * the next one is made. With `rules` NULL nothing ends the match. */
Stage *stage_from_draft(Draft *draft, int players, const Rules *rules);
Stage *stage_from_picture(const char *picture, int players);
Stage *stage_in_mode(const char *picture, int players, Rules rules);

/* Open air, with a thin wall whose left face is at x = 1000, from y = 200 to 700. */
Stage *stage_in_air(int players, const Rules *rules);

/* The level comes from the rules' seed. */
Stage *stage_at_random(LevelKind kind, int players, Rules rules);

/* The same, after draft_go_wild(). */
Stage *stage_wild(LevelKind kind, int players, Rules rules);

/* Holds `buttons` on seat 0, and whatever the frame has on the others. */
void stage_play(Stage *stage, unsigned buttons, int ticks);

/* Gives every seat new buttons now and then, and steps once. */
void stage_mash(Stage *stage, Rng *rng);

/* The same, and often first carries someone to an entity and weakens it, so that random play gets
 * as far as pickups and objectives. */
void stage_stir(Stage *stage, Rng *rng);

/* Deals a blow between ticks. */
void stage_hurt(Stage *stage, Entity *victim, int damage, int attacker);

/* Destroys a seat's ship or pilot, protected or not. */
void stage_destroy(Stage *stage, int victim, int attacker);

/* Moves a seat's body, at rest and unprotected, and returns it. */
Entity *stage_put(Stage *stage, int seat, float x, float y);

/* The same for a pilot, standing in the middle of a tile, which takes a few ticks to settle. */
Entity *stage_stand(Stage *stage, int seat, int column, int row);

/* Puts the seat in a new ship of this class, or on foot, at rest and unprotected. */
Entity *stage_fly(Stage *stage, int seat, ShipClass ship_class, Vec2 position);
Entity *stage_on_foot(Stage *stage, int seat, Vec2 position);

/* The first one of that kind. */
Entity *stage_find(Stage *stage, EntityKind kind);

/* Of the last tick. */
int stage_count_events(const Stage *stage, EventKind kind);

/* Steps with the frame as it is until there is such an event; NULL if none comes in time. */
const Event *stage_await(Stage *stage, EventKind kind, int ticks);

/* It lasts until the next call. */
const Scene *stage_scene(const Stage *stage);

Solids stage_solids(const Stage *stage);
