#include "cli/commands.h"

#include <stdlib.h>

#include "app/launch.h"
#include "app/report.h"
#include "cli/server/host_log.h"
#include "cli/server/schedule.h"
#include "cli/snapshot.h"
#include "platform/clock.h"
#include "platform/process.h"
#include "session/auto_recorder.h"
#include "session/moments.h"
#include "session/pathfinder.h"

typedef struct {
    const Options *options;
    Game game;
    AutoRecorder auto_recorder;
    View *view; /* only for a screenshot */
    Schedule schedule;
    HostLog log;
    cJSON *last_finished; /* a dedicated host's last whole match, as reported */
    bool awaits_play;     /* a client that comes in during the results stays for the next match */
    Pathfinder pathfinder;
} Headless;

static bool is_dedicated(const Options *options)
{
    return options->host && options->players == 0;
}

static void keep_hosting(Headless *run)
{
    Game *game = &run->game;
    const Due due = schedule_tick(&run->schedule, game, run->options);
    if (due == DUE_START) {
        game_start(game);
    } else if (due == DUE_LOBBY) {
        match_return_to_lobby(game->match);
        if (!run->options->zone) {
            game_rotate_level(game, game_status(game)->lobby.rules.mode);
        }
    }
}

static void tick(Headless *run)
{
    Game *game = &run->game;
    if (game->match) {
        match_set_autopilot(game->match, run->options->skills[0]);
    }
    if (run->options->host) {
        keep_hosting(run);
    }
    game_tick(game, NULL);
    auto_recorder_tick(&run->auto_recorder, game);
    if (is_dedicated(run->options) && host_log_tick(&run->log, game)) {
        cJSON_Delete(run->last_finished);
        run->last_finished = report_match(game);
    }
    report_warnings(&game->news);
    run->awaits_play &= !game->match || !game_status(game)->scene || game_match_is_over(game);
    Moment moment;
    if (run->view && game_moment(game, &moment)) {
        Audience audience = game_audience(game);
        pathfinder_step(&run->pathfinder, game, &audience);
        view_step(run->view, &moment, &audience, SNAPSHOT_VIEW_OPTIONS);
    }
}

static bool is_done(const Headless *run)
{
    const bool played_out = launch_is_spent(&run->game, run->options) ||
                            (game_match_is_over(&run->game) && !is_dedicated(run->options));
    return process_interrupted() || game_has_ended(&run->game) || (played_out && !run->awaits_play);
}

static void play(Headless *run)
{
    Pacer pacer = {0};
    run->awaits_play = run->options->join != NULL;
    if (run->options->host) {
        host_log_addresses(&run->game);
    }
    while (!is_done(run)) {
        const MatchStatus *status = game_status(&run->game);
        const double rate = TICKS_PER_SECOND * (status ? (double)status->pace : 1);
        const bool real_time = game_is_on_lan(&run->game);
        for (int due = real_time ? pacer_advance(&pacer, clock_now(), rate) : 1;
             due > 0 && !is_done(run); due--) {
            tick(run);
        }
        if (real_time) {
            clock_sleep_until(pacer_next_tick(&pacer, rate));
        }
    }
}

static int finish(Headless *run)
{
    Game *game = &run->game;
    const Error *ending = game_match_is_over(game) ? NULL : game_has_ended(game);
    int status = ending ? report_failure(ending) : EXIT_SUCCESS;
    Moment moment;
    Error error;
    const bool played = game_moment(game, &moment);
    if (run->view && !(played ? snapshot_save(run->view, &moment, run->options, &error)
                              : FAIL(&error, "no match began, so there is no screenshot"))) {
        status = report_failure(&error);
    }
    if (run->options->report && (played || !ending)) {
        report_print(run->last_finished ? run->last_finished : report_match(game));
    } else if (played || run->last_finished) {
        report_print_table(run->last_finished ? run->last_finished : report_match(game));
    }
    if (!auto_recorder_close(&run->auto_recorder, game)) {
        status = EXIT_FAILURE;
    }
    report_warnings(&game->news);
    return status;
}

int run_headless(const Options *options, LevelLibrary *library)
{
    Headless run = {options, .view = snapshot_view_create(options)};
    const Party party = launch_party(options, options->players);
    Error error;
    process_catch_interrupts();
    const bool launched = launch_game(&run.game, library, options, &party, &error);
    if (launched) {
        run.game.watches_files = options->host;
        run.auto_recorder =
            (AutoRecorder){.asked_path = options->record,
                           .pace = game_is_on_lan(&run.game) ? RECORD_LIVE : RECORD_FLAT_OUT};
        play(&run);
    }
    const int status = launched ? finish(&run) : report_failure(&error);
    pathfinder_free(&run.pathfinder);
    snapshot_view_destroy(run.view);
    game_close(&run.game);
    return status;
}
