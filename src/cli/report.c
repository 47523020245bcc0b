#include "cli/report.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "game/rules.h"

void report_print(cJSON *value)
{
    char *text = cJSON_PrintUnformatted(value);
    puts(text);
    cJSON_free(text);
    cJSON_Delete(value);
}

void report_add_hash(cJSON *object, Hash hash)
{
    char digits[2 * sizeof hash + 1];
    snprintf(digits, sizeof digits, "%016" PRIx64, hash);
    cJSON_AddStringToObject(object, "hash", digits);
}

int report_failure(const Error *error)
{
    fprintf(stderr, "%s\n", error->text);
    return EXIT_FAILURE;
}

void report_warnings(const Diagnostics *diagnostics)
{
    for (int i = 0; i < diagnostics->warning_count; i++) {
        fprintf(stderr, "%s\n", diagnostics->warnings[i].text);
    }
}

void report_add_modes(cJSON *object)
{
    cJSON *modes = cJSON_AddArrayToObject(object, "modes");
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        cJSON_AddItemToArray(modes, cJSON_CreateString(mode_name(mode)));
    }
}
