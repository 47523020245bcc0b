/* A game together with its picture. */
#pragma once

#include "play/moments.h"
#include "view/view.h"

typedef struct App App;

typedef struct {
    Game game;
    View view;
} Show;

Comfort show_comfort(const App *app);

/* Steps the view, and the sound if `heard`, past the game's latest scene, if there is one. */
void show_step(App *app, Show *show, const Audience *audience, bool heard);

/* False, with nothing drawn, while the game has no scene. */
bool show_draw(App *app, Show *show, bool hud);

void show_close(Show *show);
