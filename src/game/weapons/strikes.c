#include "game/weapons/strikes.h"

#include "game/damage.h"
#include "game/hook/hijack.h"
#include "game/rock/craters.h"
#include "game/step.h"
#include "game/weapons/ailments.h"

/* So that no weapon in a guard's hands kills a whole pilot at one blow. */
enum {
    MOST_GUARD_DAMAGE = 2 * HEALTH_PER_PIP
};

static const float RIM_STRENGTH = 0.5f;

bool strike_can_meet(const Zone *zone, int seat, const Entity *entity)
{
    const KindInfo *kind = &ENTITY_KINDS[entity->kind];
    if (entity->health <= 0 || entity->absent || kind->flags & KIND_SOLID) {
        return false;
    }
    if (seat == NO_SEAT) {
        return player_of(zone, entity) != NULL;
    }
    /* A ship cannot shoot someone off its own hull. */
    const Entity *ridden = ship_ridden_by(zone, entity);
    if (ridden && ridden->seat == seat) {
        return false;
    }
    if (rules_have(&zone->rules, VARIANT_FRIENDLY_FIRE, seat) && player_of(zone, entity)) {
        return entity->seat != seat;
    }
    /* An empty ship keeps its seat, so a pilot shoots past the one that it has just left. */
    return !rules_allied(&zone->rules, seat, entity->seat);
}

bool strike_is_foe(const Zone *zone, int seat, const Entity *entity)
{
    return strike_can_meet(zone, seat, entity) && !rules_allied(&zone->rules, seat, entity->seat) &&
           !kind_is(entity->kind, KIND_PROP) &&
           (entity->kind != ENTITY_SHIP || player_of(zone, entity));
}

bool strike_can_see(const Zone *zone, int seat, const Entity *entity)
{
    return strike_is_foe(zone, seat, entity) && !entity_is_hidden(zone, entity);
}

Entity *strike_seek(const Step *step, int seat, Circle reach, Vec2 ahead, float cone)
{
    Entity *found = NULL;
    for (int slot = 0; slot < step->zone->entities.count; slot++) {
        Entity *entity = &step->zone->entities.slots[slot];
        if (entity->kind == ENTITY_NONE || !strike_can_see(step->zone, seat, entity)) {
            continue;
        }
        const Vec2 offset = vec2_sub(entity->body.position, reach.centre);
        const float distance = vec2_length(offset);
        if (distance < reach.radius && vec2_dot(offset, ahead) > cone * distance &&
            !solids_ray(&step->solids, reach.centre, offset).blocked) {
            found = entity;
            reach.radius = distance;
        }
    }
    return found;
}

static Vec2 nearest_part(const Entity *entity, Vec2 point)
{
    const Body *body = &entity->body;
    if (kind_is(entity->kind, KIND_ROUND)) {
        return vec2_add(body->position,
                        vec2_limit(vec2_sub(point, body->position), body->size.x / 2));
    }
    return rect_nearest(body_box(body), point);
}

static bool is_exposed(const Step *step, Vec2 point, const Entity *entity)
{
    const Hit hit = solids_ray(&step->solids, point, vec2_sub(nearest_part(entity, point), point));
    return !hit.blocked || strike_breakable_at(step, hit) == entity;
}

bool strike_sweep(const Step *step, Circle shot, Vec2 move, const Entity *entity, Contact *first)
{
    const Rect box = rect_grow((Rect){shot.centre, shot.centre}, shot.radius);
    const Circle reach = {shot.centre, entity->body.size.x / 2 + shot.radius};
    Contact contact = *first;
    bool met = true;
    if (entity_overlaps(entity, box)) {
        contact = (Contact){0};
    } else if (kind_is(entity->kind, KIND_ROUND)) {
        met = sweep_circle_point(reach, move, entity->body.position, &contact);
    } else {
        met = sweep_box_rect(box, move, body_box(&entity->body), &contact);
    }
    if (!met || !is_exposed(step, vec2_along(shot.centre, move, contact.t), entity)) {
        return false;
    }
    *first = contact;
    return true;
}

bool strike_reaches(const Step *step, Vec2 point, float reach, const Entity *entity)
{
    return rect_contains(rect_grow(body_box(&entity->body), reach), point) &&
           vec2_distance(point, nearest_part(entity, point)) < reach &&
           is_exposed(step, point, entity);
}

Entity *strike_breakable_at(const Step *step, Hit wall)
{
    Entity *solid = &step->zone->entities.slots[FIRST_PLACED_SLOT + wall.placement];
    return wall.placement != NO_PLACEMENT && ENTITY_KINDS[solid->kind].health > 0 ? solid : NULL;
}

void strike_announce(const Step *step, EventKind kind, const Bullet *bullet, Vec2 direction,
                     float amount)
{
    events_add(&step->zone->events, (Event){kind, bullet->seat, NO_SEAT, (uint8_t)bullet->weapon,
                                            bullet->position, direction, amount});
}

void strike_send_back(const Step *step, Bullet *bullet, int seat, Vec2 velocity)
{
    step->zone->players[seat].tally.deflections += step->zone->phase != PHASE_OVER;
    bullet->seat = (int8_t)seat;
    bullet->deflected = true;
    bullet->velocity = velocity;
    bullet->ticks_left = step->tuning->weapons[bullet->weapon].flight_ticks;
    strike_announce(step, EVENT_DEFLECT, bullet, vec2_unit(velocity), 0);
}

bool strike_deflect(const Step *step, Bullet *bullet, const Entity *victim)
{
    const Player *player = player_of(step->zone, victim);
    if (!player || !player_is_dashing(player)) {
        return false;
    }
    strike_send_back(step, bullet, victim->seat, vec2_scale(bullet->velocity, -1));
    return true;
}

static bool hurt(const Step *step, const Bullet *bullet, Entity *victim, Vec2 direction,
                 float strength)
{
    const WeaponTuning *weapon = &step->tuning->weapons[bullet->weapon];
    const bool foe = strike_is_foe(step->zone, bullet->seat, victim);
    const int full = weapon->damage + bullet->bounces * weapon->bounce_damage;
    const int damage = (int)((float)full * strength + 0.5f) + ailments_shatter(step, victim);
    const Blow blow = {
        .damage = bullet->seat == NO_SEAT ? mini(damage, MOST_GUARD_DAMAGE) : damage,
        .seat = bullet->seat,
        .position = weapon->blast_radius > 0 ? victim->body.position : bullet->position,
        .push = vec2_scale(direction, weapon->knockback * strength),
        .weapon = bullet->source ? (Weapon)bullet->source : bullet->weapon,
    };
    return damage_deal(step, victim, blow) && foe;
}

bool strike_directly(const Step *step, const Bullet *bullet, Entity *victim)
{
    return hurt(step, bullet, victim, vec2_unit(bullet->velocity), 1);
}

bool strike_and_count(const Step *step, const Bullet *bullet, Entity *victim)
{
    const bool hurt_a_foe = strike_directly(step, bullet, victim);
    if (hurt_a_foe) {
        strike_count_hit(step, bullet);
    }
    return hurt_a_foe;
}

/* Full strength holds over the inner third, so that a direct hit does the weapon's damage. */
static bool blast_one(const Step *step, const Bullet *bullet, Entity *entity)
{
    const WeaponTuning *weapon = &step->tuning->weapons[bullet->weapon];
    const float out = vec2_distance(bullet->position, nearest_part(entity, bullet->position)) /
                      weapon->blast_radius;
    const float strength = lerpf(1, RIM_STRENGTH, maxf(0, (3 * out - 1) / 2));
    const Vec2 away = vec2_toward(bullet->position, entity->body.position);
    if (kind_is(entity->kind, KIND_SOLID | KIND_PROP) ||
        strike_can_meet(step->zone, bullet->seat, entity)) {
        return hurt(step, bullet, entity, away, strength);
    }
    if (entity->seat == bullet->seat && player_of(step->zone, entity)) {
        entity->body.velocity =
            vec2_along(entity->body.velocity, away, weapon->knockback * strength);
    }
    return false;
}

void strike_rock(const Step *step, const Bullet *bullet)
{
    const float radius = step->tuning->weapons[bullet->weapon].crater_radius;
    if (radius > 0) {
        rock_break(step, (Circle){bullet->position, radius}, bullet->seat);
    }
}

void strike_around(const Step *step, const Bullet *bullet)
{
    const float radius = step->tuning->weapons[bullet->weapon].blast_radius;
    bool hurt_a_foe = false;
    strike_announce(step, EVENT_BLAST, bullet, vec2(0, 0), radius);
    strike_rock(step, bullet);
    for (int slot = 0; slot < step->zone->entities.count; slot++) {
        Entity *entity = &step->zone->entities.slots[slot];
        if (entity->health > 0 && !entity->absent &&
            strike_reaches(step, bullet->position, radius, entity)) {
            hurt_a_foe |= blast_one(step, bullet, entity);
        }
    }
    if (hurt_a_foe) {
        strike_count_hit(step, bullet);
    }
}

void strike_count_hit(const Step *step, const Bullet *bullet)
{
    if (bullet->seat != NO_SEAT && !bullet->deflected && !bullet->source) {
        step->zone->players[bullet->seat].tally.hits++;
    }
}
