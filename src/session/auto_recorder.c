#include "session/auto_recorder.h"

#include "base/memory.h"
#include "session/replay_library.h"

/* False starts and a level maker's saves would push real matches out of the library. */
static bool is_worth_storing(const AutoRecorder *auto_recorder, const Game *game)
{
    const bool reloaded = game->reloads > auto_recorder->reloads;
    return auto_recorder->ticks_over > 0 ||
           (auto_recorder->ticks >= FALSE_START_TICKS && !reloaded);
}

static void stop(AutoRecorder *auto_recorder, const Game *game)
{
    recorder_finish(auto_recorder->asked);
    if (auto_recorder->stored) {
        if (is_worth_storing(auto_recorder, game)) {
            recorder_finish(auto_recorder->stored);
        } else {
            recorder_discard(auto_recorder->stored);
        }
        auto_recorder->closing =
            memory_reserve(auto_recorder->closing, &auto_recorder->closing_capacity,
                           auto_recorder->closing_count + 1, sizeof(Recorder *));
        auto_recorder->closing[auto_recorder->closing_count++] = auto_recorder->stored;
        auto_recorder->stored = NULL;
    }
    auto_recorder->recording = false;
}

static Path folder_of(const AutoRecorder *auto_recorder)
{
    return auto_recorder->archive ? path_from(auto_recorder->archive)
                                  : replay_library_folder(auto_recorder->settings_folder);
}

static void start(AutoRecorder *auto_recorder, const Game *game)
{
    if (auto_recorder->asked_path && !auto_recorder->asked) {
        auto_recorder->asked = recorder_start(auto_recorder->asked_path, auto_recorder->pace);
    }
    if (auto_recorder->settings_folder || auto_recorder->archive) {
        const bool kept = auto_recorder->archive && game_status(game)->lobby.client_count > 0;
        const Path path = replay_folder_fresh_path(folder_of(auto_recorder).text, kept);
        auto_recorder->stored = recorder_start(path.text, auto_recorder->pace);
    }
    auto_recorder->recording = true;
    auto_recorder->reloads = game->reloads;
    auto_recorder->ticks = auto_recorder->ticks_over = 0;
}

static void begin_round(AutoRecorder *auto_recorder, const Game *game)
{
    const MatchStatus *status = game_status(game);
    auto_recorder->round_serial = status->round_serial;
    if (auto_recorder->recording && status->scene->rules.carried.rounds > 0) {
        return;
    }
    stop(auto_recorder, game);
    /* Someone who joins during the results has seen nothing of that match. */
    if (status->is_host || !game_match_is_over(game)) {
        start(auto_recorder, game);
    }
}

static void record_scene(AutoRecorder *auto_recorder, const Game *game)
{
    const MatchStatus *status = game_status(game);
    const Scene *scene = status->scene;
    const Roster roster = match_roster(status);
    recorder_add(auto_recorder->asked, status->level, status->level_serial, scene, &roster);
    recorder_add(auto_recorder->stored, status->level, status->level_serial, scene, &roster);
    auto_recorder->ticks++;
    auto_recorder->between_rounds = scene->phase == PHASE_OVER && scene->more_rounds;
    if (game_match_is_over(game) && ++auto_recorder->ticks_over > AFTERMATH_TICKS) {
        stop(auto_recorder, game);
    }
}

static void follow(AutoRecorder *auto_recorder, const Game *game)
{
    const MatchStatus *status = game_status(game);
    if (!status) {
        stop(auto_recorder, game);
        auto_recorder->round_serial = 0;
    } else if (status->scene) {
        if (status->round_serial != auto_recorder->round_serial) {
            begin_round(auto_recorder, game);
        }
        if (auto_recorder->recording && !status->lobby.paused) {
            record_scene(auto_recorder, game);
        }
    } else if (status->lobby.stage == STAGE_LOBBY &&
               (status->is_host || !auto_recorder->between_rounds)) {
        /* A client also passes through the lobby while it fetches a cup's next level. */
        stop(auto_recorder, game);
    }
}

static void close_written(AutoRecorder *auto_recorder, bool waits, Diagnostics *news)
{
    for (int i = auto_recorder->closing_count - 1; i >= 0; i--) {
        if (waits || recorder_is_done(auto_recorder->closing[i])) {
            recorder_close(auto_recorder->closing[i], news);
            auto_recorder->closing[i] = auto_recorder->closing[--auto_recorder->closing_count];
            auto_recorder->prune_due = true;
        }
    }
}

static void prune_if_due(AutoRecorder *auto_recorder)
{
    if (auto_recorder->prune_due) {
        auto_recorder->prune_due = false;
        replay_folder_prune(folder_of(auto_recorder).text);
    }
}

void auto_recorder_tick(AutoRecorder *auto_recorder, Game *game)
{
    follow(auto_recorder, game);
    recorder_report(auto_recorder->asked, &game->news);
    recorder_report(auto_recorder->stored, &game->news);
    close_written(auto_recorder, false, &game->news);
    if (!auto_recorder->recording &&
        (!game->match || game_status(game)->lobby.stage == STAGE_LOBBY)) {
        prune_if_due(auto_recorder);
    }
}

bool auto_recorder_close(AutoRecorder *auto_recorder, Game *game)
{
    const bool has_file = auto_recorder->asked || auto_recorder->stored;
    for (int tick = 0; tick < AFTERMATH_TICKS && has_file && auto_recorder->recording &&
                       game_match_is_over(game) && !game_has_ended(game);
         tick++) {
        game_tick(game, NULL);
        follow(auto_recorder, game);
    }
    stop(auto_recorder, game);
    close_written(auto_recorder, true, &game->news);
    prune_if_due(auto_recorder);
    const bool missed = auto_recorder->asked_path && !auto_recorder->asked;
    if (missed) {
        diagnostics_warn(&game->news, (Origin){auto_recorder->asked_path, 0},
                         "no match began, so nothing was recorded");
    }
    const bool whole = recorder_close(auto_recorder->asked, &game->news) && !missed;
    free(auto_recorder->closing);
    *auto_recorder = (AutoRecorder){0};
    return whole;
}
