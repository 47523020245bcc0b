#include "cli/server/schedule.h"

#include "app/launch.h"

enum {
    NO_DEADLINE = -1
};

static int ticks_to_start(Schedule *schedule, const Game *game, const Options *options)
{
    const bool is_ready = launch_is_due(game, options);
    const bool is_seated =
        options->wait_for == NOT_GIVEN && lobby_seats_taken(&game_status(game)->lobby) > 0;
    schedule->ticks_ready = is_ready ? schedule->ticks_ready + 1 : 0;
    schedule->ticks_seated = is_seated ? schedule->ticks_seated + 1 : 0;
    const int latest = LONGEST_WAIT_TICKS - schedule->ticks_seated;
    if (!is_ready) {
        return is_seated ? latest : NO_DEADLINE;
    }
    return schedule->has_started ? mini(GATHERING_TICKS - schedule->ticks_ready, latest) : 0;
}

Due schedule_tick(Schedule *schedule, Game *game, const Options *options)
{
    const Lobby *lobby = &game_status(game)->lobby;
    int ticks_left = NO_DEADLINE;
    if (lobby->stage == STAGE_LOBBY) {
        ticks_left = ticks_to_start(schedule, game, options);
    } else {
        *schedule = (Schedule){.has_started = true};
    }
    if (game_match_is_over(game)) {
        ticks_left = lobby->client_count > 0 ? maxi(RESULTS_TICKS - game->ticks_over, 0) : 0;
    }
    match_set_seconds_left(game->match, (ticks_left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    if (ticks_left != 0) {
        return DUE_NOTHING;
    }
    return lobby->stage == STAGE_LOBBY ? DUE_START : DUE_LOBBY;
}
