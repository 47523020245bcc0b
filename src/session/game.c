#include "session/game.h"

#include <SDL.h>

#include "game/modes/modes.h"
#include "net/lineup.h"
#include "platform/process.h"
#include "session/game_internal.h"

enum {
    SHORT_SEEDS = 1000000
};

uint64_t fresh_seed(void)
{
    Rng rng = rng_seeded(SDL_GetPerformanceCounter() ^ process_id() << 40);
    const uint64_t high = rng_next(&rng);
    return high << 32 | rng_next(&rng);
}

uint64_t fresh_arena_seed(void)
{
    return fresh_seed() % SHORT_SEEDS;
}

void game_host(Game *game, LevelLibrary *library, const Party *party)
{
    *game = (Game){.match = match_host(), .library = library, .level_index = NO_LEVEL};
    game->arena_seed = fresh_arena_seed();
    game_set_party(game, party);
}

void game_close(Game *game)
{
    game_uncover_loading(game);
    match_destroy(game->match);
    dial_close(game->dial);
    listener_close(game->listener);
    beacon_close(game->beacon);
    reading_free(&game->reading);
    *game = (Game){0};
}

const MatchStatus *game_status(const Game *game)
{
    return game->match ? match_status(game->match) : NULL;
}

const Error *game_has_ended(const Game *game)
{
    const MatchStatus *status = game_status(game);
    if (status && status->ended && !game_is_reconnecting(game)) {
        return &status->end_reason;
    }
    return game->failed ? &game->failure : NULL;
}

bool game_match_is_over(const Game *game)
{
    const MatchStatus *status = game_status(game);
    return status && status->scene && status->scene->phase == PHASE_OVER &&
           !status->scene->more_rounds;
}

void game_set_party(Game *game, const Party *party)
{
    game->party = *party;
    if (game->match) {
        match_set_party(game->match, party);
    }
}

void game_set_mode(Game *game, Mode mode)
{
    const Rules *old = &game_status(game)->lobby.rules;
    Rules rules = rules_default(mode);
    rules.teams = old->teams && !MODES[mode].cooperative;
    rules.seed = old->seed;
    memcpy(rules.ships, old->ships, sizeof rules.ships);
    memcpy(rules.sides, old->sides, sizeof rules.sides);
    memcpy(rules.variants, old->variants, sizeof rules.variants);
    match_set_rules(game->match, &rules);
}

/* A lobby refuses to start with an empty team, but a rematch or a server has nobody to ask. */
static void fill_empty_team(Game *game)
{
    const Lobby *lobby = &game_status(game)->lobby;
    SeatChoices teams;
    if (lineup_empty_team(lobby) != NO_SEAT && lobby_seats_taken(lobby) >= TEAM_COUNT) {
        lineup_balance(lobby, teams);
        match_set_teams(game->match, teams);
    }
}

void game_start(Game *game)
{
    fill_empty_team(game);
    if (game_status(game)->lobby.stage == STAGE_LOBBY || game_match_is_over(game)) {
        game_renew_arena(game);
    }
    game->arena_played = true;
    const Rules rules = lobby_rules(&game_status(game)->lobby);
    Rules later = game_status(game)->lobby.rules;
    Rng rng = rng_seeded(~rules.seed);
    later.seed = rng_next(&rng);
    match_start(game->match, &rules);
    match_set_rules(game->match, &later);
}

static void tick_host(Game *game)
{
    if (game->listener) {
        game_serve_lan(game);
    }
    if (game_status(game)->lobby.stage == STAGE_LOBBY) {
        game_renew_arena(game);
    }
    hot_reload_tick(game);
    cup_rotation_tick(game);
}

void game_tick(Game *game, const Input inputs[MAX_LOCAL_PLAYERS])
{
    static const Input NO_INPUTS[MAX_LOCAL_PLAYERS];
    game_dial_tick(game);
    if (!game->match) {
        return;
    }
    game_cover_loading(game);
    if (game_status(game)->is_host) {
        tick_host(game);
    }
    match_tick(game->match, inputs ? inputs : NO_INPUTS);
    for (Error notice; match_take_notice(game->match, &notice);) {
        diagnostics_warn(&game->news, (Origin){0}, "%s", notice.text);
    }
}
