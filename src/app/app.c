#include "app/app.h"

#include <time.h>

#include "app/report.h"
#include "app/ui/page.h"
#include "platform/storage/files.h"
#include "session/replay_library.h"
#include "view/effects/sound.h"
#include "view/gfx/picture.h"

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

void app_init(App *app, const Options *options, LevelLibrary *library, const char *settings_folder,
              Diagnostics *diagnostics)
{
    app->options = options;
    app->library = library;
    app->folder = path_from(settings_folder);
    replay_library_clear_empty(settings_folder);
    if (!settings_load(&app->settings, &app->store, settings_folder, diagnostics)) {
        app_warn(app, &diagnostics->error);
    }
    if (!progress_load(&app->progress, settings_folder, diagnostics)) {
        app_warn(app, &diagnostics->error);
    }
}

static bool font_covers(const void *typesetter, const char *text)
{
    return typesetter_covers(typesetter, text);
}

bool app_open_devices(App *app, Diagnostics *diagnostics, Error *error)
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
    if (app->canvas && app->window.in_software) {
        canvas_paint_window(app->canvas, app->window.window);
    }
    if (app->canvas) {
        key_labels_use_font((LabelFont){font_covers, app->canvas->typesetter});
    }
    app->devices = input_open(&app->settings.bindings, app->folder.text, diagnostics);
    app->audio = audio_open(diagnostics);
    audio_set_volumes(app->audio, settings->effects_volume, settings->music_volume);
    SDL_StopTextInput();
    return app->canvas && models_load(&app->models, error) && sound_load(app->audio, error);
}

void app_save_settings(App *app)
{
    Error error;
    if (!settings_save(&app->settings, &app->store, &error)) {
        app_warn(app, &error);
    }
}

const Mission *app_mission(App *app)
{
    return mission_of_game(&app->mission, app->library, &app->played.game);
}

void app_toggle_fullscreen(App *app)
{
    app->settings.fullscreen = !window_is_fullscreen(&app->window);
    window_set_fullscreen(&app->window, app->settings.fullscreen);
}

void app_save_screenshot(App *app)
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

void app_close(App *app)
{
    presenter_close(&app->presenter);
    screen_stack_free(app);
    free(app->menu.rows);
    pointer_free(&app->pointer);
    game_view_close(&app->played);
    game_view_close(&app->demo);
    auto_recorder_close(&app->auto_recorder, &app->played.game);
    key_labels_use_font((LabelFont){0});
    canvas_destroy(app->canvas);
    audio_close(app->audio);
    input_close(app->devices);
    window_close(&app->window);
    progress_close(&app->progress);
    json_store_close(&app->store);
}
