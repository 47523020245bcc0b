/* A card for each player at this machine, with their controls, along the foot of the page. */
#pragma once

#include "app/app.h"

/* While `inviting`, a place that nobody has taken says how to join. */
void cards_draw(App *app, bool inviting);
