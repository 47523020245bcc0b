#include "view/effects/particles.h"

#include "base/trig.h"
#include "game/physics/solids.h"
#include "view/gfx/shapes.h"

enum {
    HOOP_CORNERS = 16
};

static const Colour WHITE_HOT = HEX(0xfff3c4);
static const float DRAG = 0.92f;
static const float DEBRIS_GRAVITY = 0.4f;
static const float DEBRIS_BOUNCE = 0.4f;
static const float RESTING_SPEED = 1.2f;
static const float DEBRIS_FADE_TICKS = 90;

void particles_add(Particles *particles, Particle particle)
{
    if (particle.kind == PARTICLE_DEBRIS) {
        particles->debris[particles->next_debris] = particle;
        particles->next_debris = (particles->next_debris + 1) % MAX_DEBRIS;
    } else {
        particles->passing[particles->next_passing] = particle;
        particles->next_passing = (particles->next_passing + 1) % MAX_PARTICLES;
    }
}

void particles_spray(Particles *particles, Particle model, Spray spray)
{
    Rng *rng = &particles->rng;
    for (int i = 0; i < spray.count; i++) {
        Particle particle = model;
        particle.angle =
            vec2_angle(spray.direction) + rng_between(rng, -spray.spread, spray.spread);
        particle.velocity = vec2_along(model.velocity, vec2_from_angle(particle.angle),
                                       spray.speed * rng_between(rng, 0.3f, 1));
        particle.size *= rng_between(rng, 0.6f, 1.2f);
        particle.life = (int)((float)model.life * rng_between(rng, 0.6f, 1.2f));
        particles_add(particles, particle);
    }
}

void particles_bury(Particles *particles, const Triangle *rock)
{
    for (Particle *each = particles->debris; each < particles->debris + MAX_DEBRIS; each++) {
        if (each->age < each->life && triangle_contains(rock, each->position)) {
            each->age = each->life;
        }
    }
}

static void tumble(Particle *piece, const Solids *solids)
{
    piece->velocity.y += DEBRIS_GRAVITY;
    piece->velocity = vec2_scale(piece->velocity, 0.985f);
    piece->angle += piece->velocity.x * 0.06f;
    const Hit hit = solids_ray(solids, piece->position, piece->velocity);
    piece->position = vec2_along(piece->position, piece->velocity, hit.t);
    if (hit.blocked) {
        const Vec2 bounced =
            vec2_along(piece->velocity, hit.normal, -2 * vec2_dot(piece->velocity, hit.normal));
        const bool rests = hit.normal.y < 0 && vec2_length(bounced) * DEBRIS_BOUNCE < RESTING_SPEED;
        piece->velocity = vec2_scale(bounced, rests ? 0 : DEBRIS_BOUNCE);
    }
}

void particles_step(Particles *particles, const Level *level, const BrokenShards *broken)
{
    for (Particle *each = particles->passing; each < particles->passing + MAX_PARTICLES; each++) {
        if (each->age < each->life) {
            each->age++;
            if (each->kind == PARTICLE_CHIP) {
                each->velocity.y += DEBRIS_GRAVITY;
                each->angle += each->velocity.x * 0.05f;
                each->position = vec2_add(each->position, each->velocity);
            } else if (each->kind != PARTICLE_BEAM && each->kind != PARTICLE_WAKE) {
                each->velocity = vec2_scale(each->velocity, DRAG);
                each->position = vec2_add(each->position, each->velocity);
            }
        }
    }
    Solids solids = solids_as_placed(level);
    /* Debris that came to rest on a breakable block would hang in the air once it broke. */
    solids.ignored_kinds = KIND_BIT(ENTITY_BREAKABLE);
    solids.broken = broken;
    for (Particle *each = particles->debris; each < particles->debris + MAX_DEBRIS; each++) {
        each->age += each->age < each->life;
        /* What lies by a hole may have lost its footing. */
        if (each->age < each->life &&
            (each->velocity.x != 0 || each->velocity.y != 0 ||
             shards_broken_within(&level->shards, broken,
                                  rect_around(each->position, vec2(2, 2))))) {
            tumble(each, &solids);
        }
    }
}

static int sides_for(const Canvas *canvas, float radius)
{
    return clampi(3 + (int)(radius * canvas->transform.scale / 3), 4, 9);
}

static void draw_spark(Canvas *canvas, Vec2 head, Vec2 tail, float width, Colour colour)
{
    const Vec2 side = vec2_scale(vec2_perp(vec2_toward(tail, head)),
                                 0.7f * maxf(width, 1.2f / canvas->transform.scale));
    canvas_triangle(canvas, (Vertex){vec2_add(head, side), colour},
                    (Vertex){vec2_sub(head, side), colour}, (Vertex){tail, colour});
}

static void draw_flare(Canvas *canvas, Pose pose, Colour colour)
{
    const Polygon star = POLYGON({1.1f, 0}, {0.2f, 0.15f}, {0.15f, 0.55f}, {-0.1f, 0.17f},
                                 {-0.75f, 0}, {-0.1f, -0.17f}, {0.15f, -0.55f}, {0.2f, -0.15f});
    fill(canvas, polygon_posed(pose, star), colour);
    pose.x = vec2_scale(pose.x, 0.6f);
    pose.y = vec2_scale(pose.y, 0.6f);
    fill(canvas, polygon_posed(pose, star), colour_fade(WHITE, colour.a));
}

static void draw_fire(Canvas *canvas, const Particle *particle, Vec2 at, float left, float flashes)
{
    const float radius = particle->size * left * (2 - left);
    const Colour hot =
        colour_mix(particle->colour, WHITE_HOT, flashes * clampf(3 * left - 2, 0, 1));
    const Colour cooled = colour_mix(SLATE, hot, minf(1.5f * left, 1));
    const Vertex heart = {vec2_along(at, particle->velocity, -1.2f),
                          colour_mix(cooled, WHITE_HOT, left * lerpf(0.4f, 1, flashes))};
    const Polygon ball = polygon_regular(at, radius, sides_for(canvas, radius), particle->angle);
    for (int i = 0; i < ball.count; i++) {
        canvas_triangle(canvas, heart, (Vertex){ball.corners[i], cooled},
                        (Vertex){ball.corners[(i + 1) % ball.count], cooled});
    }
}

static void draw_hoop(Canvas *canvas, const Particle *particle, float left)
{
    Pose pose = pose_at(particle->position, particle->angle,
                        particle->size * (1 - 0.8f * left * left * left));
    pose.x = vec2_scale(pose.x, 0.3f);
    stroke_around(canvas, polygon_posed(pose, polygon_regular(vec2(0, 0), 1, HOOP_CORNERS, 0)),
                  1 + 5 * left, colour_fade(particle->colour, left));
}

static void draw_chip(Canvas *canvas, Pose pose, Colour colour)
{
    canvas_triangle(canvas, (Vertex){pose_point(pose, vec2(1, 0)), colour},
                    (Vertex){pose_point(pose, vec2(-0.7f, 0.65f)), colour},
                    (Vertex){pose_point(pose, vec2(-0.5f, -0.6f)), colour});
}

static void draw_particle(const Particle *particle, Canvas *canvas, float blend, float flashes)
{
    const Vec2 at = vec2_along(particle->position, particle->velocity, blend - 1);
    const float left = clampf(1 - ((float)particle->age + blend - 1) / (float)particle->life, 0, 1);
    const Colour fading = colour_fade(particle->colour, left);
    const Vec2 far_end = vec2_add(particle->position, particle->velocity);
    switch (particle->kind) {
    case PARTICLE_SPARK:
        draw_spark(canvas, at, vec2_along(at, particle->velocity, -2.6f), particle->size,
                   colour_fade(particle->colour, minf(2 * left, 1)));
        break;
    case PARTICLE_PUFF:
        fill(canvas,
             polygon_regular(at, particle->size * (1.5f - left), sides_for(canvas, particle->size),
                             particle->angle),
             fading);
        break;
    case PARTICLE_FLARE:
        draw_flare(canvas, pose_at(at, particle->angle, particle->size * (0.4f + 0.6f * left)),
                   colour_fade(particle->colour, flashes));
        break;
    case PARTICLE_FIRE:
        draw_fire(canvas, particle, at, left, flashes);
        break;
    case PARTICLE_WAKE:
        stroke(canvas, particle->position, far_end, particle->size * left, fading);
        break;
    case PARTICLE_RING:
        stroke_arc(canvas, at, particle->size * (1 - left * left * left), 0, 1, 1 + 6 * left,
                   fading);
        break;
    case PARTICLE_CHIP:
        draw_chip(canvas, pose_at(at, particle->angle, particle->size * minf(2 * left, 1)),
                  particle->colour);
        break;
    case PARTICLE_HOOP:
        draw_hoop(canvas, particle, left);
        break;
    case PARTICLE_BEAM:
        stroke(canvas, particle->position, far_end, particle->size * (2 - left),
               colour_fade(fading, 0.4f));
        stroke(canvas, particle->position, far_end, particle->size * left * 0.6f,
               colour_mix(fading, WHITE, left * flashes));
        break;
    default:
        canvas_glow(canvas, at, particle->size * (0.5f + 0.5f * left),
                    colour_fade(fading, particle->kind == PARTICLE_FLASH ? flashes : 1));
    }
}

static bool lies_behind(ParticleKind kind)
{
    return kind != PARTICLE_SPARK && kind != PARTICLE_FLARE && kind != PARTICLE_RING &&
           kind != PARTICLE_HOOP && kind != PARTICLE_BEAM;
}

/* What a small view does without: the faint end of a trail, and some of each cloud. */
static bool is_spare(const Particle *particle, int number)
{
    if (particle->kind == PARTICLE_WAKE || particle->kind == PARTICLE_EMBER) {
        return 3 * particle->age > 2 * particle->life;
    }
    return (particle->kind == PARTICLE_PUFF || particle->kind == PARTICLE_FIRE ||
            particle->kind == PARTICLE_SPARK) &&
           number % 3 == 0;
}

static void draw_layer(const Particles *particles, Canvas *canvas, Rect area, float blend,
                       float flashes, bool behind)
{
    const bool sparing = canvas->smoothing != SMOOTH_ALL;
    for (const Particle *each = particles->passing; each < particles->passing + MAX_PARTICLES;
         each++) {
        if (each->age < each->life && lies_behind(each->kind) == behind &&
            !(sparing && is_spare(each, (int)(each - particles->passing))) &&
            rect_overlaps(area, rect_grow(rect_between(each->position,
                                                       vec2_add(each->position, each->velocity)),
                                          2 * each->size))) {
            const Smoothing usual = canvas->smoothing;
            canvas->smoothing = each->kind == PARTICLE_PUFF ? SMOOTH_NONE : usual;
            draw_particle(each, canvas, blend, flashes);
            canvas->smoothing = usual;
        }
    }
}

void particles_draw(const Particles *particles, Canvas *canvas, Rect area, float blend,
                    float flashes)
{
    draw_layer(particles, canvas, area, blend, flashes, false);
}

void particles_draw_behind(const Particles *particles, Canvas *canvas, Rect area, float blend,
                           float flashes)
{
    draw_layer(particles, canvas, area, blend, flashes, true);
    const int stride = canvas->smoothing == SMOOTH_ALL ? 1 : 2;
    for (const Particle *each = particles->debris; each < particles->debris + MAX_DEBRIS;
         each += stride) {
        if (each->age < each->life && rect_contains(area, each->position)) {
            const Pose pose = pose_at(vec2_along(each->position, each->velocity, blend - 1),
                                      each->angle, each->size);
            const float cooling = maxf(1 - (float)each->age / 200, 0.55f);
            const Colour colour =
                colour_fade(colour_shade(each->colour, cooling),
                            minf((float)(each->life - each->age) / DEBRIS_FADE_TICKS, 1));
            draw_chip(canvas, pose, colour);
        }
    }
}
