#include "view/effects/cue.h"

#include "base/trig.h"
#include "view/things/weapon_looks.h"

static const float KINK_LENGTH = 38;
static const float WIDEST_KINK = 16;

static Colour weapon_colour(const Cue *cue)
{
    return WEAPON_LOOKS[cue->event->subject % WEAPON_COUNT].colour;
}

void show_took_effect(const Cue *cue)
{
    const Colour colour = weapon_colour(cue);
    const float radius = clampf(cue->event->amount, 46, 400);
    cue_emit(cue, PARTICLE_FLASH, colour, 1.6f * radius, 16);
    cue_sparks(cue, colour_mix(colour, WHITE, 0.4f), (int)radius / 8, PI, 4 + radius / 12);
    if (cue->event->subject != WEAPON_DRILL) {
        cue_emit(cue, PARTICLE_RING, colour, radius, 24);
    }
    if (cue->event->subject == WEAPON_EMP) {
        cue_emit(cue, PARTICLE_RING, WHITE, radius, 12);
        cue_emit(cue, PARTICLE_RING, colour, 0.6f * radius, 34);
    }
}

void show_shattering(const Cue *cue)
{
    const Particle chip = {PARTICLE_CHIP, cue->event->position, .colour = weapon_colour(cue), 11,
                           36};
    particles_spray(cue->particles, chip, (Spray){12, {0, -1}, PI, 9});
    cue_emit(cue, PARTICLE_FLASH, weapon_colour(cue), 80, 10);
}

void show_lightning(const Cue *cue)
{
    const Event *event = cue->event;
    const int kinks = clampi((int)(event->amount / KINK_LENGTH), 2, 16);
    Vec2 from = event->position;
    for (int kink = 1; kink <= kinks; kink++) {
        const float aside =
            kink < kinks ? rng_between(&cue->particles->rng, -WIDEST_KINK, WIDEST_KINK) : 0;
        const Vec2 on_line = vec2_along(event->position, event->direction,
                                        event->amount * (float)kink / (float)kinks);
        const Vec2 to = vec2_along(on_line, vec2_perp(event->direction), aside);
        particles_add(cue->particles, (Particle){PARTICLE_BEAM, from, vec2_sub(to, from),
                                                 weapon_colour(cue), 6, .life = 14});
        particles_add(cue->particles,
                      (Particle){PARTICLE_FLASH, to, .colour = cue->colour, 50, 12});
        from = to;
    }
}
