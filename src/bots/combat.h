/* What bots do about foes and shots, in a ship and on foot alike. */
#pragma once

#include "bots/mind.h"

/* The nearest rival or guard in sight, once the bot has had time to react to it; otherwise NULL. */
const Entity *combat_find_foe(const Bot *bot);

/* From `gun` to where the foe will be when a shot gets there, as well as this bot can judge. */
Vec2 combat_lead(const Bot *bot, Vec2 gun, const Entity *foe);

/* BUTTON_FIRE, unless it is between bursts. */
unsigned combat_trigger(const Bot *bot, const Entity *mark);

/* Whether its errand leaves it free to stop and fight this foe. */
bool combat_is_keen(const Bot *bot, const Entity *foe);

/* Whether to dash now, into a shot that is about to land. */
bool combat_should_parry(const Bot *bot);
