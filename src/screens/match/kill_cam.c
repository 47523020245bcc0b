/* The winning kill again, slowly. */
#include "app/ui/page.h"
#include "screens/screens.h"
#include "view/effects/sound.h"

static const float SPEED = 0.4f;
static const float PITCH = 0.65f;
static const float BAR_SHARE = 0.11f;

typedef struct {
    View view;
    int index; /* of the scene on screen, in the history */
} KillCam;

static KillCam *kill_cam_of(App *app)
{
    return screen_state(app, KILL_CAM_SCREEN);
}

void kill_cam_open(App *app)
{
    KillCam *cam = kill_cam_of(app);
    view_clear(&cam->view);
    audio_stop_effects(app->audio);
    cam->index = 0;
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
    KillCam *cam = kill_cam_of(app);
    const int due = (int)((float)app->screen_ticks * SPEED);
    const bool skips = app->press.action >= MENU_CONFIRM && screen_is_noticed(app);
    if (skips || due >= app->history.count) {
        audio_stop_effects(app->audio);
        screen_open(app, RESULTS_SCREEN);
    } else if (due > cam->index || app->screen_ticks == 1) {
        const Moment moment = moment_at(app, due);
        const Audience victim = {1, .seats = {scene_history_winning_kill(&app->history)->seat},
                                 .stays = true};
        cam->index = due;
        view_step(&cam->view, &moment, &victim, game_view_options(app));
        sound_step(app->audio, &moment, &cam->view.split, PITCH);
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
    KillCam *cam = kill_cam_of(app);
    const Moment moment = moment_at(app, cam->index);
    const float blend = ((float)app->screen_ticks + app->blend) * SPEED - (float)cam->index;
    view_draw(&cam->view, app->canvas, &moment,
              (Presentation){&app->models, game_view_options(app), minf(blend, 1), .hud = false});
    page_fade_in(app, app->screen_ticks);
    draw_caption(app, &moment);
}

static void release(App *app)
{
    view_clear(&kill_cam_of(app)->view);
}

const Delegate KILL_CAM_SCREEN = {
    .logic = logic, .draw = draw, .state_size = sizeof(KillCam), .release = release};
