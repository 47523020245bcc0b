#include "app/variant_presets.h"

#include <stdio.h>
#include <string.h>

#include "base/letter_case.h"

#define WITH(name) VARIANT_BIT(VARIANT_##name)

const Preset PRESETS[PRESET_COUNT] = {
    {"Classic", "The game as it comes.", 0},
    {"Showdown", "One slow shot is enough, and a dash can always send it back.",
     WITH(ONE_HIT) | WITH(SLOW_SHOTS) | WITH(QUICK_DASH)},
    {"Demolition", "By the end there is little left to stand on.",
     WITH(CRUMBLE) | WITH(ARMED) | WITH(EXPLODING_WRECKS) | WITH(BOMBARDMENT)},
    {"Moon base", "Leap, swing, and fly on your own recoil.",
     WITH(LOW_GRAVITY) | WITH(LONG_HOOK) | WITH(KICKBACK)},
    {"Night hunt", "Nobody can hide for long, and only blood heals.",
     WITH(DARKNESS) | WITH(VAMPIRES) | WITH(KEEP_MOVING)},
    {"Arms race", "A new gun with each kill, and the lead is hard to keep.",
     WITH(GUN_GAME) | WITH(UNDERDOG) | WITH(BOUNTY)},
    {"Bedlam", "Pass the bomb, mind the lava, and find out who you are now.",
     WITH(HOT_POTATO) | WITH(BODY_SWAP) | WITH(RISING_LAVA) | WITH(BOUNCING_SHOTS)},
};

VariantSet variants_for_all(const Rules *rules)
{
    VariantSet set = 0;
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        set |= rules->variants[variant] == EVERY_SEAT ? VARIANT_BIT(variant) : 0;
    }
    return set;
}

void variants_set_for_all(Rules *rules, VariantSet set)
{
    VariantSeats before;
    memcpy(before, rules->variants, sizeof before);
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        rules->variants[variant] = set & VARIANT_BIT(variant) ? EVERY_SEAT : 0;
    }
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        if (before[variant] != EVERY_SEAT &&
            !variants_clash_with(rules->variants, variant, before[variant])) {
            rules->variants[variant] |= before[variant];
        }
    }
}

void variant_set_write(VariantSet set, char *text, size_t size)
{
    text[0] = '\0';
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        const size_t used = strlen(text);
        if (set & VARIANT_BIT(variant)) {
            snprintf(text + used, size - used, "%s%s", used > 0 ? "," : "", VARIANTS[variant].name);
        }
    }
}

static bool add_named(VariantSeats chosen, const char *name, size_t length, Error *error)
{
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        if (strlen(VARIANTS[variant].name) == length &&
            starts_with_ignoring_case(name, VARIANTS[variant].name)) {
            const VariantClash *clash = variants_clash_with(chosen, variant, EVERY_SEAT);
            chosen[variant] = clash ? 0 : EVERY_SEAT;
            return !clash || FAIL(error, "%s", clash->reason);
        }
    }
    return FAIL(error, "there is no variant called \"%.*s\"", (int)length, name);
}

bool variant_set_read(const char *text, VariantSet *set, Error *error)
{
    static const char SEPARATORS[] = ", \t";
    Rules rules = {0};
    bool whole = true;
    for (text += strspn(text, SEPARATORS); *text; text += strspn(text, SEPARATORS)) {
        const size_t length = strcspn(text, SEPARATORS);
        whole &= add_named(rules.variants, text, length, error);
        text += length;
    }
    *set = variants_for_all(&rules);
    return whole;
}
