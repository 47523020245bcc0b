#include "screens/match/results.h"
#include "app/records.h"
#include "app/ui/menu.h"
#include "app/ui/page.h"
#include "screens/flow/flow.h"
#include "screens/screens.h"
#include "view/hud/scoreboard.h"

enum {
    ROW_REMATCH,
    ROW_NEXT,
    ROW_LOBBY,
    ROW_LEAVE
};

static const Rect STANDINGS = {{PAGE_MARGIN, 180}, {940, 648}};

typedef struct {
    bool new_best; /* the mission that has just ended was won in its best time yet */
} ResultsScreen;

static ResultsScreen *results_of(App *app)
{
    return screen_state(app, RESULTS_SCREEN);
}

static int mission_ticks(const Scene *scene)
{
    return maxi(scene->phase_tick - rules_countdown(&scene->rules), 1);
}

void results_note_progress(App *app)
{
    ResultsScreen *results = results_of(app);
    const MatchStatus *status = game_status(&app->played.game);
    const bool took_part = lobby_first_seat(&status->lobby, status->machine) != NO_SEAT &&
                           scene_history_has_play(&app->history);
    results->new_best = false;
    if (!status->scene->mission_won || !took_part || rules_resume(&status->scene->rules)) {
        return;
    }
    results->new_best = app_keep_record(app, record_of_time(status->scene->rules.difficulty),
                                        mission_ticks(status->scene));
}

static const Menu *rows(App *app)
{
    const MatchStatus *status = game_status(&app->played.game);
    Menu *menu = menu_begin(app);
    if (!status->is_host) {
        menu_add(menu, ROW_REMATCH, "WAITING FOR THE HOST");
    } else if (status->scene && status->scene->mission_won) {
        menu_add(menu, ROW_REMATCH, "NEXT MISSION");
        menu_add(menu, ROW_NEXT, "PLAY IT AGAIN");
    } else {
        menu_add(menu, ROW_REMATCH, "REMATCH");
        menu_add(menu, ROW_NEXT, "NEXT ZONE");
    }
    if (status->is_host) {
        menu_add(menu, ROW_LOBBY, "LOBBY");
    }
    menu_add(menu, ROW_LEAVE, "LEAVE");
    return menu;
}

static void logic(App *app)
{
    Game *game = &app->played.game;
    const MatchStatus *status = game_status(game);
    const Menu *menu = rows(app);
    if (!screen_is_noticed(app) || !status->scene) {
        return;
    }
    const int row = menu_handle(app, menu).row;
    if (menu_back(app)) {
        app->cursor = status->is_host ? ROW_LOBBY : ROW_LEAVE;
    } else if (row == ROW_LEAVE) {
        flow_leave_game(app);
    } else if (row == ROW_LOBBY) {
        match_return_to_lobby(game->match);
    } else if (row != NO_ROW && status->is_host) {
        /* After a mission is won, moving on is the first choice. */
        if ((row == ROW_NEXT) != status->scene->mission_won) {
            game_rotate_level(game, status->lobby.rules.mode);
        }
        game_start(game);
    }
}

static void draw_heading(App *app, const Moment *moment)
{
    ResultsScreen *results = results_of(app);
    const Scene *scene = moment->scene;
    const Verdict verdict = verdict_of(scene, &moment->roster);
    const Vec2 below = {PAGE_MARGIN, 128};
    const TextStyle small = {21, STEEL, .room = 900, .shadowed = true};
    text_draw(app->canvas, vec2(PAGE_MARGIN, 72),
              (TextStyle){58, verdict.colour, .room = 1200, .shadowed = true}, verdict.text);
    if (scene->mission_won) {
        const int best = progress_best_ticks(&app->progress, app_mission(app));
        text_printf(app->canvas, below, small, "%s in %s%s%s", moment->level->info.name,
                    clock_text(mission_ticks(scene) / TICKS_PER_SECOND).text,
                    results->new_best      ? ", a new best"
                    : best == NOT_FINISHED ? ""
                                           : "; your best is ",
                    results->new_best || best == NOT_FINISHED
                        ? ""
                        : clock_text(best / TICKS_PER_SECOND).text);
    } else if (scene->rules.teams) {
        text_printf(app->canvas, below, small, "%s %d, %s %d", team_name(0), scene->team_scores[0],
                    team_name(1), scene->team_scores[1]);
    } else if (scene->rules.carried.rounds > 0) {
        text_printf(app->canvas, below, small, "A cup of %d rounds",
                    scene->rules.carried.rounds + 1);
    } else {
        text_printf(app->canvas, below, small, "%s, %s", moment->level->info.name,
                    mode_name(scene->rules.mode));
    }
}

static void draw(App *app)
{
    const Menu *menu = rows(app);
    Moment moment;
    page_open(app, 0.7f, NULL);
    if (game_moment(&app->played.game, &moment)) {
        draw_heading(app, &moment);
        standings_draw(app, &moment, STANDINGS);
    }
    menu_draw(app, menu, rect_at(vec2(956, STANDINGS.min.y), vec2(284, 54)));
    page_prompts(app, NULL);
}

const Delegate RESULTS_SCREEN = {.logic = logic, .draw = draw, .state_size = sizeof(ResultsScreen)};
