/* What needs a window: launching, four views in the dearest theme, a pause, and one large view. */
#include "app/played_game.h"
#include "base/memory.h"
#include "bench/rig.h"
#include "platform/process.h"

enum {
    WIDTH = 1280,
    HEIGHT = 720,
    LARGE_WIDTH = 1920,
    LARGE_HEIGHT = 1080,
    WARM_UP_SECONDS = 1,
    TRIAL_SECONDS = 2,
    PLAY_SECONDS = 30,
    LARGE_SECONDS = 15,
    PAUSE_SECONDS = 3
};

/* An arena in each theme, with much rock or many tiles. */
static const char *const THEME_ZONES[] = {"citadel", "docks", "slag",     "wreck",
                                          "dune",    "comet", "condemned"};

typedef struct {
    Rig rig;
    cJSON *report;
    int width, height; /* for the four views */
    const char *zone;
} WindowBench;

static bool warm_up(Rig *rig, const char *zone, int views, Error *error)
{
    return rig_play(rig, (Casting){zone, views, MAX_SEATS - views}, error) &&
           rig_run(rig, WARM_UP_SECONDS, error);
}

static double cpu_ms_a_frame(const Rig *rig)
{
    return rig->cpu_seconds / maxi(rig->frames, 1) * 1e3;
}

static double ms_for_99_percent(const Rig *rig)
{
    return rig->gaps[rig->frames * 99 / 100] * 1e3;
}

static bool measure_launch(WindowBench *bench, Error *error)
{
    const double launched = clock_now();
    const bool opened = rig_open(&bench->rig, bench->width, bench->height, error);
    if (opened) {
        figure(bench->report, "launch_ms", "Launch to title",
               (bench->rig.app->presenter.shown_time - launched) * 1e3, "ms");
    }
    rig_close(&bench->rig);
    return opened;
}

static bool find_dearest_zone(WindowBench *bench, Error *error)
{
    Rig *rig = &bench->rig;
    double dearest = -1;
    bool played = true;
    for (int i = 0; i < COUNT_OF(THEME_ZONES) && played; i++) {
        played = rig_open(rig, bench->width, bench->height, error) &&
                 warm_up(rig, THEME_ZONES[i], MAX_LOCAL_PLAYERS, error) &&
                 rig_run(rig, TRIAL_SECONDS, error);
        if (played) {
            const LevelInfo *info = &played_game_level(rig->app)->info;
            char key[MESSAGE_SIZE];
            char title[MESSAGE_SIZE];
            snprintf(key, sizeof key, "frame_cpu_ms_%s", theme_name(info->theme));
            snprintf(title, sizeof title, "CPU for a frame of four views: %s, in %s",
                     theme_name(info->theme), info->name);
            figure(bench->report, key, title, cpu_ms_a_frame(rig), "ms");
            bench->zone = cpu_ms_a_frame(rig) > dearest ? THEME_ZONES[i] : bench->zone;
            dearest = fmax(dearest, cpu_ms_a_frame(rig));
        }
        rig_close(rig);
    }
    return played;
}

static void report_four_views(cJSON *report, const Rig *rig)
{
    char title[MESSAGE_SIZE];
    snprintf(title, sizeof title, "Four views and eight seats, in %s",
             played_game_level(rig->app)->info.name);
    figure(report, "frames_per_second", title, rig->frames / rig->seconds, "frames/s");
    figure(report, "frame_ms_99", "  99% of frames within", ms_for_99_percent(rig), "ms");
    figure(report, "triangles", "  triangles", rig->triangles / maxi(rig->frames, 1), "a frame");
    figure(report, "cores", "  CPU", rig->cpu_seconds / rig->seconds, "cores");
    figure(report, "peak_mib", "  peak memory", process_peak_mib(), "MiB");
}

static bool measure_pause(cJSON *report, Rig *rig, Error *error)
{
    played_game_pause(rig->app);
    if (!rig_run(rig, WARM_UP_SECONDS, error) || !rig_run(rig, PAUSE_SECONDS, error)) {
        return false;
    }
    figure(report, "paused_percent", "Paused", rig->cpu_seconds / rig->seconds * 100,
           "% of a core");
    return true;
}

static bool measure_four_views(WindowBench *bench, Error *error)
{
    Rig *rig = &bench->rig;
    bool played = rig_open(rig, bench->width, bench->height, error) &&
                  warm_up(rig, bench->zone, MAX_LOCAL_PLAYERS, error) &&
                  rig_run(rig, PLAY_SECONDS, error);
    if (played) {
        report_four_views(bench->report, rig);
        played = measure_pause(bench->report, rig, error);
    }
    rig_close(rig);
    return played;
}

static bool measure_large_view(WindowBench *bench, Error *error)
{
    Rig *rig = &bench->rig;
    const bool played = rig_open(rig, LARGE_WIDTH, LARGE_HEIGHT, error) &&
                        warm_up(rig, bench->zone, 1, error) && rig_run(rig, LARGE_SECONDS, error);
    if (played) {
        figure(bench->report, "large_frames_per_second", "One view at 1920x1080",
               rig->frames / rig->seconds, "frames/s");
        figure(bench->report, "large_frame_ms_99", "  99% of frames within", ms_for_99_percent(rig),
               "ms");
        figure(bench->report, "large_cores", "  CPU", rig->cpu_seconds / rig->seconds, "cores");
    }
    rig_close(rig);
    return played;
}

static bool measure_latency(WindowBench *bench, Error *error)
{
    const bool measured = rig_open(&bench->rig, bench->width, bench->height, error) &&
                          bench_latency(bench->report, &bench->rig, error);
    rig_close(&bench->rig);
    return measured;
}

bool bench_window(cJSON *report, const Options *options, LevelLibrary *library,
                  const char *settings_folder, Turn *turn, Error *error)
{
    WindowBench *bench = NEW_ARRAY(WindowBench, 1);
    const bool sized = options->width > 0;
    bench->rig.library = library;
    bench->rig.settings_folder = settings_folder;
    bench->rig.turn = turn;
    bench->report = report;
    bench->width = sized ? options->width : WIDTH;
    bench->height = sized ? options->height : HEIGHT;
    bench->zone = options->zone;
    const bool measured = measure_launch(bench, error) &&
                          (bench->zone || find_dearest_zone(bench, error)) &&
                          measure_four_views(bench, error) && measure_large_view(bench, error) &&
                          measure_latency(bench, error);
    free(bench);
    return measured;
}
