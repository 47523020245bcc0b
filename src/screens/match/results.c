#include "screens/match/results.h"
#include "app/ui/menu.h"
#include "app/ui/page.h"
#include "game/modes/modes.h"
#include "screens/lan/lan.h"
#include "screens/match/tapping.h"
#include "screens/screens.h"
#include "session/campaign.h"
#include "view/hud/scoreboard.h"

enum {
    ROW_REMATCH,
    ROW_NEXT,
    ROW_LOBBY,
    ROW_LEAVE,
    FIRST_BALLOT_ROW
};

static const Rect STANDINGS = {{PAGE_MARGIN, 180}, {940, 648}};
static const Rect EVENING = {{956, 424}, {1240, 648}};

typedef struct {
    bool new_best; /* the mission that has just ended was won in its best time yet */
    Tapper tappers[MAX_LOCAL_PLAYERS];
} ResultsScreen;

static ResultsScreen *results_of(App *app)
{
    return screen_state(app, RESULTS_SCREEN);
}

void results_note_progress(App *app)
{
    results_of(app)->new_best = campaign_note_win(app);
    time_trial_finish(app);
}

Tapper *results_tappers(App *app)
{
    return results_of(app)->tappers;
}

static const Menu *rows(App *app)
{
    const MatchStatus *status = game_status(&app->played.game);
    Menu *menu = menu_begin(app);
    if (!status->is_host) {
        if (ballot_add_rows(app, menu, FIRST_BALLOT_ROW) == 0) {
            menu_add(menu, ROW_REMATCH, "WAITING FOR THE HOST");
        }
    } else if (status->scene && status->scene->mission_won) {
        menu_add(menu, ROW_REMATCH, campaign_is_at_end(app) ? "THE ENDING" : "NEXT MISSION");
        menu_add(menu, ROW_NEXT, "PLAY IT AGAIN");
    } else if (campaign_is_open(app)) {
        menu_add(menu, ROW_REMATCH, "TRY AGAIN");
    } else {
        const bool raced = MODES[status->lobby.rules.mode].is_race;
        menu_add(menu, ROW_REMATCH, raced ? "RACE AGAIN" : "REMATCH");
        menu_add(menu, ROW_NEXT, raced ? "NEXT COURSE" : "NEXT ZONE");
    }
    if (status->is_host) {
        menu_add(menu, ROW_LOBBY, campaign_is_open(app) ? "MAP" : "LOBBY");
    }
    menu_add(menu, ROW_LEAVE, "LEAVE");
    return menu;
}

static void logic(App *app)
{
    Game *game = &app->played.game;
    const MatchStatus *status = game_status(game);
    const Menu *menu = rows(app);
    if (tapping_is_stray(app) || !screen_is_noticed(app) || !status->scene) {
        return;
    }
    const int row = menu_handle(app, menu).row;
    if (menu_back(app)) {
        app->cursor = status->is_host ? ROW_LOBBY : ROW_LEAVE;
    } else if (row == ROW_LEAVE) {
        lan_ask_to_leave(app, false);
    } else if (row >= FIRST_BALLOT_ROW) {
        ballot_vote(app, row - FIRST_BALLOT_ROW);
    } else if (row == ROW_LOBBY) {
        match_return_to_lobby(game->match);
    } else if (row == ROW_REMATCH && status->is_host && status->scene->mission_won) {
        campaign_go_on(app);
    } else if (row != NO_ROW && status->is_host) {
        if (row == ROW_NEXT && !status->scene->mission_won) {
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
        const int best = progress_best(&app->progress, record_of_time(scene->rules.difficulty),
                                       app_mission(app));
        text_printf(app->canvas, below, small, "%s in %s%s%s", moment->level->info.name,
                    clock_text(run_ticks(scene) / TICKS_PER_SECOND).text,
                    results->new_best      ? ", a new best"
                    : best == NOT_FINISHED ? ""
                                           : "; your best is ",
                    results->new_best || best == NOT_FINISHED
                        ? ""
                        : clock_text(best / TICKS_PER_SECOND).text);
    } else if (scene->waves.wave > 0) {
        text_draw(app->canvas, below, small, best_wave_line(app).text);
    } else if (MODES[scene->rules.mode].is_race) {
        race_results_draw_summary(app, moment, below,
                                  (TextStyle){21, STEEL, .room = 720, .shadowed = true});
        race_results_draw_medals(app, moment, vec2(EVENING.max.x, below.y));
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
        evening_draw(app, &moment, EVENING);
    }
    menu_draw(app, menu, rect_at(vec2(956, STANDINGS.min.y), vec2(284, 54)));
    campaign_draw_winnings(app, (Rect){{956, 480}, {1240, STANDINGS.max.y}});
    if (tapping_goes_on(app)) {
        text_draw(app->canvas, vec2(PAGE_WIDTH / 2, PAGE_HEIGHT - 32),
                  (TextStyle){18, STEEL, ALIGN_CENTRE, .shadowed = true},
                  "Let go for a moment, and then choose");
    } else {
        page_prompts(app, NULL);
    }
}

const Delegate RESULTS_SCREEN = {.logic = logic, .draw = draw, .state_size = sizeof(ResultsScreen)};
