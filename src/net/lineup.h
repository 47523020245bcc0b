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

/* Whether one team has two more than the other, though nobody seated has picked a team. */
bool lineup_is_uneven_by_chance(const Lobby *lobby);

/* The SEAT_EMPTY or SEAT_BOT that a newcomer to a match under `rules` should take, or NO_SEAT: the
 * first that keeps the teams, and then the people on them, as even as can be. */
int lineup_fairest_seat(const Lobby *lobby, const Rules *rules, SeatKind kind);

/* The last bot on the larger team, or else the last of all, or NO_SEAT. */
int lineup_spare_bot(const Lobby *lobby, const Rules *rules);

/* What the seats wear. It is no part of the simulation, so it can change during a match. */
typedef struct {
    SeatChoices colours, helmets;
} Outfits;

/* Gives people who sat down after the cards were dealt their helmet, and their colour unless a
 * taken seat wears it. */
void lineup_dress(const Lobby *lobby, Outfits *outfits);

/* The mode's usual score, raised where more players would reach it too soon. */
int lineup_suggested_score(const Lobby *lobby);

/* These give each seat a team from 1, for match_set_teams(). The sizes differ by one at most. */

/* At random, and never the line-up that there is, if another exists. */
void lineup_shuffle(const Lobby *lobby, Rng *rng, SeatChoices teams);

/* As even in strength as can be, going by bots' skills, with the fewest people moved. */
void lineup_balance(const Lobby *lobby, SeatChoices teams);
