/* How each seat did in a match that is over. */
#pragma once

#include "screens/app.h"

/* Fills `area`, in the page's units: with a card each for a few seats, and otherwise a table, whose
 * headings go just above. */
void standings_draw(App *app, const Moment *moment, Rect area);
