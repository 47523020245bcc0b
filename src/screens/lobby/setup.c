#include "screens/lobby/setup.h"

#include "app/players.h"
#include "base/letter_case.h"
#include "base/utf8.h"
#include "game/modes/modes.h"
#include "net/lineup.h"
#include "screens/lobby/fleet.h"
#include "screens/lobby/lobby.h"
#include "screens/screens.h"

static Setup *setup_of(App *app)
{
    return &lobby_screen(app)->setup;
}

static const Lobby *lobby_of(const App *app)
{
    return &game_status(&app->played.game)->lobby;
}

static Rules last_rules(const Settings *settings)
{
    Rules rules = rules_default(DEFAULT_MODE);
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        if (!MODES[mode].is_course && equal_ignoring_case(settings->last_mode, mode_name(mode))) {
            rules = (Rules){mode, .score = settings->last_score, settings->last_lives,
                            settings->last_seconds};
        }
    }
    rules = rules_valid(&rules) ? rules : rules_default(rules.mode);
    for (Fleet fleet = 0; fleet < FLEET_COUNT; fleet++) {
        if (equal_ignoring_case(settings->last_ships, fleet_name(fleet))) {
            fleet_deal(fleet, &rules);
        }
    }
    rules.seed = fresh_seed();
    return rules;
}

Rules setup_opening_rules(const App *app)
{
    const Options *options = app->options;
    Rules rules = last_rules(&app->settings);
    if (options->ships_given) {
        memcpy(rules.ships, options->rules.ships, sizeof rules.ships);
    }
    rules.teams = options->rules.teams;
    rules.difficulty = options->rules.difficulty;
    memcpy(rules.sides, options->rules.sides, sizeof rules.sides);
    memcpy(rules.variants, options->rules.variants, sizeof rules.variants);
    return rules;
}

bool setup_has_room(const Lobby *lobby)
{
    return lobby_seats_taken(lobby) < MODES[lobby->rules.mode].most_seats;
}

static int last_bot(const Lobby *lobby)
{
    int seat = MAX_SEATS - 1;
    while (seat != NO_SEAT && lobby->seats[seat].kind != SEAT_BOT) {
        seat--;
    }
    return seat;
}

Skill setup_bot_skill(const App *app)
{
    return app->options->skills_given ? app->options->skills[0] : (Skill)app->settings.last_skill;
}

/* As many as the mode has seats for. */
static void unbench_bots(App *app)
{
    Setup *setup = setup_of(app);
    for (; setup->benched_bots > 0 && setup_has_room(lobby_of(app)); setup->benched_bots--) {
        match_add_bot(app->played.game.match, setup_bot_skill(app));
    }
}

static void bench_bots(App *app, int seats)
{
    for (int seat; (seat = last_bot(lobby_of(app))) != NO_SEAT &&
                   (seat >= seats || lobby_seats_taken(lobby_of(app)) > seats);) {
        match_kick(app->played.game.match, seat);
        setup_of(app)->benched_bots++;
    }
}

static bool load_last_zones(App *app)
{
    const Settings *settings = &app->settings;
    Playlist zones = {.any = settings->last_any_zone};
    Error gone;
    return (zones.any || (settings->last_zone[0] &&
                          playlist_parse(&zones, app->library, settings->last_zone, &gone))) &&
           setup_choose_zones(app, zones);
}

static void suggest_mission(App *app)
{
    if (lobby_of(app)->rules.mode == MODE_RAID) {
        campaign_suggest_mission(app);
    }
}

static bool needs_rival(Mode mode)
{
    return !MODES[mode].cooperative && !MODES[mode].is_race;
}

bool setup_begin(App *app, const Rules *rules, Error *error)
{
    Game *game = &app->played.game;
    *setup_of(app) = (Setup){.suggests_score = rules->score == MODES[rules->mode].score &&
                                               !app->settings.last_own_score};
    match_set_rules(game->match, rules);
    if (!load_last_zones(app) && !game_load_first_level(game, rules->mode, error)) {
        return false;
    }
    if (game->level_index < app->library->shipped_count) {
        suggest_mission(app);
    }
    setup_of(app)->benched_bots = needs_rival(rules->mode) ? app->settings.last_bots : 0;
    unbench_bots(app);
    return true;
}

void setup_tick(App *app)
{
    if (setup_of(app)->suggests_score) {
        Rules rules = lobby_of(app)->rules;
        rules.score = lineup_suggested_score(lobby_of(app));
        match_set_rules(app->played.game.match, &rules);
    }
}

static int count_present(const Party *party)
{
    int count = 0;
    for (int member = 0; member < MAX_LOCAL_PLAYERS; member++) {
        count += party->members[member].present;
    }
    return count;
}

static void add_bot_like(App *app, const Seat *bot)
{
    Match *match = app->played.game.match;
    if (setup_has_room(lobby_of(app)) && match_add_bot(match, bot->skill)) {
        match_set_bot_card(match, last_bot(lobby_of(app)), bot->card);
    }
}

void setup_send_party(App *app)
{
    Game *game = &app->played.game;
    const Party party = players_party(app, game->party.ready);
    if (party_equal(&party, &game->party)) {
        return;
    }
    /* Otherwise the second player would be "Player 5", behind three bots. */
    const bool reseats =
        game_status(game)->is_host && count_present(&party) > count_present(&game->party);
    const Lobby before = *lobby_of(app);
    for (int seat = 0; seat < MAX_SEATS && reseats; seat++) {
        if (before.seats[seat].kind == SEAT_BOT) {
            match_kick(game->match, seat);
        }
    }
    game_set_party(game, &party);
    for (int seat = 0; seat < MAX_SEATS && reseats; seat++) {
        if (before.seats[seat].kind == SEAT_BOT) {
            add_bot_like(app, &before.seats[seat]);
        }
    }
}

Playlist setup_zones(const App *app)
{
    const Game *game = &app->played.game;
    return playlist_moves_on(&game->playlist) ? game->playlist : playlist_of(game->level_index);
}

bool setup_choose_zones(App *app, Playlist zones)
{
    const bool loaded = game_load_playlist(&app->played.game, zones, lobby_of(app)->rules.mode);
    if (loaded) {
        setup_of(app)->chosen_zones = zones;
    }
    return loaded;
}

static bool load_zones_for(App *app, Mode mode)
{
    Game *game = &app->played.game;
    const Setup *setup = setup_of(app);
    Error no_level;
    return game_load_playlist(game, setup->chosen_zones, mode) ||
           game_load_playlist(game, setup->modes[mode].zones, mode) ||
           game_level_offers(game, mode) || game_load_usual_level(game, mode, &no_level);
}

static ModeMemory first_visit(Mode mode, Difficulty difficulty)
{
    Rules usual = rules_default(mode);
    rules_set_difficulty(&usual, difficulty);
    return (ModeMemory){.score = usual.score, usual.lives, usual.seconds, .suggests_score = true};
}

bool setup_choose_mode(App *app, Mode mode)
{
    Setup *setup = setup_of(app);
    Rules rules = lobby_of(app)->rules;
    if (mode == rules.mode) {
        return true;
    }
    setup->modes[rules.mode] = (ModeMemory){true,        setup_zones(app), rules.score,
                                            rules.lives, rules.seconds,    setup->suggests_score};
    if (!load_zones_for(app, mode)) {
        return false;
    }
    const ModeMemory memory =
        setup->modes[mode].visited ? setup->modes[mode] : first_visit(mode, rules.difficulty);
    rules.mode = mode;
    rules.score = memory.score;
    rules.lives = memory.lives;
    rules.seconds = memory.seconds;
    setup->suggests_score = memory.suggests_score;
    bench_bots(app, MODES[mode].most_seats);
    match_set_rules(app->played.game.match, &rules);
    unbench_bots(app);
    if (!memory.visited) {
        suggest_mission(app);
    }
    return true;
}

/* Only what the player asked for is remembered, and not the bot that a lone player is given. */
static void remember_bots(App *app)
{
    setup_of(app)->benched_bots = 0;
    app->settings.last_bots = lobby_count(lobby_of(app), SEAT_BOT);
    app_save_settings(app);
}

static void set_people_against_bots(App *app)
{
    SeatChoices teams;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        teams[seat] = lobby_of(app)->seats[seat].kind == SEAT_BOT ? 2 : 1;
    }
    match_set_teams(app->played.game.match, teams);
}

void setup_add_bot(App *app)
{
    const bool against_bots = setup_team_plan(lobby_of(app)) == TEAMS_PEOPLE_AGAINST_BOTS &&
                              lobby_seats_taken(lobby_of(app)) > TEAM_COUNT;
    if (setup_has_room(lobby_of(app))) {
        match_add_bot(app->played.game.match, setup_bot_skill(app));
        remember_bots(app);
    }
    if (against_bots) {
        set_people_against_bots(app);
    }
}

void setup_remove_bot(App *app, int seat)
{
    match_kick(app->played.game.match, seat == NO_SEAT ? last_bot(lobby_of(app)) : seat);
    remember_bots(app);
}

void setup_set_bot_skill(App *app, int seat, Skill skill)
{
    match_set_bot_skill(app->played.game.match, seat, skill);
    app->settings.last_skill = (int)skill;
}

TeamPlan setup_team_plan(const Lobby *lobby)
{
    const Rules rules = lobby_rules(lobby);
    const int bot = last_bot(lobby);
    bool apart = bot != NO_SEAT && lobby_count(lobby, SEAT_PERSON) > 0;
    for (int seat = 0; seat < MAX_SEATS && apart; seat++) {
        const SeatKind kind = lobby->seats[seat].kind;
        apart = kind == SEAT_EMPTY || rules_allied(&rules, seat, bot) == (kind == SEAT_BOT);
    }
    if (!rules.teams) {
        return TEAMS_OFF;
    }
    return apart ? TEAMS_PEOPLE_AGAINST_BOTS : TEAMS_MIXED;
}

void setup_next_team_plan(App *app)
{
    Match *match = app->played.game.match;
    const Lobby *lobby = lobby_of(app);
    const int people = lobby_count(lobby, SEAT_PERSON);
    const bool can_face_bots = people > 0 && (setup_has_room(lobby) || last_bot(lobby) != NO_SEAT);
    const TeamPlan plan = setup_team_plan(lobby);
    Rules rules = lobby->rules;
    if (plan == TEAMS_MIXED && can_face_bots) {
        const int wanted = last_bot(lobby) == NO_SEAT ? people : 0;
        while (lobby_count(lobby, SEAT_BOT) < wanted && setup_has_room(lobby)) {
            match_add_bot(match, setup_bot_skill(app));
        }
        set_people_against_bots(app);
        return;
    }
    rules.teams = plan == TEAMS_OFF;
    if (plan != TEAMS_OFF) {
        memset(rules.sides, NOT_CHOSEN, sizeof rules.sides);
        match_set_teams(match, rules.sides);
    }
    match_set_rules(match, &rules);
}

bool lobby_lacks_players(const Game *game)
{
    const Lobby *lobby = &game_status(game)->lobby;
    const int seated = lobby_seats_taken(lobby);
    /* Nobody wants a fight with no rival, unless one may yet join over the LAN. */
    return seated < (needs_rival(lobby->rules.mode) ? 2 : 1) && !game_is_on_lan(game);
}

const char *setup_obstacle(const Game *game)
{
    static const char *const EMPTY[TEAM_COUNT] = {
        "Nobody is on the blue team. Change sides, add a bot, or choose BALANCE.",
        "Nobody is on the orange team. Change sides, add a bot, or choose BALANCE."};
    const int team = lineup_empty_team(&game_status(game)->lobby);
    return team == NO_SEAT || !game_status(game)->is_host || lobby_lacks_players(game)
               ? NULL
               : EMPTY[team];
}

void lobby_start(Game *game)
{
    while (lobby_lacks_players(game)) {
        match_add_bot(game->match, SKILL_EASY);
    }
    game_start(game);
}

void setup_start(App *app)
{
    Settings *settings = &app->settings;
    const Rules *rules = &lobby_of(app)->rules;
    const Playlist zones = setup_zones(app);
    const Fleet fleet = fleet_of(rules);
    utf8_copy_printable(settings->last_zone, sizeof settings->last_zone,
                        playlist_text(&zones, app->library).text);
    utf8_copy_printable(settings->last_mode, sizeof settings->last_mode, mode_name(rules->mode));
    if (fleet != FLEET_CUSTOM) {
        utf8_copy_printable(settings->last_ships, sizeof settings->last_ships, fleet_name(fleet));
    }
    settings->last_any_zone = zones.any;
    settings->last_own_score = !setup_of(app)->suggests_score;
    settings->last_score = settings->last_own_score ? rules->score : MODES[rules->mode].score;
    settings->last_lives = rules->lives;
    settings->last_seconds = rules->seconds;
    app_save_settings(app);
    lobby_start(&app->played.game);
}
