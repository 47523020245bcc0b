#include "session/moments.h"

_Static_assert((int)MAX_LOCAL_PLAYERS <= MAX_VIEWS, "each player here needs a view");

bool game_moment(const Game *game, Moment *moment)
{
    const MatchStatus *status = game_status(game);
    if (!status || !status->scene) {
        return false;
    }
    *moment = (Moment){status->level, status->level_serial, status->scene, status->previous_scene,
                       match_roster(status)};
    return true;
}

Audience game_audience(const Game *game)
{
    const MatchStatus *status = game_status(game);
    Audience audience = {0};
    for (int member = 0; member < MAX_LOCAL_PLAYERS; member++) {
        const int seat = lobby_seat_of(&status->lobby, status->machine, member);
        if (seat != NO_SEAT) {
            audience.seats[audience.count++] = seat;
        }
    }
    return audience;
}

Moment playback_moment(const Playback *playback)
{
    const ReplayFrame *frame = &playback->frame;
    return (Moment){frame->level, frame->level_serial, &frame->scene, &playback->previous,
                    frame->roster};
}
