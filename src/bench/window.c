/* The real window and the real loop: launching, a four-view match, and a pause. */

#include "app/played_game.h"
#include "base/memory.h"
#include "bench/bench.h"
#include "platform/process.h"
#include "screens/flow/flow.h"

enum {
    WIDTH = 1280,
    HEIGHT = 720,
    MOST_FRAMES = 16384,
    WARM_UP_SECONDS = 4,
    PLAY_SECONDS = 30,
    PAUSE_SECONDS = 3
};

static const char BUSY_LEVEL[] = "citadel";

typedef struct {
    App *app;
    Turn *turn;
    Pacer pacer;
    /* Of the last run_for(). */
    double gaps[MOST_FRAMES]; /* between frames, in seconds */
    int frames;
    double cores;
    double triangles; /* in all of those frames */
} Rig;

static void run_for(Rig *rig, double seconds)
{
    const double started = clock_now();
    const double cpu = process_cpu_seconds();
    double last = started;
    rig->triangles = 0;
    for (rig->frames = 0; clock_now() < started + seconds && !rig->app->quit;) {
        const long before = rig->app->frames;
        rig->turn(rig->app, &rig->pacer);
        const double now = clock_now();
        if (rig->app->frames > before && rig->frames < MOST_FRAMES) {
            rig->gaps[rig->frames++] = now - last;
            rig->triangles += rig->app->canvas->triangles;
            last = now;
        }
    }
    rig->cores = (process_cpu_seconds() - cpu) / (clock_now() - started);
}

static int compare_gaps(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void measure_play(cJSON *report, Rig *rig)
{
    match_set_autopilot(rig->app->played.game.match, SKILL_HARD);
    run_for(rig, WARM_UP_SECONDS);
    run_for(rig, PLAY_SECONDS);
    if (rig->app->quit) {
        return;
    }
    qsort(rig->gaps, (size_t)rig->frames, sizeof rig->gaps[0], compare_gaps);
    figure(report, "frames_per_second", "Four views and eight seats",
           (double)rig->frames / PLAY_SECONDS, "frames/s");
    figure(report, "frame_ms_99", "  99% of frames within", rig->gaps[rig->frames * 99 / 100] * 1e3,
           "ms");
    figure(report, "triangles", "  triangles", rig->triangles / maxi(rig->frames, 1), "a frame");
    figure(report, "cores", "  CPU", rig->cores, "cores");
    figure(report, "peak_mib", "  peak memory", process_peak_mib(), "MiB");
    played_game_pause(rig->app);
    run_for(rig, 1);
    run_for(rig, PAUSE_SECONDS);
    if (!rig->app->quit) {
        figure(report, "paused_percent", "Paused", rig->cores * 100, "% of a core");
    }
}

bool bench_window(cJSON *report, const Options *options, LevelLibrary *library,
                  const char *settings_folder, Turn *turn, Error *error)
{
    Rig *rig = NEW_ARRAY(Rig, 1);
    const bool sized = options->width > 0;
    Options asked = {.width = sized ? options->width : WIDTH,
                     .height = sized ? options->height : HEIGHT,
                     .wait_for = NOT_GIVEN,
                     .bench = true};
    const double launched = clock_now();
    rig->app = NEW_ARRAY(App, 1);
    rig->turn = turn;
    bool opened = loop_open(rig->app, &asked, library, settings_folder, error);
    while (opened && rig->app->frames == 0 && !rig->app->quit) {
        turn(rig->app, &rig->pacer);
    }
    const double to_title = clock_now() - launched;
    asked.zone = options->zone ? options->zone : BUSY_LEVEL;
    asked.players = MAX_LOCAL_PLAYERS;
    asked.bots = MAX_SEATS - MAX_LOCAL_PLAYERS;
    asked.rules.seed = BENCH_SEED;
    asked.plays_at_once = asked.seed_given = true;
    for (int bot = 0; bot < asked.bots; bot++) {
        asked.skills[bot] = SKILL_HARD;
    }
    opened = opened && flow_launch(rig->app, error);
    if (opened) {
        figure(report, "launch_ms", "Launch to title", to_title * 1e3, "ms");
        rig->app->auto_recorder.settings_folder = NULL;
        flow_begin(rig->app);
        measure_play(report, rig);
    }
    opened = opened && (!rig->app->quit || FAIL(error, "the benchmark was interrupted"));
    app_close(rig->app);
    free(rig->app);
    free(rig);
    return opened;
}
