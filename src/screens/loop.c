#include "screens/loop.h"

#include "app/played_game.h"
#include "app/report.h"
#include "screens/flow/flow.h"
#include "screens/lan/lan.h"
#include "screens/screens.h"
#include "view/gfx/picture.h"

enum {
    SETTLING_TICKS = 20 /* by when a screen has slid into place */
};

bool loop_open(App *app, const Options *options, LevelLibrary *library, const char *settings_folder,
               Error *error)
{
    Diagnostics diagnostics = {0};
    app_init(app, options, library, settings_folder, &diagnostics);
    /* The game is set up first, so that a bad level or a port in use is told without a window. */
    const bool opened = flow_launch(app, error) && app_open_devices(app, &diagnostics, error);
    app_tell(app, &diagnostics);
    if (opened) {
        flow_begin(app);
    }
    return opened;
}

static void handle_key(App *app, SDL_Scancode key)
{
    if (key == SDL_SCANCODE_F11) {
        app_toggle_fullscreen(app);
        app_save_settings(app);
    }
    app->wants_screenshot |= key == SDL_SCANCODE_F12;
}

static void handle_window(App *app, const SDL_WindowEvent *event)
{
    if (event->event == SDL_WINDOWEVENT_MINIMIZED) {
        played_game_pause(app);
    } else if (event->event == SDL_WINDOWEVENT_RESIZED && !window_is_fullscreen(&app->window) &&
               app->options->width == 0) {
        app->settings.window_width = event->data1;
        app->settings.window_height = event->data2;
        app->resized = true;
    }
}

void loop_poll(App *app)
{
    /* A screen must not meet a game that has moved on without it. */
    if (app->presenter.has_ticked) {
        flow_follow_game(app);
    }
    for (SDL_Event event; SDL_PollEvent(&event);) {
        input_handle(app->devices, &event);
        pointer_handle(app, &event);
        audio_handle(app->audio, &event);
        if (app->delegate.handle_event) {
            app->delegate.handle_event(app, &event);
        }
        app->changed |= event.type == SDL_WINDOWEVENT || event.type == SDL_KEYDOWN ||
                        event.type == SDL_JOYDEVICEADDED || event.type == SDL_JOYBUTTONDOWN;
        if (event.type == SDL_QUIT) {
            app->quit = true;
        } else if (event.type == SDL_KEYDOWN && !event.key.repeat) {
            handle_key(app, event.key.keysym.scancode);
        } else if (event.type == SDL_WINDOWEVENT) {
            handle_window(app, &event.window);
        } else if (event.type == SDL_DROPFILE) {
            flow_play_path(app, event.drop.file);
            SDL_free(event.drop.file);
        }
#if SDL_VERSION_ATLEAST(2, 0, 22)
        if (event.type == SDL_TEXTEDITING_EXT) {
            SDL_free(event.editExt.text);
        }
#endif
    }
}

void loop_begin_tick(App *app)
{
    input_tick(app->devices);
    if (!input_next_press(app->devices, &app->press)) {
        app->press = NO_PRESS;
    }
    pointer_tick(app);
    app->last_device = app->press.action == MENU_NONE ? app->last_device : app->press.device;
    app->ticks++;
    app->screen_ticks++;

    flow_tick(app);
}

void loop_end_tick(App *app)
{
    flow_settle(app);
    audio_update(app->audio);
    const bool toasts_moved = toasts_tick(&app->toasts);
    app->changed |=
        toasts_moved || app->press.action != MENU_NONE || app->screen_ticks < SETTLING_TICKS;
}

bool loop_begin_frame(App *app, float blend)
{
    if ((screen_is(app, PAUSE_SCREEN) && app->place == PLACE_PAUSED && !app->changed) ||
        !window_is_seen(&app->window) || app->presenter.has_ticked) {
        return false;
    }
    app->changed = false;
    app->blend = blend;
    pointer_clear_areas(&app->pointer);
    app->canvas->detail = presenter_detail(app);
    canvas_begin(app->canvas);
    return true;
}

void loop_end_frame(App *app, Pacer *pacer)
{
    if (app->wants_screenshot) {
        app->wants_screenshot = false;
        app_save_screenshot(app);
    }
    pointer_show(&app->pointer);
    lan_draw_overlay(app);
    toasts_draw(&app->toasts, app->canvas);
    canvas_flush(app->canvas);
    presenter_show(app, pacer);
    app->frames++;
}

int loop_finish(App *app)
{
    Error error;
    if (app->options->screenshot) {
        app->blend = 1;
        app->canvas->detail = presenter_detail(app);
        canvas_begin(app->canvas);
        app->delegate.draw(app);
        if (!canvas_save(app->canvas, app->options->screenshot, &error)) {
            app->exit_status = report_failure(&error);
        }
    }
    if (app->options->report) {
        const Playback *playback = viewer_playback(app);
        cJSON *report = playback
                            ? report_playback(playback)
                            : report_match(app->played.game.match ? &app->played.game : &(Game){0});
        cJSON_AddNumberToObject(report, "frames", (double)app->frames);
        report_print(report);
    }
    if (!auto_recorder_close(&app->auto_recorder, &app->played.game)) {
        app->exit_status = EXIT_FAILURE;
    }
    report_warnings(&app->played.game.news);
    if (app->resized || app->tips_unsaved) {
        app_save_settings(app);
    }
    return app->exit_status;
}
