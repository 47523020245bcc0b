/* What a bot does with its hook or tow line, and about a hijacker. */
#pragma once

#include "bots/mind.h"

/* Throws at a ship or a core that is worth having and in reach. The input has no buttons if there
 * is none. `foe` may be NULL. */
Input hooking_input(const Bot *bot, const Entity *foe);

/* Whether a hijacker has hold of the bot's ship and it has made up its mind to answer. Call it once
 * a tick. */
bool hooking_notice_hijacker(const Bot *bot);

/* The way to the rock that the ship could hit soonest. */
Vec2 hooking_way_to_scrape(const Bot *bot);

/* Starts a swing if one would cut the route short, and says whether one is under way. Call it once
 * a tick. */
bool swing_update(const Bot *bot);

/* For the next tick of a swing that is under way. It has BUTTON_AIM only as the hook is thrown. */
Input swing_input(Swing *swing);
