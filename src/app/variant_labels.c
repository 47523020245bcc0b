#include "app/variant_labels.h"
#include "app/variant_presets.h"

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

VariantSummary variant_summary(const Rules *rules)
{
    const VariantSet set = variants_for_all(rules);
    const char *name = set == 0 ? "None" : NULL;
    int count = 0;
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        count += (set & VARIANT_BIT(variant)) != 0;
        name = set == VARIANT_BIT(variant) ? VARIANTS[variant].name : name;
    }
    for (int preset = 1; preset < PRESET_COUNT; preset++) {
        name = set == PRESETS[preset].variants ? PRESETS[preset].name : name;
    }
    name = set == VARIANT_BIT(VARIANT_SURPRISE) ? "Surprise us" : name;
    VariantSummary summary;
    if (name) {
        snprintf(summary.text, sizeof summary.text, "%s", name);
    } else {
        snprintf(summary.text, sizeof summary.text, "%d chosen", count);
    }
    return summary;
}
