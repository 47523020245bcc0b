/* The parts of the results screen. */
#pragma once

#include "app/app.h"
#include "view/gfx/text.h"

/* Each is NULL for a seat with no award. */
typedef struct {
    const char *title, *reason;
} Award;

/* An award goes only to a seat that beats all others in it, so never to a lone player, and a seat
 * gets at most one. */
void awards_give(const Scene *scene, Award awards[MAX_SEATS]);

/* What tapping.c knows of one local player. */
typedef struct {
    int quiet_tick; /* by which they will have paused, unless they press again */
    bool has_paused;
} Tapper;

/* One for each local player. */
Tapper *results_tappers(App *app);

/* Draws who has won most this evening, in the page's units, once a match has been counted. */
void evening_draw(App *app, const Moment *moment, Rect area);

/* After a race: a line on the best finish here, and the medals, in a row that ends at `right`. */
void race_results_draw_summary(App *app, const Moment *moment, Vec2 at, TextStyle style);
void race_results_draw_medals(App *app, const Moment *moment, Vec2 right);

/* Hits as a percentage of shots. */
int tally_accuracy(const Tally *tally);

/* Draws how each seat did in `area`, in the page's units: with a card each for a few seats, and
 * otherwise a table, whose headings go just above. */
void standings_draw(App *app, const Moment *moment, Rect area);
