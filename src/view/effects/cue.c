#include "view/effects/cue.h"

#include "base/trig.h"

void cue_emit(const Cue *cue, ParticleKind kind, Colour colour, float size, int life)
{
    particles_add(cue->particles,
                  (Particle){kind, cue->event->position, .colour = colour, size, life});
}

void cue_sparks(const Cue *cue, Colour colour, int count, float spread, float speed)
{
    particles_spray(cue->particles,
                    (Particle){PARTICLE_SPARK, cue->event->position, .colour = colour, 2.4f, 18},
                    (Spray){count, cue->event->direction, spread, speed});
}

void cue_puffs(const Cue *cue, int count, float size, float speed)
{
    particles_spray(
        cue->particles,
        (Particle){PARTICLE_PUFF, cue->event->position, .colour = SMOKE, size, 18 + (int)size},
        (Spray){count, {0, -1}, size > 10 ? PI : PI / 2, speed});
}

static void emit_ahead(const Cue *cue, float ahead, Particle particle)
{
    particle.position = vec2_along(cue->event->position, cue->event->direction, ahead);
    particle.angle = vec2_angle(cue->event->direction);
    particles_add(cue->particles, particle);
}

void cue_flare(const Cue *cue, float ahead, Colour colour, float size, int life)
{
    emit_ahead(cue, ahead, (Particle){PARTICLE_FLARE, .colour = colour, size, life});
}

void cue_hoop(const Cue *cue, float ahead, Colour colour, float size, int life)
{
    emit_ahead(cue, ahead, (Particle){PARTICLE_HOOP, .colour = colour, size, life});
}
