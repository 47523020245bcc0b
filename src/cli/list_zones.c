#include "cli/list_zones.h"

#include <stdlib.h>

#include "app/report.h"

static void describe(const Level *level, const char *path, cJSON *list)
{
    cJSON *zone = cJSON_CreateObject();
    cJSON_AddStringToObject(zone, "name", level->info.name);
    cJSON_AddStringToObject(zone, "kind", level_kind_name(level->kind));
    const cJSON *modes = report_add_modes(zone, level);
    if (list) {
        cJSON_AddItemToArray(list, zone);
        return;
    }
    const Path file = path_stem(path);
    Error line;
    error_set(&line, (Origin){0}, "%-20s %-20s %-6s", file.text, level->info.name,
              level_kind_name(level->kind));
    fputs(line.text, stdout);
    for (const cJSON *mode = modes->child; mode; mode = mode->next) {
        printf(" %s", mode->valuestring);
    }
    putchar('\n');
    cJSON_Delete(zone);
}

int list_zones(const Options *options, ZoneLibrary *library)
{
    cJSON *list = options->report ? cJSON_CreateArray() : NULL;
    for (int zone = 0; zone < library->catalogue.count; zone++) {
        Level level;
        Reading reading = {0};
        if (zone_library_load(library, zone, &level, &reading)) {
            describe(&level, library->catalogue.paths[zone].text, list);
        } else {
            report_failure(&reading.diagnostics.error);
        }
        level_free(&level);
        reading_free(&reading);
    }
    if (list) {
        report_print(list);
    }
    return EXIT_SUCCESS;
}
