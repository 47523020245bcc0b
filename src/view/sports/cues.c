#include "view/sports/cues.h"

#include "base/trig.h"

enum {
    FIREWORK_TICKS = 11
};

static const float WAKE_SPEED = 9;
static const float LAST_FIREWORK = 0.7f; /* of the celebration */

void show_kick(const Cue *cue)
{
    const float force = clampf(cue->event->amount, 3, 20);
    cue_hoop(cue, -40, colour_mix(cue->colour, WHITE, 0.6f), 30 + 4 * force, 16);
    cue_emit(cue, PARTICLE_FLASH, cue->colour, 60 + 8 * force, 9);
    cue_sparks(cue, WHITE, (int)force / 2, 0.9f, force);
}

void show_line_cut(const Cue *cue)
{
    cue_emit(cue, PARTICLE_RING, cue->other_colour, 110, 18);
    cue_sparks(cue, cue->other_colour, 12, PI, 12);
}

void show_goal(const Cue *cue)
{
    const Vec2 at = cue->event->position;
    const Colour confetti[] = {cue->colour, WHITE, OBJECTIVE, cue->colour};
    cue_emit(cue, PARTICLE_FLASH, cue->colour, 700, 45);
    cue_flare(cue, 0, WHITE, 420, 14);
    for (int i = 0; i < COUNT_OF(confetti); i++) {
        cue_emit(cue, PARTICLE_RING, confetti[i], 300 + 200 * (float)i, 28 + 9 * i);
        particles_spray(cue->particles,
                        (Particle){PARTICLE_CHIP, at, .colour = confetti[i], 13, 110},
                        (Spray){26, vec2_scale(cue->event->direction, -1), 2, 26});
    }
    particles_spray(cue->particles, (Particle){PARTICLE_FIRE, at, .colour = cue->colour, 52, 40},
                    (Spray){14, {0, -1}, PI, 16});
    cue_sparks(cue, WHITE, 40, PI, 34);
}

void show_gate(const Cue *cue)
{
    cue_emit(cue, PARTICLE_FLASH, cue->colour, 170, 14);
    cue_emit(cue, PARTICLE_RING, colour_mix(cue->colour, WHITE, 0.4f), 170, 20);
}

void show_finish(const Cue *cue)
{
    const Colour confetti[] = {cue->colour, WHITE};
    show_gate(cue);
    for (int i = 0; i < COUNT_OF(confetti); i++) {
        particles_spray(
            cue->particles,
            (Particle){PARTICLE_CHIP, cue->event->position, .colour = confetti[i], 11, 90},
            (Spray){24, {0, -1}, PI, 17});
    }
}

static void launch_firework(Particles *particles, const Thing *goal, Colour colour)
{
    const Vec2 way = vec2_from_angle(rng_between(&particles->rng, 0, TAU));
    const Vec2 at = vec2_along(goal->position, way, goal->size.x * 1.1f);
    particles_add(particles, (Particle){PARTICLE_FLASH, at, .colour = colour, 170, 20});
    particles_spray(
        particles, (Particle){PARTICLE_SPARK, at, .colour = colour_mix(colour, WHITE, 0.4f), 4, 34},
        (Spray){20, {0, -1}, PI, 13});
}

void trail_ball(Particles *particles, const Scene *scene)
{
    for (const Thing *thing = scene->things; thing < scene->things + scene->thing_count; thing++) {
        if (thing->kind == ENTITY_BALL && vec2_length(thing->velocity) > WAKE_SPEED) {
            const Colour colour =
                thing->seat == NO_SEAT ? PAPER : side_colour(&scene->rules, thing->seat);
            particles_add(particles,
                          (Particle){PARTICLE_WAKE, thing->position,
                                     vec2_scale(thing->velocity, -1), colour_fade(colour, 0.5f),
                                     thing->size.x / 2, .life = 18});
        } else if (thing->kind == ENTITY_GOAL && thing->flags & THING_ACTIVE &&
                   thing->progress < LAST_FIREWORK && scene->tick % FIREWORK_TICKS == 0) {
            launch_firework(particles, thing, side_colour(&scene->rules, thing->seat));
        }
    }
}
