/* For test_determinism.sh: plays every mode on every kind of level and prints the hashes. It fails
 * if some weapon was never fired, since the hashes would then say nothing about it. */
#include <inttypes.h>
#include <stdio.h>

#include "game/version.h"
#include "support/random_rules.h"
#include "support/stage.h"

enum {
    LEVEL_KINDS = LEVEL_MIXED + 1,
    MATCHES = 2 * LEVEL_KINDS * MODE_COUNT,
    TICKS = 900,
    HASH_INTERVAL = 50
};

/* Returns a bit for each weapon that was fired. */
static unsigned play(int number)
{
    const LevelKind kind = (LevelKind)(number % LEVEL_KINDS);
    Rules rules = rules_default((Mode)(number / LEVEL_KINDS % MODE_COUNT));
    rules.seed = (uint64_t)number;
    rules.teams = kind == LEVEL_FOOT;
    Rng rng = rng_seeded(rules.seed);
    /* Each variant is in some match, whatever else is drawn. */
    for (int variant = number; variant < VARIANT_COUNT; variant += MATCHES) {
        rules.variants[variant] = EVERY_SEAT;
    }
    rules_deal_at_random(&rules, &rng);
    Stage *stage = (number < MATCHES / 2 ? stage_at_random : stage_wild)(kind, MAX_SEATS, rules);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Weapon weapon = (Weapon)((number * MAX_SEATS + seat) % PLAYER_WEAPON_COUNT);
        stage->zone.players[seat].gear =
            (Gear){weapon, .ammo = stage->zone.rules.tuning.weapons[weapon].ammo};
    }
    Hash hash = stage->level.hash;
    unsigned fired = 0;
    for (int tick = 1; tick <= TICKS; tick++) {
        stage_stir(stage, &rng);
        for (int i = 0; i < stage->zone.events.count; i++) {
            const Event *event = &stage->zone.events.items[i];
            fired |= event->kind == EVENT_SHOT ? 1u << event->subject : 0;
        }
        if (tick % HASH_INTERVAL == 0) {
            hash_int(&hash, (int64_t)zone_hash(&stage->zone));
        }
    }
    printf("%s %s %016" PRIx64 "\n", mode_name(rules.mode), level_kind_name(kind), hash);
    return fired;
}

int main(void)
{
    unsigned fired = 0;
    printf("simulation %d\n", SIMULATION_VERSION);
    for (int number = 0; number < MATCHES; number++) {
        fired |= play(number);
    }
    for (Weapon weapon = 0; weapon < WEAPON_HAZARD; weapon++) {
        if (!(fired >> weapon & 1)) {
            fprintf(stderr, "%s was never fired\n", WEAPONS[weapon].name);
            return 1;
        }
    }
    return 0;
}
