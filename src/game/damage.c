#include "game/damage.h"

#include "game/boarding.h"
#include "game/step.h"
#include "game/watch.h"

enum {
    BLAME_TICKS = SECONDS(5),
    THROWN_CLEAR_PROTECTION_TICKS = SECONDS(1.5)
};

static void destroy(const Step *step, Entity *victim, int attacker)
{
    Player *player = player_of(step->zone, victim);
    step_announce(step, EVENT_DESTROYED, victim, victim->body.velocity, 0);
    if (player && victim->kind == ENTITY_SHIP && step->level->kind == LEVEL_MIXED) {
        boarding_eject(step, victim);
        player->protected_ticks = THROWN_CLEAR_PROTECTION_TICKS;
    } else if (player) {
        player_die(step, victim->seat, attacker);
    }
    entity_remove(step, victim);
}

static void announce(const Step *step, EventKind kind, const Entity *victim, Blow blow)
{
    events_add(&step->zone->events,
               (Event){kind, victim->seat, (int8_t)blow.seat, (uint8_t)victim->kind, blow.position,
                       vec2_unit(blow.push), (float)blow.damage});
}

bool damage_deal(const Step *step, Entity *victim, Blow blow)
{
    Player *player = player_of(step->zone, victim);
    const Phase phase = step->zone->phase;
    if (phase == PHASE_COUNTDOWN || phase == PHASE_OVER ||
        (player && player->protected_ticks > 0)) {
        announce(step, EVENT_SHIELDED, victim, blow);
        return false;
    }
    announce(step, EVENT_HIT, victim, blow);
    victim->health -= step->tentative ? 0 : blow.damage;
    victim->hurt_ticks = HURT_TICKS;
    if (kind_is(victim->kind, KIND_MOBILE)) {
        victim->body.velocity = vec2_add(victim->body.velocity, blow.push);
    }
    if (kind_is(victim->kind, KIND_HOSTILE)) {
        watch_suspect(victim, vec2_along(blow.position, vec2_unit(blow.push), -4 * TILE_SIZE));
    }
    if (player && blow.seat != NO_SEAT) {
        player->last_attacker = (int8_t)blow.seat;
        player->blame_ticks = BLAME_TICKS;
    }
    if (victim->health <= 0) {
        destroy(step, victim, blow.seat);
    }
    return true;
}
