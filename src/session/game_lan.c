/* A host's sockets: listening and advertising. */
#include "base/utf8.h"
#include "net/version.h"
#include "session/game_internal.h"

bool game_open_lan(Game *game, int port, const char *code, Error *error)
{
    game->listener = listener_open(port, error);
    if (game->listener) {
        game->port = port;
        game->beacon = beacon_open();
        game_set_code(game, code);
    }
    return game->listener;
}

void game_set_code(Game *game, const char *code)
{
    utf8_copy_printable(game->code, sizeof game->code, code);
    match_open(game->match, game->code);
}

bool game_is_on_lan(const Game *game)
{
    return game->listener || game->dial || (game->match && !game_status(game)->is_host);
}

const char *game_name(const Game *game)
{
    const char *seated = lobby_machine_name(&game_status(game)->lobby, HOST_MACHINE);
    const char *name = seated[0] ? seated : game->party.members[0].name;
    return name[0] ? name : "Open game";
}

void game_serve_lan(Game *game)
{
    for (Link *link; (link = listener_accept(game->listener));) {
        match_accept(game->match, link);
    }
    const MatchStatus *status = game_status(game);
    const Lobby *lobby = &status->lobby;
    Advert advert = {
        PROTOCOL_VERSION, SIMULATION_VERSION,
        game->port,       lobby_count(lobby, SEAT_PERSON) + lobby_count(lobby, SEAT_AWAY),
        MAX_SEATS,        .needs_code = lobby->needs_code};
    utf8_copy_printable(advert.host_name, sizeof advert.host_name, game_name(game));
    utf8_copy_printable(advert.zone, sizeof advert.zone,
                        status->level ? status->level->info.name : "");
    beacon_answer(game->beacon, &advert);
}
