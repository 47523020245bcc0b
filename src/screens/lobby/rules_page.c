/* The goals, and the choices that are seldom changed. A client sees the host's. */
#include "game/modes/modes.h"
#include "net/lineup.h"
#include "screens/lobby/fleet.h"
#include "screens/lobby/lobby.h"
#include "screens/screens.h"

enum {
    ROW_SCORE,
    ROW_DIFFICULTY,
    ROW_LIVES,
    ROW_TIME,
    ROW_SHIPS,
    ROW_SKILL,
    ROW_CAMERA,
    ROW_CODE,
    ROW_BACK
};

/* What each goal steps through; 0 turns it off. */
enum {
    GOAL_STEPS = 14
};
static const int SCORES[GOAL_STEPS] = {0, 1, 2, 3, 5, 7, 10, 15, 20, 25, 30, 50, 75, 100};
static const int LIVES[GOAL_STEPS] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20};
static const int TIMES[GOAL_STEPS] = {0,   30,  45,  60,  90,  120,  180,
                                      240, 300, 480, 600, 900, 1200, 1800};

static const Rect FIRST_ROW = {{340, 130}, {940, 178}};

static void add_word(Menu *menu, int id, const char *label, const char *word)
{
    menu_add_value(menu, id, label, "%s", capitalised(word).text);
}

static bool score_can_follow(const Rules *rules)
{
    return MODES[rules->mode].kills_score && !MODES[rules->mode].in_rounds;
}

static void add_goals(Menu *menu, const Rules *rules, bool suggested)
{
    const ModeInfo *mode = &MODES[rules->mode];
    if (mode->cooperative) {
        add_word(menu, ROW_DIFFICULTY, "DIFFICULTY", DIFFICULTIES[rules->difficulty].name);
    } else {
        const char *format = suggested && score_can_follow(rules) ? "%d, suggested" : "%d";
        menu_add_value(menu, ROW_SCORE, mode->in_rounds ? "ROUNDS TO WIN" : "SCORE TO WIN",
                       rules->score > 0 ? format : "Off", rules->score);
    }
    if (!mode->in_rounds) {
        menu_add_value(menu, ROW_LIVES, "LIVES", rules->lives > 0 ? "%d" : "Endless", rules->lives);
    }
    add_word(menu, ROW_TIME, mode->in_rounds ? "ROUND TIME" : "TIME",
             rules->seconds > 0 ? clock_text(rules->seconds).text : "off");
}

/* That of every bot, or SKILL_COUNT if they differ. With none, what one would get. */
static Skill common_skill(const App *app)
{
    const Lobby *lobby = &game_status(&app->played.game)->lobby;
    Skill skill = setup_bot_skill(app);
    for (int seat = 0, bots = 0; seat < MAX_SEATS; seat++) {
        if (lobby->seats[seat].kind == SEAT_BOT) {
            skill = bots++ == 0 || skill == lobby->seats[seat].skill ? lobby->seats[seat].skill
                                                                     : SKILL_COUNT;
        }
    }
    return skill;
}

static const Menu *rows(App *app)
{
    const Game *game = &app->played.game;
    const MatchStatus *status = game_status(game);
    const Skill skill = common_skill(app);
    Menu *menu = menu_begin(app);
    add_goals(menu, &status->lobby.rules, lobby_screen(app)->setup.suggests_score);
    add_word(menu, ROW_SHIPS, "USUAL SHIP", fleet_name(fleet_of(&status->lobby.rules)));
    for (int row = 0; row < menu->count; row++) {
        menu->rows[row].fixed = !status->is_host;
    }
    if (status->is_host) {
        add_word(menu, ROW_SKILL, "ALL BOTS", skill == SKILL_COUNT ? "mixed" : skill_name(skill));
    }
    menu_add_value(menu, ROW_CAMERA, "CAMERA", "%s", game_view_split_name(app));
    if (game->listener) {
        menu_add_value(menu, ROW_CODE, "JOIN CODE", "%s", game->code[0] ? game->code : "None")
            ->adjustable = false;
    }
    menu_add(menu, ROW_BACK, "BACK");
    return menu;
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

/* The suggestion is one of the stops, and landing on it lets the goal follow the players again. */
static void step_score(App *app, Rules *rules, int step)
{
    const int suggested = lineup_suggested_score(&game_status(&app->played.game)->lobby);
    const int next = step_goal(rules->score, step, SCORES, MODES[rules->mode].in_rounds);
    const bool passes = (suggested - rules->score) * step > 0 && (next - suggested) * step > 0;
    rules->score = passes ? suggested : next;
    lobby_screen(app)->setup.suggests_score = rules->score == suggested;
}

static void change_rule(App *app, MenuChoice choice)
{
    Game *game = &app->played.game;
    Rules rules = game_status(game)->lobby.rules;
    if (choice.row == ROW_SHIPS) {
        const Fleet fleet = fleet_of(&rules);
        fleet_deal(fleet == FLEET_CUSTOM ? SHIP_DART : menu_cycle(fleet, choice.step, FLEET_COUNT),
                   &rules);
    } else if (choice.row == ROW_SCORE) {
        step_score(app, &rules, choice.step);
    } else if (choice.row == ROW_DIFFICULTY) {
        rules_set_difficulty(&rules, difficulty_step(rules.difficulty, choice.step));
    } else if (choice.row == ROW_LIVES) {
        rules.lives = step_goal(rules.lives, choice.step, LIVES, false);
    } else {
        rules.seconds = step_goal(rules.seconds, choice.step, TIMES, MODES[rules.mode].in_rounds);
    }
    match_set_rules(game->match, &rules);
}

static void change_skills(App *app, int step)
{
    const Skill common = common_skill(app);
    const Skill skill =
        common == SKILL_COUNT ? SKILL_NORMAL : (Skill)menu_cycle((int)common, step, SKILL_COUNT);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        setup_set_bot_skill(app, seat, skill);
    }
}

static void set_code(App *app, const char *code)
{
    game_set_code(&app->played.game, code);
}

static void logic(App *app)
{
    const MenuChoice choice = menu_handle(app, rows(app));
    if (menu_back(app) || choice.row == ROW_BACK) {
        screen_close(app);
    } else if (choice.row == ROW_SKILL) {
        change_skills(app, choice.step);
    } else if (choice.row == ROW_CAMERA) {
        game_view_toggle_split(app);
        app_save_settings(app);
    } else if (choice.row == ROW_CODE) {
        text_entry_push(app, "JOIN CODE",
                        "Others must give this to join. Leave it empty to let anyone in.",
                        app->played.game.code, JOIN_CODE_SIZE, set_code);
    } else if (choice.row != NO_ROW) {
        change_rule(app, choice);
    }
}

static const char *note(const App *app)
{
    const Rules *rules = &game_status(&app->played.game)->lobby.rules;
    switch (app->cursor) {
    case ROW_SCORE:
        return score_can_follow(rules) ? "The suggested score grows with the number of players."
                                       : "";
    case ROW_DIFFICULTY:
        return DIFFICULTIES[rules->difficulty].summary;
    case ROW_SHIPS:
        return fleet_summary(fleet_of(rules));
    case ROW_SKILL:
        return "Sets every bot at once. Each has a skill of its own on its card.";
    default:
        return "";
    }
}

static void draw(App *app)
{
    const Menu *menu = rows(app);
    page_open(app, 0.72f, "RULES");
    menu_draw(app, menu, FIRST_ROW);
    text_draw(app->canvas, rect_centre(menu_row_box(FIRST_ROW, menu->count)),
              (TextStyle){19, PAPER, ALIGN_CENTRE, .room = 1100, .shadowed = true}, note(app));
    page_prompts(app, "Back");
}

const Delegate RULES_PAGE = {.logic = logic, .draw = draw};
