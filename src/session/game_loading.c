/* Keeps a LAN game going while this machine is busy with a level. */
#include "platform/stand_in.h"
#include "session/game_internal.h"

enum {
    KEEP_ALIVE_MS = 100
};

static void keep_alive_during(Chore work, Chore meanwhile)
{
    stand_in_during(work, meanwhile, KEEP_ALIVE_MS);
}

/* A host's match never drops its level or its scene by itself, so whoever is loading may hold them.
 * A client's may, and so is only kept alive. The rest of game_tick() would load levels too, and has
 * to wait. */
static void serve_while_loading(void *data)
{
    static const Input NO_INPUTS[MAX_LOCAL_PLAYERS];
    Game *game = data;
    for (int due = pacer_advance(&game->loading_pacer, clock_now(), TICKS_PER_SECOND); due > 0;
         due--) {
        if (game->listener) {
            game_serve_lan(game);
            match_tick(game->match, NO_INPUTS);
        } else {
            match_keep_alive(game->match);
        }
    }
}

void game_cover_loading(Game *game)
{
    if (game_is_on_lan(game)) {
        match_set_overlap(game->match, keep_alive_during);
    }
    if (game_is_on_lan(game) && game->library) {
        game->loading_pacer = (Pacer){.last_time = clock_now()};
        game->library->while_loading = (Chore){serve_while_loading, game};
    }
}

void game_uncover_loading(Game *game)
{
    if (game->library && game->library->while_loading.data == game) {
        game->library->while_loading = (Chore){0};
    }
}
