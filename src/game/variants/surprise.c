#include "game/variants/surprise.h"

#include <string.h>

#include "base/rng.h"
#include "game/modes/modes.h"

static bool suits(SurpriseNeed need, const ModeInfo *mode, LevelKind level)
{
    const bool met[] = {
        [SURPRISE_NEVER] = false,
        [SURPRISE_ANYWHERE] = true,
        [SURPRISE_WITH_RIVALS] = !mode->cooperative,
        [SURPRISE_WITH_KILL_SCORE] = mode->kills_score,
        [SURPRISE_WITH_RESPAWNS] = !mode->in_rounds,
        [SURPRISE_WITH_SHIPS] = level != LEVEL_FOOT,
        [SURPRISE_WITH_PILOTS] = level != LEVEL_AIR,
    };
    return met[need];
}

VariantSet surprise_draw(const Rules *rules, LevelKind level)
{
    VariantSeats in_play;
    memcpy(in_play, rules->variants, sizeof in_play);
    Rng rng = rng_seeded(rules->seed ^ VARIANT_SURPRISE);
    VariantSet drawn = 0;
    unsigned groups = 0;
    for (int draw = 0; draw < SURPRISES && rules->variants[VARIANT_SURPRISE] != 0; draw++) {
        Variant hat[VARIANT_COUNT];
        int count = 0;
        for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
            const VariantInfo *info = &VARIANTS[variant];
            if (in_play[variant] == 0 && !(groups >> info->group & 1) &&
                suits(info->surprise, &MODES[rules->mode], level) &&
                !variants_clash_with(in_play, variant, EVERY_SEAT)) {
                hat[count++] = variant;
            }
        }
        if (count > 0) {
            const Variant variant = hat[rng_below(&rng, count)];
            in_play[variant] = EVERY_SEAT;
            groups |= 1u << VARIANTS[variant].group;
            drawn |= VARIANT_BIT(variant);
        }
    }
    return drawn;
}
