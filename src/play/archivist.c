#include "play/archivist.h"

#include "base/memory.h"
#include "play/replay_shelf.h"

/* False starts and a level maker's saves would push real matches off the shelf. */
static bool is_worth_shelving(const Archivist *archivist, const Game *game)
{
    const bool reloaded = game->reloads > archivist->reloads;
    return archivist->ticks_over > 0 || (archivist->ticks >= FALSE_START_TICKS && !reloaded);
}

static void stop(Archivist *archivist, const Game *game)
{
    recorder_finish(archivist->asked);
    if (archivist->shelved) {
        if (is_worth_shelving(archivist, game)) {
            recorder_finish(archivist->shelved);
        } else {
            recorder_discard(archivist->shelved);
        }
        archivist->closing = memory_reserve(archivist->closing, &archivist->closing_capacity,
                                            archivist->closing_count + 1, sizeof(Recorder *));
        archivist->closing[archivist->closing_count++] = archivist->shelved;
        archivist->shelved = NULL;
    }
    archivist->recording = false;
}

static void start(Archivist *archivist, const Game *game)
{
    if (archivist->asked_path && !archivist->asked) {
        archivist->asked = recorder_start(archivist->asked_path, archivist->pace);
    }
    if (archivist->settings_folder) {
        const Path path = replay_shelf_fresh_path(archivist->settings_folder);
        archivist->shelved = recorder_start(path.text, archivist->pace);
    }
    archivist->recording = true;
    archivist->reloads = game->reloads;
    archivist->ticks = archivist->ticks_over = 0;
}

static void begin_round(Archivist *archivist, const Game *game)
{
    const MatchStatus *status = game_status(game);
    archivist->round_serial = status->round_serial;
    if (archivist->recording && status->scene->rules.carried.rounds > 0) {
        return;
    }
    stop(archivist, game);
    /* Someone who joins during the results has seen nothing of that match. */
    if (status->is_host || !game_match_is_over(game)) {
        start(archivist, game);
    }
}

static void record_scene(Archivist *archivist, const Game *game)
{
    const MatchStatus *status = game_status(game);
    const Scene *scene = status->scene;
    const Roster roster = lobby_roster(&status->lobby);
    recorder_add(archivist->asked, status->level, status->level_serial, scene, &roster);
    recorder_add(archivist->shelved, status->level, status->level_serial, scene, &roster);
    archivist->ticks++;
    archivist->between_rounds = scene->phase == PHASE_OVER && scene->more_rounds;
    if (game_match_is_over(game) && ++archivist->ticks_over > AFTERMATH_TICKS) {
        stop(archivist, game);
    }
}

static void follow(Archivist *archivist, const Game *game)
{
    const MatchStatus *status = game_status(game);
    if (!status) {
        stop(archivist, game);
        archivist->round_serial = 0;
    } else if (status->scene) {
        if (status->round_serial != archivist->round_serial) {
            begin_round(archivist, game);
        }
        if (archivist->recording && !status->lobby.paused) {
            record_scene(archivist, game);
        }
    } else if (status->lobby.stage == STAGE_LOBBY &&
               (status->is_host || !archivist->between_rounds)) {
        /* A client also passes through the lobby while it fetches a cup's next zone. */
        stop(archivist, game);
    }
}

static void close_written(Archivist *archivist, bool waits, Diagnostics *news)
{
    for (int i = archivist->closing_count - 1; i >= 0; i--) {
        if (waits || recorder_is_done(archivist->closing[i])) {
            recorder_close(archivist->closing[i], news);
            archivist->closing[i] = archivist->closing[--archivist->closing_count];
            archivist->prune_due = true;
        }
    }
}

static void prune_if_due(Archivist *archivist)
{
    if (archivist->prune_due) {
        archivist->prune_due = false;
        replay_shelf_prune(archivist->settings_folder);
    }
}

void archivist_tick(Archivist *archivist, Game *game)
{
    follow(archivist, game);
    recorder_report(archivist->asked, &game->news);
    recorder_report(archivist->shelved, &game->news);
    close_written(archivist, false, &game->news);
    if (!archivist->recording && (!game->match || game_status(game)->lobby.stage == STAGE_LOBBY)) {
        prune_if_due(archivist);
    }
}

bool archivist_close(Archivist *archivist, Game *game)
{
    const bool has_file = archivist->asked || archivist->shelved;
    for (int tick = 0; tick < AFTERMATH_TICKS && has_file && archivist->recording &&
                       game_match_is_over(game) && !game_has_ended(game);
         tick++) {
        game_tick(game, NULL);
        follow(archivist, game);
    }
    stop(archivist, game);
    close_written(archivist, true, &game->news);
    prune_if_due(archivist);
    const bool missed = archivist->asked_path && !archivist->asked;
    if (missed) {
        diagnostics_warn(&game->news, (Origin){archivist->asked_path, 0},
                         "no match began, so nothing was recorded");
    }
    const bool whole = recorder_close(archivist->asked, &game->news) && !missed;
    free(archivist->closing);
    *archivist = (Archivist){0};
    return whole;
}
