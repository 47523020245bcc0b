/* The way in to the training course, and the celebration at its end. */
#include "game/modes/training.h"
#include "app/players.h"
#include "app/ui/menu.h"
#include "app/ui/page.h"
#include "base/trig.h"
#include "game/modes/modes.h"
#include "screens/flow/flow.h"
#include "screens/match/tapping.h"
#include "screens/screens.h"
#include "view/gfx/noise.h"
#include "view/gfx/palette.h"

enum {
    ROW_MATCH,
    ROW_AGAIN,
    ROW_LEAVE
};

enum {
    CONFETTI = 140,
    CONFETTI_COLOURS = 6,
    TICKS_A_BOAST = 14
};

static const char COURSE[] = "training";
static const float MIDDLE = PAGE_WIDTH / 2;

bool training_is_finished(const App *app)
{
    const Mission course = mission_shipped(COURSE);
    return progress_best_ticks(&app->progress, &course) != NOT_FINISHED;
}

void training_start(App *app, DeviceId device)
{
    Game *game = &app->played.game;
    Error error;
    lobby_seat_first_player(app, device);
    const Party party = players_party(app, true);
    game_host(game, app->library, &party);
    const int index = catalogue_find(&app->library->catalogue, COURSE);
    error_set(&error, (Origin){0}, "data/zones has no training course");
    if (index == NO_LEVEL || !game_load_level(game, index, &error)) {
        game_view_close(&app->played);
        message_push(app, &error);
        return;
    }
    match_set_rules(game->match, &(Rules){MODE_TRAINING, .seed = fresh_seed()});
    lobby_start(game);
}

static const Menu *rows(App *app)
{
    Menu *menu = menu_begin(app);
    menu_add(menu, ROW_MATCH, "PLAY A REAL MATCH");
    menu_add(menu, ROW_AGAIN, "TRAIN AGAIN");
    menu_add(menu, ROW_LEAVE, "LEAVE");
    return menu;
}

/* The sparring partner stays on as the rival, and now fights back. */
static void start_real_match(App *app)
{
    Game *game = &app->played.game;
    Error error;
    if (game_load_first_level(game, DEFAULT_MODE, &error)) {
        game_set_mode(game, DEFAULT_MODE);
        game_start(game);
    } else {
        app_warn(app, &error);
    }
}

static void logic(App *app)
{
    const Menu *menu = rows(app);
    if (tapping_is_stray(app) || !screen_is_noticed(app)) {
        return;
    }
    const int row = menu_handle(app, menu).row;
    if (menu_back(app)) {
        app->cursor = ROW_LEAVE;
    } else if (row == ROW_MATCH) {
        start_real_match(app);
    } else if (row == ROW_AGAIN) {
        game_start(&app->played.game);
    } else if (row == ROW_LEAVE) {
        flow_leave_game(app);
    }
}

/* Each piece flutters down once, from its own height above the window. */
static void draw_confetti(Canvas *canvas, float time)
{
    const Rect window = page_whole_window(canvas);
    for (int i = 0; i < CONFETTI; i++) {
        const float spin = time * (0.05f + 0.1f * noise(i, 0, 0)) + TAU * noise(i, 1, 0);
        const Vec2 at = {lerpf(window.min.x, window.max.x, noise(i, 2, 0)) + 18 * sinf(spin / 2),
                         window.min.y + time * (2 + 2 * noise(i, 3, 0)) - 700 * noise(i, 4, 0)};
        const Vec2 half = vec2_scale(vec2_from_angle(spin), 7);
        stroke(canvas, vec2_sub(at, half), vec2_add(at, half), 4 + 2 * sinf(2 * spin),
               seat_colour(i % CONFETTI_COLOURS));
    }
}

static void draw_boasts(App *app)
{
    static const char *const BOASTS[] = {"You flew it.", "You ditched it.", "You stole theirs."};
    for (int i = 0; i < COUNT_OF(BOASTS); i++) {
        const float shown = clampf((float)app->screen_ticks / TICKS_A_BOAST - (float)i - 1, 0, 1);
        const Colour colour = i == COUNT_OF(BOASTS) - 1 ? OBJECTIVE : PAPER;
        text_draw(app->canvas, vec2(MIDDLE + 250 * (float)(i - 1), 350 - 14 * shown),
                  (TextStyle){28, colour_fade(colour, shown), ALIGN_CENTRE, .room = 240},
                  BOASTS[i]);
    }
}

static void draw_time(App *app, const Scene *scene)
{
    const int ticks = scene->phase_tick - rules_countdown(&scene->rules);
    const int best = mini(progress_best_ticks(&app->progress, app_mission(app)), ticks);
    const TextStyle style = {21, STEEL, ALIGN_CENTRE, .shadowed = true};
    text_printf(app->canvas, vec2(MIDDLE, 388), style, "Your time is %s, and your best is %s",
                clock_text(ticks / TICKS_PER_SECOND).text,
                clock_text((best == NOT_FINISHED ? ticks : best) / TICKS_PER_SECOND).text);
}

static void draw(App *app)
{
    Canvas *canvas = app->canvas;
    const Menu *menu = rows(app);
    const float time = (float)app->screen_ticks + app->blend;
    const Vec2 prize = {MIDDLE, 218 + 5 * sinf(time * 0.05f)};
    Moment moment;
    page_open(app, 0.85f, NULL);
    draw_confetti(canvas, time);
    canvas_flush(canvas);
    text_draw(canvas, vec2(MIDDLE, 92),
              (TextStyle){58, PAPER, ALIGN_CENTRE, .face = FACE_DISPLAY, .shadowed = true},
              "TRAINING COMPLETE");
    canvas_glow(canvas, prize, 150, colour_fade(seat_colour(TRAINEE), 0.6f));
    draw_hull(canvas, &app->models.ships[SHIP_DART], pose_at(prize, -PI / 2, 1.6f),
              seat_colour(TRAINEE + 1), 0);
    draw_boasts(app);
    if (game_moment(&app->played.game, &moment)) {
        draw_time(app, moment.scene);
    }
    menu_draw(app, menu, rect_at(vec2(MIDDLE - 180, 440), vec2(360, 50)));
    page_prompts(app, NULL);
}

const Delegate GRADUATION_SCREEN = {.logic = logic, .draw = draw};
