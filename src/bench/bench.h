/* --bench: measures the figures in docs/developing/performance.md, which are not tests. */
#pragma once

#include <cJSON.h>

#include "platform/clock.h"
#include "screens/loop.h"

/* One turn of the main loop. */
typedef void Turn(App *app, Pacer *pacer);

/* With --headless it leaves out what needs a window. Returns the exit status. */
int run_bench(const Options *options, LevelLibrary *library, const char *settings_folder,
              Turn *turn);

/* The rest is shared among the benchmarks. */

enum {
    BENCH_SEED = 1
};

/* Prints a line, or adds a field to `report` if that is not NULL. */
void figure(cJSON *report, const char *key, const char *what, double value, const char *unit);

/* Eight bots' play in one level, and what it costs to simulate. Times are in seconds. */
typedef struct {
    double start, tick, resimulation;
} Pace;

Pace pace_of(const Level *level);

bool bench_levels(cJSON *report, LevelLibrary *library, Error *error);
bool bench_rubble(cJSON *report, LevelLibrary *library, Error *error);
bool bench_scale(cJSON *report, Error *error);
bool bench_window(cJSON *report, const Options *options, LevelLibrary *library,
                  const char *settings_folder, Turn *turn, Error *error);
