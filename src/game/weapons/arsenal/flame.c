#include "game/weapons/behaviours.h"

#include "base/trig.h"
#include "game/physics/forces.h"
#include "game/step.h"
#include "game/weapons/ailments.h"
#include "game/weapons/strikes.h"

enum {
    CREEP_TICKS = 18, /* before a fire takes its next step */
    MOST_STEPS = 3,
    LICK_TICKS = 4 /* between one look for something to light and the next */
};

static const float STEP_LENGTH = 44;
static const float HEIGHT = 6; /* of a fire's heart over its surface */

static void ignite(const Step *step, const Bullet *flame, Entity *victim)
{
    ailments_ignite(step, victim, step->tuning->weapons[flame->weapon].effect_ticks, flame->seat);
}

static bool is_alight(const Step *step, Vec2 place)
{
    const Bullets *bullets = &step->zone->bullets;
    for (const Bullet *other = bullets->slots; other < bullets->slots + bullets->count; other++) {
        if (other->ticks_left > 0 && other->weapon == WEAPON_FLAME && other->flame.settled &&
            vec2_distance(other->position, place) < STEP_LENGTH * 0.7f) {
            return true;
        }
    }
    return false;
}

/* It lights a breakable, eats into soft rock, and goes out on ice. */
void flame_land(const Step *step, Bullet *flame, Vec2 normal)
{
    const Hit surface = solids_ray(&step->solids, flame->position, vec2_scale(normal, -HEIGHT));
    Entity *breakable = strike_breakable_at(step, surface);
    const Vec2 up = vec2_scale(normal, HEIGHT);
    if (breakable) {
        ignite(step, flame, breakable);
    } else if (surface.breaks) {
        strike_rock(step, flame);
    }
    flame->position =
        vec2_along(flame->position, up, solids_ray(&step->solids, flame->position, up).t);
    if (surface.material == MATERIAL_ICE || is_alight(step, flame->position)) {
        flame->ticks_left = 0;
        return;
    }
    flame->flame.settled = true;
    flame->angle = vec2_angle(normal);
    bullet_rest(step, flame);
}

/* `fire` is a copy, since a new one may take its slot. */
static void creep(const Step *step, Bullet fire)
{
    const Vec2 up = vec2_from_angle(fire.angle);
    for (int side = -1; side <= 1; side += 2) {
        const Vec2 stride = vec2_scale(
            vec2_add(vec2_scale(vec2_perp(up), (float)side), vec2_scale(up, 0.5f)), STEP_LENGTH);
        const Vec2 down = vec2_scale(up, -1.5f * STEP_LENGTH);
        Vec2 from = fire.position;
        Vec2 move = stride;
        Hit surface = solids_ray(&step->solids, from, move);
        if (!surface.blocked) {
            from = vec2_add(from, stride);
            move = down;
            surface = solids_ray(&step->solids, from, move);
        }
        const Vec2 place = vec2_along(from, move, surface.t);
        if (surface.blocked && !is_alight(step, place)) {
            Bullet *next = bullet_spawn(step, fire.weapon, fire.seat, place);
            next->flame.steps_taken = (uint8_t)(fire.flame.steps_taken + 1);
            flame_land(step, next, surface.normal);
        }
    }
}

static void lick(const Step *step, const Bullet *fire)
{
    const float reach = step->tuning->weapons[fire->weapon].trigger_radius;
    const Rect near = rect_grow((Rect){fire->position, fire->position}, reach);
    for (int slot = 0; slot < step->zone->entities.count; slot++) {
        Entity *entity = &step->zone->entities.slots[slot];
        if (entity->health > 0 && rect_overlaps(near, body_box(&entity->body)) &&
            strike_can_meet(step->zone, fire->seat, entity) &&
            strike_reaches(step, fire->position, reach, entity)) {
            ignite(step, fire, entity);
        }
    }
}

void flame_tick(const Step *step, Bullet *flame)
{
    const bool spent = bullet_lingers(step->tuning, flame) && !flame->flame.settled;
    if (spent || forces_at(&step->solids, flame->position).in_water) {
        flame->ticks_left = 0;
        return;
    }
    if (flame->flame.settled && flame->ticks_left % LICK_TICKS == 0) {
        lick(step, flame);
    }
    const int age = step->tuning->weapons[flame->weapon].linger_ticks - flame->ticks_left;
    if (age == CREEP_TICKS && flame->flame.steps_taken < MOST_STEPS) {
        creep(step, *flame);
    }
}

void flame_strike(const Step *step, Bullet *flame, Entity *victim)
{
    ignite(step, flame, victim);
    strike_and_count(step, flame, victim);
    bullet_end(step, flame);
}
