#include "session/game.h"

#include <SDL.h>
#include <unistd.h>

#include "base/utf8.h"
#include "game/modes/cup.h"
#include "game/modes/modes.h"

enum {
    WATCH_TICKS = 10,
    BETWEEN_ROUNDS_TICKS = SECONDS(1.2),
    LEVEL_KINDS = LEVEL_MIXED + 1,
};

static const char USUAL_LEVEL[] = "maw";

uint64_t fresh_seed(void)
{
    Rng rng = rng_seeded(SDL_GetPerformanceCounter() ^ (uint64_t)getpid() << 40);
    const uint64_t high = rng_next(&rng);
    return high << 32 | rng_next(&rng);
}

void game_host(Game *game, LevelLibrary *library, const Party *party)
{
    *game = (Game){.match = match_host(), .library = library, .level_index = NO_LEVEL};
    game_set_party(game, party);
}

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

void game_close(Game *game)
{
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
    if (status && status->ended) {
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

bool game_is_on_lan(const Game *game)
{
    return game->listener || game->dial || (game->match && !game_status(game)->is_host);
}

void game_set_party(Game *game, const Party *party)
{
    game->party = *party;
    if (game->match) {
        match_set_party(game->match, party);
    }
}

/* Keeps the reading even of a failure, so that the files that broke are the ones watched. */
static bool load(Game *game, int index, bool keep_failure, Error *error)
{
    Level level;
    Reading reading = {0};
    const bool loaded = level_library_load(game->library, index, &level, &reading);
    *error = reading.diagnostics.error;
    if (!loaded && !keep_failure) {
        reading_free(&reading);
        return false;
    }
    reading_free(&game->reading);
    game->reading = reading;
    game->loaded_stamp = reading_stamp(&reading);
    game->level_index = index;
    game->level_broken = !loaded;
    if (loaded) {
        match_set_level(game->match, &level);
    }
    return loaded;
}

bool game_load_level(Game *game, int index, Error *error)
{
    return load(game, index, false, error);
}

/* The first level that the search finds and that is not broken. False if there is none. */
static bool load_next(Game *game, LevelSearch search)
{
    Error error;
    for (int index; (index = level_library_next(game->library, search, &game->news)) != NO_LEVEL;) {
        if (game_load_level(game, index, &error)) {
            return true;
        }
        diagnostics_warn(&game->news, (Origin){0}, "%s", error.text);
    }
    return false;
}

bool game_turn_level(Game *game, Mode mode, int step)
{
    return load_next(game, (LevelSearch){game->level_index, step, mode, ANY_KIND});
}

bool game_load_usual_level(Game *game, Mode mode, Error *error)
{
    const int usual = catalogue_find(&game->library->catalogue, USUAL_LEVEL);
    const bool suits =
        usual != NO_LEVEL && level_library_offers(game->library, usual, mode, &game->news);
    return load_next(game, (LevelSearch){suits ? usual - 1 : NO_LEVEL, 1, mode, ANY_KIND}) ||
           FAIL(error, "data/zones has no zone to play %s in", mode_name(mode));
}

void game_set_mode(Game *game, Mode mode)
{
    const Rules *old = &game_status(game)->lobby.rules;
    Rules rules = rules_default(mode);
    rules.teams = old->teams && !MODES[mode].cooperative;
    rules.seed = old->seed;
    match_set_rules(game->match, &rules);
}

void game_start(Game *game)
{
    const Rules rules = game_status(game)->lobby.rules;
    Rules later = rules;
    Rng rng = rng_seeded(~rules.seed);
    later.seed = rng_next(&rng);
    match_start(game->match, &rules);
    match_set_rules(game->match, &later);
}

/* Waits for the files to stop changing, so that a save is not read halfway. */
static void watch_files(Game *game)
{
    const Hash stamp = reading_stamp(&game->reading);
    const bool settled = stamp == game->last_stamp;
    game->last_stamp = stamp;
    if (stamp == game->loaded_stamp || !settled) {
        return;
    }
    const MatchStatus *status = game_status(game);
    const bool playing = status->scene && status->lobby.stage != STAGE_LOBBY;
    const Rules rules = playing ? status->scene->rules : status->lobby.rules;
    Error error;
    if (load(game, game->level_index, true, &error)) {
        game->news = game->reading.diagnostics;
        diagnostics_warn(&game->news, (Origin){0}, "Reloaded %s", status->level->info.name);
        if (playing) {
            game->reloads++;
            match_start(game->match, &rules);
        }
    }
}

/* Air, foot and mixed levels take turns. Those of a kind come in order, from where the seed says,
 * so that none comes twice before all have been played. */
static void next_round(Game *game, const Rules *rules)
{
    Rng rng = rng_seeded(rules->seed);
    for (int kind = 0; kind < LEVEL_KINDS && rules->carried.rounds == 1; kind++) {
        game->cup_places[kind] = (int)(rng_next(&rng) % (unsigned)game->library->catalogue.count);
    }
    const int played = (int)game_status(game)->level->kind;
    game->cup_places[played] = game->level_index;
    for (int turn = 1; turn <= LEVEL_KINDS; turn++) {
        const int kind = (played + turn) % LEVEL_KINDS;
        if (load_next(game, (LevelSearch){game->cup_places[kind], 1, rules->mode, kind})) {
            break;
        }
    }
    match_start(game->match, rules);
}

static void serve_lan(Game *game)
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

static void tick_host(Game *game)
{
    if (game->listener) {
        serve_lan(game);
    } else if (game->watches_files && ++game->ticks_watched % WATCH_TICKS == 0) {
        watch_files(game);
    }
    const Scene *scene = game_status(game)->scene;
    Rules next;
    game->ticks_over = scene && scene->phase == PHASE_OVER ? game->ticks_over + 1 : 0;
    if (scene && game->ticks_over >= BETWEEN_ROUNDS_TICKS && cup_next_round(scene, &next)) {
        next_round(game, &next);
    }
}

static void poll_dial(Game *game)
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
        game->failed = state == DIAL_FAILED;
        dial_close(game->dial);
        game->dial = NULL;
    }
}

void game_tick(Game *game, const Input inputs[MAX_LOCAL_PLAYERS])
{
    static const Input NO_INPUTS[MAX_LOCAL_PLAYERS];
    if (game->dial) {
        poll_dial(game);
    }
    if (!game->match) {
        return;
    }
    if (game_status(game)->is_host) {
        tick_host(game);
    }
    match_tick(game->match, inputs ? inputs : NO_INPUTS);
    for (Error notice; match_take_notice(game->match, &notice);) {
        diagnostics_warn(&game->news, (Origin){0}, "%s", notice.text);
    }
}
