#include "app/presenter.h"

#include "app/app.h"
#include "app/played_game.h"

enum {
    STAND_IN_MS = 4
};

/* In seconds. The stand-in's ticks are neither seen nor heard, so it leaves a frame that is merely
 * slow alone. After one that blocked, it expects the next to. */
static const double PATIENCE = 0.04;
static const double BLOCKED = 0.1;

static void tick_game(void *data)
{
    App *app = data;
    Presenter *presenter = &app->presenter;
    const double now = clock_now();
    if (now < presenter->takeover_time) {
        return;
    }
    for (int due = pacer_advance(presenter->pacer, now, played_game_tick_rate(app)); due > 0;
         due--) {
        game_tick(&app->played.game, presenter->held);
        auto_recorder_tick(&app->auto_recorder, &app->played.game);
        presenter->has_ticked = true;
    }
}

static void present(App *app, Pacer *pacer)
{
    Presenter *presenter = &app->presenter;
    SDL_Renderer *renderer = app->window.renderer;
    if (!game_is_on_lan(&app->played.game)) {
        SDL_RenderPresent(renderer);
        return;
    }
    if (!presenter->stand_in) {
        presenter->stand_in = stand_in_create((Chore){tick_game, app}, STAND_IN_MS);
    }
    const double start = clock_now();
    presenter->pacer = pacer;
    presenter->takeover_time = start + (presenter->was_blocked ? 0 : PATIENCE);
    stand_in_begin(presenter->stand_in);
    SDL_RenderPresent(renderer);
    stand_in_end(presenter->stand_in);
    presenter->was_blocked = clock_now() - start > BLOCKED;
}

void presenter_show(App *app, Pacer *pacer)
{
    if (!pacer) {
        SDL_RenderPresent(app->window.renderer);
        return;
    }
    const double started = pacer->last_time;
    const double drawn = clock_now();
    present(app, pacer);
    const double shown = clock_now();
    /* A faster display is no reason to shed scenery. */
    const double allowed = SDL_max(window_frame_time(&app->window), 1.0 / TICKS_PER_SECOND);
    const bool waited = app->settings.vsync && !app->window.in_software;
    governor_count_frame(
        &app->presenter.governor,
        (FrameLoad){((waited ? drawn : shown) - started) / allowed, (shown - started) / allowed});
    app->presenter.shown_time = shown;
}

Detail presenter_detail(const App *app)
{
    if (app->settings.detail != DETAIL_AUTO) {
        return app->settings.detail;
    }
    /* A picture that was asked for must not depend on how busy the machine was. */
    return app->options->screenshot ? DETAIL_HIGH : app->presenter.governor.detail;
}

void presenter_close(Presenter *presenter)
{
    stand_in_destroy(presenter->stand_in);
    *presenter = (Presenter){0};
}
