/* Prints the kinds that a level can place as JSON, for scripts/make_template.py. */
#include <stdio.h>

#include "game/kinds.h"

static const char *form_name(EntityKind kind)
{
    switch (ENTITY_KINDS[kind].form) {
    case FORM_FACING:
        return "facing";
    case FORM_SPAN:
        return "span";
    case FORM_PATH:
        return "path";
    case FORM_POINTING:
        return "pointing";
    case FORM_REGION:
        return "region";
    case FORM_AREA:
        return kind_is(kind, KIND_PUSHES) ? "force" : "liquid";
    default:
        return "point";
    }
}

static const char *role_name(EntityKind kind)
{
    if (kind_is(kind, KIND_HOSTILE | KIND_HAZARD)) {
        return "hostile";
    }
    return kind_is(kind, KIND_PICKUP) ? "pickup" : "other";
}

static void print_kind(EntityKind kind)
{
    const KindInfo *info = &ENTITY_KINDS[kind];
    printf("{\"name\": \"%s\", \"form\": \"%s\", \"role\": \"%s\", ", info->name, form_name(kind),
           role_name(kind));
    printf("\"width\": %d, \"height\": %d, \"variants\": [", (int)info->footprint.x,
           (int)info->footprint.y);
    for (int i = 0; info->variant_name && i < kind_variant_count(kind); i++) {
        printf("%s\"%s\"", i > 0 ? ", " : "", info->variant_name(i));
    }
    printf("]}");
}

int main(void)
{
    const char *separator = "[";
    for (EntityKind kind = 0; kind < ENTITY_KIND_COUNT; kind++) {
        if (ENTITY_KINDS[kind].name) {
            puts(separator);
            print_kind(kind);
            separator = ",";
        }
    }
    puts("]");
    return 0;
}
