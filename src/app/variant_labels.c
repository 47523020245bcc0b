#include "app/variant_labels.h"

#include <stdio.h>

VariantLabels variant_labels(const Rules *rules)
{
    VariantLabels labels = {0};
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        const char *name = VARIANTS[variant].name;
        const unsigned seats = rules->variants[variant];
        if (seats == EVERY_SEAT) {
            snprintf(labels.items[labels.count++], VARIANT_LABEL_SIZE, "%s", name);
            continue;
        }
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            if (seats & 1u << seat) {
                snprintf(labels.items[labels.count++], VARIANT_LABEL_SIZE, "%s@%d", name, seat + 1);
            }
        }
    }
    return labels;
}
