#include "bench/rig.h"

#include "base/memory.h"
#include "platform/process.h"
#include "screens/flow/flow.h"

enum {
    SKIPPED_TICKS = COUNTDOWN_TICKS + SECONDS(5)
};

bool rig_open(Rig *rig, int width, int height, Error *error)
{
    rig->options =
        (Options){.width = width, .height = height, .wait_for = NOT_GIVEN, .bench = true};
    rig->app = NEW_ARRAY(App, 1);
    rig->pacer = (Pacer){0};
    bool opened = loop_open(rig->app, &rig->options, rig->library, rig->settings_folder, error);
    rig->app->settings.detail = DETAIL_HIGH;
    rig->app->settings.bindings = bindings_default();
    while (opened && rig->app->frames == 0) {
        opened = rig_turn(rig, error);
    }
    return opened;
}

static void skip_ticks(App *app, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        loop_begin_tick(app);
        app->delegate.logic(app);
        loop_end_tick(app);
    }
}

bool rig_play(Rig *rig, Casting casting, Error *error)
{
    App *app = rig->app;
    Options *options = &rig->options;
    options->zone = casting.zone;
    options->players = casting.views;
    options->bots = casting.bots;
    options->rules.seed = BENCH_SEED;
    options->rules.variants[VARIANT_CRUMBLE] = EVERY_SEAT;
    options->plays_at_once = options->seed_given = options->variants_given = true;
    for (int bot = 0; bot < casting.bots; bot++) {
        options->skills[bot] = SKILL_HARD;
    }
    if (!flow_launch(app, error)) {
        return false;
    }
    app->auto_recorder.settings_folder = NULL;
    flow_begin(app);
    if (casting.bots > 0) {
        match_set_autopilot(app->played.game.match, SKILL_HARD);
    }
    skip_ticks(app, SKIPPED_TICKS);
    rig->pacer = (Pacer){0};
    return true;
}

bool rig_turn(Rig *rig, Error *error)
{
    rig->turn(rig->app, &rig->pacer);
    return !rig->app->quit || FAIL(error, "the benchmark was interrupted");
}

int compare_seconds(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

bool rig_run(Rig *rig, double seconds, Error *error)
{
    const App *app = rig->app;
    const double started = clock_now();
    const double cpu = process_cpu_seconds();
    rig->triangles = 0;
    for (rig->frames = 0; clock_now() < started + seconds;) {
        const double before = app->presenter.shown_time;
        if (!rig_turn(rig, error)) {
            return false;
        }
        if (app->presenter.shown_time > before && rig->frames < MOST_FRAMES) {
            rig->gaps[rig->frames++] = app->presenter.shown_time - before;
            rig->triangles += app->canvas->triangles;
        }
    }
    rig->seconds = clock_now() - started;
    rig->cpu_seconds = process_cpu_seconds() - cpu;
    qsort(rig->gaps, (size_t)rig->frames, sizeof rig->gaps[0], compare_seconds);
    return true;
}

void rig_close(Rig *rig)
{
    app_close(rig->app);
    free(rig->app);
    rig->app = NULL;
}
