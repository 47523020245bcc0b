/* Single moves on foot. None is made until a rehearsal, from just where the pilot is, has shown
 * that it lands. */
#pragma once

#include "bots/mind.h"

enum {
    SIDEWAYS = BUTTON_LEFT | BUTTON_RIGHT
};

/* The foothold that a pilot is at, which may be a spring that has just thrown it. */
int footwork_foothold(const Bot *bot);

/* From the pilot's present state, with the mind's destination as the prize. */
Trial footwork_trial(const Bot *bot);

/* Whether it needs down to be pressed beside an empty ship, which would board that instead. */
bool footwork_would_board(const Bot *bot, int manoeuvre);

/* The same trial played through. One that would board a ship does not arrive. */
Outcome footwork_rehearse(const Bot *bot, int manoeuvre);

bool footwork_can_begin(const Bot *bot);
void footwork_begin(const Bot *bot, int manoeuvre, bool casual);

/* Clears the mind's `attempting` once the manoeuvre is done. */
void footwork_update(const Bot *bot);

/* Whether it ends on the map, and in no pitfall that the pilot is not in already. */
bool footwork_ends_well(const Bot *bot, const Outcome *outcome);

/* Starts a casual manoeuvre if it would end well and not far below, and says whether it did. */
bool footwork_try_hop(const Bot *bot, int manoeuvre);

/* For a pilot in the air unplanned, or on ground that is not on the map: starts whichever manoeuvre
 * comes out best toward a place. */
void footwork_recover(const Bot *bot, Vec2 toward);

/* Starts whichever manoeuvre or random string of moves gets furthest from where the pilot is stuck,
 * map or no map.
 */
void footwork_escape(const Bot *bot);

/* Whether there is level, harmless floor for this far to one side. */
bool footwork_can_run(const Bot *bot, bool leftward, float distance);

unsigned run_toward(float offset);

/* The buttons that run to a point and stop on it. */
unsigned footwork_stand_at(const Bot *bot, float x);
