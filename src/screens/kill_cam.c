/* The winning kill again, slowly. */
#include "screens/page.h"
#include "screens/screens.h"
#include "view/effects/sound.h"

static const float SPEED = 0.4f;
static const float PITCH = 0.65f;
static const float BAR_SHARE = 0.11f;

void kill_cam_open(App *app)
{
    view_clear(&app->cinema);
    audio_stop_effects(app->audio);
    app->kill_cam_index = 0;
    screen_open(app, scene_history_winning_kill(&app->history) ? KILL_CAM_SCREEN : RESULTS_SCREEN);
}

static Moment moment_at(const App *app, int index)
{
    Moment moment = {0};
    game_moment(&app->played.game, &moment);
    moment.scene = scene_history_scene(&app->history, index);
    moment.previous = scene_history_scene(&app->history, maxi(index - 1, 0));
    return moment;
}

static void logic(App *app)
{
    const int due = (int)((float)app->screen_ticks * SPEED);
    const bool skips = app->press.action >= MENU_CONFIRM && screen_is_noticed(app);
    if (skips || due >= app->history.count) {
        audio_stop_effects(app->audio);
        screen_open(app, RESULTS_SCREEN);
    } else if (due > app->kill_cam_index || app->screen_ticks == 1) {
        const Moment moment = moment_at(app, due);
        const Audience victim = {1, .seats = {scene_history_winning_kill(&app->history)->seat},
                                 .stays = true};
        app->kill_cam_index = due;
        view_step(&app->cinema, &moment, &victim, game_view_options(app));
        sound_step(app->audio, &moment, &app->cinema.split, PITCH);
    }
}

static void draw_caption(App *app, const Moment *moment)
{
    Canvas *canvas = app->canvas;
    const Event *kill = scene_history_winning_kill(&app->history);
    const float bar = PAGE_HEIGHT * BAR_SHARE;
    canvas->transform = (Transform){.scale = canvas->size.y / PAGE_HEIGHT};
    const float width = canvas->size.x / canvas->transform.scale;
    canvas_rect(canvas, (Rect){{0, 0}, {width, bar}}, INK);
    canvas_rect(canvas, (Rect){{0, PAGE_HEIGHT - bar}, {width, PAGE_HEIGHT}}, INK);
    text_draw(canvas, vec2(PAGE_MARGIN, bar / 2), (TextStyle){30, PAPER, .face = FACE_DISPLAY},
              "FINAL KILL");
    const Vec2 foot = {PAGE_MARGIN, PAGE_HEIGHT - bar / 2};
    const char *victim = moment->roster.seats[kill->seat].name;
    const TextStyle style = {24, side_colour(&moment->scene->rules, kill->other),
                             .room = width - 260};
    if (kill->other == NO_SEAT) {
        text_printf(canvas, foot, style, "%s falls", victim);
    } else {
        text_printf(canvas, foot, style, "%s finishes %s", moment->roster.seats[kill->other].name,
                    victim);
    }
    draw_prompts(canvas, vec2(width - 100, foot.y), 24, 160, &(Prompt){"Fire", NULL, "Skip"}, 1);
}

static void draw(App *app)
{
    const Moment moment = moment_at(app, app->kill_cam_index);
    const float blend =
        ((float)app->screen_ticks + app->blend) * SPEED - (float)app->kill_cam_index;
    view_draw(&app->cinema, app->canvas, &moment,
              (Presentation){&app->models, game_view_options(app), minf(blend, 1), .hud = false});
    page_fade_in(app);
    draw_caption(app, &moment);
}

const Delegate KILL_CAM_SCREEN = {logic, draw};
