/* A client's connection: dialling a host, and dialling it again after a drop. */
#include "base/utf8.h"
#include "session/game_internal.h"
#include "session/identity.h"

enum {
    REDIAL_TICKS = SECONDS(1),
    MOST_REFUSALS = 3, /* the machine answers, so its game has gone */
};

void game_join(Game *game, Destination destination, const Party *party)
{
    *game = (Game){.dial = dial_start(destination.address, destination.default_port),
                   .party = *party,
                   .library = destination.library,
                   .identity = identity_load(destination.settings_folder),
                   .port = destination.default_port,
                   .level_index = NO_LEVEL};
    utf8_copy_printable(game->address, sizeof game->address, destination.address);
    utf8_copy_printable(game->code, sizeof game->code, destination.code);
}

bool game_is_reconnecting(const Game *game)
{
    const MatchStatus *status = game_status(game);
    return status && (status->dropped || status->rejoining) &&
           game->dropped_ticks < RECONNECT_TICKS && game->refusals < MOST_REFUSALS;
}

static void take_link(Game *game, Link *link)
{
    if (game->match) {
        match_rejoin(game->match, link, &game->party, game->code, game->identity);
    } else {
        game->match = match_join(link, &game->party, game->code, game->identity);
    }
}

static void poll_dial(Game *game)
{
    Link *link = NULL;
    const DialState state = dial_poll(game->dial, &link, &game->failure);
    if (state == DIAL_WAITING) {
        return;
    }
    if (state == DIAL_CONNECTED) {
        take_link(game, link);
    }
    game->failed = !game->match;
    game->refusals += state == DIAL_REFUSED;
    dial_close(game->dial);
    game->dial = NULL;
}

void game_dial_tick(Game *game)
{
    const MatchStatus *status = game_status(game);
    if (status && status->rejoining) {
        game->dropped_ticks++;
    } else if (game_is_reconnecting(game)) {
        if (game->dropped_ticks++ % REDIAL_TICKS == 0 && !game->dial) {
            game->dial = dial_start(game->address, game->port);
        }
    } else if (status && !status->ended) {
        game->dropped_ticks = game->refusals = 0;
    }
    if (game->dial) {
        poll_dial(game);
    }
}
