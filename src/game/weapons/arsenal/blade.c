#include "game/weapons/behaviours.h"

#include "game/step.h"
#include "game/weapons/strikes.h"

/* The cosine of how far to each side of the aim it reaches. */
static const float ARC = -0.1f;

static bool is_in_arc(const Bullet *blade, Vec2 point)
{
    return vec2_dot(vec2_toward(blade->position, point), vec2_unit(blade->velocity)) > ARC;
}

/* A dash parries it. */
static void cut_bodies(const Step *step, Bullet *blade, float reach)
{
    bool hurt_a_foe = false;
    for (int slot = 0; slot < step->zone->entities.count; slot++) {
        Entity *entity = &step->zone->entities.slots[slot];
        const Player *player = player_of(step->zone, entity);
        const bool breakable =
            kind_is(entity->kind, KIND_SOLID) && entity->health > 0 && !entity->absent;
        if ((breakable || strike_can_meet(step->zone, blade->seat, entity)) &&
            !(player && player_is_dashing(player)) && is_in_arc(blade, entity->body.position) &&
            strike_reaches(step, blade->position, reach, entity)) {
            Bullet edge = *blade;
            edge.position = rect_nearest(body_box(&entity->body), blade->position);
            blade->blade.has_hit = true;
            hurt_a_foe |= strike_directly(step, &edge, entity);
        }
    }
    if (hurt_a_foe) {
        strike_count_hit(step, blade);
    }
}

static void return_shots(const Step *step, const Bullet *blade, float reach)
{
    Zone *zone = step->zone;
    for (int slot = 0; slot < zone->bullets.count; slot++) {
        Bullet *shot = &zone->bullets.slots[slot];
        if (shot->ticks_left == 0 || shot->weapon == blade->weapon ||
            vec2_distance(shot->position, blade->position) > reach ||
            rules_allied(&zone->rules, shot->seat, blade->seat) ||
            !is_in_arc(blade, shot->position)) {
            continue;
        }
        const WeaponTuning *weapon = &step->tuning->weapons[shot->weapon];
        if (!bullet_lingers(step->tuning, shot) || weapon->fragile) {
            strike_send_back(step, shot, blade->seat,
                             vec2_scale(vec2_unit(blade->velocity), weapon->speed));
        }
    }
}

/* All round, so that it also clears a hijacker off the hull. */
static void cut_lines(const Step *step, const Bullet *blade, float reach)
{
    for (int seat = 0; seat < MAX_SEATS && step_counts(step); seat++) {
        Hook *hook = &step->zone->players[seat].hook;
        const Entity *body = player_body(step->zone, seat);
        if (!body || hook->state == HOOK_STOWED || hook->state == HOOK_RETURNING ||
            rules_allied(&step->zone->rules, seat, blade->seat)) {
            continue;
        }
        Bullet cut = *blade;
        cut.position = segment_nearest((Segment){body->body.position, hook->tip}, blade->position);
        if (vec2_distance(cut.position, blade->position) < reach) {
            hook_release(step, seat);
            hook->wait_ticks = step->tuning->hook.shaken_ticks;
            strike_announce(step, EVENT_TOOK_EFFECT, &cut, vec2_unit(blade->velocity), 0);
        }
    }
}

static void cut_rock(const Step *step, const Bullet *blade, Vec2 stroke)
{
    const Hit wall = solids_ray(&step->solids, blade->position, stroke);
    if (wall.breaks) {
        Bullet tip = *blade;
        tip.position = vec2_along(blade->position, stroke, wall.t);
        strike_rock(step, &tip);
    }
}

void blade_move(const Step *step, Bullet *blade)
{
    const WeaponTuning *weapon = &step->tuning->weapons[blade->weapon];
    const Entity *owner = bullet_owner(step->zone, blade);
    if (!owner) {
        bullet_end(step, blade);
        return;
    }
    blade->position = owner->body.position;
    if (blade->ticks_left == weapon->flight_ticks) {
        cut_rock(step, blade, vec2_scale(vec2_unit(blade->velocity), weapon->sweep_radius));
    }
    cut_lines(step, blade, weapon->sweep_radius);
    return_shots(step, blade, weapon->sweep_radius);
    if (!blade->blade.has_hit) {
        cut_bodies(step, blade, weapon->sweep_radius);
    }
}
