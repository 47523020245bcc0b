/* In a raid with people, a bot is their companion. It stays near them, fights what is near them and
 * revives them, and leaves switches, keycards and the last step of the mission to them. */
#pragma once

#include "bots/goals.h"

/* It is on its own once every person is out, with no life left to come back with. */
bool bot_is_companion(const Bot *bot);

/* Whether it may go for a thing that it would go for alone. */
bool companion_may_pursue(const Bot *bot, const Entity *entity, const Goal *goal);

/* Whether it holds its fire, because destroying this would end the mission. */
bool companion_spares(const Bot *bot, const Entity *entity);

/* Whether it is too far from every person to stop for a fight. */
bool companion_lags(const Bot *bot);

/* To a place just behind the nearest person, or to stay if it is near enough. */
Goal companion_follow_goal(const Bot *bot);

/* What it has strayed too near and must leave to the people, such as an open exit; or NULL. */
const Entity *companion_too_near(const Bot *bot);
