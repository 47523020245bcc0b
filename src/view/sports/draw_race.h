/* Gates, medals and the ghost. */
#pragma once

#include "game/modes/race/gates.h"
#include "view/things/props.h"

DrawThing draw_gate, draw_medal_post;

/* The best run, where it was at this time on the clock. */
void draw_race_ghost(const Props *props);

Colour metal_colour(Metal metal);

/* One that is not `held` is only its outline. */
void draw_race_medal(Canvas *canvas, Vec2 centre, float radius, Metal metal, bool held);

typedef struct {
    char text[24];
} RaceTime;

/* "0:41.35" */
RaceTime race_time(int ticks);

/* "+0.35" or "-1.20" */
RaceTime race_gap(int ticks);
