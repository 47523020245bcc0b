#include "app/game_view.h"

#include "app/app.h"
#include "view/effects/sound.h"

static const float PERCENT = 0.01f;

ViewOptions game_view_options(const App *app)
{
    const Settings *settings = &app->settings;
    /* The benchmark measures four views, whatever the settings say. */
    const bool merging = settings->split == SPLIT_MERGING && !app->options->bench;
    return (ViewOptions){PERCENT * (float)settings->shake, PERCENT * (float)settings->flashes,
                         PERCENT * (float)settings->hud_size, merging};
}

const char *game_view_split_name(const App *app)
{
    return app->settings.split == SPLIT_FIXED ? "Fixed split" : "One picture";
}

void game_view_toggle_split(App *app)
{
    app->settings.split = app->settings.split == SPLIT_FIXED ? SPLIT_MERGING : SPLIT_FIXED;
}

void game_view_step(App *app, GameView *shown, const Audience *audience, bool heard)
{
    Moment moment;
    if (game_moment(&shown->game, &moment)) {
        Audience guided = *audience;
        pathfinder_step(&shown->pathfinder, &shown->game, &guided);
        view_step(&shown->view, &moment, &guided, game_view_options(app));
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
              (Presentation){&app->models, game_view_options(app), paused ? 1 : app->blend, hud,
                             shown == &app->played ? time_trial_ghost(app) : NULL});
    return true;
}

void game_view_close(GameView *shown)
{
    view_clear(&shown->view);
    pathfinder_free(&shown->pathfinder);
    game_close(&shown->game);
}
