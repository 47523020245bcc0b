/* The winning kill, capture or goal again, slowly. */
#include "app/ui/page.h"
#include "screens/match/tapping.h"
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
    screen_open(app, scene_history_decider(&app->history) ? KILL_CAM_SCREEN : RESULTS_SCREEN);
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
    const bool skips =
        !tapping_is_stray(app) && app->press.action >= MENU_CONFIRM && screen_is_noticed(app);
    if (skips || due >= app->history.count) {
        audio_stop_effects(app->audio);
        tapping_begin(app);
        screen_open(app, RESULTS_SCREEN);
    } else if (due > cam->index || app->screen_ticks == 1) {
        const Moment moment = moment_at(app, due);
        const Event *decider = scene_history_decider(&app->history);
        const Audience audience = {1, .seats = {decider->seat}, .stays = true,
                                   .on_ball = decider->kind == EVENT_GOAL};
        cam->index = due;
        view_step(&cam->view, &moment, &audience, game_view_options(app));
        sound_step(app->audio, &moment, &cam->view.split, PITCH);
    }
}

static const char *heading_of(const Event *decider)
{
    if (decider->kind == EVENT_KILL) {
        return "FINAL KILL";
    }
    return decider->kind == EVENT_GOAL ? "WINNING GOAL" : "WINNING CAPTURE";
}

static void draw_deed(Canvas *canvas, Vec2 at, float room, const Moment *moment,
                      const Event *decider)
{
    const bool has_other = decider->other != NO_SEAT;
    const char *name = moment->roster.seats[decider->seat].name;
    const char *other = has_other ? moment->roster.seats[decider->other].name : NULL;
    const int doer = has_other || decider->kind == EVENT_KILL ? decider->other : decider->seat;
    const TextStyle style = {24, side_colour(&moment->scene->rules, doer), .room = room};
    if (decider->kind == EVENT_CORE_CAPTURED) {
        text_printf(canvas, at, style, "%s brings the core home", name);
    } else if (decider->kind == EVENT_GOAL) {
        text_printf(canvas, at, style, has_other ? "%s scores an own goal" : "%s scores",
                    has_other ? other : name);
    } else if (has_other) {
        text_printf(canvas, at, style, "%s finishes %s", other, name);
    } else {
        text_printf(canvas, at, style, "%s falls", name);
    }
}

static void draw_caption(App *app, const Moment *moment)
{
    Canvas *canvas = app->canvas;
    const Event *decider = scene_history_decider(&app->history);
    const float bar = PAGE_HEIGHT * BAR_SHARE;
    canvas->transform = (Transform){.scale = canvas->size.y / PAGE_HEIGHT};
    const float width = canvas->size.x / canvas->transform.scale;
    canvas_rect(canvas, (Rect){{0, 0}, {width, bar}}, INK);
    canvas_rect(canvas, (Rect){{0, PAGE_HEIGHT - bar}, {width, PAGE_HEIGHT}}, INK);
    text_draw(canvas, vec2(PAGE_MARGIN, bar / 2), (TextStyle){30, PAPER, .face = FACE_DISPLAY},
              heading_of(decider));
    const Vec2 foot = {PAGE_MARGIN, PAGE_HEIGHT - bar / 2};
    draw_deed(canvas, foot, width - 260, moment, decider);
    if (!tapping_goes_on(app)) {
        const Rect skip = draw_prompts(canvas, vec2(width - 100, foot.y), 24, 160,
                                       &(Prompt){"Fire", NULL, "Skip"}, 1);
        pointer_area(app, skip, KEEP_CURSOR, MENU_CONFIRM);
    }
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
