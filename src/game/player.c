#include "game/player.h"

#include "base/trig.h"
#include "game/boarding.h"
#include "game/pilot.h"
#include "game/ship.h"
#include "game/spawns.h"
#include "game/step.h"
#include "game/watch.h"

/* During the countdown players may look around, but not go anywhere. */
enum {
    TURNING_BUTTONS = BUTTON_LEFT | BUTTON_RIGHT | BUTTON_STICK
};

Entity *player_body(const Zone *zone, int seat)
{
    return entities_find(&zone->entities, zone->players[seat].body);
}

Player *player_of(const Zone *zone, const Entity *entity)
{
    const bool driven = entity->kind != ENTITY_NONE && entity->seat != NO_SEAT &&
                        player_body(zone, entity->seat) == entity;
    return driven ? (Player *)&zone->players[entity->seat] : NULL;
}

void player_take_body(const Step *step, int seat, Entity *body)
{
    Player *player = &step->zone->players[seat];
    body->seat = (int8_t)seat;
    body->timer = 0;
    player->body = entity_handle(&step->zone->entities, body);
    player->last_position = body->body.position;
    player->dash_age = DASH_RECHARGE_TICKS;
    player->turn_ticks = 0;
    player->eject_ticks = 0;
    player->gait = (Gait){.faces_left = absf(body->angle) > PI / 2};
}

Controls player_controls(const Player *player, bool on_foot)
{
    const unsigned now = on_foot ? input_buttons_on_foot(player->input) : player->input.buttons;
    const unsigned before =
        on_foot ? input_buttons_on_foot(player->last_input) : player->last_input.buttons;
    return (Controls){now, now & ~before};
}

bool player_try_dash(const Step *step, Entity *body, Vec2 direction)
{
    Player *player = &step->zone->players[body->seat];
    if (!(player_controls(player, false).pressed & BUTTON_DASH) ||
        player->dash_age < DASH_RECHARGE_TICKS) {
        return false;
    }
    player->dash_age = 0;
    step_announce(step, EVENT_DASH, body, direction, 0);
    return true;
}

bool player_try_fire(const Step *step, Entity *body, Vec2 from, float muzzle_length)
{
    Player *player = &step->zone->players[body->seat];
    if (!(player->input.buttons & BUTTON_FIRE) || player->reload_ticks > 0) {
        return false;
    }
    player->reload_ticks = WEAPONS[WEAPON_PULSE].reload_ticks;
    player->tally.shots += step->zone->phase != PHASE_OVER;
    /* Protection is for getting one's bearings, not for attacking. A pilot thrown from a wreck
     * keeps it, being outgunned. */
    if (player->blame_ticks == 0) {
        player->protected_ticks = 0;
    }
    guards_hear(step, body->body.position);
    bullet_fire(step, (Firing){WEAPON_PULSE, body->seat, from, body->angle, muzzle_length});
    return true;
}

void player_die(const Step *step, int seat, int killer)
{
    Zone *zone = step->zone;
    Player *player = &zone->players[seat];
    if (killer == NO_SEAT && player->blame_ticks > 0) {
        killer = (int)player->last_attacker;
    }
    if (killer != NO_SEAT && zone->players[killer].seated) {
        zone->players[killer].tally.kills++;
        zone->players[killer].tally.score++;
    } else if (killer == NO_SEAT) {
        player->tally.score = maxi(player->tally.score - 1, 0);
    }
    player->tally.deaths++;
    player->killer = (int8_t)killer;
    player->respawn_ticks = RESPAWN_TICKS;
    player->blame_ticks = 0;
    player->wounds = 0;
    if (zone->rules.lives > 0 && --player->tally.lives == 0) {
        player->out_tick = zone->tick;
    }
    events_add(&zone->events, (Event){EVENT_KILL, (int8_t)seat, (int8_t)killer,
                                      .position = player->last_position});
}

static void seat_or_unseat(const Step *step, int seat, bool seated)
{
    Entity *body = player_body(step->zone, seat);
    if (body) {
        step_announce(step, EVENT_DESTROYED, body, body->body.velocity, 0);
        entity_remove(step, body);
    }
    step->zone->players[seat] = (Player){
        .seated = seated,
        .tally.lives = seated ? step->zone->rules.lives : 0,
        .killer = NO_SEAT,
        .last_attacker = NO_SEAT,
    };
}

static void take_input(const Step *step, int seat, const Frame *frame)
{
    Player *player = &step->zone->players[seat];
    const bool seated = frame->seated >> seat & 1;
    if (seated != player->seated) {
        seat_or_unseat(step, seat, seated);
    }
    if (!seated) {
        return;
    }
    player->last_input = player->input;
    player->input = frame->inputs[seat];
    player->input.buttons &= BUTTON_ALL;
    if (step->zone->phase == PHASE_COUNTDOWN) {
        const Entity *body = player_body(step->zone, seat);
        player->input.buttons &= body && body->kind == ENTITY_SHIP ? TURNING_BUTTONS : 0;
    }
}

static void wait_to_respawn(const Step *step, int seat)
{
    Player *player = &step->zone->players[seat];
    player->respawn_ticks -= player->respawn_ticks > 0;
    if (player->respawn_ticks > 0 || player->out_tick > 0) {
        return;
    }
    Entity *body = spawn_body(step, seat);
    if (body) {
        player_take_body(step, seat, body);
        player->protected_ticks = PROTECTION_TICKS;
        step_announce(step, EVENT_SPAWN, body, vec2(0, 0), 0);
    }
}

static void drive(const Step *step, Player *player, Entity *body)
{
    player->protected_ticks -= player->protected_ticks > 0 && step->zone->phase != PHASE_COUNTDOWN;
    player->reload_ticks -= player->reload_ticks > 0;
    player->blame_ticks -= player->blame_ticks > 0;
    player->dash_age += player->dash_age < DASH_RECHARGE_TICKS;
    if (body->kind == ENTITY_SHIP) {
        ship_fly(step, player, body);
    } else {
        pilot_walk(step, player, body);
    }
    if (step->zone->phase != PHASE_OVER) {
        player->tally.distance += vec2_distance(player->last_position, body->body.position);
    }
    player->last_position = body->body.position;
}

void players_step(const Step *step, const Frame *frame)
{
    Zone *zone = step->zone;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        take_input(step, seat, frame);
    }
    boarding_step(step);
    /* Who goes first changes every tick, so that no seat has a standing edge. */
    for (int turn = 0; turn < MAX_SEATS; turn++) {
        const int seat = (zone->tick + turn) % MAX_SEATS;
        Entity *body = player_body(zone, seat);
        if (body) {
            drive(step, &zone->players[seat], body);
        } else if (zone->players[seat].seated) {
            wait_to_respawn(step, seat);
        }
    }
    ships_collide(step);
}
