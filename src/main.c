/* Options, start-up, and the loop. */
#include <stdlib.h>
#include <string.h>

#include "app/played_game.h"
#include "app/report.h"
#include "base/memory.h"
#include "bench/bench.h"
#include "cli/commands.h"
#include "platform/clock.h"
#include "platform/process.h"
#include "platform/storage/folders.h"
#include "screens/loop.h"

static void turn(App *app, Pacer *pacer)
{
    loop_poll(app);
    for (int due = pacer_advance(pacer, clock_now(), played_game_tick_rate(app));
         due > 0 && !app->quit; due--) {
        loop_begin_tick(app);
        app->delegate.logic(app);
        loop_end_tick(app);
    }
    if (loop_begin_frame(app, pacer_blend(pacer))) {
        app->delegate.draw(app);
        loop_end_frame(app, pacer);
        clock_sleep_until(pacer_next_frame(pacer, window_frame_time(&app->window)));
    } else {
        clock_sleep_until(pacer_next_tick(pacer, played_game_tick_rate(app)));
    }
}

static int run_window(const Options *options, LevelLibrary *library, const char *settings_folder)
{
    App *app = NEW_ARRAY(App, 1);
    Error error;
    const bool opened = loop_open(app, options, library, settings_folder, &error);
    for (Pacer pacer = {0}; opened && !app->quit;) {
        turn(app, &pacer);
    }
    const int status = opened ? loop_finish(app) : report_failure(&error);
    app_close(app);
    free(app);
    return status;
}

static int run(const Options *options, LevelLibrary *library, const char *settings_folder)
{
    if (options->check) {
        return run_check(options, library);
    }
    if (options->bench) {
        return run_bench(options, library, settings_folder, turn);
    }
    if (options->server) {
        return run_server(options, library, settings_folder);
    }
    if (options->list_zones) {
        return run_list_zones(options, library);
    }
    if (options->list_variants) {
        return run_list_variants(options);
    }
    if (options->headless && options->replay) {
        return run_replay(options);
    }
    return options->headless ? run_headless(options, library)
                             : run_window(options, library, settings_folder);
}

int main(int argc, char **argv)
{
    Options options;
    Diagnostics diagnostics = {0};
    process_start();
    if (!options_parse(&options, argc, argv, &diagnostics.error)) {
        fprintf(stderr, "versus: %s\nTry versus --help.\n", diagnostics.error.text);
        return EXIT_USAGE;
    }
    if (options.help) {
        options_print_help(stdout);
        return report_finish(EXIT_SUCCESS);
    }
    if (options.version) {
        puts("versus " VERSUS_VERSION);
        return report_finish(EXIT_SUCCESS);
    }
    const Path settings_folder = folders_settings(options.config_dir);
    LevelLibrary library;
    level_library_open(&library, settings_folder.text, &diagnostics);
    if (options.name && strlen(options.name) >= PLAYER_NAME_SIZE) {
        diagnostics_warn(&diagnostics, (Origin){0}, "--name is cut to %d bytes",
                         PLAYER_NAME_SIZE - 1);
    }
    report_warnings(&diagnostics);
    const int status = run(&options, &library, settings_folder.text);
    level_library_close(&library);
    tcp_flush();
    return report_finish(status);
}
