#include "screens/viewer.h"

#include "app/report.h"
#include "screens/flow.h"
#include "screens/screens.h"
#include "screens/viewer_panel.h"
#include "view/effects/sound.h"

enum {
    SEEK_FRAMES = SECONDS(5),
    PAUSED_SEEK_FRAMES = SECONDS(1),
    FASTEST_HEARD_GEAR = 1, /* beyond it the effects would be a din */
};

static const float PITCH_PER_GEAR = 0.14f;

static Audience audience_of(const Viewer *viewer)
{
    const ReplayFrame *frame = &viewer->playback->frame;
    if (viewer->followed != FOLLOW_SPLIT) {
        return viewer->followed == FOLLOW_ACTION ? (Audience){0}
                                                 : (Audience){1, .seats = {viewer->followed}};
    }
    Audience audience = {0};
    for (int bots = 0; bots < 2; bots++) {
        for (int seat = 0; seat < MAX_SEATS && audience.count < MAX_VIEWS; seat++) {
            if (frame->scene.seats[seat].status != STATUS_ABSENT &&
                frame->roster.seats[seat].is_bot == bots) {
                audience.seats[audience.count++] = seat;
            }
        }
    }
    return audience;
}

/* The only person in the match, if there is just one. */
static int first_followed(const ReplayFrame *frame)
{
    int people = 0;
    int person = FOLLOW_ACTION;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (frame->scene.seats[seat].status != STATUS_ABSENT && !frame->roster.seats[seat].is_bot) {
            people++;
            person = seat;
        }
    }
    return people == 1 ? person : FOLLOW_ACTION;
}

static void step_view(App *app, Audience audience)
{
    const Moment moment = playback_moment(app->viewer.playback);
    view_step(&app->cinema, &moment, &audience, game_view_options(app));
}

/* Moves only the cameras, so that a paused picture keeps its sparks and smoke. */
static void aim_cameras(App *app, Audience audience)
{
    View *view = &app->cinema;
    view->audience = audience;
    view->split = (Split){0};
    split_step(&view->split, &app->viewer.playback->frame.scene, &audience, game_view_options(app));
}

static bool seek(App *app, int number, Error *error)
{
    if (!playback_seek(app->viewer.playback, number, error)) {
        return false;
    }
    audio_stop_effects(app->audio);
    view_cut(&app->cinema);
    step_view(app, audience_of(&app->viewer));
    return true;
}

static Event kill_in(const Scene *scene)
{
    for (int i = 0; i < scene->events.count; i++) {
        if (scene->events.items[i].kind == EVENT_KILL) {
            return scene->events.items[i];
        }
    }
    return (Event){.seat = NO_SEAT, .other = NO_SEAT};
}

static bool would_see(Audience audience, Event kill)
{
    bool seen = false;
    for (int i = 0; i < audience.count; i++) {
        seen |= audience.seats[i] == kill.seat || audience.seats[i] == kill.other;
    }
    return seen;
}

static bool jump_to_kill(App *app, int way, Error *error)
{
    Viewer *viewer = &app->viewer;
    const int number = playback_find_kill(viewer->playback, way);
    if (number == NO_KILL) {
        return true;
    }
    if (!playback_seek(viewer->playback, number, error)) {
        return false;
    }
    const Event kill = kill_in(&viewer->playback->frame.scene);
    if (!seek(app, number - KILL_LEAD_FRAMES, error)) {
        return false;
    }
    if (kill.seat != NO_SEAT && !would_see(audience_of(viewer), kill)) {
        /* A camera that follows the action stays a while with whoever it is on. */
        viewer->followed = FOLLOW_ACTION;
        aim_cameras(app, (Audience){1, .seats = {kill.seat}});
    }
    return true;
}

static bool can_follow(const Scene *scene, int followed)
{
    int seated = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        seated += scene->seats[seat].status != STATUS_ABSENT;
    }
    if (followed == FOLLOW_SPLIT) {
        return seated > 1;
    }
    return followed == FOLLOW_ACTION || scene->seats[followed].status != STATUS_ABSENT;
}

static void turn_followed(App *app, int step)
{
    Viewer *viewer = &app->viewer;
    const int choices = FOLLOW_SPLIT - FOLLOW_ACTION + 1;
    do {
        viewer->followed =
            FOLLOW_ACTION + menu_cycle(viewer->followed - FOLLOW_ACTION, step, choices);
    } while (!can_follow(&viewer->playback->frame.scene, viewer->followed));
    aim_cameras(app, audience_of(viewer));
}

static bool play_or_pause(App *app, Error *error)
{
    Playback *playback = app->viewer.playback;
    const bool again = playback_is_at_end(playback);
    playback->paused = !again && !playback->paused;
    audio_stop_effects(app->audio);
    sound_play(app->audio, SOUND_MENU_SELECT);
    return !again || seek(app, 0, error);
}

static bool obey(App *app, Error *error)
{
    Playback *playback = app->viewer.playback;
    if (app->press.action == MENU_CONFIRM || app->press.action == MENU_PAUSE) {
        return play_or_pause(app, error);
    }
    const Menu menu = viewer_rows(&app->viewer);
    const MenuChoice choice = menu_handle(app, &menu);
    if (choice.row == VIEWER_SEEK) {
        const int stride = playback->paused ? PAUSED_SEEK_FRAMES : SEEK_FRAMES;
        return seek(app, playback->number + choice.step * stride, error);
    }
    if (choice.row == VIEWER_SPEED) {
        playback->gear = clampi(playback->gear + choice.step, SLOWEST_GEAR, FASTEST_GEAR);
        if (playback->gear > FASTEST_HEARD_GEAR) {
            audio_stop_effects(app->audio);
        }
    } else if (choice.row == VIEWER_FOLLOW) {
        turn_followed(app, choice.step);
    }
    return choice.row != VIEWER_KILL || jump_to_kill(app, choice.step, error);
}

/* A command line that waits for an outcome gets it as soon as there is one. */
static bool is_spent(const App *app)
{
    const Options *options = app->options;
    const int limit = options->rules.tick_limit;
    const bool awaited = limit > 0 || options->report || options->screenshot;
    return options->replay && awaited &&
           (playback_is_at_end(app->viewer.playback) ||
            playback_has_reached(app->viewer.playback, limit));
}

static bool advance(App *app, Error *error)
{
    Playback *playback = app->viewer.playback;
    for (int due = playback_frames_due(playback); due > 0 && !is_spent(app); due--) {
        if (!playback_step(playback, error)) {
            return false;
        }
        step_view(app, audience_of(&app->viewer));
        if (playback_is_at_end(playback)) {
            audio_stop_effects(app->audio);
        } else if (playback->gear <= FASTEST_HEARD_GEAR) {
            const Moment moment = playback_moment(playback);
            sound_step(app->audio, &moment, &app->cinema.split,
                       1 + PITCH_PER_GEAR * (float)playback->gear);
        }
    }
    return true;
}

static void give_up(App *app, const Error *error)
{
    screen_close(app);
    if (app->options->replay) {
        app->exit_status = report_failure(error);
        app->quit = true;
    } else {
        message_push(app, error);
    }
}

static void logic(App *app)
{
    Viewer *viewer = &app->viewer;
    const bool wanted = app->press.action != MENU_NONE || playback_is_at_end(viewer->playback);
    Error error;
    viewer->idle_ticks = wanted ? 0 : viewer->idle_ticks + 1;
    if (app->press.action == MENU_BACK && app->options->replay) {
        app->quit = true;
    } else if (app->press.action == MENU_BACK) {
        audio_stop_effects(app->audio);
        menu_back(app);
        screen_close(app);
    } else if (obey(app, &error) && advance(app, &error)) {
        app->quit |= is_spent(app);
    } else {
        audio_stop_effects(app->audio);
        give_up(app, &error);
    }
}

static void draw(App *app)
{
    const Playback *playback = app->viewer.playback;
    const Moment moment = playback_moment(playback);
    view_draw(&app->cinema, app->canvas, &moment,
              (Presentation){&app->models, game_view_options(app),
                             playback_blend(playback, app->blend), .hud = true});
    if (!is_spent(app)) {
        page_fade_in(app);
        viewer_panel_draw(app);
    }
}

const Delegate VIEWER_SCREEN = {logic, draw};

void viewer_show(App *app, Playback *playback)
{
    Viewer *viewer = &app->viewer;
    viewer->playback = playback;
    viewer->followed = first_followed(&playback->frame);
    viewer->idle_ticks = 0;
    audio_stop_effects(app->audio);
    view_clear(&app->cinema);
    step_view(app, audience_of(viewer));
    screen_push(app, VIEWER_SCREEN);
}

static Playback *open_or_explain(App *app, const char *path)
{
    Diagnostics diagnostics = {0};
    Playback *playback = playback_open(path, &diagnostics);
    app_tell(app, &diagnostics);
    if (!playback && app->played.game.match) {
        app_warn(app, &diagnostics.error);
    } else if (!playback) {
        message_push(app, &diagnostics.error);
    }
    return playback;
}

void viewer_open(App *app, const char *path)
{
    Playback *playback = open_or_explain(app, path);
    if (playback) {
        viewer_show(app, playback);
    }
}

void viewer_open_dropped(App *app, const char *path)
{
    if (game_is_on_lan(&app->played.game)) {
        toasts_add(&app->toasts, "Leave the LAN game to watch a replay");
        return;
    }
    Playback *playback = open_or_explain(app, path);
    if (playback) {
        if (app->played.game.match) {
            flow_leave_game(app);
        }
        screen_open(app, TITLE_SCREEN);
        viewer_close(&app->viewer);
        viewer_show(app, playback);
    }
}

void viewer_close(Viewer *viewer)
{
    playback_close(viewer->playback);
    free(viewer->list.items);
    *viewer = (Viewer){0};
}

void viewer_settle(App *app)
{
    Viewer *viewer = &app->viewer;
    if (viewer->playback && !screen_is(app, VIEWER_SCREEN)) {
        view_clear(&app->cinema);
        playback_close(viewer->playback);
        viewer->playback = NULL;
    }
    if (app->depth == 0) {
        viewer_close(viewer);
    }
}
