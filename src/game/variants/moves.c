/* Variants of how ships and pilots get about. */
#include "game/variants/behaviours.h"

#include "game/hook/hijack.h"
#include "game/step.h"
#include "game/variants/play.h"
#include "game/variants/timings.h"

enum {
    EXTRA_RECHARGE = 2, /* ticks in each tick */
    STING_TICKS = SECONDS(0.75)
};

static const float STILL_RADIUS = 1.5f * TILE_SIZE;
static const float EXTRA_RECOIL = 2.2f;
static const float EXTRA_KNOCKBACK = 9;
static const float PILOT_RECOIL = 3;
static const float SHIP_GRAVITY = 0.12f; /* a bull's thrust is 0.3 */
static const float HARMFUL_IMPACT = 7;
static const float SLIDING_GRIP = 0.2f;
static const float SLIDING_DRAG = 0.997f;

void no_hook_tune(Tuning *tuning, uint8_t seats)
{
    tuning->hookless_seats |= seats;
}

void stay_aboard_tune(Tuning *tuning, uint8_t seats)
{
    no_hook_tune(tuning, seats);
    tuning->aboard_seats |= seats;
}

void long_hook_tune(Tuning *tuning, uint8_t seats)
{
    (void)seats;
    tuning->hook.reach *= 2;
    tuning->hook.tow_reach *= 2;
    tuning->hook.speed *= 1.5f;
}

void quick_dash_tick(const Step *step, Entity *body)
{
    Player *player = &step->zone->players[body->seat];
    if (!player_is_dashing(player) && !hijacker_of(step->zone, body)) {
        player->dash_wait_ticks = maxi(player->dash_wait_ticks - EXTRA_RECHARGE, 0);
    }
}

void keep_moving_tick(const Step *step, Entity *body)
{
    Player *player = &step->zone->players[body->seat];
    Quirks *quirks = &player->quirks;
    if (vec2_distance(quirks->anchor, body->body.position) > STILL_RADIUS ||
        player->protected_ticks > 0 || step->zone->phase == PHASE_OVER) {
        quirks->anchor = body->body.position;
        quirks->still_ticks = 0;
    } else if (++quirks->still_ticks >= STILL_TICKS &&
               (quirks->still_ticks - STILL_TICKS) % STING_TICKS == 0) {
        damage_deal(step, body,
                    (Blow){HEALTH_PER_PIP, NO_SEAT, body->body.position, .weapon = WEAPON_HAZARD});
    }
}

/* A weapon that fires in a stream would otherwise be a rocket motor. */
void kickback_tune(Tuning *tuning, uint8_t seats)
{
    (void)seats;
    const int usual_reload = tuning->weapons[WEAPON_PULSE].reload_ticks;
    for (int weapon = 0; weapon < PLAYER_WEAPON_COUNT; weapon++) {
        WeaponTuning *gun = &tuning->weapons[weapon];
        const float weight = minf(share(gun->reload_ticks, usual_reload), 1);
        gun->recoil += EXTRA_RECOIL * weight;
        gun->knockback += EXTRA_KNOCKBACK * weight / (float)(1 + gun->extra_pellets);
    }
    tuning->pilot_recoil = PILOT_RECOIL;
}

void heavy_tune(Tuning *tuning, uint8_t seats)
{
    (void)seats;
    tuning->ship_gravity = SHIP_GRAVITY;
    tuning->harmful_impact = HARMFUL_IMPACT;
}

void heavy_tick(const Step *step, Entity *body)
{
    if (body->kind == ENTITY_SHIP && !player_is_dashing(&step->zone->players[body->seat])) {
        body->body.velocity.y += step->tuning->ship_gravity;
    }
}

void variants_crash(const Step *step, Entity *ship, float speed)
{
    const float harmful = step->tuning->harmful_impact;
    if (harmful > 0 && speed > harmful) {
        damage_deal(step, ship,
                    (Blow){speed > 2 * harmful ? 2 * HEALTH_PER_PIP : HEALTH_PER_PIP, NO_SEAT,
                           ship->body.position, .weapon = WEAPON_ROCK});
    }
}

/* A jump is steered as well as ever. */
void slippery_tune(Tuning *tuning, uint8_t seats)
{
    (void)seats;
    tuning->move.run_acceleration *= SLIDING_GRIP;
    tuning->move.air_control /= SLIDING_GRIP;
    for (ShipClass ship_class = 0; ship_class < SHIP_CLASS_COUNT; ship_class++) {
        tuning->ships[ship_class].drag = SLIDING_DRAG;
        tuning->ships[ship_class].brake_drag = SLIDING_DRAG;
    }
}
