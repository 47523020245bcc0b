#include "session/pathfinder.h"

void pathfinder_step(Pathfinder *pathfinder, const Game *game, Audience *audience)
{
    const MatchStatus *status = game_status(game);
    if (!status->zone || status->level_serial != pathfinder->level_serial ||
        status->round_serial != pathfinder->round_serial) {
        pathfinder_free(pathfinder);
    }
    if (!status->zone || !kind_appears_in(ENTITY_EXIT, status->zone->rules.mode)) {
        return;
    }
    for (int i = 0; i < audience->count; i++) {
        if (!pathfinder->maps) {
            *pathfinder = (Pathfinder){bots_create(status->level, 0), status->level_serial,
                                       status->round_serial};
        }
        audience->bearings[audience->seats[i]] =
            bots_bearing(pathfinder->maps, status->zone, audience->seats[i]);
    }
}

void pathfinder_free(Pathfinder *pathfinder)
{
    bots_destroy(pathfinder->maps);
    pathfinder->maps = NULL;
}
