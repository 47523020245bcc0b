#include "cli/commands.h"

#include <stdlib.h>

#include "app/report.h"

static cJSON *describe_all(void)
{
    cJSON *list = cJSON_CreateArray();
    for (const VariantInfo *variant = VARIANTS; variant < VARIANTS + VARIANT_COUNT; variant++) {
        cJSON *object = cJSON_CreateObject();
        cJSON_AddStringToObject(object, "name", variant->name);
        cJSON_AddStringToObject(object, "description", variant->description);
        cJSON_AddBoolToObject(object, "per_seat", variant->per_seat);
        cJSON_AddItemToArray(list, object);
    }
    return list;
}

int run_list_variants(const Options *options)
{
    if (options->report) {
        report_print(describe_all());
        return EXIT_SUCCESS;
    }
    for (const VariantInfo *variant = VARIANTS; variant < VARIANTS + VARIANT_COUNT; variant++) {
        printf("%-17s %-9s %s\n", variant->name, variant->per_seat ? "any seats" : "all seats",
               variant->description);
    }
    return EXIT_SUCCESS;
}
