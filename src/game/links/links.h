/* Links. A placed entity that goes off turns on everything that it targets, and turns off
 * everything that it stops. Each hop takes a tick, so a tick costs at most one look at each link,
 * however they are looped. */
#pragma once

#include "game/entities/entities.h"

/* After entities_start(): takes away what is not there until it is fired. */
void links_start(const Step *step);

/* Passes on what has gone off since the last tick that counted. */
void links_step(const Step *step);

void links_go_off(const Step *step, Entity *source);

/* Turns off again what the source turns on. */
void links_take_back(const Step *step, Entity *source);

/* Those that share a target fire it when the last of them has ended. Each ends only once. */
void links_note_end(const Step *step, Entity *entity);

void links_raise_alarm(const Step *step, Entity *guard);

/* The placement whose path a guard follows, which is its own or its spawner's; NULL if it has none.
 */
const Placement *link_path_of(const Step *step, const Entity *guard);

/* How many times it must be fired to turn on. */
int link_fires_needed(const Placement *placement);
