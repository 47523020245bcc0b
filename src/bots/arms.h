/* How each weapon is aimed and when it is fired, worked out from its row in the table. */
#pragma once

#include "bots/mind.h"

/* Where to point from `gun` to hit the mark, allowing for its movement and for the shot's fall as
 * well as this bot can. Its length is the range. */
Vec2 arms_aim(const Bot *bot, Vec2 gun, const Entity *mark);

/* How far to one side of that aim a shot may go and still do harm. */
float arms_tolerance(const Bot *bot, const Entity *mark, float range);

/* The distance to fight from. */
float arms_standoff(const Bot *bot, const Entity *mark);

/* Whether a shot would get to a mark at this range whatever is in the way. */
bool arms_pass_walls(const Bot *bot, float range);

/* Whether it should go right up to its foe: with a blade, or to pass on a bomb. */
bool arms_need_contact(const Bot *bot);

/* Whether a shot would leave on this tick, if fire were held. */
bool arms_ready(const Bot *bot);

/* BUTTON_FIRE or 0. */
unsigned arms_trigger(const Bot *bot, const Entity *mark, bool on_target);

/* The same with nothing in sight, for laying mines and banking shots round corners. */
unsigned arms_blind_trigger(const Bot *bot, Vec2 gun, Vec2 barrel);
