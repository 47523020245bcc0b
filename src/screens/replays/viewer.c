#include "screens/replays/viewer.h"

#include "app/report.h"
#include "app/ui/page.h"
#include "screens/flow/flow.h"
#include "screens/screens.h"
#include "view/effects/sound.h"

enum {
    SEEK_FRAMES = SECONDS(5),
    PAUSED_SEEK_FRAMES = SECONDS(1),
    FASTEST_HEARD_GEAR = 1, /* beyond it the effects would be a din */
};

static const float PITCH_PER_GEAR = 0.14f;

Viewer *viewer_of(App *app)
{
    return screen_state(app, VIEWER_SCREEN);
}

const Playback *viewer_playback(App *app)
{
    return viewer_of(app)->playback;
}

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
    Viewer *viewer = viewer_of(app);
    const Moment moment = playback_moment(viewer->playback);
    view_step(&viewer->view, &moment, &audience, game_view_options(app));
}

/* Moves only the cameras, so that a paused picture keeps its sparks and smoke. */
static void aim_cameras(App *app, Audience audience)
{
    Viewer *viewer = viewer_of(app);
    View *view = &viewer->view;
    view->audience = audience;
    view->split = (Split){0};
    const Moment moment = playback_moment(viewer->playback);
    split_step(&view->split, &moment, &audience, game_view_options(app));
}

static bool seek(App *app, int number, Error *error)
{
    Viewer *viewer = viewer_of(app);
    if (!playback_seek(viewer->playback, number, error)) {
        return false;
    }
    audio_stop_effects(app->audio);
    view_cut(&viewer->view);
    step_view(app, audience_of(viewer_of(app)));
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
    Viewer *viewer = viewer_of(app);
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
    Viewer *viewer = viewer_of(app);
    const int choices = FOLLOW_SPLIT - FOLLOW_ACTION + 1;
    do {
        viewer->followed =
            FOLLOW_ACTION + menu_cycle(viewer->followed - FOLLOW_ACTION, step, choices);
    } while (!can_follow(&viewer->playback->frame.scene, viewer->followed));
    aim_cameras(app, audience_of(viewer));
}

static bool play_or_pause(App *app, Error *error)
{
    Playback *playback = viewer_of(app)->playback;
    const bool again = playback_is_at_end(playback);
    playback->paused = !again && !playback->paused;
    audio_stop_effects(app->audio);
    sound_play(app->audio, SOUND_MENU_SELECT);
    return !again || seek(app, 0, error);
}

static bool handle_press(App *app, Error *error)
{
    Playback *playback = viewer_of(app)->playback;
    if (app->press.action == MENU_CONFIRM && pointer_part(app) == VIEWER_TIMELINE) {
        const float last = (float)(replay_length(playback->replay) - 1);
        return seek(app, (int)(pointer_share(app) * last), error);
    }
    if (app->press.action == MENU_CONFIRM || app->press.action == MENU_PAUSE) {
        return play_or_pause(app, error);
    }
    const Menu *menu = viewer_rows(app);
    const MenuChoice choice = menu_handle(app, menu);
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

/* With --ticks, --report or --screenshot, the program ends when the replay has got that far. */
static bool should_quit(App *app)
{
    Viewer *viewer = viewer_of(app);
    const Options *options = app->options;
    const int limit = options->rules.tick_limit;
    const bool awaited = limit > 0 || options->report || options->screenshot;
    return options->replay && awaited &&
           (playback_is_at_end(viewer->playback) || playback_has_reached(viewer->playback, limit));
}

static bool advance(App *app, Error *error)
{
    Viewer *viewer = viewer_of(app);
    Playback *playback = viewer->playback;
    for (int due = playback_frames_due(playback); due > 0 && !should_quit(app); due--) {
        if (!playback_step(playback, error)) {
            return false;
        }
        step_view(app, audience_of(viewer_of(app)));
        if (playback_is_at_end(playback)) {
            audio_stop_effects(app->audio);
        } else if (playback->gear <= FASTEST_HEARD_GEAR) {
            const Moment moment = playback_moment(playback);
            sound_step(app->audio, &moment, &viewer->view.split,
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
    Viewer *viewer = viewer_of(app);
    const bool wanted = app->press.action != MENU_NONE || app->pointer.acted ||
                        playback_is_at_end(viewer->playback);
    Error error;
    viewer->idle_ticks = wanted ? 0 : viewer->idle_ticks + 1;
    if (app->press.action == MENU_BACK && app->options->replay) {
        app->quit = true;
    } else if (app->press.action == MENU_BACK) {
        audio_stop_effects(app->audio);
        menu_back(app);
        screen_close(app);
    } else if (handle_press(app, &error) && advance(app, &error)) {
        app->quit |= should_quit(app);
    } else {
        audio_stop_effects(app->audio);
        give_up(app, &error);
    }
}

static void draw(App *app)
{
    Viewer *viewer = viewer_of(app);
    const Playback *playback = viewer->playback;
    const Moment moment = playback_moment(playback);
    view_draw(&viewer->view, app->canvas, &moment,
              (Presentation){&app->models, game_view_options(app),
                             playback_blend(playback, app->blend), .hud = true});
    if (!should_quit(app)) {
        page_fade_in(app, app->screen_ticks);
        viewer_panel_draw(app);
    }
}

static void close_playback(App *app)
{
    Viewer *viewer = viewer_of(app);
    view_clear(&viewer->view);
    playback_close(viewer->playback);
    viewer->playback = NULL;
}

const Delegate VIEWER_SCREEN = {.logic = logic,
                                .draw = draw,
                                .state_size = sizeof(Viewer),
                                .leave = close_playback,
                                .release = close_playback};

bool viewer_load(App *app, const char *path, Error *error)
{
    Viewer *viewer = viewer_of(app);
    Diagnostics diagnostics = {0};
    viewer->playback = playback_open(path, &diagnostics);
    app_tell(app, &diagnostics);
    *error = diagnostics.error;
    return viewer->playback;
}

void viewer_show(App *app)
{
    Viewer *viewer = viewer_of(app);
    viewer->followed = first_followed(&viewer->playback->frame);
    viewer->idle_ticks = 0;
    audio_stop_effects(app->audio);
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
        viewer_of(app)->playback = playback;
        viewer_show(app);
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
        viewer_of(app)->playback = playback;
        viewer_show(app);
    }
}
