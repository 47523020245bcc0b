#include "game/weapons/bullets.h"

#include <string.h>

#include "base/trig.h"
#include "game/physics/forces.h"
#include "game/step.h"
#include "game/weapons/strikes.h"

/* Against bodies only: against walls a bullet is a point. */
static const float BULLET_RADIUS = 3;
static const float FRAGILE_RADIUS = 18;
static const float AUDIBLE_BOUNCE = 3;

void bullet_end(const Step *step, Bullet *bullet)
{
    bullet->ticks_left = 0;
    if (WEAPONS[bullet->weapon].burst) {
        WEAPONS[bullet->weapon].burst(step, bullet);
    } else if (step->tuning->weapons[bullet->weapon].blast_radius > 0) {
        strike_around(step, bullet);
    }
}

Entity *bullet_owner(const Zone *zone, const Bullet *bullet)
{
    return bullet->seat != NO_SEAT ? player_body(zone, bullet->seat) : NULL;
}

static Entity *first_struck(const Step *step, const Bullet *bullet, Vec2 move, Contact *first)
{
    const Circle shot = {bullet->position, BULLET_RADIUS};
    const Rect path =
        rect_grow(rect_between(shot.centre, vec2_add(shot.centre, move)), shot.radius + 1);
    Entity *struck = NULL;
    for (int slot = 0; slot < step->zone->entities.count; slot++) {
        Entity *entity = &step->zone->entities.slots[slot];
        if (entity->kind != ENTITY_NONE && rect_overlaps(path, body_box(&entity->body)) &&
            strike_can_meet(step->zone, bullet->seat, entity) &&
            strike_sweep(step, shot, move, entity, first)) {
            struck = entity;
        }
    }
    return struck;
}

void bullet_rest(const Step *step, Bullet *bullet)
{
    bullet->ticks_left =
        mini(bullet->ticks_left, step->tuning->weapons[bullet->weapon].linger_ticks);
    bullet->velocity = vec2(0, 0);
}

static void meet_body(const Step *step, Bullet *bullet, Entity *victim)
{
    const WeaponTuning *weapon = &step->tuning->weapons[bullet->weapon];
    if (strike_deflect(step, bullet, victim)) {
        return;
    }
    if (WEAPONS[bullet->weapon].strike) {
        WEAPONS[bullet->weapon].strike(step, bullet, victim);
        return;
    }
    if (weapon->linger_ticks > 0) {
        bullet_rest(step, bullet);
        return;
    }
    if (weapon->blast_radius == 0) {
        strike_and_count(step, bullet, victim);
    }
    bullet_end(step, bullet);
}

static void bounce(const Step *step, Bullet *bullet, Vec2 normal)
{
    const float impact = -vec2_dot(bullet->velocity, normal);
    bullet->bounces++;
    bullet->velocity = vec2_along(bullet->velocity, normal,
                                  impact * (1 + step->tuning->weapons[bullet->weapon].bounciness));
    if (impact > AUDIBLE_BOUNCE) {
        strike_announce(step, EVENT_SHOT_BOUNCED, bullet, normal, impact);
    }
}

static void meet_wall(const Step *step, Bullet *bullet, Hit wall)
{
    const WeaponTuning *weapon = &step->tuning->weapons[bullet->weapon];
    Entity *breakable = strike_breakable_at(step, wall);
    if (WEAPONS[bullet->weapon].land) {
        WEAPONS[bullet->weapon].land(step, bullet, wall.normal);
    } else if (weapon->linger_ticks > 0) {
        bullet_rest(step, bullet);
    } else if (wall.material == MATERIAL_BOUNCY) {
        bullet->velocity =
            vec2_along(bullet->velocity, wall.normal, -2 * vec2_dot(bullet->velocity, wall.normal));
        strike_announce(step, EVENT_SHOT_BOUNCED, bullet, wall.normal,
                        vec2_length(bullet->velocity));
    } else if (bullet->bounces < weapon->bounces && !breakable) {
        bounce(step, bullet, wall.normal);
    } else {
        strike_announce(step, EVENT_SHOT_STOPPED, bullet, wall.normal, 0);
        if (breakable && weapon->blast_radius == 0) {
            strike_directly(step, bullet, breakable);
        } else if (wall.breaks && weapon->blast_radius == 0) {
            strike_rock(step, bullet);
        }
        bullet_end(step, bullet);
    }
}

static void advance(const Step *step, Bullet *bullet, Vec2 move)
{
    const Hit wall = solids_ray(&step->solids, bullet->position, move);
    const Vec2 open = vec2_scale(move, wall.t);
    Contact contact = NO_CONTACT;
    Entity *victim = first_struck(step, bullet, open, &contact);
    bullet->position = vec2_along(bullet->position, open, contact.t);
    if (victim) {
        meet_body(step, bullet, victim);
    } else if (wall.blocked) {
        meet_wall(step, bullet, wall);
    }
}

static Bullet *slot_to_take(Bullets *bullets)
{
    Bullet *oldest = &bullets->slots[0];
    for (int slot = 1; slot < MAX_SHOTS && oldest->ticks_left > 0; slot++) {
        if (bullets->slots[slot].ticks_left < oldest->ticks_left) {
            oldest = &bullets->slots[slot];
        }
    }
    bullets->count = maxi(bullets->count, (int)(oldest - bullets->slots) + 1);
    return oldest;
}

Bullet *bullet_spawn(const Step *step, Weapon weapon, int seat, Vec2 position)
{
    Bullet *bullet = slot_to_take(&step->zone->bullets);
    const uint16_t generation = (uint16_t)(bullet->generation + 1);
    /* An initialiser need zero only the first member of a union. */
    memset(bullet, 0, sizeof *bullet);
    bullet->ticks_left = step->tuning->weapons[weapon].flight_ticks;
    bullet->generation = generation;
    bullet->seat = (int8_t)seat;
    bullet->weapon = weapon;
    bullet->position = position;
    return bullet;
}

static void launch(const Step *step, const Firing *firing, int pellet)
{
    const WeaponTuning *weapon = &step->tuning->weapons[firing->weapon];
    const float stray = rng_between(&step->zone->rng, -weapon->scatter, weapon->scatter);
    const Vec2 direction = vec2_from_angle(firing->angle + (float)pellet * weapon->fan + stray);
    Bullet *bullet = bullet_spawn(step, firing->weapon, firing->seat, firing->from);
    bullet->velocity = vec2_along(vec2(0, -weapon->lift), direction, weapon->speed);
    bullet->angle = firing->angle;
    Bullet at_muzzle = *bullet;
    if (!WEAPONS[firing->weapon].move) {
        advance(step, bullet, vec2_scale(direction, firing->muzzle_length));
    }
    at_muzzle.position = bullet->position;
    if (pellet == 0) {
        strike_announce(step, EVENT_SHOT, &at_muzzle, direction, 0);
    }
}

void bullet_launch(const Step *step, const Firing *firing)
{
    const int extra = step->tuning->weapons[firing->weapon].extra_pellets;
    for (int pellet = -extra; pellet <= extra; pellet++) {
        launch(step, firing, pellet);
    }
}

void bullet_fire(const Step *step, Firing firing)
{
    if (WEAPONS[firing.weapon].fire) {
        WEAPONS[firing.weapon].fire(step, &firing);
    } else {
        bullet_launch(step, &firing);
    }
}

static void dent(const Step *step, Bullet *target)
{
    if (target->dents++ < step->tuning->weapons[target->weapon].toughness) {
        strike_announce(step, EVENT_SHOT_STOPPED, target, vec2(0, -1), 0);
    } else {
        bullet_end(step, target);
    }
}

/* A foe's bullet that would cross it this tick is spent, and sets it off. One that moves in its
 * own way sees to this itself. */
static void risk_being_shot(const Step *step, Bullet *target)
{
    Zone *zone = step->zone;
    const Circle reach = {target->position, FRAGILE_RADIUS};
    for (int slot = 0; slot < zone->bullets.count && target->ticks_left > 0; slot++) {
        Bullet *other = &zone->bullets.slots[slot];
        const Vec2 closing = vec2_sub(other->velocity, target->velocity);
        if (other->ticks_left > 0 && !bullet_lingers(step->tuning, other) &&
            !WEAPONS[other->weapon].move &&
            segment_hits_circle((Segment){other->position, vec2_add(other->position, closing)},
                                reach) &&
            !rules_allied(&zone->rules, other->seat, target->seat) &&
            !solids_ray(&step->solids, other->position, vec2_sub(reach.centre, other->position))
                 .blocked) {
            bullet_end(step, other);
            dent(step, target);
        }
    }
}

static void fly(const Step *step, Bullet *bullet)
{
    /* A platform can move over a bullet, which a sweep from inside would not notice. */
    const Rect point = {bullet->position, bullet->position};
    if (solids_find_fixture(&step->solids, point, KIND_SOLID) != NO_PLACEMENT) {
        strike_announce(step, EVENT_SHOT_STOPPED, bullet,
                        vec2_unit(vec2_scale(bullet->velocity, -1)), 0);
        bullet_end(step, bullet);
    } else if (bullet_lingers(step->tuning, bullet)) {
        bullet_rest(step, bullet);
    } else {
        const Forces forces = forces_at(&step->solids, bullet->position);
        bullet->velocity = forces_on_flier(&forces, bullet->velocity,
                                           step->tuning->weapons[bullet->weapon].gravity);
        advance(step, bullet, bullet->velocity);
    }
}

static void live_one_tick(const Step *step, Bullet *bullet)
{
    const WeaponInfo *weapon = &WEAPONS[bullet->weapon];
    if (weapon->tick) {
        weapon->tick(step, bullet);
    }
    if (bullet->ticks_left > 0) {
        (weapon->move ? weapon->move : fly)(step, bullet);
    }
    if (bullet->ticks_left > 0 && --bullet->ticks_left == 0) {
        bullet_end(step, bullet);
    }
}

void bullets_step(const Step *step)
{
    Bullets *bullets = &step->zone->bullets;
    for (int slot = 0; slot < bullets->count; slot++) {
        if (step->tuning->weapons[bullets->slots[slot].weapon].fragile) {
            risk_being_shot(step, &bullets->slots[slot]);
        }
    }
    for (int slot = 0; slot < bullets->count; slot++) {
        if (bullets->slots[slot].ticks_left > 0) {
            live_one_tick(step, &bullets->slots[slot]);
        }
    }
    while (bullets->count > 0 && bullets->slots[bullets->count - 1].ticks_left == 0) {
        bullets->count--;
    }
}
