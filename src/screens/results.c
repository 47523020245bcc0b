#include "screens/awards.h"
#include "screens/flow.h"
#include "screens/menu.h"
#include "screens/screens.h"
#include "view/scoreboard.h"

enum {
    ROW_REMATCH,
    ROW_NEXT,
    ROW_LOBBY,
    ROW_LEAVE
};

/* So that the press that skips the kill cam, made twice, does not start another match. */
enum {
    UNSKIPPABLE_TICKS = 24
};

static const Rect FIRST_ROW = {{PAGE_MARGIN, 196}, {940, 250}};
static const float ROW_STEP = 58;
static const float COLUMNS[] = {440, 520, 604, 700};
static const float AWARD_COLUMN = 762;

static int mission_ticks(const Scene *scene)
{
    return maxi(scene->phase_tick - rules_countdown(&scene->rules), 1);
}

void results_note_progress(App *app)
{
    const MatchStatus *status = game_status(&app->played.game);
    const bool took_part = lobby_first_seat(&status->lobby, status->machine) != NO_SEAT;
    Error error;
    app->new_best = status->scene->mission_won && took_part &&
                    progress_record_finish(&app->progress, status->level->info.name,
                                           mission_ticks(status->scene));
    if (app->new_best && !progress_save(&app->progress, &error)) {
        app_warn(app, &error);
    }
}

static Menu rows(const App *app)
{
    const MatchStatus *status = game_status(&app->played.game);
    Menu menu = {0};
    if (!status->is_host) {
        menu_add(&menu, ROW_REMATCH, "WAITING FOR THE HOST");
    } else if (status->scene && status->scene->mission_won) {
        menu_add(&menu, ROW_REMATCH, "NEXT MISSION");
        menu_add(&menu, ROW_NEXT, "PLAY IT AGAIN");
    } else {
        menu_add(&menu, ROW_REMATCH, "REMATCH");
        menu_add(&menu, ROW_NEXT, "NEXT ZONE");
    }
    if (status->is_host) {
        menu_add(&menu, ROW_LOBBY, "LOBBY");
    }
    menu_add(&menu, ROW_LEAVE, "LEAVE");
    return menu;
}

static void logic(App *app)
{
    Game *game = &app->played.game;
    const MatchStatus *status = game_status(game);
    const Menu menu = rows(app);
    if (app->screen_ticks < UNSKIPPABLE_TICKS || !status->scene) {
        return;
    }
    const int row = menu_handle(app, &menu).row;
    if (menu_back(app)) {
        app->cursor = status->is_host ? ROW_LOBBY : ROW_LEAVE;
    } else if (row == ROW_LEAVE) {
        flow_leave_game(app);
    } else if (row == ROW_LOBBY) {
        match_return_to_lobby(game->match);
    } else if (row != NO_ROW && status->is_host) {
        /* After a mission is won, moving on is the first choice. */
        if ((row == ROW_NEXT) != status->scene->mission_won) {
            game_turn_zone(game, status->lobby.rules.mode, 1);
        }
        game_start(game);
    }
}

static void draw_seat(App *app, const Moment *moment, int seat, Rect box, Award award)
{
    Canvas *canvas = app->canvas;
    const SceneSeat *shown = &moment->scene->seats[seat];
    const Tally *tally = &shown->tally;
    const Colour colour = side_colour(&moment->scene->rules, seat);
    const int figures[COUNT_OF(COLUMNS)] = {tally->score, tally->kills, tally->deaths,
                                            tally_accuracy(tally)};
    const float y = rect_centre(box).y;
    draw_plate(canvas, box, colour);
    text_printf(
        canvas, vec2(box.min.x + 28, y),
        (TextStyle){22, shown->rank == 1 ? OBJECTIVE : MUTED, ALIGN_CENTRE, .face = FACE_DISPLAY},
        "%d", shown->rank);
    draw_hull(canvas, &app->models.ships[seat % SHIP_MODELS],
              pose_at(vec2(box.min.x + 76, y), 0, 0.5f), colour, 0);
    fill(canvas, seat_shape(seat, vec2(box.min.x + 120, y), 7), colour);
    text_draw(canvas, vec2(box.min.x + 136, y), (TextStyle){22, colour, .room = 220},
              moment->roster.seats[seat].name);
    for (int column = 0; column < COUNT_OF(COLUMNS); column++) {
        text_printf(canvas, vec2(COLUMNS[column], y),
                    (TextStyle){column == 0 ? 24 : 20, column == 0 ? PAPER : STEEL, ALIGN_CENTRE,
                                .room = 72},
                    "%d%s", figures[column], column == COUNT_OF(COLUMNS) - 1 ? "%" : "");
    }
    if (award.title) {
        text_draw(canvas, vec2(AWARD_COLUMN, y - 10), (TextStyle){17, .colour = OBJECTIVE},
                  award.title);
        text_draw(canvas, vec2(AWARD_COLUMN, y + 11), (TextStyle){13, .colour = MUTED},
                  award.reason);
    }
}

static void draw_table(App *app, const Moment *moment)
{
    static const char *const HEADINGS[COUNT_OF(COLUMNS)] = {"SCORE", "KILLS", "DEATHS", "ACCURACY"};
    Award awards[MAX_SEATS];
    Rect box = FIRST_ROW;
    awards_give(moment->scene, awards);
    for (int column = 0; column < COUNT_OF(COLUMNS); column++) {
        text_draw(app->canvas, vec2(COLUMNS[column], FIRST_ROW.min.y - 16),
                  (TextStyle){14, STEEL, ALIGN_CENTRE, .shadowed = true}, HEADINGS[column]);
    }
    for (int rank = 0; rank <= MAX_SEATS; rank++) {
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            if (moment->scene->seats[seat].status != STATUS_ABSENT &&
                moment->scene->seats[seat].rank == rank) {
                draw_seat(app, moment, seat, box, awards[seat]);
                box = rect_move(box, vec2(0, ROW_STEP));
            }
        }
    }
}

static void draw_heading(App *app, const Moment *moment)
{
    const Scene *scene = moment->scene;
    const Verdict verdict = verdict_of(scene, &moment->roster);
    const Vec2 below = {PAGE_MARGIN, 128};
    const TextStyle small = {21, STEEL, .room = 900, .shadowed = true};
    text_draw(app->canvas, vec2(PAGE_MARGIN, 72),
              (TextStyle){58, verdict.colour, .room = 1200, .shadowed = true}, verdict.text);
    if (scene->mission_won) {
        const int best = progress_best_ticks(&app->progress, moment->level->info.name);
        text_printf(
            app->canvas, below, small, "%s in %s%s%s", moment->level->info.name,
            clock_text(mission_ticks(scene) / TICKS_PER_SECOND).text,
            app->new_best          ? ", a new best"
            : best == NOT_FINISHED ? ""
                                   : "; your best is ",
            app->new_best || best == NOT_FINISHED ? "" : clock_text(best / TICKS_PER_SECOND).text);
    } else {
        text_printf(app->canvas, below, small, "%s, %s", moment->level->info.name,
                    mode_name(scene->rules.mode));
    }
}

static void draw(App *app)
{
    const Menu menu = rows(app);
    Moment moment;
    page_open(app, 0.7f, NULL);
    if (game_moment(&app->played.game, &moment)) {
        draw_heading(app, &moment);
        draw_table(app, &moment);
    }
    menu_draw(app, &menu, rect_at(vec2(956, FIRST_ROW.min.y), vec2(284, 54)));
    page_prompts(app, NULL);
}

const Delegate RESULTS_SCREEN = {logic, draw};
