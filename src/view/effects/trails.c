#include "view/effects/trails.h"

#include "base/trig.h"
#include "view/effects/cue.h"
#include "view/things/hull_looks.h"

enum {
    WAKE_TICKS = 3 /* that one stretch of a wake covers */
};

static const float WAKE_SPEED = 4;
static const float LONGEST_WAKE = 120; /* in WAKE_TICKS; any longer, and it is another ship */
static const float SWOOP_SPEED = 8;
static const float SMOKING_HEALTH = 0.55f;
static const float BURNING_HEALTH = 0.25f;
static const Colour SOOTY_SMOKE = {0.3f, 0.3f, 0.36f, 0.6f};
static const Colour BUBBLE = {0.85f, 0.97f, 1, 0.8f};

static void shed(Particles *particles, Particle particle, Vec2 direction, float spread, float speed)
{
    particles_spray(particles, particle, (Spray){1, direction, spread, speed});
}

/* Over the stretch that a thing has just travelled. */
static void leave_streak(Particles *particles, const Thing *thing, Colour colour, float width,
                         int life)
{
    particles_add(particles,
                  (Particle){PARTICLE_WAKE, thing->position, vec2_scale(thing->velocity, -1),
                             colour, width, .life = life});
}

/* From the wingtips, over the stretch that the ship has just flown. */
static void leave_wakes(Effects *effects, int seat, const Thing *ship, Colour colour)
{
    const float strength = clampf(vec2_length(ship->velocity) / WAKE_SPEED - 1, 0, 0.6f);
    const Pose pose = pose_at(ship->position, ship->angle, HULL_SCALE);
    const Vec2 wingtip = hull_look(ship)->wingtip;
    for (int side = 0; side < 2; side++) {
        const Vec2 tip = pose_point(pose, vec2(wingtip.x, side ? wingtip.y : -wingtip.y));
        const Vec2 flown = vec2_sub(effects->seats[seat].wingtips[side], tip);
        effects->seats[seat].wingtips[side] = tip;
        if (strength > 0 && vec2_length(flown) < LONGEST_WAKE) {
            particles_add(&effects->particles,
                          (Particle){PARTICLE_WAKE, tip, flown, colour_fade(colour, strength), 3.5f,
                                     .life = 20});
        }
    }
}

static void leave_embers(Particles *particles, const Thing *body, Colour colour)
{
    const Vec2 behind = vec2_scale(vec2_from_angle(body->angle), -1);
    if (body->flags & THING_THRUSTING) {
        particles_add(particles,
                      (Particle){PARTICLE_EMBER, vec2_along(body->position, behind, 54),
                                 vec2_scale(behind, 2), colour_fade(colour, 0.5f), 20, .life = 30});
    }
    if (body->flags & (THING_DASHING | THING_HASTED)) {
        const Colour glow = body->flags & THING_DASHING ? colour : FLAME;
        particles_add(particles, (Particle){PARTICLE_EMBER, body->position,
                                            .colour = colour_fade(glow, 0.5f), 36, 14});
    }
}

static void trail_pilot(Particles *particles, const Thing *pilot, const Posture *posture,
                        Colour colour, int tick)
{
    const Act act = posture->act;
    if (act == ACT_PRYING) {
        const Vec2 canopy = vec2_along(pilot->position, posture->direction, 38);
        shed(particles,
             (Particle){PARTICLE_SPARK, canopy, pilot->velocity, OBJECTIVE, 2.6f, .life = 14},
             vec2(0, -1), 1.9f, 13);
    } else if (act == ACT_ON_WALL && tick % 4 == 0) {
        const Vec2 boot = vec2_add(pilot->position, vec2(14 * posture->direction.x, 20));
        shed(particles, (Particle){PARTICLE_PUFF, boot, .colour = SMOKE, 5, 16}, vec2(0, -1), 0.4f,
             2);
    } else if (act > ACT_THROWING && act != ACT_ON_WALL &&
               vec2_length(pilot->velocity) > SWOOP_SPEED) {
        leave_streak(particles, pilot, colour_fade(colour, 0.45f), 12, 18);
    }
}

static void trail_missile(Particles *particles, const Thing *ship, Colour colour, int tick)
{
    const Vec2 behind = vec2_scale(vec2_from_angle(ship->angle), -1);
    const Vec2 tail = vec2_along(ship->position, behind, 80);
    leave_streak(particles, ship, colour_fade(colour, 0.8f), 12, 36);
    shed(particles, (Particle){PARTICLE_FIRE, tail, .colour = BLAST_FIRE, 17, 16}, behind, 0.7f, 4);
    if (tick % 2 == 0) {
        shed(particles, (Particle){PARTICLE_PUFF, tail, .colour = SMOKE, 17, 44}, behind, PI, 2);
    }
}

static void trail_damage(Particles *particles, const Thing *ship, int tick)
{
    const bool burning = ship->health < BURNING_HEALTH;
    const Vec2 up = {0, -1};
    if (ship->health < SMOKING_HEALTH && tick % (burning ? 3 : 6) == 0) {
        shed(particles,
             (Particle){PARTICLE_PUFF,
                        ship->position,
                        {0, -4},
                        burning ? SOOTY_SMOKE : SMOKE,
                        13,
                        .life = 40},
             up, 1, 3);
    }
    if (burning && tick % 5 == 0) {
        shed(particles,
             (Particle){PARTICLE_FIRE, ship->position, {0, -3}, BLAST_FIRE, 11, .life = 22}, up, 1,
             3);
    }
}

static void trail_things(Particles *particles, const Scene *scene)
{
    for (const Thing *thing = scene->things; thing < scene->things + scene->thing_count; thing++) {
        if (thing->flags & THING_CLOAKED) {
            continue;
        }
        if (thing->flags & THING_IN_WATER && scene->tick % 5 == 0 &&
            vec2_length(thing->velocity) > 1) {
            shed(particles,
                 (Particle){PARTICLE_PUFF, thing->position, {0, -2}, BUBBLE, 4.5f, .life = 40},
                 vec2(0, -1), PI, 2.5f);
        }
        if (thing->flags & THING_DITCHED) {
            trail_missile(particles, thing, side_colour(&scene->rules, thing->seat), scene->tick);
        } else if (thing->kind == ENTITY_SHIP || thing->kind == ENTITY_FIGHTER) {
            trail_damage(particles, thing, scene->tick);
        } else if (thing->flags & THING_TOWED) {
            leave_streak(particles, thing, colour_fade(OBJECTIVE, 0.55f), 10, 26);
        }
    }
}

void trails_step(Effects *effects, const Scene *scene)
{
    Particles *particles = &effects->particles;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Thing *body = scene_find_thing(scene, scene->seats[seat].thing_id);
        const Colour colour = side_colour(&scene->rules, seat);
        if (!body || body->flags & THING_CLOAKED) {
            continue;
        }
        if (body->kind != ENTITY_SHIP) {
            trail_pilot(particles, body, &effects->postures[seat], colour, scene->tick);
        } else if (scene->tick % WAKE_TICKS == 0) {
            leave_wakes(effects, seat, body, colour);
        }
        leave_embers(particles, body, colour);
    }
    trail_things(particles, scene);
    for (const Shot *shot = scene->shots; shot < scene->shots + scene->shot_count; shot++) {
        if (shot->weapon == WEAPON_ROCKETS || shot->weapon == WEAPON_GUIDED) {
            shed(particles,
                 (Particle){PARTICLE_PUFF, vec2_along(shot->position, shot->velocity, -2),
                            .colour = SMOKE, 6, 24},
                 vec2(0, -1), PI, 0.8f);
        }
    }
}
