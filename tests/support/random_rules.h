/* Classes and variants drawn at random, for tests that must hold under any. */
#pragma once

#include "base/rng.h"
#include "game/rules.h"

/* About four variants, of which some are for a few seats only. Half of the time players come in
 * with a random weapon, unless the variants choose it. */
static inline void rules_deal_at_random(Rules *rules, Rng *rng)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        rules->ships[seat] = (uint8_t)rng_below(rng, SHIP_CLASS_COUNT);
    }
    if (rng_chance(rng, 0.5f) && !variants_clash_with(rules->variants, VARIANT_ARMED, EVERY_SEAT)) {
        rules->variants[VARIANT_ARMED] = EVERY_SEAT;
    }
    for (int draws = rng_below(rng, 9); draws > 0; draws--) {
        const Variant variant = (Variant)rng_below(rng, VARIANT_COUNT);
        const bool for_some = VARIANTS[variant].per_seat && rng_chance(rng, 0.5f);
        const uint8_t seats = for_some ? (uint8_t)rng_next(rng) : EVERY_SEAT;
        if (!variants_clash_with(rules->variants, variant, seats)) {
            rules->variants[variant] |= seats;
        }
    }
}
