/* A game's sockets: listening and advertising as a host, and dialling as a client. */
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

void game_join(Game *game, const char *address, int default_port, const Party *party,
               const char *code)
{
    *game =
        (Game){.dial = dial_start(address, default_port), .party = *party, .level_index = NO_LEVEL};
    utf8_copy_printable(game->code, sizeof game->code, code);
}

bool game_is_on_lan(const Game *game)
{
    return game->listener || game->dial || (game->match && !game_status(game)->is_host);
}

void game_serve_lan(Game *game)
{
    for (Link *link; (link = listener_accept(game->listener));) {
        match_accept(game->match, link);
    }
    const MatchStatus *status = game_status(game);
    const Lobby *lobby = &status->lobby;
    const int own_seat = lobby_first_seat(lobby, HOST_MACHINE);
    Advert advert = {
        PROTOCOL_VERSION, SIMULATION_VERSION,
        game->port,       lobby_count(lobby, SEAT_PERSON) + lobby_count(lobby, SEAT_AWAY),
        MAX_SEATS,        .needs_code = lobby->needs_code};
    utf8_copy_printable(advert.host_name, sizeof advert.host_name,
                        own_seat == NO_SEAT ? "Open game" : lobby->seats[own_seat].name);
    utf8_copy_printable(advert.zone, sizeof advert.zone,
                        status->level ? status->level->info.name : "");
    beacon_answer(game->beacon, &advert);
}

void game_poll_dial(Game *game)
{
    /* The same for as long as the program runs, so that a host knows this machine again. */
    static uint64_t token;
    Link *link = NULL;
    const DialState state = dial_poll(game->dial, &link, &game->failure);
    if (state == DIAL_CONNECTED) {
        token = token ? token : fresh_seed();
        game->match = match_join(link, &game->party, game->code, token);
    }
    if (state != DIAL_WAITING) {
        game->failed = state != DIAL_CONNECTED;
        dial_close(game->dial);
        game->dial = NULL;
    }
}
