#include "cli/commands.h"

#include <string.h>

#include "app/report.h"
#include "cli/snapshot.h"
#include "formats/folder.h"
#include "session/game.h"
#include "session/save_zone.h"

static const double THOUSANDTHS = 1000; /* a float's 0.4 would print as 0.4000000059604645 */

static void warn_of(const Finding *finding, const char *path, Diagnostics *diagnostics)
{
    const Placement *placement = finding->placement;
    diagnostics_warn(diagnostics, (Origin){path, 0}, "the %s%s at %g, %g %s",
                     placement->automatic ? "automatic " : "", ENTITY_KINDS[placement->kind].name,
                     (double)placement->position.x, (double)placement->position.y, finding->fault);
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

/* Triangles and solid tiles together. */
static void add_materials(cJSON *object, const Level *level)
{
    int counts[MATERIAL_COUNT] = {0};
    for (int i = 0; i < level->world.triangle_count; i++) {
        counts[level->world.materials[i]]++;
    }
    for (int cell = 0; cell < level->tiles.columns * level->tiles.rows; cell++) {
        counts[level->tiles.materials[cell]] += level->tiles.cells[cell] > 0;
    }
    for (int material = 0; material < MATERIAL_COUNT; material++) {
        if (counts[material] > 0) {
            cJSON_AddNumberToObject(object, material_name(material), counts[material]);
        }
    }
}

static cJSON *describe(const Level *level, const Reading *reading)
{
    cJSON *report = cJSON_CreateObject();
    cJSON_AddStringToObject(report, "name", level->info.name);
    cJSON_AddStringToObject(report, "description", level->info.description);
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
    add_materials(cJSON_AddObjectToObject(report, "materials"), level);
    cJSON_AddNumberToObject(report, "soft_shards", level->shards.soft_count);
    cJSON_AddNumberToObject(report, "gravity",
                            round((double)level->gravity * THOUSANDTHS) / THOUSANDTHS);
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
    if (level->info.description[0]) {
        puts(level->info.description);
    }
    printf("theme      %s\n", theme_name(level->info.theme));
    printf("gravity    %g\n", (double)level->gravity);
    printf("triangles  %d\n", level->world.triangle_count);
    printf("tiles      %dx%d, %d solid\n", level->tiles.columns, level->tiles.rows,
           tilemap_count_solid(&level->tiles) + reading->shaped_tiles);
    print_list("materials", cJSON_GetObjectItem(report, "materials"));
    printf("shards     %d soft, of at most %d\n", level->shards.soft_count, MAX_SHARDS);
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
    if (options->save_zone && !save_zone(level, options->save_zone, &reading->diagnostics)) {
        return report_failure(&reading->diagnostics.error);
    }
    Diagnostics *diagnostics = &reading->diagnostics;
    const int unmarked = diagnostics->warning_count + diagnostics->warnings_left_out;
    const Findings findings = check_findings(level);
    for (int i = 0; i < findings.count; i++) {
        warn_of(&findings.items[i], path, diagnostics);
    }
    cJSON *report = describe(level, reading);
    report_warnings(diagnostics);
    if (options->report) {
        report_print(report);
    } else {
        print_summary(level, reading, report);
        cJSON_Delete(report);
    }
    Error error;
    const bool saved =
        !options->screenshot || check_picture_save(level, findings, unmarked, options, &error);
    free(findings.items);
    return saved ? EXIT_SUCCESS : report_failure(&error);
}

int run_check(const Options *options, LevelLibrary *library)
{
    Reading reading = {0};
    Level level = {0};
    library->arena_seed = options->seed_given ? options->rules.seed : fresh_arena_seed();
    const int index = level_library_find(library, options->check, &reading.diagnostics.error);
    if (index != NO_LEVEL && is_folder(options->check) &&
        strcmp(level_library_path(library, index), options->check) != 0) {
        diagnostics_warn(&reading.diagnostics, (Origin){options->check, 0},
                         "this is a pack, and only its first zone is checked: %s",
                         level_library_path(library, index));
    }
    const int status = index != NO_LEVEL && level_library_load(library, index, &level, &reading)
                           ? lint(&level, level_library_path(library, index), &reading, options)
                           : report_failure(&reading.diagnostics.error);
    level_free(&level);
    reading_free(&reading);

    return status;
}
