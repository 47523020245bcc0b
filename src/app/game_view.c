#include "app/game_view.h"

#include "app/app.h"
#include "view/effects/sound.h"

static const float PERCENT = 0.01f;

ViewOptions game_view_options(const App *app)
{
    const Settings *settings = &app->settings;
    return (ViewOptions){PERCENT * (float)settings->shake, PERCENT * (float)settings->flashes,
                         PERCENT * (float)settings->hud_size, settings->split == SPLIT_MERGING};
}

void game_view_step(App *app, GameView *shown, const Audience *audience, bool heard)
{
    Moment moment;
    if (game_moment(&shown->game, &moment)) {
        view_step(&shown->view, &moment, audience, game_view_options(app));
        if (heard) {
            sound_step(app->audio, &moment, &shown->view.split, 1);
        }
    }
}

bool game_view_draw(App *app, GameView *shown, bool hud)
{
    Moment moment;
    if (!game_moment(&shown->game, &moment)) {
        return false;
    }
    const bool paused = game_status(&shown->game)->lobby.paused;
    view_draw(&shown->view, app->canvas, &moment,
              (Presentation){&app->models, game_view_options(app), paused ? 1 : app->blend, hud});
    return true;
}

void game_view_close(GameView *shown)
{
    view_clear(&shown->view);
    game_close(&shown->game);
}
