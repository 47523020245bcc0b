/* Sparks, smoke, flashes, rings and debris. They belong to the view, and never affect play. */
#pragma once

#include "base/rng.h"
#include "game/level/level.h"
#include "view/gfx/canvas.h"

typedef enum {
    PARTICLE_SPARK, /* a streak along its velocity */
    PARTICLE_PUFF,  /* a swelling disc */
    PARTICLE_EMBER, /* a shrinking light */
    PARTICLE_FLASH, /* the same, dimmed by the flashes setting */
    PARTICLE_FLARE, /* a star that points along its angle, dimmed likewise */
    PARTICLE_FIRE,  /* a hot ball that cools and shrinks */
    PARTICLE_WAKE,  /* a thinning line from its position to position + velocity */
    PARTICLE_RING,  /* grows to its size */
    PARTICLE_HOOP,  /* a ring seen from the side, round the line of its angle */
    PARTICLE_BEAM,  /* a wake with a white core */
    PARTICLE_CHIP,  /* a triangle that spins, falls and shrinks */
    PARTICLE_DEBRIS /* falls, and stays where it lands */
} ParticleKind;

typedef struct {
    ParticleKind kind;
    Vec2 position, velocity;
    Colour colour;
    float size;
    int life; /* in ticks */
    int age;
    float angle;
} Particle;

enum {
    MAX_PARTICLES = 1536,
    MAX_DEBRIS = 256
};

/* Start it zeroed. In each pool, when it is full, the oldest makes way. */
typedef struct {
    Particle passing[MAX_PARTICLES];
    Particle debris[MAX_DEBRIS];
    int next_passing, next_debris;
    Rng rng;
} Particles;

void particles_add(Particles *particles, Particle particle);

/* Copies of `model` that vary in size and life, thrown at up to `speed` within `spread` radians of
 * `direction`, on top of the model's own velocity. */
typedef struct {
    int count;
    Vec2 direction;
    float spread, speed;
} Spray;
void particles_spray(Particles *particles, Particle model, Spray spray);

/* Removes the debris that lies in it. */
void particles_bury(Particles *particles, const Triangle *rock);

void particles_step(Particles *particles, const Level *level, const BrokenShards *broken);

/* `blend` is the share of the last tick that has passed. */
void particles_draw(const Particles *particles, Canvas *canvas, Rect area, float blend,
                    float flashes);
/* Debris, smoke, fire, light and wakes, which must not hide a player. */
void particles_draw_behind(const Particles *particles, Canvas *canvas, Rect area, float blend,
                           float flashes);
