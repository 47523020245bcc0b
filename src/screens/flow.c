#include "screens/flow.h"

#include "app/launch.h"
#include "app/report.h"
#include "game/modes/modes.h"
#include "screens/demo.h"
#include "screens/players.h"
#include "screens/screens.h"
#include "view/effects/sound.h"

bool flow_launch(App *app, Error *error)
{
    const Options *options = app->options;
    app->auto_recorder = (AutoRecorder){app->folder.text[0] ? app->folder.text : NULL,
                                        options->record, .pace = RECORD_LIVE};
    if (options->replay) {
        Diagnostics diagnostics = {0};
        app->viewer.playback = playback_open(options->replay, &diagnostics);
        app_tell(app, &diagnostics);
        *error = diagnostics.error;
        return app->viewer.playback;
    }
    if (!options->plays_at_once) {
        return true;
    }
    const Party party = players_named(app, options->players);
    const bool launched = launch_game(&app->played.game, app->library, options, &party, error);
    app->played.game.watches_files = true;
    app->lobby.starts_itself = options->wait_for != NOT_GIVEN;
    return launched;
}

void flow_begin(App *app)
{
    screen_open(app, TITLE_SCREEN);
    if (app->options->plays_at_once) {
        input_seat_keyboards(app->devices, app->options->players);
        screen_open(app, CONNECTING_SCREEN);
    } else if (app->viewer.playback) {
        viewer_show(app, app->viewer.playback);
    }
    flow_tick(app);
    flow_settle(app);
}

static Place place_of(const Game *game)
{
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

static void tick_played(App *app)
{
    Game *game = &app->played.game;
    Input inputs[MAX_LOCAL_PLAYERS];
    players_read(app, inputs);
    game_tick(game, screen_is(app, ZONE_SCREEN) ? inputs : NULL);
    auto_recorder_tick(&app->auto_recorder, game);
    app_tell(app, &game->news);
    app->changed |= game_is_on_lan(game); /* seats change during a pause */
    const MatchStatus *status = game_status(game);
    if (status && status->scene && !status->lobby.paused) {
        const Audience audience = players_audience(app);
        const bool heard = screen_is(app, ZONE_SCREEN);
        game_view_step(app, &app->played, &audience, heard);
        scene_history_add(&app->history, status->scene);
        if (heard) {
            players_rumble(app, status->scene);
        }
    }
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
        flow_pause_if_local(app);
    }
    screen_open(app, screens[place]);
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
        app->options->plays_at_once && app->place == PLACE_NONE && app->depth == 0;
    if (asked_for || app->options->rules.tick_limit > 0) {
        app->exit_status = report_failure(&reason);
        app->quit = true;
        return;
    }
    flow_leave_game(app);
    message_push(app, &reason);
}

/* NULL in the menus and the lobby. */
static const Level *played_level(const App *app)
{
    return app->place > PLACE_LOBBY ? game_status(&app->played.game)->level : NULL;
}

static void choose_music(App *app)
{
    const Level *level = played_level(app);
    const bool between_rounds = level &&
                                MODES[game_status(&app->played.game)->lobby.rules.mode].in_rounds &&
                                app->plays_level_music;
    level = app->viewer.playback ? app->viewer.playback->frame.level : level;
    Error error;
    const bool failed = !between_rounds && !sound_play_music(app->audio, level, &error);
    if (failed && !app->music_failed) {
        app_warn(app, &error);
    }
    app->music_failed = failed;
    app->plays_level_music = level != NULL;
}

static void name_window(App *app)
{
    const Level *level = played_level(app);
    const char *name = level ? level->info.name : NULL;
    const char *subjects[] = {[PLACE_LOBBY] = "Lobby",
                              [PLACE_PLAY] = name,
                              [PLACE_PAUSED] = "Paused",
                              [PLACE_OVER] = screen_is(app, RESULTS_SCREEN) ? "Results" : name};
    window_set_title(&app->window, subjects[app->place]);
}

static void follow_game(App *app)
{
    const Game *game = &app->played.game;
    const Place place = place_of(game);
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

void flow_tick(App *app)
{
    tick_played(app);
    /* A host can move the game on at any time, and no screen may run on what is gone. */
    follow_game(app);
    for (int player; (player = input_next_drop(app->devices)) != NO_PLAYER;) {
        toasts_add(&app->toasts, "%s's gamepad was disconnected", players_name(app, player));
        flow_pause_if_local(app);
    }
    if (app->owes_pause) {
        flow_pause_if_local(app);
    }
    if (app->place <= PLACE_LOBBY && !app->viewer.playback && window_is_seen(&app->window)) {
        demo_tick(app);
    }
}

void flow_settle(App *app)
{
    follow_game(app);
    viewer_settle(app);
    /* With --ticks and nobody to start a match, the program would never end. */
    const int limit = app->options->rules.tick_limit;
    app->quit |= limit > 0 && screen_is(app, TITLE_SCREEN) && app->ticks == limit &&
                 app->screen_ticks == limit;
    if (!screen_is(app, JOIN_SCREEN) && app->depth == 0) {
        browser_close(app->join.browser);
        app->join.browser = NULL;
    }
    if (app->ticks % TICKS_PER_SECOND == 0 || app->screen_ticks == 0) {
        choose_music(app);
        name_window(app);
    }
}

void flow_draw_behind(App *app)
{
    if (app->place <= PLACE_LOBBY || !game_view_draw(app, &app->played, false)) {
        demo_draw(app);
    }
}

void flow_leave_game(App *app)
{
    const bool from_join_screen = app->place == PLACE_NONE && app->depth > 0;
    game_view_close(&app->played);
    thumbnail_clear(&app->lobby.thumbnail);
    scene_history_clear(&app->history);
    audio_stop_effects(app->audio);
    input_offer_pads(app->devices, false);
    input_seat_keyboards(app->devices, 0);
    app->place = PLACE_NONE;
    app->lobby.starts_itself = false;
    if (from_join_screen) {
        screen_close(app);
    } else {
        screen_open(app, TITLE_SCREEN);
    }
}

void flow_pause_if_local(App *app)
{
    Game *game = &app->played.game;
    app->owes_pause = false;
    if (app->place == PLACE_PLAY && !game_is_on_lan(game)) {
        match_set_paused(game->match, true);
        app->owes_pause = !game_status(game)->lobby.paused;
    }
}

static void start_dropped_level(Game *game)
{
    const MatchStatus *status = game_status(game);
    if (!level_offers(status->level, status->lobby.rules.mode)) {
        game_set_mode(game, level_usual_mode(status->level));
    }
    game->news = game->reading.diagnostics;
    lobby_start(game);
}

void flow_play_path(App *app, const char *path)
{
    Game *game = &app->played.game;
    Error error;
    if (path_ends_with(path, ".replay")) {
        viewer_open_dropped(app, path);
        return;
    }
    if (game->dial || (game->match && !game_status(game)->is_host)) {
        toasts_add(&app->toasts, "Only the host can choose the zone");
        return;
    }
    if (!game->match) {
        lobby_host(app, NO_DEVICE, false);
    }
    const int index = game->match ? level_library_find(app->library, path, &error) : NO_LEVEL;
    if (index != NO_LEVEL && game_load_level(game, index, &error)) {
        start_dropped_level(game);
    } else if (game->match) {
        app_warn(app, &error);
    }
    flow_tick(app);
}

void flow_end(App *app)
{
    browser_close(app->join.browser);
    game_view_close(&app->played);
    game_view_close(&app->demo);
    view_clear(&app->cinema);
    viewer_close(&app->viewer);
    auto_recorder_close(&app->auto_recorder, &app->played.game);
}
