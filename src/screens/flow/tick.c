/* What runs every tick, whichever screen is up. */
#include "app/demo.h"
#include "app/played_game.h"
#include "app/players.h"
#include "screens/flow/flow.h"
#include "screens/flow/music.h"
#include "screens/lan/lan.h"
#include "screens/screens.h"

static void update_window_title(App *app)
{
    const Level *level = played_game_level(app);
    const char *name = level ? level->info.name : NULL;
    const char *subjects[] = {[PLACE_LOBBY] = campaign_is_open(app) ? "Campaign" : "Lobby",
                              [PLACE_PLAY] = name,
                              [PLACE_PAUSED] = "Paused",
                              [PLACE_OVER] = screen_is(app, RESULTS_SCREEN) ? "Results" : name};
    window_set_title(&app->window, subjects[app->place]);
}

void flow_tick(App *app)
{
    played_game_tick(app, screen_is(app, ZONE_SCREEN) ||
                              (screen_is(app, CHAT_SCREEN) && screen_covers(app, ZONE_SCREEN)));
    best_wave_tick(app);
    /* The host may have changed the game at any time, so change screen before any logic runs. */
    flow_follow_game(app);
    lan_tick(app);
    for (int player; (player = input_next_drop(app->devices)) != NO_PLAYER;) {
        toasts_add(&app->toasts, "%s's gamepad was disconnected", players_name(app, player));
        played_game_pause(app);
    }
    if (app->pause_pending) {
        played_game_pause(app);
    }
    if (app->place <= PLACE_LOBBY && !viewer_playback(app) && !campaign_is_open(app) &&
        window_is_seen(&app->window)) {
        demo_tick(app);
    }
}

void flow_settle(App *app)
{
    flow_follow_game(app);
    /* With --ticks and nobody to start a match, the program would never end. */
    const int limit = app->options->rules.tick_limit;
    app->quit |= limit > 0 && screen_is(app, TITLE_SCREEN) && app->ticks == limit &&
                 app->screen_ticks == limit;

    audio_lift_music(app->audio, flow_music_is_lifted(app));
    if (app->ticks % TICKS_PER_SECOND == 0 || app->screen_ticks == 0) {
        flow_choose_music(app);
        update_window_title(app);
    }
}
