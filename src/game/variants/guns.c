/* Variants of what players shoot with. */
#include "game/variants/behaviours.h"

#include "base/trig.h"
#include "game/step.h"
#include "game/variants/play.h"
#include "game/weapons/behaviours.h"

enum {
    LEAST_BOUNCES = 3,
    BOUNCE_DAMAGE = 3,
    HURRIED_PICKUP_TICKS = SECONDS(3),
    SUPPLY_TICKS = SECONDS(8),
    SLOWNESS = 2
};

static const float HOMING_RATE = 0.014f; /* radians a tick */

bool weapon_is_issued(Weapon weapon)
{
    return weapon != WEAPON_PULSE && (int)weapon < PLAYER_WEAPON_COUNT &&
           WEAPONS[weapon].usual.damage > 0;
}

/* The weapons that are issued, shuffled by the seed, round and round. */
static Weapon weapon_in_line(uint64_t seed, int place)
{
    Weapon line[PLAYER_WEAPON_COUNT] = {WEAPON_PULSE};
    Rng rng = rng_seeded(seed ^ VARIANT_GUN_GAME);
    int count = 0;
    for (Weapon weapon = 0; (int)weapon < PLAYER_WEAPON_COUNT; weapon++) {
        if (weapon_is_issued(weapon)) {
            const int other = rng_below(&rng, count + 1);
            line[count++] = line[other];
            line[other] = weapon;
        }
    }
    return line[place % maxi(count, 1)];
}

static void issue(const Step *step, int seat, Weapon weapon)
{
    Gear *gear = &step->zone->players[seat].gear;
    if (gear->weapon != weapon) {
        gear->weapon = weapon;
        gear->ammo = step->tuning->weapons[weapon].ammo;
        gear->charge_ticks = 0;
        gear->recharge_ticks = 0;
    }
}

void endless_ammo_tune(Tuning *tuning, uint8_t seats)
{
    (void)seats;
    for (int weapon = 0; weapon < PLAYER_WEAPON_COUNT; weapon++) {
        tuning->weapons[weapon].ammo = 0;
    }
}

/* Brings the weapon pickups' return forward to this, or with NEVER takes them away. */
static void limit_weapon_pickups(const Step *step, int ticks)
{
    Entities *entities = &step->zone->entities;
    for (int slot = FIRST_PLACED_SLOT; slot < entities->count; slot++) {
        Entity *pickup = &entities->slots[slot];
        if (pickup->kind == ENTITY_WEAPON && (pickup->absent || ticks == NEVER)) {
            entity_hide(step, pickup, mini(pickup->return_ticks, ticks));
        }
    }
}

void weapon_pickups_clear(const Step *step)
{
    limit_weapon_pickups(step, NEVER);
}

void weapon_pickups_hurry(const Step *step)
{
    if (rules_seats_under(&step->zone->rules, VARIANT_NO_PULSE) == EVERY_SEAT) {
        limit_weapon_pickups(step, HURRIED_PICKUP_TICKS);
    }
}

/* A level with no weapon to find would otherwise leave a ship nothing to fight with. */
void no_pulse_supply(const Step *step, Entity *body)
{
    if (step->zone->tick % SUPPLY_TICKS != 0 ||
        step->zone->players[body->seat].gear.weapon != WEAPON_PULSE) {
        return;
    }
    for (int i = 0; i < step->level->placement_count; i++) {
        if (step->level->placements[i].kind == ENTITY_WEAPON) {
            return;
        }
    }
    arm_at_random(step, body->seat);
}

void same_weapon_enter(const Step *step, int seat)
{
    issue(step, seat, weapon_in_line(step->zone->rules.seed, 0));
}

/* Leaving a ship would otherwise leave the weapon with the hull. */
void same_weapon_hold(const Step *step, Entity *body)
{
    same_weapon_enter(step, body->seat);
}

void gun_game_enter(const Step *step, int seat)
{
    const Tally *tally = &step->zone->players[seat].tally;
    issue(step, seat, weapon_in_line(step->zone->rules.seed, tally->kills + tally->guards));
}

void gun_game_hold(const Step *step, Entity *body)
{
    gun_game_enter(step, body->seat);
}

void arm_at_random(const Step *step, int seat)
{
    issue(step, seat, weapon_in_line(rng_next(&step->zone->rng), 0));
}

bool variants_allow_fire(const Zone *zone, int seat)
{
    return gear_loaded(&zone->players[seat].gear) != WEAPON_PULSE ||
           !rules_have(&zone->rules, VARIANT_NO_PULSE, seat);
}

/* A shot that does nothing but fly until it hits. */
static bool is_plain(Weapon weapon)
{
    const WeaponInfo *info = &WEAPONS[weapon];
    return !info->fire && !info->tick && !info->move && info->usual.damage > 0 &&
           info->usual.linger_ticks == 0;
}

void bouncing_shots_tune(Tuning *tuning, uint8_t seats)
{
    (void)seats;
    for (Weapon weapon = 0; (int)weapon < PLAYER_WEAPON_COUNT; weapon++) {
        WeaponTuning *shot = &tuning->weapons[weapon];
        const bool flies = is_plain(weapon) || shot->homing_rate > 0;
        if (flies && shot->bounces == 0) {
            shot->bounces = LEAST_BOUNCES;
            shot->bounce_damage = BOUNCE_DAMAGE;
            shot->bounciness = 1;
            shot->flight_ticks += shot->flight_ticks / 2;
        }
    }
}

/* What is lobbed keeps its arc. */
void slow_shots_tune(Tuning *tuning, uint8_t seats)
{
    (void)seats;
    for (Weapon weapon = 0; (int)weapon < PLAYER_WEAPON_COUNT; weapon++) {
        WeaponTuning *shot = &tuning->weapons[weapon];
        if (is_plain(weapon)) {
            shot->speed /= SLOWNESS;
            shot->lift /= SLOWNESS;
            shot->gravity /= SLOWNESS * SLOWNESS;
            shot->flight_ticks *= SLOWNESS;
        }
    }
}

void homing_shots_tick(const Step *step)
{
    Bullets *bullets = &step->zone->bullets;
    for (Bullet *shot = bullets->slots; shot < bullets->slots + bullets->count; shot++) {
        const bool homes = shot->ticks_left > 0 && is_plain(shot->weapon) &&
                           rules_have(&step->zone->rules, VARIANT_HOMING_SHOTS, shot->seat);
        const Entity *quarry = homes ? rocket_seek(step, shot) : NULL;
        if (quarry) {
            const float goal = vec2_angle(vec2_sub(quarry->body.position, shot->position));
            const float angle = angle_approach(vec2_angle(shot->velocity), goal, HOMING_RATE);
            shot->velocity = vec2_scale(vec2_from_angle(angle), vec2_length(shot->velocity));
        }
    }
}

/* Gives back every other tick that was counted off. */
void slow_reload_tick(const Step *step, Entity *body)
{
    Player *player = &step->zone->players[body->seat];
    player->reload_ticks += player->reload_ticks > 0 && step->zone->tick % SLOWNESS == 0;
}
