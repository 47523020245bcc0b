/* A card for each player at this machine, with their controls, along the foot of the page. */
#pragma once

#include "app/app.h"

/* While `inviting`, a place that nobody has taken says how to join. */
void cards_draw(App *app, bool inviting);

/* Parts of those cards, which the lobby's have too. The controls take two columns if they fit. */
void cards_draw_controls(App *app, int player, Rect area);
void cards_draw_join_key(App *app, int player, Vec2 at, float room);
