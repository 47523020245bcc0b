/* The parts of the campaign's screens: the map, a mission's briefing, and the ending. They stand in
 * for the lobby of a local game. */
#pragma once

#include "app/ui/page.h"
#include "session/campaign.h"
#include "view/world/overview.h"

typedef struct {
    bool open;                        /* the game was started from the campaign's map */
    bool briefing;                    /* and between matches shows a briefing, not the map */
    int place;                        /* the mission that is chosen */
    LevelInfo infos[CAMPAIGN_LENGTH]; /* with no name for one that could not be read */
    float flown;                      /* where the ship on the map is, in places */
    Thumbnail thumbnail;
    int level_serial;        /* of the level in the thumbnail */
    MedalSet won, newly_won; /* by the last match */
} Campaign;

Campaign *campaign_of(App *app);

Difficulty campaign_difficulty(const App *app);
void campaign_set_difficulty(App *app, Difficulty difficulty);

/* Loads the mission and opens its briefing, or says why it cannot. */
void campaign_brief(App *app, int place);

/* On the chosen difficulty. */
MedalSet campaign_medals(const App *app, int place);
int campaign_best_ticks(const App *app, int place);

/* On any difficulty. */
bool campaign_has_finished(const App *app, int place);

/* Of every mission, on the chosen difficulty. */
int campaign_medal_total(const App *app);

/* Bronze, silver or gold. */
Colour medal_metal(Difficulty difficulty);

/* One that is not `held` is an empty socket. */
void draw_medal(Canvas *canvas, Vec2 centre, float radius, Medal medal, Colour metal, bool held);

/* Each of a mission's medals with what it asks for, the first at `at`. */
void draw_medal_list(App *app, Vec2 at, Vec2 step, int place, MedalSet held, Difficulty difficulty);

/* A floating island in a theme, about 110 across at a scale of 1. `pose` is the middle of its
 * ground, and each `seed` gives another. */
void draw_island(Canvas *canvas, Pose pose, Theme theme, int seed, float time);

/* About 2 across in the pose's units. */
void draw_crown(Canvas *canvas, Pose pose, Colour colour);

/* As page_open(), but under a level's sky. */
void campaign_open_page(App *app, const LevelInfo *info, float shade);
