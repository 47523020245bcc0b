/* Choosing what to shoot at, in a ship and on foot alike. */
#pragma once

#include "bots/mind.h"

/* The most pressing rival, guard or objective in sight, once the bot has had time to react to it;
 * otherwise NULL. */
const Entity *combat_find_foe(const Bot *bot);

/* Makes a mark of a foe's rocket or mine that is near enough to matter and far enough to be shot
 * safely; false if there is none. */
bool combat_find_ordnance(const Bot *bot, Entity *mark);

/* Whether its task leaves it free to stop and fight this mark. */
bool combat_is_keen(const Bot *bot, const Entity *mark);
