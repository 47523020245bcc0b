#include "game/weapons/gear.h"

#include "game/entities/guards/guard_ai.h"
#include "game/entities/ship.h"
#include "game/links/devices.h"
#include "game/step.h"
#include "game/variants/play.h"

void gear_wear(Gear *gear)
{
    gear->speed_ticks -= gear->speed_ticks > 0;
    gear->recharge_ticks -= gear->recharge_ticks > 0;
    gear->cloak_ticks -= gear->cloak_ticks > 0;
    gear->shield_ticks -= gear->shield_ticks > 0;
    gear->shield = gear->shield_ticks > 0 ? gear->shield : 0;
}

/* Returns what was held. */
static Armament rearm(Gear *gear, Armament armament)
{
    const Armament held = {gear->weapon, gear->ammo};
    gear->weapon = armament.weapon;
    gear->ammo = armament.ammo;
    gear->charge_ticks = 0;
    gear->recharge_ticks = 0;
    return held;
}

void gear_mount(Gear *gear, Entity *ship)
{
    if (ship->ship.armament.weapon != WEAPON_PULSE) {
        gear->stowed = rearm(gear, ship->ship.armament);
    }
}

void gear_dismount(Gear *gear, Entity *ship)
{
    ship->ship.armament = rearm(gear, gear->stowed);
    gear->stowed = (Armament){0};
}

/* Letting go loses the charge. */
static bool pull_trigger(const Step *step, Player *player, const Entity *body)
{
    Gear *gear = &player->gear;
    if (!(player->input.buttons & BUTTON_FIRE) || player->reload_ticks > 0 ||
        guns_are_jammed(step->zone, body->body.position) ||
        !variants_allow_fire(step->zone, body->seat)) {
        gear->charge_ticks = 0;
        return false;
    }
    if (gear->charge_ticks < step->tuning->weapons[gear_loaded(gear)].charge_ticks) {
        if (gear->charge_ticks++ == 0) {
            step_announce(step, EVENT_CHARGE, body, vec2(0, 0), 0);
        }
        return false;
    }
    gear->charge_ticks = 0;
    return true;
}

float gear_try_fire(const Step *step, Entity *body, Vec2 from, float muzzle_length)
{
    Player *player = &step->zone->players[body->seat];
    if (!pull_trigger(step, player, body)) {
        return 0;
    }
    const Weapon fired = gear_loaded(&player->gear);
    const WeaponTuning *weapon = &step->tuning->weapons[fired];
    player->reload_ticks =
        weapon->reload_ticks +
        (body->kind == ENTITY_SHIP ? ship_tuning(step->tuning, body)->gun_delay_ticks : 0);
    player->tally.shots += step->zone->phase != PHASE_OVER ? 1 + 2 * weapon->extra_pellets : 0;
    player->gear.recharge_ticks += weapon->recharge_ticks;
    if (weapon->ammo > 0 && --player->gear.ammo == 0) {
        player->gear.weapon = WEAPON_PULSE;
        step_announce(step, EVENT_OUT_OF_AMMO, body, vec2(0, 0), 0);
    }
    /* Protection is for getting one's bearings, not for attacking. A pilot thrown from a wreck
     * keeps it, being outgunned. */
    if (!player->thrown_clear) {
        player->protected_ticks = 0;
    }
    if (weapon->cloak_ticks == 0) {
        player->gear.cloak_ticks = 0;
        guards_hear(step, body->body.position);
    }
    bullet_fire(step, (Firing){fired, body->seat, from, body->angle, muzzle_length});
    return player_of(step->zone, body) == player ? weapon->recoil : 0;
}
