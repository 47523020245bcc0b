#include "cli/commands.h"

#include <string.h>

#include "app/report.h"
#include "base/memory.h"
#include "bots/survey.h"
#include "cli/snapshot.h"
#include "formats/folder.h"

static void warn_of(const Problem *problem, const Level *level, const char *path,
                    Diagnostics *diagnostics)
{
    static const char *const FAULTS[] = {
        [PROBLEM_BURIED] = "is inside a wall",
        [PROBLEM_CUT_OFF] = "is cut off from the other spawns",
        [PROBLEM_UNREACHABLE] = "cannot be reached",
    };
    const Placement *placement = &level->placements[problem->placement];
    diagnostics_warn(diagnostics, (Origin){path, 0}, "the %s%s at %g, %g %s",
                     placement->automatic ? "automatic " : "", ENTITY_KINDS[placement->kind].name,
                     (double)placement->position.x, (double)placement->position.y,
                     FAULTS[problem->kind]);
}

static void add_counts(cJSON *object, const Level *level, bool automatic)
{
    for (int i = 0; i < level->placement_count; i++) {
        const char *name = placement_name(&level->placements[i]);
        if (level->placements[i].automatic == automatic) {
            cJSON *count = cJSON_GetObjectItem(object, name);
            count = count ? count : cJSON_AddNumberToObject(object, name, 0);
            cJSON_SetNumberHelper(count, count->valueint + 1);
        }
    }
}

static cJSON *describe(const Level *level, const Reading *reading)
{
    cJSON *report = cJSON_CreateObject();
    cJSON_AddStringToObject(report, "name", level->info.name);
    report_add_hash(report, level->hash);
    cJSON_AddStringToObject(report, "kind", level_kind_name(level->kind));
    cJSON_AddStringToObject(report, "theme", theme_name(level->info.theme));
    report_add_modes(report, level);
    cJSON_AddNumberToObject(report, "triangles", level->world.triangle_count);
    cJSON *tiles = cJSON_AddObjectToObject(report, "tiles");
    cJSON_AddNumberToObject(tiles, "columns", level->tiles.columns);
    cJSON_AddNumberToObject(tiles, "rows", level->tiles.rows);
    cJSON_AddNumberToObject(tiles, "solid",
                            tilemap_count_solid(&level->tiles) + reading->shaped_tiles);
    if (reading->solid_rule[0]) {
        cJSON_AddStringToObject(report, "solid_rule", reading->solid_rule);
    }
    add_counts(cJSON_AddObjectToObject(report, "entities"), level, false);
    add_counts(cJSON_AddObjectToObject(report, "automatic"), level, true);
    cJSON *warnings = cJSON_AddArrayToObject(report, "warnings");
    for (int i = 0; i < reading->diagnostics.warning_count; i++) {
        cJSON_AddItemToArray(warnings, cJSON_CreateString(reading->diagnostics.warnings[i].text));
    }
    return report;
}

static void print_list(const char *heading, const cJSON *items)
{
    printf("%-11s%s", heading, items->child ? "" : "none");
    for (const cJSON *item = items->child; item; item = item->next) {
        if (cJSON_IsString(item)) {
            printf("%s", item->valuestring);
        } else {
            printf("%d %s", item->valueint, item->string);
        }
        printf("%s", item->next ? ", " : "");
    }
    putchar('\n');
}

static void print_summary(const Level *level, const Reading *reading, const cJSON *report)
{
    printf("%s: %s zone%s%s\n", level->info.name, level_kind_name(level->kind),
           level->info.author[0] ? " by " : "", level->info.author);
    printf("triangles  %d\n", level->world.triangle_count);
    printf("tiles      %dx%d, %d solid\n", level->tiles.columns, level->tiles.rows,
           tilemap_count_solid(&level->tiles) + reading->shaped_tiles);
    if (reading->solid_rule[0]) {
        printf("solid by   %s\n", reading->solid_rule);
    }
    print_list("entities", cJSON_GetObjectItem(report, "entities"));
    print_list("automatic", cJSON_GetObjectItem(report, "automatic"));
    print_list("modes", cJSON_GetObjectItem(report, "modes"));
    printf("warnings   %d\n", cJSON_GetArraySize(cJSON_GetObjectItem(report, "warnings")));
}

static int lint(const Level *level, const char *path, Reading *reading, const Options *options)
{
    Problem *problems = NEW_ARRAY(Problem, level->placement_count);
    const int count = survey_level(level, problems);
    for (int i = 0; i < count; i++) {
        warn_of(&problems[i], level, path, &reading->diagnostics);
    }
    cJSON *report = describe(level, reading);
    report_warnings(&reading->diagnostics);
    if (options->report) {
        report_print(report);
    } else {
        print_summary(level, reading, report);
        cJSON_Delete(report);
    }
    Error error;
    const bool saved =
        !options->screenshot || check_picture_save(level, problems, count, options, &error);
    free(problems);
    return saved ? EXIT_SUCCESS : report_failure(&error);
}

int run_check(const Options *options, LevelLibrary *library)
{
    Reading reading = {0};
    Level level = {0};
    const int index = level_library_find(library, options->check, &reading.diagnostics.error);
    if (index != NO_LEVEL && is_folder(options->check) &&
        strcmp(library->catalogue.paths[index].text, options->check) != 0) {
        diagnostics_warn(&reading.diagnostics, (Origin){options->check, 0},
                         "this is a pack, and only its first zone is checked: %s",
                         library->catalogue.paths[index].text);
    }
    const int status = index != NO_LEVEL && level_library_load(library, index, &level, &reading)
                           ? lint(&level, library->catalogue.paths[index].text, &reading, options)
                           : report_failure(&reading.diagnostics.error);
    level_free(&level);
    reading_free(&reading);

    return status;
}
