#include "base/trig.h"
#include "view/effects/cue.h"
#include "view/rock/materials.h"

/* The shards themselves are thrown by rock_step(). */
void show_crater(const Cue *cue)
{
    const float size = sqrtf(clampf(cue->event->amount, 1, 64));
    const Colour dust = colour_mix(cue->palette->soft_rock, cue->palette->soft_rim, 0.4f);
    particles_spray(cue->particles,
                    (Particle){PARTICLE_PUFF, cue->event->position,
                               .colour = colour_fade(dust, 0.4f), 8 + 2 * size, 36},
                    (Spray){1 + (int)size, {0, -1}, PI, 1 + size});
    particles_spray(cue->particles,
                    (Particle){PARTICLE_CHIP, cue->event->position, .colour = dust, 4.5f, 56},
                    (Spray){3 * (int)size, {0, -1}, PI, 3 + size});
}

void show_splash(const Cue *cue)
{
    const bool molten = cue->event->subject == ENTITY_LAVA;
    const float force = clampf(cue->event->amount, 5, 14);
    const Colour colour = molten ? WHITE_HEAT : cue->palette->water_rim;
    particles_spray(
        cue->particles,
        (Particle){PARTICLE_CHIP, cue->event->position, .colour = molten ? MOLTEN : colour, 6, 38},
        (Spray){(int)force + 6, {0, -1}, 0.7f, force});
    particles_spray(cue->particles,
                    (Particle){PARTICLE_SPARK, cue->event->position, .colour = colour, 3, 16},
                    (Spray){6, {0, -1}, 0.5f, force});
    particles_add(cue->particles, (Particle){PARTICLE_HOOP, cue->event->position, .colour = colour,
                                             30 + 4 * force, 26, .angle = PI / 2});
    if (molten) {
        cue_emit(cue, PARTICLE_FLASH, MOLTEN, 150, 18);
        cue_puffs(cue, 4, 10, 5);
    }
}

void show_loosening(const Cue *cue)
{
    const Vec2 root = {cue->event->position.x, cue->event->position.y - TILE_SIZE / 2.0f};
    particles_spray(cue->particles,
                    (Particle){PARTICLE_CHIP, root, .colour = cue->palette->rim, 4, 44},
                    (Spray){9, {0, 1}, PI / 2, 3});
    particles_spray(cue->particles, (Particle){PARTICLE_PUFF, root, .colour = SMOKE, 10, 28},
                    (Spray){4, {0, 1}, PI / 2, 4});
}

void show_teleport(const Cue *cue)
{
    const Vec2 ends[] = {
        cue->event->position,
        vec2_along(cue->event->position, cue->event->direction, cue->event->amount)};
    const Colour pale = colour_mix(cue->colour, WHITE, 0.5f);
    for (int end = 0; end < COUNT_OF(ends); end++) {
        particles_add(cue->particles,
                      (Particle){PARTICLE_FLASH, ends[end], .colour = cue->colour, 140, 18});
        particles_add(cue->particles,
                      (Particle){PARTICLE_RING, ends[end], .colour = pale, end ? 90 : 50, 22});
        particles_spray(cue->particles,
                        (Particle){PARTICLE_SPARK, ends[end], .colour = pale, 3, 20},
                        (Spray){8, cue->event->direction, 0.4f, 14});
    }
}
