#include "screens/show.h"

#include "screens/app.h"
#include "view/sound.h"

static const float PERCENT = 0.01f;

Comfort show_comfort(const App *app)
{
    const Settings *settings = &app->settings;
    return (Comfort){PERCENT * (float)settings->shake, PERCENT * (float)settings->flashes,
                     PERCENT * (float)settings->hud_size, settings->split == SPLIT_MERGING};
}

void show_step(App *app, Show *show, const Audience *audience, bool heard)
{
    Moment moment;
    if (game_moment(&show->game, &moment)) {
        view_step(&show->view, &moment, audience, show_comfort(app));
        if (heard) {
            sound_step(app->audio, &moment, &show->view.split, 1);
        }
    }
}

bool show_draw(App *app, Show *show, bool hud)
{
    Moment moment;
    if (!game_moment(&show->game, &moment)) {
        return false;
    }
    const bool paused = game_status(&show->game)->lobby.paused;
    view_draw(&show->view, app->canvas, &moment,
              (Presentation){&app->models, show_comfort(app), paused ? 1 : app->blend, hud});
    return true;
}

void show_close(Show *show)
{
    view_clear(&show->view);
    game_close(&show->game);
}
