#include "screens/app.h"

#include <time.h>

#include "app/report.h"
#include "platform/storage/files.h"
#include "screens/flow.h"
#include "screens/page.h"
#include "screens/players.h"
#include "screens/screens.h"
#include "view/effects/sound.h"
#include "view/gfx/picture.h"

enum {
    SETTLING_TICKS = 20 /* by when a screen has slid into place */
};

void app_tell(App *app, Diagnostics *diagnostics)
{
    for (int i = 0; i < diagnostics->warning_count; i++) {
        toasts_add(&app->toasts, "%s", page_sentence(&diagnostics->warnings[i]).text);
    }
    report_warnings(diagnostics);
}

void app_warn(App *app, const Error *warning)
{
    toasts_add(&app->toasts, "%s", page_sentence(warning).text);
    report_failure(warning);
}

static bool open_devices(App *app, Diagnostics *diagnostics, Error *error)
{
    const Options *options = app->options;
    const Settings *settings = &app->settings;
    const bool sized = options->width > 0;
    const WindowRequest request = {sized ? options->width : settings->window_width,
                                   sized ? options->height : settings->window_height, sized,
                                   options->fullscreen || (settings->fullscreen && !sized),
                                   settings->vsync};
    if (!window_open(&app->window, request, error)) {
        return false;
    }
    app->canvas = canvas_create(app->window.renderer, error);
    app->devices = input_open(&app->settings.bindings, app->folder.text, diagnostics);
    app->audio = audio_open(diagnostics);
    audio_set_volumes(app->audio, settings->effects_volume, settings->music_volume);
    SDL_StopTextInput();
    return app->canvas && models_load(&app->models, error) && sound_load(app->audio, error);
}

bool app_open(App *app, const Options *options, LevelLibrary *library, const char *settings_folder,
              Error *error)
{
    Diagnostics diagnostics = {0};
    app->options = options;
    app->library = library;
    app->folder = path_from(settings_folder);
    app->lobby.skill = options->skills[0];
    if (!settings_load(&app->settings, &app->store, settings_folder, &diagnostics)) {
        app_warn(app, &diagnostics.error);
    }
    if (!progress_load(&app->progress, settings_folder, &diagnostics)) {
        app_warn(app, &diagnostics.error);
    }
    /* The game is set up first, so that a bad level or a port in use is told without a window. */
    const bool opened = flow_launch(app, error) && open_devices(app, &diagnostics, error);
    app_tell(app, &diagnostics);
    if (opened) {
        flow_begin(app);
    }
    return opened;
}

void app_save_settings(App *app)
{
    Error error;
    if (!settings_save(&app->settings, &app->store, &error)) {
        app_warn(app, &error);
    }
}

static void handle_key(App *app, SDL_Scancode key)
{
    if (key == SDL_SCANCODE_F11) {
        options_toggle_fullscreen(app);
        app_save_settings(app);
    }
    app->wants_screenshot |= key == SDL_SCANCODE_F12;
}

static void handle_window(App *app, const SDL_WindowEvent *event)
{
    if (event->event == SDL_WINDOWEVENT_MINIMIZED) {
        flow_pause_if_local(app);
    } else if (event->event == SDL_WINDOWEVENT_RESIZED && !window_is_fullscreen(&app->window) &&
               app->options->width == 0) {
        app->settings.window_width = event->data1;
        app->settings.window_height = event->data2;
        app->resized = true;
    }
}

void app_poll(App *app)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        input_handle(app->devices, &event);
        entry_handle(&app->entry, &event);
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
    }
}

void app_begin_tick(App *app)
{
    input_tick(app->devices);
    if (!input_next_press(app->devices, &app->press)) {
        app->press = NO_PRESS;
    }
    app->last_device = app->press.action == MENU_NONE ? app->last_device : app->press.device;
    app->ticks++;
    app->screen_ticks++;

    flow_tick(app);
}

void app_end_tick(App *app)
{
    flow_settle(app);
    audio_update(app->audio);
    const bool toasts_moved = toasts_tick(&app->toasts);
    app->changed |=
        toasts_moved || app->press.action != MENU_NONE || app->screen_ticks < SETTLING_TICKS;
}

double app_tick_rate(const App *app)
{
    const MatchStatus *status = game_status(&app->played.game);
    return TICKS_PER_SECOND * (status ? (double)status->pace : 1);
}

bool app_begin_frame(App *app, float blend)
{
    if ((screen_is(app, PAUSE_SCREEN) && app->place == PLACE_PAUSED && !app->changed) ||
        !window_is_seen(&app->window)) {
        return false;
    }
    app->changed = false;
    app->blend = blend;
    canvas_begin(app->canvas);
    return true;
}

static void save_screenshot(App *app)
{
    char name[64];
    const time_t now = time(NULL);
    const size_t length =
        strftime(name, sizeof name, "screenshots/%Y-%m-%d-%H%M%S", localtime(&now));
    snprintf(name + length, sizeof name - length, "-%ld.png", app->frames);
    const Path folder = path_join(app->folder.text, "screenshots");
    const Path path = path_join(app->folder.text, name);
    Error error;
    if (files_make_folder(folder.text, &error) && canvas_save(app->canvas, path.text, &error)) {
        toasts_add(&app->toasts, "Saved %s", path.text);
    } else {
        toasts_add(&app->toasts, "%s", error.text);
    }
}

void app_end_frame(App *app)
{
    if (app->wants_screenshot) {
        app->wants_screenshot = false;
        save_screenshot(app);
    }
    toasts_draw(&app->toasts, app->canvas);
    canvas_flush(app->canvas);
    SDL_RenderPresent(app->window.renderer);
    app->frames++;
}

int app_finish(App *app)
{
    Error error;
    if (app->options->screenshot) {
        app->blend = 1;
        canvas_begin(app->canvas);
        app->delegate.draw(app);
        if (!canvas_save(app->canvas, app->options->screenshot, &error)) {
            app->exit_status = report_failure(&error);
        }
    }
    if (app->options->report) {
        cJSON *report = app->viewer.playback
                            ? report_playback(app->viewer.playback)
                            : report_match(app->played.game.match ? &app->played.game : &(Game){0});
        cJSON_AddNumberToObject(report, "frames", (double)app->frames);
        report_print(report);
    }
    if (!auto_recorder_close(&app->auto_recorder, &app->played.game)) {
        app->exit_status = EXIT_FAILURE;
    }
    report_warnings(&app->played.game.news);
    if (app->resized) {
        app_save_settings(app);
    }
    return app->exit_status;
}

void app_close(App *app)
{
    flow_end(app);
    thumbnail_clear(&app->lobby.thumbnail);
    canvas_destroy(app->canvas);
    audio_close(app->audio);
    input_close(app->devices);
    window_close(&app->window);
    progress_close(&app->progress);
    json_store_close(&app->store);
}
