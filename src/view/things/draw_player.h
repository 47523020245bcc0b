/* Players' ships and pilots, with whatever they are wearing. */
#pragma once

#include "view/things/props.h"

DrawThing draw_player_ship, draw_player_pilot;

/* Where those who can be revived fell. */
void draw_fallen(const Props *props);
