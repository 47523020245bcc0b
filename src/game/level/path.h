/* The paths of platforms and of whatever else follows one. Points are offsets from where the thing
 * is placed, so the first is always 0, 0. */
#pragma once

#include "game/level/placement.h"

bool path_exists(const Placement *placement);

/* It ends where it began, and so is followed round and round. */
bool path_is_closed(const Placement *placement);

/* It has one more point than legs. */
int path_leg_count(const Placement *placement);
Vec2 path_point(const Placement *placement, int index);

float path_length(const Placement *placement);

/* Where something is that has gone this far: round and round, to and fro, or with `once` only as
 * far as the end. */
Vec2 path_offset(const Placement *placement, float distance);

/* How far along it the point nearest to an offset is. */
float path_nearest(const Placement *placement, Vec2 offset);

/* Units a tick: the author's speed, or else the usual. */
float placement_speed(const Placement *placement, float usual);

/* Ticks for a platform's whole trip, which brings it back to its start. */
int platform_period(const Placement *placement);

/* How many ticks into that trip it has first gone this far. */
int platform_phase_at(const Placement *placement, float distance);

/* Where it is this many ticks into its trip. */
Rect platform_box(const Placement *placement, int phase);
