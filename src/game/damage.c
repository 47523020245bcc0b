#include "game/damage.h"

#include "game/boarding.h"
#include "game/entities/guards/guard_ai.h"
#include "game/modes/modes.h"
#include "game/step.h"
#include "game/survival/survival.h"
#include "game/variants/play.h"

enum {
    BLAME_TICKS = SECONDS(5)
};

/* How far back along a blow a guard supposes that it came from. */
static const float SUSPECTED_RANGE = 4 * TILE_SIZE;

static void destroy(const Step *step, Entity *victim, Blow blow)
{
    Player *player = player_of(step->zone, victim);
    step_announce(step, EVENT_DESTROYED, victim, victim->body.velocity, 0);
    if (player && victim->kind == ENTITY_SHIP && step->level->kind == LEVEL_MIXED &&
        !blow.kills_pilot) {
        boarding_throw_clear(step, victim, step->tuning->wreck_protection_ticks);
    } else if (player) {
        player_die(step, victim->seat, blow.seat, blow.weapon);
    } else if (kind_is(victim->kind, KIND_HOSTILE) && blow.seat != NO_SEAT) {
        Tally *tally = &step->zone->players[blow.seat].tally;
        tally->guards++;
        tally->score += MODES[step->zone->rules.mode].cooperative;
    }
    entity_remove(step, victim);
}

static void announce(const Step *step, EventKind kind, const Entity *victim, Blow blow)
{
    events_add(&step->zone->events,
               (Event){kind, victim->seat, (int8_t)blow.seat, (uint8_t)victim->kind, blow.position,
                       vec2_unit(blow.push), (float)blow.damage});
}

/* Returns what gets through. */
static int wear_shield(const Step *step, const Entity *victim, Gear *gear, int damage)
{
    const int taken = mini(damage, gear->shield);
    gear->shield -= step->tentative ? 0 : taken;
    if (taken > 0 && gear->shield == 0) {
        gear->shield_ticks = 0;
        step_announce(step, EVENT_SHIELD_BROKEN, victim, vec2(0, 0), 0);
    }
    return damage - taken;
}

void damage_blame(Player *victim, int seat, Weapon weapon)
{
    victim->last_attacker = (int8_t)seat;
    victim->last_wounded_by = weapon;
    victim->blame_ticks = BLAME_TICKS;
}

static void react(const Step *step, Entity *victim, Player *player, Blow blow)
{
    victim->hurt_ticks = HURT_TICKS;
    if (kind_is(victim->kind, KIND_MOBILE) && !kind_is(victim->kind, KIND_MASSIVE)) {
        const float mass = entity_mass(step->tuning, victim);
        victim->body.velocity = vec2_along(victim->body.velocity, blow.push, 1 / mass);
    }
    if (kind_is(victim->kind, KIND_WATCHFUL)) {
        watch_suspect(victim, vec2_along(blow.position, vec2_unit(blow.push), -SUSPECTED_RANGE));
    }
    if (player && blow.seat != NO_SEAT &&
        !rules_allied(&step->zone->rules, blow.seat, victim->seat)) {
        damage_blame(player, blow.seat, blow.weapon);
    }
}

bool damage_deal(const Step *step, Entity *victim, Blow blow)
{
    Player *player = player_of(step->zone, victim);
    const KindInfo *kind = &ENTITY_KINDS[victim->kind];
    const Phase phase = step->zone->phase;
    blow.damage = kind->resist ? kind->resist(step, victim, &blow) : blow.damage;
    /* Lava is meant to kill outright, on any difficulty. */
    if (player && blow.seat == NO_SEAT && blow.weapon != WEAPON_LAVA) {
        blow.damage = survival_damage(step->zone, foe_damage(step->tuning, blow.damage));
    }
    if (phase == PHASE_COUNTDOWN || phase == PHASE_OVER || blow.damage == 0 ||
        (player && player->protected_ticks > 0)) {
        announce(step, EVENT_SHIELDED, victim, blow);
        return false;
    }
    if (player) {
        blow = variants_soften(step, victim, blow);
        blow.damage = wear_shield(step, victim, &player->gear, blow.damage);
    }
    blow = blow.damage > 0 ? variants_wound(step, victim, blow) : blow;
    announce(step, blow.damage > 0 ? EVENT_HIT : EVENT_SHIELDED, victim, blow);
    victim->health -= step->tentative ? 0 : blow.damage;
    react(step, victim, player, blow);
    if (kind->struck) {
        kind->struck(step, victim, blow.seat);
    }
    if (victim->health <= 0 && kind->wreck) {
        victim->body.velocity = vec2_add(victim->body.velocity, blow.push);
        kind->wreck(step, victim, blow.seat);
    } else if (victim->health <= 0) {
        destroy(step, victim, blow);
    }
    return true;
}
