/* The parts of the results screen. */
#pragma once

#include "app/app.h"

/* Each is NULL for a seat with no award. */
typedef struct {
    const char *title, *reason;
} Award;

/* An award goes only to a seat that beats all others in it, so never to a lone player, and a seat
 * gets at most one. */
void awards_give(const Scene *scene, Award awards[MAX_SEATS]);

/* Hits as a percentage of shots. */
int tally_accuracy(const Tally *tally);

/* Draws how each seat did in `area`, in the page's units: with a card each for a few seats, and
 * otherwise a table, whose headings go just above. */
void standings_draw(App *app, const Moment *moment, Rect area);
