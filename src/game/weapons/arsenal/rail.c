#include "game/weapons/behaviours.h"

#include "base/trig.h"
#include "game/step.h"
#include "game/weapons/strikes.h"

static const float BEAM_RADIUS = 8;

/* A beam is a bullet whose velocity is its whole length. */
static bool meets(const Step *step, const Bullet *beam, const Entity *entity, Contact *contact)
{
    return strike_can_meet(step->zone, beam->seat, entity) &&
           strike_sweep(step, (Circle){beam->position, BEAM_RADIUS}, beam->velocity, entity,
                        contact);
}

static const Entity *first_dasher(const Step *step, const Bullet *beam, Contact *first)
{
    const Entity *dasher = NULL;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Entity *body = player_body(step->zone, seat);
        if (body && player_is_dashing(&step->zone->players[seat]) &&
            meets(step, beam, body, first)) {
            dasher = body;
        }
    }
    return dasher;
}

static void pierce_bodies(const Step *step, const Bullet *beam, const Entity *spared)
{
    bool hurt_a_foe = false;
    for (int slot = 0; slot < step->zone->entities.count; slot++) {
        Entity *entity = &step->zone->entities.slots[slot];
        Contact contact = NO_CONTACT;
        if (entity != spared && meets(step, beam, entity, &contact)) {
            Bullet there = *beam;
            there.position = vec2_along(beam->position, beam->velocity, contact.t);
            hurt_a_foe |= strike_directly(step, &there, entity);
        }
    }
    if (hurt_a_foe) {
        strike_count_hit(step, beam);
    }
}

static void set_off_shots(const Step *step, const Bullet *beam)
{
    Zone *zone = step->zone;
    const Segment line = {beam->position, vec2_add(beam->position, beam->velocity)};
    for (int slot = 0; slot < zone->bullets.count; slot++) {
        Bullet *shot = &zone->bullets.slots[slot];
        if (shot->ticks_left > 0 && step->tuning->weapons[shot->weapon].fragile &&
            !rules_allied(&zone->rules, shot->seat, beam->seat) &&
            segment_hits_circle(line, (Circle){shot->position, 2 * BEAM_RADIUS})) {
            bullet_end(step, shot);
        }
    }
}

/* Leaves the beam at its far end, and returns whether a dash turned it there. Only the first
 * `hidden` units, which are inside the gun, are not shown. */
static bool cast(const Step *step, Bullet *beam, Vec2 direction, float hidden)
{
    const Vec2 reach = vec2_scale(direction, step->tuning->weapons[beam->weapon].speed);
    const Hit wall = solids_ray(&step->solids, beam->position, reach);
    Contact turn = NO_CONTACT;
    beam->velocity = vec2_scale(reach, wall.t);
    const Entity *dasher = beam->deflected ? NULL : first_dasher(step, beam, &turn);
    beam->velocity = vec2_scale(beam->velocity, turn.t);

    const float length = vec2_length(beam->velocity);
    Bullet shown = *beam;
    shown.position = vec2_along(beam->position, direction, minf(hidden, length));
    if (!beam->deflected) {
        strike_announce(step, EVENT_SHOT, &shown, direction, 0);
    }
    strike_announce(step, EVENT_BEAM, &shown, direction, maxf(length - hidden, 0));
    pierce_bodies(step, beam, dasher);
    set_off_shots(step, beam);

    beam->position = vec2_add(beam->position, beam->velocity);
    beam->velocity = direction;
    if (dasher) {
        return strike_deflect(step, beam, dasher);
    }
    if (wall.blocked) {
        Entity *breakable = strike_breakable_at(step, wall);
        strike_announce(step, EVENT_SHOT_STOPPED, beam, wall.normal, 0);
        if (breakable && !breakable->absent) {
            strike_directly(step, beam, breakable);
        } else if (wall.breaks) {
            strike_rock(step, beam);
        }
    }
    return false;
}

void rail_fire(const Step *step, const Firing *firing)
{
    Bullet beam = {
        .seat = (int8_t)firing->seat, .weapon = firing->weapon, .position = firing->from};
    if (cast(step, &beam, vec2_from_angle(firing->angle), firing->muzzle_length)) {
        cast(step, &beam, beam.velocity, 0);
    }
}
