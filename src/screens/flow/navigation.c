/* Opens the first screen, and then the one that suits where the game has got to. */
#include "app/launch.h"
#include "app/played_game.h"
#include "app/players.h"
#include "app/report.h"
#include "screens/flow/flow.h"
#include "screens/screens.h"

bool flow_launch(App *app, Error *error)
{
    const Options *options = app->options;
    app->auto_recorder = (AutoRecorder){app->folder.text[0] ? app->folder.text : NULL,
                                        options->record, .pace = RECORD_LIVE};
    lobby_apply_options(app);
    if (options->replay) {
        return viewer_load(app, options->replay, error);
    }
    if (!options->plays_at_once) {
        return true;
    }
    const Party party = players_named(app, options->players);
    const bool launched = launch_game(&app->played.game, app->library, options, &party, error);
    app->played.game.watches_files = true;
    return launched;
}

void flow_begin(App *app)
{
    screen_open(app, TITLE_SCREEN);
    if (app->options->plays_at_once) {
        input_seat_keyboards(app->devices, app->options->players);
        screen_open(app, CONNECTING_SCREEN);
    } else if (viewer_playback(app)) {
        viewer_show(app);
    }
    flow_tick(app);
    flow_settle(app);
}

static bool any_pad_lost(const App *app)
{
    bool lost = false;
    for (int player = 0; player < MAX_LOCAL_PLAYERS; player++) {
        lost |= input_pad_lost(app->devices, player);
    }
    return lost;
}

static void open_place(App *app, Place place)
{
    const Delegate screens[] = {[PLACE_LOBBY] = LOBBY_SCREEN,
                                [PLACE_PLAY] = ZONE_SCREEN,
                                [PLACE_PAUSED] = PAUSE_SCREEN,
                                [PLACE_OVER] = ZONE_SCREEN};
    const bool rematch = app->place == PLACE_OVER;
    app->place = place;
    if (rematch && any_pad_lost(app)) {
        played_game_pause(app);
    }
    if (place == PLACE_LOBBY && campaign_is_open(app)) {
        campaign_show(app);
    } else {
        screen_open(app, screens[place]);
    }
    input_offer_pads(app->devices, place == PLACE_PLAY || place == PLACE_PAUSED);
    audio_pause_effects(app->audio, place == PLACE_PAUSED);
    if (place == PLACE_LOBBY) {
        audio_stop_effects(app->audio);
    } else if (place == PLACE_OVER) {
        results_note_progress(app);
    } else {
        game_view_close(&app->demo);
    }
}

static void follow_ending(App *app, Error reason)
{
    const bool asked_for =
        app->options->plays_at_once && app->place == PLACE_NONE && app->screens.depth == 0;
    if (asked_for || app->options->rules.tick_limit > 0) {
        app->exit_status = report_failure(&reason);
        app->quit = true;
        return;
    }
    flow_leave_game(app);
    message_push(app, &reason);
}

void flow_follow_game(App *app)
{
    const Game *game = &app->played.game;
    const Place place = played_game_place(app);
    if (app->quit) {
        return;
    }
    if (launch_is_spent(game, app->options) &&
        (app->options->rules.tick_limit > 0 || app->options->join)) {
        app->quit = true;
        if (app->place == PLACE_NONE) {
            screen_open(app, ZONE_SCREEN); /* for the last frame, which may be saved */
        }
    } else if (game_has_ended(game)) {
        follow_ending(app, *game_has_ended(game));
    } else if (place != PLACE_NONE && place != app->place) {
        open_place(app, place);
    }
}

void flow_leave_game(App *app)
{
    const bool from_join_screen = app->place == PLACE_NONE && app->screens.depth > 0;
    game_view_close(&app->played);
    lobby_forget_game(app);
    campaign_release(app);
    scene_history_clear(&app->history);
    audio_stop_effects(app->audio);
    input_offer_pads(app->devices, false);
    input_seat_keyboards(app->devices, 0);
    app->place = PLACE_NONE;
    if (from_join_screen) {
        screen_close(app);
    } else {
        screen_open(app, TITLE_SCREEN);
    }
}
