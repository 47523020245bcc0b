/* A game together with its picture. */
#pragma once

#include "session/moments.h"
#include "session/pathfinder.h"
#include "view/view.h"

struct App;

typedef struct {
    Game game;
    View view;
    Pathfinder pathfinder;
} GameView;

ViewOptions game_view_options(const struct App *app);

/* For the CAMERA row of the options and the lobby. Toggling does not save. */
const char *game_view_split_name(const struct App *app);
void game_view_toggle_split(struct App *app);

/* Steps the view, and the sound if `heard`, past the game's latest scene, if there is one. */
void game_view_step(struct App *app, GameView *shown, const Audience *audience, bool heard);

/* False, with nothing drawn, while the game has no scene. */
bool game_view_draw(struct App *app, GameView *shown, bool hud);

void game_view_close(GameView *shown);
