/* What a mission's author has to tell the players, and when. */
#pragma once

#include "view/hud/hud.h"

/* The text of a placement, numbered as for scene_placement(); NULL if it has none. */
const char *authored_words(const Level *level, int placement);

/* The nearest sign that has something to say to the seat just now, or NULL. With no level, any sign
 * is taken to have words of its own. */
const Thing *nearest_sign(const Level *level, const Scene *scene, const SceneSeat *seat);

/* A mission's own clock, and that guns are jammed, under the scoreboard. */
void draw_hud_notices(const Hud *hud);
