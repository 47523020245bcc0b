#include "bench/bench.h"

#include <stdlib.h>

#include "app/report.h"

void figure(cJSON *report, const char *key, const char *what, double value, const char *unit)
{
    if (report) {
        cJSON_AddNumberToObject(report, key, value);
    } else {
        printf("%-62s %9.*f %s\n", what, value < 10 ? 2 : 1, value, unit);
        fflush(stdout);
    }
}

int run_bench(const Options *options, LevelLibrary *library, const char *settings_folder,
              Turn *turn)
{
    cJSON *report = options->report ? cJSON_CreateObject() : NULL;
    Error error;
    /* The window goes first, so that its launch is cold and its peak memory is its own. */
    if ((!options->headless &&
         !bench_window(report, options, library, settings_folder, turn, &error)) ||
        !bench_levels(report, library, &error) || !bench_rubble(report, library, &error) ||
        !bench_scale(report, &error)) {
        cJSON_Delete(report);
        return report_failure(&error);
    }
    if (report) {
        report_print(report);
    }
    return EXIT_SUCCESS;
}
