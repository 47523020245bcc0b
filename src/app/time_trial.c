#include "app/time_trial.h"

#include <string.h>

#include "app/records.h"
#include "game/modes/modes.h"
#include "session/ghost_files.h"

/* A guest's clock may step back a little. Any more is a new race. */
enum {
    LONGEST_REWIND = 20
};

static const Scene *race_scene(const App *app)
{
    const MatchStatus *status = game_status(&app->played.game);
    return status && status->scene && MODES[status->scene->rules.mode].is_race ? status->scene
                                                                               : NULL;
}

static void begin(App *app, Hash level)
{
    TimeTrial *trial = &app->time_trial;
    const bool was_warned = trial->level == level;
    Error error;
    memset(trial, 0, sizeof *trial);
    trial->level = level;
    if (app->folder.text[0] && !ghost_file_load(&trial->ghost, app->folder.text, level, &error) &&
        !was_warned) {
        app_warn(app, &error);
    }
}

void time_trial_step(App *app)
{
    TimeTrial *trial = &app->time_trial;
    const MatchStatus *status = game_status(&app->played.game);
    const Scene *scene = race_scene(app);
    if (!scene) {
        return;
    }
    if (trial->level != status->level->hash || scene->tick < trial->last_tick - LONGEST_REWIND) {
        begin(app, status->level->hash);
    }
    trial->last_tick = scene->tick;
    for (int player = 0; player < MAX_LOCAL_PLAYERS; player++) {
        const int seat = lobby_seat_of(&status->lobby, status->machine, player);
        /* Someone who takes a seat over in mid-race has not run all of it. */
        if (seat != NO_SEAT &&
            (trial->runs[player].footprint_count > 0 || scene->seats[seat].tally.score == 0)) {
            best_run_follow(&trial->runs[player], scene, seat);
        }
    }
}

static BestRun *fastest_finish(App *app, int gates)
{
    BestRun *fastest = NULL;
    for (int player = 0; player < MAX_LOCAL_PLAYERS; player++) {
        BestRun *run = &app->time_trial.runs[player];
        if (run->gate_count == gates &&
            (!fastest || best_run_ticks(run) < best_run_ticks(fastest))) {
            fastest = run;
        }
    }
    return fastest;
}

void time_trial_finish(App *app)
{
    TimeTrial *trial = &app->time_trial;
    const Scene *scene = race_scene(app);
    if (!scene || variants_any(scene->rules.variants) || rules_resume(&scene->rules)) {
        return;
    }
    BestRun *run =
        fastest_finish(app, level_count(game_status(&app->played.game)->level, ENTITY_GATE));
    if (!run) {
        return;
    }
    Error error;
    run->level = trial->level;
    trial->ticks = best_run_ticks(run);
    trial->new_best = app_keep_record(app, RECORD_RACE, trial->ticks);
    if (app->folder.text[0] && !ghost_file_offer(run, app->folder.text, &error)) {
        app_warn(app, &error);
    }
}

/* The seat of someone here who has the race to themselves, or NO_SEAT. */
static int lone_racer(const App *app)
{
    const MatchStatus *status = game_status(&app->played.game);
    return race_scene(app) && lobby_seats_taken(&status->lobby) == 1
               ? lobby_first_seat(&status->lobby, status->machine)
               : NO_SEAT;
}

const BestRun *time_trial_ghost(const App *app)
{
    return lone_racer(app) != NO_SEAT && app->time_trial.ghost.gate_count > 0
               ? &app->time_trial.ghost
               : NULL;
}

bool time_trial_wants_restart(const App *app)
{
    const int seat = lone_racer(app);
    return seat != NO_SEAT && game_status(&app->played.game)->is_host &&
           race_scene(app)->seats[seat].retry == 1;
}
