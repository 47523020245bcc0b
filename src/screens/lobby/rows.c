#include "base/utf8.h"
#include "game/modes/modes.h"
#include "screens/lan/lan.h"
#include "screens/lobby/fleet.h"
#include "screens/lobby/lobby.h"
#include "screens/screens.h"

enum {
    ROW_START,
    ROW_MODE,
    ROW_LEVEL,
    ROW_BOTS,
    ROW_SKILL,
    ROW_TEAMS,
    ROW_SCORE,
    ROW_LIVES,
    ROW_TIME,
    ROW_SHIPS,
    ROW_CAMERA,
    ROW_CODE,
    ROW_KICK,
    ROW_LEAVE
};

/* What each goal steps through; 0 turns it off. */
enum {
    GOAL_STEPS = 12
};
static const int SCORES[GOAL_STEPS] = {0, 1, 2, 3, 5, 7, 10, 15, 20, 25, 30, 50};
static const int LIVES[GOAL_STEPS] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 15, 20};
static const int TIMES[GOAL_STEPS] = {0, 30, 45, 60, 120, 180, 300, 480, 600, 900, 1200, 1800};

static void add_word(Menu *menu, int id, const char *label, const char *word)
{
    menu_add_value(menu, id, label, "%c%s", SDL_toupper((unsigned char)word[0]), word + 1);
}

static void add_goals(Menu *menu, const Rules *rules)
{
    const ModeInfo *mode = &MODES[rules->mode];
    if (!mode->cooperative) {
        add_word(menu, ROW_TEAMS, "TEAMS", rules->teams ? "on" : "off");
        menu_add_value(menu, ROW_SCORE, mode->in_rounds ? "ROUNDS TO WIN" : "SCORE TO WIN",
                       rules->score > 0 ? "%d" : "Off", rules->score);
    }
    if (!mode->in_rounds) {
        menu_add_value(menu, ROW_LIVES, "LIVES", rules->lives > 0 ? "%d" : "Endless", rules->lives);
    }
    add_word(menu, ROW_TIME, mode->in_rounds ? "ROUND TIME" : "TIME",
             rules->seconds > 0 ? clock_text(rules->seconds).text : "off");
}

/* The next seat after `after`, going by `step`, that another machine's player has; or NO_SEAT. */
static int next_guest(const Lobby *lobby, int after, int step)
{
    for (int tried = 0, seat = after; tried < MAX_SEATS; tried++) {
        seat = menu_cycle(seat, step, MAX_SEATS);
        if (seat_has_guest(&lobby->seats[seat])) {
            return seat;
        }
    }
    return NO_SEAT;
}

static int guest_to_kick(App *app)
{
    return next_guest(&game_status(&app->played.game)->lobby, lobby_screen(app)->seat_to_kick - 1,
                      1);
}

static void add_host_rows(Menu *menu, App *app)
{
    const Game *game = &app->played.game;
    const int guest = guest_to_kick(app);
    menu_add_value(menu, ROW_CODE, "JOIN CODE", "%s", game->code[0] ? game->code : "None")
        ->adjustable = false;
    if (guest != NO_SEAT) {
        menu_add_value(menu, ROW_KICK, "KICK", "%s", game_status(game)->lobby.seats[guest].name);
    }
}

/* The panel beside the rows has a random arena's own name. */
static const char *level_label(const Game *game)
{
    const Level *level = game_status(game)->level;
    if (level_is_random(game->level_index)) {
        return random_level_label(game->level_index);
    }
    return level ? level->info.name : "";
}

const Menu *lobby_rows(App *app)
{
    const Game *game = &app->played.game;
    const MatchStatus *status = game_status(game);
    const Lobby *lobby = &status->lobby;
    Menu *menu = menu_begin(app);
    menu_add(menu, ROW_START,
             status->is_host     ? "START"
             : game->party.ready ? "READY: WAITING FOR THE HOST"
                                 : "I AM READY");
    add_word(menu, ROW_MODE, "MODE", mode_name(lobby->rules.mode));
    menu_add_value(menu, ROW_LEVEL, "ZONE", "%s", level_label(game));
    if (status->is_host) {
        menu_add_value(menu, ROW_BOTS, "BOTS", "%d", lobby_count(lobby, SEAT_BOT));
        add_word(menu, ROW_SKILL, "BOT SKILL", skill_name(lobby_screen(app)->skill));
    }
    add_goals(menu, &lobby->rules);
    add_word(menu, ROW_SHIPS, "SHIPS", fleet_name(fleet_of(&lobby->rules)));
    for (int row = 1; row < menu->count; row++) {
        menu->rows[row].fixed = !status->is_host;
    }
    menu_add_value(menu, ROW_CAMERA, "CAMERA", "%s", game_view_split_name(app));
    if (game->listener) {
        add_host_rows(menu, app);
    }
    menu_add(menu, ROW_LEAVE, "LEAVE");
    return menu;
}

const char *lobby_row_summary(const App *app)
{
    const Rules *rules = &game_status(&app->played.game)->lobby.rules;
    return app->cursor == ROW_SHIPS ? fleet_summary(fleet_of(rules)) : MODES[rules->mode].summary;
}

static int step_goal(int value, int step, const int steps[GOAL_STEPS], bool needed)
{
    int index = 0;
    while (index < GOAL_STEPS - 1 && steps[index] < value) {
        index++;
    }
    /* From a value between two steps, the one just found is already the next one up. */
    index -= step > 0 && steps[index] > value;
    do {
        index = menu_cycle(index, step, GOAL_STEPS);
    } while (needed && steps[index] == 0);
    return steps[index];
}

static void change_rule(Game *game, MenuChoice choice)
{
    Rules rules = game_status(game)->lobby.rules;
    const bool cup = MODES[rules.mode].in_rounds;
    if (choice.row == ROW_TEAMS) {
        rules.teams = !rules.teams;
    } else if (choice.row == ROW_SHIPS) {
        const Fleet fleet = fleet_of(&rules);
        fleet_deal(fleet == FLEET_CUSTOM ? SHIP_DART : menu_cycle(fleet, choice.step, FLEET_COUNT),
                   &rules);
    } else if (choice.row == ROW_SCORE) {
        rules.score = step_goal(rules.score, choice.step, SCORES, cup);
    } else if (choice.row == ROW_LIVES) {
        rules.lives = step_goal(rules.lives, choice.step, LIVES, false);
    } else {
        rules.seconds = step_goal(rules.seconds, choice.step, TIMES, cup);
    }
    match_set_rules(game->match, &rules);
}

/* Takes bots away, last first, until at most `most` seats are taken. */
static void trim_bots(Game *game, int most)
{
    const Lobby *lobby = &game_status(game)->lobby;
    for (int seat = MAX_SEATS - 1; seat >= 0; seat--) {
        if (lobby->seats[seat].kind == SEAT_BOT && lobby_seats_taken(lobby) > most) {
            match_kick(game->match, seat);
        }
    }
}

static void change_bots(App *app, MenuChoice choice)
{
    LobbyScreen *screen = lobby_screen(app);
    Game *game = &app->played.game;
    const Lobby *lobby = &game_status(game)->lobby;
    const int taken = lobby_seats_taken(lobby);
    if (choice.row == ROW_SKILL) {
        screen->skill = (Skill)menu_cycle((int)screen->skill, choice.step, SKILL_COUNT);
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            match_set_bot_skill(game->match, seat, screen->skill);
        }
    } else if (choice.step < 0) {
        trim_bots(game, taken - 1);
    } else if (taken < MODES[lobby->rules.mode].most_seats) {
        match_add_bot(game->match, screen->skill);
    } else if (choice.confirmed) {
        trim_bots(game, 0);
    }
}

/* When all are finished, it comes round to where it began. */
static void skip_finished_levels(App *app, Mode mode)
{
    Game *game = &app->played.game;
    const int first = game->level_index;
    for (int tried = 0; tried < app->library->catalogue.count; tried++) {
        if (progress_best_ticks(&app->progress, app_mission(app)) == NOT_FINISHED ||
            !game_turn_level(game, mode, 1) || game->level_index == first) {
            return;
        }
    }
}

static void change_mode(App *app, int step)
{
    Game *game = &app->played.game;
    const MatchStatus *status = game_status(game);
    Mode mode = status->lobby.rules.mode;
    Error no_level;
    do {
        mode = (Mode)menu_cycle((int)mode, step, MODE_COUNT);
    } while (mode != status->lobby.rules.mode &&
             (MODES[mode].is_course ||
              (!game_level_offers(game, mode) && !game_load_usual_level(game, mode, &no_level))));
    game_set_mode(game, mode);
    trim_bots(game, MODES[mode].most_seats);
    if (MODES[mode].keeps_best_times) {
        skip_finished_levels(app, mode);
    }
}

static void start(App *app)
{
    Game *game = &app->played.game;
    const MatchStatus *status = game_status(game);
    Settings *settings = &app->settings;
    if (!status->is_host) {
        Party party = game->party;
        party.ready = !party.ready;
        game_set_party(game, &party);
        return;
    }
    utf8_copy_printable(settings->last_zone, sizeof settings->last_zone,
                        level_library_path(app->library, game->level_index));
    utf8_copy_printable(settings->last_mode, sizeof settings->last_mode,
                        mode_name(status->lobby.rules.mode));
    const Fleet fleet = fleet_of(&status->lobby.rules);
    if (fleet != FLEET_CUSTOM) {
        utf8_copy_printable(settings->last_ships, sizeof settings->last_ships, fleet_name(fleet));
    }
    settings->last_score = status->lobby.rules.score;
    settings->last_lives = status->lobby.rules.lives;
    settings->last_seconds = status->lobby.rules.seconds;
    app_save_settings(app);
    lobby_start(game);
}

static void set_code(App *app, const char *code)
{
    game_set_code(&app->played.game, code);
}

static void kick(App *app, MenuChoice choice)
{
    Game *game = &app->played.game;
    if (choice.confirmed) {
        match_kick(game->match, guest_to_kick(app));
        app->cursor = ROW_CODE; /* so that a second press neither kicks again nor starts */
    } else {
        lobby_screen(app)->seat_to_kick =
            next_guest(&game_status(game)->lobby, guest_to_kick(app), choice.step);
    }
}

void lobby_choose(App *app, MenuChoice choice)
{
    Game *game = &app->played.game;
    if (choice.row == ROW_START || app->press.action == MENU_PAUSE) {
        start(app);
    } else if (choice.row == ROW_MODE) {
        change_mode(app, choice.step);
    } else if (choice.row == ROW_LEVEL) {
        level_library_refresh(app->library, &game->news);
        game_turn_level(game, game_status(game)->lobby.rules.mode, choice.step);
    } else if (choice.row == ROW_BOTS || choice.row == ROW_SKILL) {
        change_bots(app, choice);
    } else if (choice.row == ROW_CAMERA) {
        game_view_toggle_split(app);
        app_save_settings(app);
    } else if (choice.row == ROW_CODE) {
        text_entry_push(app, "JOIN CODE",
                        "Others must give this to join. Leave it empty to let anyone in.",
                        game->code, JOIN_CODE_SIZE, set_code);
    } else if (choice.row == ROW_KICK) {
        kick(app, choice);
    } else if (choice.row == ROW_LEAVE) {
        lan_ask_to_leave(app, false);
    } else if (choice.row != NO_ROW) {
        change_rule(game, choice);
    }
}
