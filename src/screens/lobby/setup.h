/* The host's choices in the lobby, and what it remembers of them. */
#pragma once

#include "app/app.h"

/* What was last played, or set up, in one mode. */
typedef struct {
    bool visited;
    Playlist zones;
    int score, lives, seconds;
    bool suggests_score;
} ModeMemory;

/* Zeroed for each game. */
typedef struct {
    ModeMemory modes[MODE_COUNT];
    Playlist chosen_zones; /* the last that were picked, which every mode tries first */
    bool suggests_score;   /* nobody has set the goal, so it follows the number of players */
    int benched_bots;      /* for whom this mode has no seats */
} Setup;

typedef enum {
    TEAMS_OFF,
    TEAMS_MIXED,
    TEAMS_PEOPLE_AGAINST_BOTS,
} TeamPlan;

/* The rules that were last played, with what the command line adds. */
Rules setup_opening_rules(const App *app);

/* For a game that has just been hosted: its rules, and the zones and bots of last time. */
bool setup_begin(App *app, const Rules *rules, Error *error);

/* Keeps a suggested goal up to date. */
void setup_tick(App *app);

/* Sends this machine's party. A newcomer is seated before the bots. */
void setup_send_party(App *app);

/* False, with nothing changed, if no zone offers the mode. */
bool setup_choose_mode(App *app, Mode mode);
bool setup_choose_zones(App *app, Playlist zones);

/* The playlist, or else the one zone that is loaded. */
Playlist setup_zones(const App *app);

bool setup_has_room(const Lobby *lobby);
void setup_add_bot(App *app);

/* With NO_SEAT, the last. */
void setup_remove_bot(App *app, int seat);

/* What a new bot gets. */
Skill setup_bot_skill(const App *app);
void setup_set_bot_skill(App *app, int seat, Skill skill);

TeamPlan setup_team_plan(const Lobby *lobby);
void setup_next_team_plan(App *app);

/* Whether starting now would need a bot, for there to be a match at all. */
bool lobby_lacks_players(const Game *game);

/* A sentence on why the host cannot start the match, or NULL. */
const char *setup_obstacle(const Game *game);

/* Saves the choices for next time, and starts the match. */
void setup_start(App *app);
