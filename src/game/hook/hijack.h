/* Taking a ship by the hook: the pilot is wound in, rides the hull, and then throws its pilot out.
 * An empty ship is boarded on arrival. */
#pragma once

#include "game/player.h"

void hijack_begin(const Step *step, const Entity *pilot, const Entity *ship);

/* One tick of a pilot whose hook is in a ship. The ship changes hands only in a confirmed tick. */
void hijack_step(const Step *step, Entity *pilot);

/* Knocks off whoever rides a ship that has just hit rock, and hurts them. One that has stalled
 * only falls, which is no defence. */
void hijack_scrape(const Step *step, const Entity *ship, Vec2 impact);

/* Of the players whose hooks are in this ship, the one nearest to taking it; or NULL. */
const Player *hijacker_of(const Zone *zone, const Entity *ship);

/* The ship on whose hull the entity rides, or NULL. */
const Entity *ship_ridden_by(const Zone *zone, const Entity *entity);

/* Whether it is a ship that someone flies, or a foe that is boarded as one is. */
bool hijack_is_a_fight(const Zone *zone, const Entity *entity);
