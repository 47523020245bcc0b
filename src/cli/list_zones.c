#include "cli/commands.h"

#include <stdlib.h>

#include "app/report.h"

static void describe(const Level *level, const LevelLibrary *library, int index, cJSON *list)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "name", level->info.name);
    cJSON_AddStringToObject(object, "description", level->info.description);
    cJSON_AddStringToObject(object, "kind", level_kind_name(level->kind));
    cJSON_AddStringToObject(object, "theme", theme_name(level->info.theme));
    cJSON *modes = cJSON_AddArrayToObject(object, "modes");
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        if (library->notes[index].modes >> mode & 1) {
            cJSON_AddItemToArray(modes, cJSON_CreateString(mode_name(mode)));
        }
    }
    if (list) {
        cJSON_AddItemToArray(list, object);
        return;
    }
    const Path file = path_stem(library->catalogue.paths[index].text);
    Error line;
    error_set(&line, (Origin){0}, "%-20s %-20s %-6s", file.text, level->info.name,
              level_kind_name(level->kind));
    fputs(line.text, stdout);
    for (const cJSON *mode = modes->child; mode; mode = mode->next) {
        printf(" %s", mode->valuestring);
    }
    printf("%s%s\n", level->info.description[0] ? " - " : "", level->info.description);
    cJSON_Delete(object);
}

int run_list_zones(const Options *options, LevelLibrary *library)
{
    cJSON *list = options->report ? cJSON_CreateArray() : NULL;
    for (int index = 0; index < library->catalogue.count; index++) {
        Level level;
        Reading reading = {0};
        if (level_library_load(library, index, &level, &reading)) {
            describe(&level, library, index, list);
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
