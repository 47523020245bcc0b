#include "cli/snapshot.h"

enum {
    USUAL_WIDTH = 1280,
    USUAL_HEIGHT = 720
};

bool game_moment(const Game *game, Moment *moment)
{
    const MatchStatus *status = game_status(game);
    if (!status || !status->scene) {
        return false;
    }
    *moment = (Moment){status->level, status->level_serial, status->scene, status->previous_scene,
                       lobby_roster(&status->lobby)};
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

bool snapshot_begin(Picture *picture, const Options *options, Error *error)
{
    const bool sized = options->width > 0;
    return picture_create(picture, sized ? options->width : USUAL_WIDTH,
                          sized ? options->height : USUAL_HEIGHT, error);
}

bool snapshot_save(View *view, const Moment *moment, const Options *options, Error *error)
{
    Models models;
    Picture picture;
    if (!models_load(&models, error) || !snapshot_begin(&picture, options, error)) {
        return false;
    }
    view_draw(view, picture.canvas, moment,
              (Presentation){&models, SNAPSHOT_COMFORT, 1, .hud = true});
    view_clear(view);
    return picture_save(&picture, options->screenshot, error);
}
