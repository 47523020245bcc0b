/* What the benchmarks share, and each group of them. */
#pragma once

#include <cJSON.h>

#include "bench/bench.h"

enum {
    BENCH_SEED = 1
};

/* Prints a line, or adds a field to `report` if that is not NULL. */
void figure(cJSON *report, const char *key, const char *what, double value, const char *unit);

/* Seconds of CPU that this process has used, on all of its threads. */
double cpu_now(void);

/* Eight bots' play in one level, and what it costs to simulate. Times are in seconds. */
typedef struct {
    double start, tick, resimulation;
} Pace;

Pace pace_of(const Level *level);

bool bench_zones(cJSON *report, ZoneLibrary *library, Error *error);
bool bench_scale(cJSON *report, Error *error);
bool bench_window(cJSON *report, const Options *options, ZoneLibrary *library,
                  const char *settings_folder, Turn *turn, Error *error);
