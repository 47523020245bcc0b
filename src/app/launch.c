#include "app/launch.h"

#include "base/utf8.h"
#include "game/modes/modes.h"
#include "net/lineup.h"
#include "platform/storage/folders.h"

Party launch_party(const Options *options, int count)
{
    Party party = {.ready = true};
    for (int member = 0; member < count; member++) {
        party.members[member].present = true;
    }
    utf8_copy_printable(party.members[0].name, PLAYER_NAME_SIZE,
                        options->name ? options->name : "");
    return party;
}

/* `name` is what an error calls it. */
static bool load_for_mode(Game *game, int index, Mode mode, const char *name, Error *error)
{
    if (!game_load_level(game, index, error)) {
        return false;
    }
    game->news = game->reading.diagnostics;
    const char *lack = level_lacks(game_status(game)->level, mode);
    return !lack || FAIL_AT(error, ((Origin){name, 0}), "%s", lack);
}

/* Every zone of a list is tried now, so that a bad one is not found in the middle of an evening.
 * The first settles the mode, and is loaded again at the end. */
static bool load_level(Game *game, const Options *options, Error *error)
{
    const uint64_t arena_seed = options->seed_given ? options->rules.seed : game->arena_seed;
    Mode mode = options->rules.mode;
    Playlist playlist;
    game->arena_seed = arena_seed;
    if (!options->zone) {
        return game_load_usual_level(game, mode, error);
    }
    if (!playlist_parse(&playlist, game->library, options->zone, error)) {
        return false;
    }
    const int loads = playlist.count > 1 ? playlist.count + 1 : 1;
    for (int load = 0; load < loads; load++) {
        int *index = &playlist.levels[load % playlist.count];
        *index = *index == RANDOM_LEVEL && mode == MODE_HEIST ? RANDOM_MIXED_LEVEL : *index;
        const Path stem = path_stem(level_library_path(game->library, *index));
        game->arena_seed = arena_seed;
        if (!load_for_mode(game, *index, mode, loads > 1 ? stem.text : options->zone, error)) {
            return false;
        }
        if (load == 0 && !options->mode_given) {
            mode = level_usual_mode(game_status(game)->level);
        }
    }
    playlist.vetted = true;
    game->playlist = playlist;
    return true;
}

/* Goals that are given replace the usual ones, so that `--lives 3` is not cut short at ten kills,
 * nor `--ticks 36000` by either. A cup and a raid are defined by theirs, and keep them. */
Rules launch_rules(const Options *options, const Level *level)
{
    Rules rules = options->rules;
    if (!options->mode_given) {
        rules.mode = level_usual_mode(level);
    }
    const ModeInfo *mode = &MODES[rules.mode];
    const bool given =
        rules.score > 0 || rules.lives > 0 || rules.seconds > 0 || rules.tick_limit > 0;
    Rules usual =
        given && !mode->in_rounds && !mode->cooperative ? (Rules){0} : rules_default(rules.mode);
    rules_set_difficulty(&usual, rules.difficulty);
    rules.score = rules.score == NOT_GIVEN ? usual.score : rules.score;
    rules.lives = rules.lives == NOT_GIVEN ? usual.lives : rules.lives;
    rules.seconds = rules.seconds == NOT_GIVEN ? usual.seconds : rules.seconds;
    rules.seed = options->seed_given ? rules.seed : fresh_seed();
    return rules;
}

/* One trainee, unless more people were asked for, and a bot to spar with if nobody else will. */
static void seat_for_course(Game *game, const Options *options)
{
    if (!options->players_given) {
        game_set_party(game, &(Party){.members = {game->party.members[0]}, .ready = true});
    }
    if (lobby_seats_taken(&game_status(game)->lobby) == 1) {
        match_add_bot(game->match, SKILL_EASY);
    }
}

bool launch_game(Game *game, LevelLibrary *library, const Options *options, const Party *party,
                 Error *error)
{
    const char *code = options->code ? options->code : "";
    if (options->join) {
        const Path folder = folders_settings(options->config_dir);
        game_join(game, (Destination){options->join, options->port, code, folder.text, library},
                  party);
        return true;
    }
    game_host(game, library, party);
    if (!load_level(game, options, error)) {
        return false;
    }
    const Rules rules = launch_rules(options, game_status(game)->level);
    match_set_rules(game->match, &rules);
    for (int bot = 0; bot < options->bots; bot++) {
        match_add_bot(game->match, options->skills[bot]);
    }
    if (MODES[rules.mode].is_course) {
        seat_for_course(game, options);
    }
    if (options->host) {
        return game_open_lan(game, options->port, code, error);
    }
    game_start(game);
    return true;
}

bool launch_is_due(const Game *game, const Options *options)
{
    const Lobby *lobby = &game_status(game)->lobby;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Seat *taken = &lobby->seats[seat];
        if (options->wait_for == NOT_GIVEN && taken->kind == SEAT_PERSON && !taken->ready) {
            return false;
        }
    }
    const bool one_sided =
        options->rules.sides[0] != NOT_CHOSEN && lineup_empty_team(lobby) != NO_SEAT;
    return !one_sided && lobby->client_count >= options->wait_for &&
           lobby_count(lobby, SEAT_PERSON) + lobby_count(lobby, SEAT_BOT) > 0;
}

bool launch_is_spent(const Game *game, const Options *options)
{
    const MatchStatus *status = game_status(game);
    const Scene *scene = status ? status->scene : NULL;
    if (!scene) {
        return false;
    }
    const int own_limit = options->rules.tick_limit;
    if (game_match_is_over(game)) {
        return scene->rules.tick_limit > 0 || own_limit > 0;
    }
    /* With the same limit as the host's, wait for the host's own last frame. */
    return own_limit > 0 && own_limit != scene->rules.tick_limit && status->zone &&
           scene->rules.carried.ticks + status->zone->tick >= own_limit;
}
