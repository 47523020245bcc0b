/* A bot on foot: fighting and boarding on its way. */
#pragma once

#include "bots/mind.h"

/* `foe` may be NULL. */
Input walking_input(const Bot *bot, const Entity *foe);
