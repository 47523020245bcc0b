#include "cli/zones.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/report.h"
#include "platform/folders.h"

Catalogue zones_catalogue(const Options *options)
{
    const Path settings = folders_settings(options->config_dir);
    const Path folders[] = {folders_asset("data/zones"), path_join(settings.text, "zones")};
    Catalogue catalogue = {0};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        Error error;
        if (!catalogue_add_folder(&catalogue, folders[i].text, &error)) {
            report_failure(&error);
        }
    }
    return catalogue;
}

int zones_resolve(Catalogue *catalogue, const char *wanted, Error *error)
{
    if (!wanted) {
        const Path folder = folders_asset("data/zones");
        error_set(error, (Origin){folder.text, 0}, "there are no zones here");
        return catalogue->count > 0 ? 0 : -1;
    }
    if (access(wanted, F_OK) == 0) {
        return catalogue_add(catalogue, wanted);
    }
    error_set(error, (Origin){wanted, 0}, "no such file, folder or zone; try --list-zones");
    return catalogue_find(catalogue, wanted);
}

static void describe(const Level *level, const char *path, cJSON *list)
{
    if (!list) {
        Error line;
        error_set(&line, (Origin){0}, "%-20s %-6s %s", level->info.name,
                  level_kind_name(level->kind), path);
        puts(line.text);
        return;
    }
    cJSON *zone = cJSON_CreateObject();
    cJSON_AddItemToArray(list, zone);
    cJSON_AddStringToObject(zone, "name", level->info.name);
    cJSON_AddStringToObject(zone, "kind", level_kind_name(level->kind));
    report_add_modes(zone);
}

int zones_list(const Options *options)
{
    Catalogue catalogue = zones_catalogue(options);
    cJSON *list = options->report ? cJSON_CreateArray() : NULL;
    for (int i = 0; i < catalogue.count; i++) {
        Level level;
        Reading reading = {0};
        if (zone_file_load(&level, catalogue.paths[i].text, &reading)) {
            describe(&level, catalogue.paths[i].text, list);
        } else {
            report_failure(&reading.diagnostics.error);
        }
        level_free(&level);
        reading_free(&reading);
    }
    if (list) {
        report_print(list);
    }
    catalogue_free(&catalogue);
    return EXIT_SUCCESS;
}
