#include "cli/check.h"

#include "base/memory.h"
#include "bots/survey.h"
#include "cli/report.h"
#include "cli/zones.h"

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

static int count_placed(const Level *level, EntityKind kind, bool automatic)
{
    int count = 0;
    for (int i = 0; i < level->placement_count; i++) {
        count += level->placements[i].kind == kind && level->placements[i].automatic == automatic;
    }
    return count;
}

static void add_counts(cJSON *object, const Level *level, bool automatic)
{
    for (EntityKind kind = 0; kind < ENTITY_KIND_COUNT; kind++) {
        const int count = count_placed(level, kind, automatic);
        if (count > 0) {
            cJSON_AddNumberToObject(object, ENTITY_KINDS[kind].name, count);
        }
    }
}

static cJSON *describe(const Level *level, const Reading *reading)
{
    cJSON *report = cJSON_CreateObject();
    cJSON_AddStringToObject(report, "name", level->info.name);
    report_add_hash(report, level->hash);
    cJSON_AddStringToObject(report, "kind", level_kind_name(level->kind));
    report_add_modes(report);
    cJSON_AddNumberToObject(report, "triangles", level->world.triangle_count);
    cJSON *tiles = cJSON_AddObjectToObject(report, "tiles");
    cJSON_AddNumberToObject(tiles, "columns", level->tiles.columns);
    cJSON_AddNumberToObject(tiles, "rows", level->tiles.rows);
    cJSON_AddNumberToObject(tiles, "solid", tilemap_count_solid(&level->tiles));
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
           tilemap_count_solid(&level->tiles));
    if (reading->solid_rule[0]) {
        printf("solid by   %s\n", reading->solid_rule);
    }
    print_list("entities", cJSON_GetObjectItem(report, "entities"));
    print_list("automatic", cJSON_GetObjectItem(report, "automatic"));
    print_list("modes", cJSON_GetObjectItem(report, "modes"));
    printf("warnings   %d\n", reading->diagnostics.warning_count);
}

static int lint(const Level *level, const char *path, Reading *reading, const Options *options)
{
    Problem *problems = NEW_ARRAY(Problem, level->placement_count);
    const int count = survey_level(level, problems);
    for (int i = 0; i < count; i++) {
        warn_of(&problems[i], level, path, &reading->diagnostics);
    }
    report_warnings(&reading->diagnostics);
    cJSON *report = describe(level, reading);
    if (options->report) {
        report_print(report);
    } else {
        print_summary(level, reading, report);
        cJSON_Delete(report);
    }
    free(problems);
    return EXIT_SUCCESS;
}

int check_zone(const Options *options)
{
    Catalogue catalogue = zones_catalogue(options);
    Reading reading = {0};
    Level level = {0};
    const int index = zones_resolve(&catalogue, options->check, &reading.diagnostics.error);
    const int status = index >= 0 && zone_file_load(&level, catalogue.paths[index].text, &reading)
                           ? lint(&level, catalogue.paths[index].text, &reading, options)
                           : report_failure(&reading.diagnostics.error);
    level_free(&level);
    reading_free(&reading);
    catalogue_free(&catalogue);
    return status;
}
