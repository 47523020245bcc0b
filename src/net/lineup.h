/* From the seats' cards to the rules of a match: who is on which team, and in what. */
#pragma once

#include "base/rng.h"
#include "net/lobby.h"

/* The lobby's rules with every card dealt in: what the next match is played by, and what a lobby
 * shows. Bots with no team, and then the empty seats, fill the smaller team. No two seats share a
 * colour, and a handicap that the rules cannot take is left out. */
Rules lobby_rules(const Lobby *lobby);

/* How many of the taken seats are on a team, counted from 0, under lobby_rules(). */
int lineup_team_size(const Lobby *lobby, int team);

/* The team that nobody is on in a match between teams, or NO_SEAT. */
int lineup_empty_team(const Lobby *lobby);

/* The mode's usual score, raised where more players would reach it too soon. */
int lineup_suggested_score(const Lobby *lobby);

/* These give each seat a team from 1, for match_set_teams(). The sizes differ by one at most. */

/* At random, and never the line-up that there is, if another exists. */
void lineup_shuffle(const Lobby *lobby, Rng *rng, SeatChoices teams);

/* As even in strength as can be, going by bots' skills, with the fewest people moved. */
void lineup_balance(const Lobby *lobby, SeatChoices teams);
