#include "app/played_game.h"

#include "app/mouse_aim.h"
#include "app/players.h"

Place played_game_place(const App *app)
{
    const Game *game = &app->played.game;
    const MatchStatus *status = game_status(game);
    if (!status || !status->joined) {
        return PLACE_NONE;
    }
    if (status->lobby.stage == STAGE_LOBBY) {
        return PLACE_LOBBY;
    }
    if (game_match_is_over(game)) {
        return PLACE_OVER;
    }
    return status->lobby.paused ? PLACE_PAUSED : PLACE_PLAY;
}

const Level *played_game_level(const App *app)
{
    return app->place > PLACE_LOBBY ? game_status(&app->played.game)->level : NULL;
}

static void give_tips(App *app, const MatchStatus *status, Audience *audience)
{
    for (int player = 0, view = 0; player < MAX_LOCAL_PLAYERS; player++) {
        const int seat = lobby_seat_of(&status->lobby, status->machine, player);
        if (seat != NO_SEAT) {
            Coach *coach = &app->coaches[player];
            app->tips_unsaved |=
                coach_step(coach, app->settings.tips_seen[player], status->scene, seat);
            audience->tips[view++] = coach_tip(coach);
        }
    }
}

void played_game_tick(App *app, bool on_screen)
{
    Game *game = &app->played.game;
    Input inputs[MAX_LOCAL_PLAYERS];
    players_read(app, inputs);
    for (int player = 0; player < MAX_LOCAL_PLAYERS; player++) {
        app->presenter.held[player] =
            on_screen && !(app->busy_players >> player & 1) ? inputs[player] : (Input){0};
    }
    app->presenter.has_ticked = false;
    game_tick(game, app->presenter.held);
    mouse_aim_confine(app, on_screen);
    auto_recorder_tick(&app->auto_recorder, game);
    app_tell(app, &game->news);
    app->changed |= game_is_on_lan(game); /* seats change during a pause */
    const MatchStatus *status = game_status(game);
    if (status && status->scene && !status->lobby.paused) {
        Audience audience = players_audience(app);
        if (on_screen && !app->options->bench) {
            give_tips(app, status, &audience);
        }
        game_view_step(app, &app->played, &audience, on_screen);
        time_trial_step(app);
        scene_history_add(&app->history, status->scene);
        if (on_screen) {
            players_rumble(app, status->scene);
        }
    }
    /* Writing a file in mid-play could cost a frame. */
    if (app->tips_unsaved && app->place != PLACE_PLAY) {
        app->tips_unsaved = false;
        app_save_settings(app);
    }
}

double played_game_tick_rate(const App *app)
{
    const MatchStatus *status = game_status(&app->played.game);
    return TICKS_PER_SECOND * (status ? (double)status->pace : 1);
}

void played_game_pause(App *app)
{
    Game *game = &app->played.game;
    app->pause_pending = false;
    if (app->place == PLACE_PLAY && !game_is_on_lan(game)) {
        match_set_paused(game->match, true);
        app->pause_pending = !game_status(game)->lobby.paused;
    }
}
