#include "game/variants/play.h"

#include "game/step.h"
#include "game/variants/timings.h"

static void tick_bodies(const Step *step, Variant variant)
{
    for (int turn = 0; turn < MAX_SEATS; turn++) {
        Entity *body = player_body(step->zone, step->turns[turn]);
        if (body && rules_have(&step->zone->rules, variant, body->seat)) {
            VARIANTS[variant].tick_body(step, body);
        }
    }
}

void variants_step(const Step *step)
{
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        if (rules_seats_under(&step->zone->rules, variant) == 0) {
            continue;
        }
        if (VARIANTS[variant].tick) {
            VARIANTS[variant].tick(step);
        }
        if (VARIANTS[variant].tick_body && step->zone->phase != PHASE_COUNTDOWN) {
            tick_bodies(step, variant);
        }
    }
}

void variants_enter(const Step *step, int seat)
{
    step->zone->players[seat].quirks.still_ticks = 0;
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        if (VARIANTS[variant].enter && rules_have(&step->zone->rules, variant, seat)) {
            VARIANTS[variant].enter(step, seat);
        }
    }
}

void variants_revoke(Zone *zone, int seat)
{
    for (Variant variant = 0; variant < VARIANT_COUNT; variant++) {
        if (zone->rules.granted[variant] != EVERY_SEAT) {
            zone->rules.granted[variant] &= (uint8_t) ~(1u << seat);
        }
    }
}

void variants_capture(const Zone *zone, Scene *scene)
{
    const Elements *elements = &zone->rules.tuning.elements;
    const Potato *potato = &zone->potato;
    const int crowned = variants_crowned(zone);
    scene->variants = (SceneVariants){
        .lava_depth = elements_lava_depth(elements, zone->tick),
        .crowned = (uint8_t)(crowned != NO_SEAT ? 1u << crowned : 0),
        .bombed = (uint8_t)(potato->lit ? 1u << potato->holder : 0),
        .bomb_ticks = potato->lit ? POTATO_TICKS - potato->ticks : 0,
    };
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Player *player = &zone->players[seat];
        scene->seats[seat].stillness =
            player_body(zone, seat) ? minf(share(player->quirks.still_ticks, STILL_TICKS), 1) : 0;
    }
}
