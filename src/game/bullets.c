#include "game/bullets.h"

#include "base/trig.h"
#include "game/damage.h"
#include "game/step.h"

/* Against bodies only: against walls a bullet is a point. */
static const float BULLET_RADIUS = 3;

static bool can_strike(const Zone *zone, const Bullet *bullet, const Entity *entity)
{
    const KindInfo *kind = &ENTITY_KINDS[entity->kind];
    if (kind->health == 0 || entity->absent || kind->flags & KIND_SOLID) {
        return false;
    }
    if (bullet->seat == NO_SEAT) {
        return !(kind->flags & KIND_HOSTILE) && player_of(zone, entity);
    }
    /* A pilot shoots past the ship that it has just left. */
    return entity->seat != bullet->seat;
}

static bool sweep_against(const Bullet *bullet, Vec2 move, const Entity *entity, Contact *first)
{
    const Rect point = {bullet->position, bullet->position};
    if (entity_overlaps(entity, rect_grow(point, BULLET_RADIUS))) {
        *first = (Contact){0};
        return true;
    }
    if (kind_is(entity->kind, KIND_ROUND)) {
        const Circle reach = {bullet->position, entity->body.size.x / 2 + BULLET_RADIUS};
        return sweep_circle_point(reach, move, entity->body.position, first);
    }
    return sweep_box_rect(rect_grow(point, BULLET_RADIUS), move, body_box(&entity->body), first);
}

/* A bullet's width must not reach through a wall that is thinner than it. */
static bool is_screened(const Step *step, Vec2 point, const Entity *entity)
{
    const Vec2 nearest = kind_is(entity->kind, KIND_ROUND)
                             ? entity->body.position
                             : rect_nearest(body_box(&entity->body), point);
    return solids_ray(&step->solids, point, vec2_sub(nearest, point)).blocked;
}

static Entity *first_struck(const Step *step, const Bullet *bullet, Vec2 move, Contact *first)
{
    Zone *zone = step->zone;
    const Rect path = rect_grow(rect_between(bullet->position, vec2_add(bullet->position, move)),
                                BULLET_RADIUS + 1);
    Entity *struck = NULL;
    for (int slot = 0; slot < zone->entities.count; slot++) {
        Entity *entity = &zone->entities.slots[slot];
        Contact contact = *first;
        if (entity->kind != ENTITY_NONE && rect_overlaps(path, body_box(&entity->body)) &&
            can_strike(zone, bullet, entity) && sweep_against(bullet, move, entity, &contact) &&
            !is_screened(step, vec2_along(bullet->position, move, contact.t), entity)) {
            *first = contact;
            struck = entity;
        }
    }
    return struck;
}

static void announce(const Step *step, EventKind kind, const Bullet *bullet, Vec2 direction)
{
    events_add(&step->zone->events, (Event){kind, bullet->seat, NO_SEAT, (uint8_t)bullet->weapon,
                                            bullet->position, direction, 0});
}

/* It goes back the way it came, and now belongs to whoever turned it. */
static void deflect(const Step *step, Bullet *bullet, const Entity *dasher)
{
    bullet->seat = dasher->seat;
    bullet->deflected = true;
    bullet->velocity = vec2_scale(bullet->velocity, -1);
    bullet->ticks_left = WEAPONS[bullet->weapon].flight_ticks;
    announce(step, EVENT_DEFLECT, bullet, vec2_unit(bullet->velocity));
}

static void strike(const Step *step, Bullet *bullet, Entity *victim)
{
    const Player *player = player_of(step->zone, victim);
    if (player && player_is_dashing(player)) {
        deflect(step, bullet, victim);
        return;
    }
    const WeaponInfo *weapon = &WEAPONS[bullet->weapon];
    const bool foe = player || kind_is(victim->kind, KIND_HOSTILE);
    const Vec2 push = vec2_scale(vec2_unit(bullet->velocity), weapon->knockback);
    bullet->ticks_left = 0;
    if (damage_deal(step, victim, (Blow){weapon->damage, bullet->seat, bullet->position, push}) &&
        foe && bullet->seat != NO_SEAT && !bullet->deflected) {
        step->zone->players[bullet->seat].tally.hits++;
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
        strike(step, bullet, victim);
    } else if (wall.blocked) {
        bullet->ticks_left = 0;
        announce(step, EVENT_SHOT_STOPPED, bullet, wall.normal);
        Entity *solid = &step->zone->entities.slots[FIRST_PLACED_SLOT + wall.placement];
        if (wall.placement != NO_PLACEMENT && ENTITY_KINDS[solid->kind].health > 0) {
            strike(step, bullet, solid);
        }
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

void bullet_fire(const Step *step, Firing firing)
{
    const WeaponInfo *weapon = &WEAPONS[firing.weapon];
    const float stray = rng_between(&step->zone->rng, -weapon->scatter, weapon->scatter);
    const Vec2 direction = vec2_from_angle(firing.angle + stray);
    Bullet *bullet = slot_to_take(&step->zone->bullets);
    *bullet = (Bullet){
        .ticks_left = weapon->flight_ticks,
        .generation = (uint16_t)(bullet->generation + 1),
        .seat = (int8_t)firing.seat,
        .weapon = firing.weapon,
        .position = firing.from,
        .velocity = vec2_scale(direction, weapon->speed),
    };
    Bullet at_muzzle = *bullet;
    advance(step, bullet, vec2_scale(direction, firing.muzzle_length));
    at_muzzle.position = bullet->position;
    announce(step, EVENT_SHOT, &at_muzzle, direction);
}

void bullets_step(const Step *step)
{
    Bullets *bullets = &step->zone->bullets;
    for (int slot = 0; slot < bullets->count; slot++) {
        Bullet *bullet = &bullets->slots[slot];
        if (bullet->ticks_left == 0) {
            continue;
        }
        /* A platform can move over a bullet, which a sweep from inside would not notice. */
        const Rect point = {bullet->position, bullet->position};
        if (solids_find_fixture(&step->solids, point, KIND_SOLID) != NO_PLACEMENT) {
            bullet->ticks_left = 0;
            announce(step, EVENT_SHOT_STOPPED, bullet, vec2_unit(vec2_scale(bullet->velocity, -1)));
        } else {
            bullet->ticks_left--;
            advance(step, bullet, bullet->velocity);
        }
    }
    while (bullets->count > 0 && bullets->slots[bullets->count - 1].ticks_left == 0) {
        bullets->count--;
    }
}
