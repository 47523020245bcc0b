/* The game that a command line asks for. */
#pragma once

#include "app/options.h"
#include "session/game.h"

/* The rules that the options ask for, on that level. */
Rules launch_rules(const Options *options, const Level *level);

/* Hosts or joins, and for a local game starts the match. Close the game even if this fails. */
bool launch_game(Game *game, LevelLibrary *library, const Options *options, const Party *party,
                 Error *error);

/* `count` people, the first with the name that was given. */
Party launch_party(const Options *options, int count);

/* Whether a host that starts by itself has the machines that it waits for, all ready. */
bool launch_is_due(const Game *game, const Options *options);

/* Whether --ticks, given here or to the host, has been reached. */
bool launch_is_spent(const Game *game, const Options *options);
