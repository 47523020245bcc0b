#include "game/player.h"

#include "base/trig.h"
#include "game/boarding.h"
#include "game/entities/pilot.h"
#include "game/entities/ship.h"
#include "game/hook/hijack.h"
#include "game/modes/modes.h"
#include "game/modes/revival.h"
#include "game/spawns.h"
#include "game/step.h"
#include "game/variants/play.h"
#include "game/weapons/ailments.h"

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
    if (body->kind == ENTITY_SHIP) {
        ship_take_over(body);
    }
    player->body = entity_handle(&step->zone->entities, body);
    player->last_position = body->body.position;
    player->dash_ticks = 0;
    player->dash_wait_ticks = 0;
    player->turn_ticks = 0;
    player->eject_ticks = 0;
    player->hook = (Hook){0};
    player->gait = (Gait){.faces_left = angle_points_left(body->angle)};
}

void player_enter(const Step *step, int seat, Entity *body)
{
    Player *player = &step->zone->players[seat];
    if (body->kind == ENTITY_SHIP) {
        ship_fit_out(step, body, step->zone->rules.ships[seat]);
    }
    player_take_body(step, seat, body);
    player->protected_ticks = step->tuning->protection_ticks;
    player->thrown_clear = false;
    player->respawn_ticks = 0;
    player->revive_ticks = 0;
    variants_enter(step, seat);
    step_announce(step, EVENT_SPAWN, body, vec2(0, 0), 0);
}

Controls player_controls(const Player *player, bool on_foot)
{
    const unsigned now = on_foot ? input_buttons_on_foot(player->input) : player->input.buttons;
    const unsigned before =
        on_foot ? input_buttons_on_foot(player->last_input) : player->last_input.buttons;
    return (Controls){now, now & ~before};
}

int dash_recharge_ticks(const Tuning *tuning, const Entity *body)
{
    return body->kind == ENTITY_SHIP ? ship_tuning(tuning, body)->dash_recharge_ticks
                                     : tuning->dash_recharge_ticks;
}

bool player_try_dash(const Step *step, Entity *body, Vec2 direction)
{
    Player *player = &step->zone->players[body->seat];
    if (!(player_controls(player, false).pressed & BUTTON_DASH) || player->dash_wait_ticks > 0) {
        return false;
    }
    player->dash_ticks = body->kind == ENTITY_SHIP ? ship_tuning(step->tuning, body)->dash_ticks
                                                   : step->tuning->dash_ticks;
    player->dash_wait_ticks = dash_recharge_ticks(step->tuning, body);
    player->dash_spent = false;
    step_announce(step, EVENT_DASH, body, direction, 0);
    return true;
}

static void credit_kill(Tally *tally, const ModeInfo *mode)
{
    tally->kills++;
    tally->score += mode->kills_score;
    tally->streak++;
    tally->best_streak = maxi(tally->best_streak, tally->streak);
}

void player_die(const Step *step, int seat, int killer, Weapon weapon)
{
    Zone *zone = step->zone;
    const ModeInfo *mode = &MODES[zone->rules.mode];
    Player *player = &zone->players[seat];
    if (killer == NO_SEAT && player->blame_ticks > 0) {
        killer = (int)player->last_attacker;
        weapon = player->last_wounded_by;
    }
    if (killer != NO_SEAT && rules_allied(&zone->rules, killer, seat)) {
        Tally *tally = &zone->players[killer].tally;
        tally->score = maxi(tally->score - mode->kills_score, 0);
    } else if (killer != NO_SEAT && zone->players[killer].seated) {
        zone->players[killer].tally.score += variants_crowned(zone) == seat;
        credit_kill(&zone->players[killer].tally, mode);
        zone->players[killer].tally.ditch_kills += weapon == WEAPON_DITCH;
    } else if (killer == NO_SEAT && mode->kills_score) {
        player->tally.score = maxi(player->tally.score - 1, 0);
    }
    player->tally.deaths++;
    player->tally.streak = 0;
    player->killer = (int8_t)killer;
    player->respawn_ticks = mode->cooperative ? FALLEN_TICKS : step->tuning->respawn_ticks;
    player->blame_ticks = 0;
    player->wounds = 0;
    player->gear = (Gear){0};
    player->hook = (Hook){0};
    if (player->tally.lives > 0 && --player->tally.lives == 0) {
        player->out_tick = zone->tick;
    }
    events_add(&zone->events, (Event){EVENT_KILL, (int8_t)seat, (int8_t)killer, (uint8_t)weapon,
                                      .position = player->last_position});
}

/* Only a seat that is there as a cup's round starts is the one that played the last. */
static Tally opening_tally(const Zone *zone, int seat)
{
    const bool in_rounds = MODES[zone->rules.mode].in_rounds;
    Tally tally = in_rounds && zone->tick == 1 ? zone->rules.carried.tallies[seat] : (Tally){0};
    tally.lives = in_rounds ? 1 : zone->rules.lives;
    return tally;
}

/* Whoever has the seat next must not score for what its last occupant did. */
static void disown(const Step *step, int seat)
{
    Zone *zone = step->zone;
    for (int slot = 0; slot < zone->bullets.count; slot++) {
        Bullet *bullet = &zone->bullets.slots[slot];
        bullet->ticks_left = bullet->seat == seat ? 0 : bullet->ticks_left;
    }
    for (Fuse *fuse = zone->fuses; fuse < zone->fuses + MAX_FUSES; fuse++) {
        fuse->seat = (int8_t)(fuse->seat == seat ? NO_SEAT : fuse->seat);
    }
    for (int other = 0; other < MAX_SEATS; other++) {
        Player *victim = &zone->players[other];
        victim->blame_ticks = victim->last_attacker == seat ? 0 : victim->blame_ticks;
    }
    for (int slot = 0; slot < zone->entities.count; slot++) {
        Entity *entity = &zone->entities.slots[slot];
        if (entity->kind == ENTITY_SHIP && entity->seat == seat) {
            entity->seat = NO_SEAT;
            entity->ship.ditch_ticks = 0;
        } else if (entity->kind == ENTITY_BOULDER && entity->boulder.mover == seat) {
            entity->boulder.credit_ticks = 0;
        } else if (entity->kind == ENTITY_STALACTITE && entity->stalactite.dropper == seat) {
            entity->stalactite.dropper = NO_SEAT;
        }
    }
}

static void seat_or_unseat(const Step *step, int seat, bool seated)
{
    Entity *body = player_body(step->zone, seat);
    if (body) {
        step_announce(step, EVENT_DESTROYED, body, body->body.velocity, 0);
        entity_remove(step, body);
    }
    disown(step, seat);
    variants_revoke(step->zone, seat);
    step->zone->players[seat] = (Player){
        .seated = seated,
        .tally = seated ? opening_tally(step->zone, seat) : (Tally){0},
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
    player->input.buttons &= (uint16_t)ailments_allow(player_body(step->zone, seat));
    /* It crosses the LAN only while it is in use. */
    player->input.aim = player->input.buttons & BUTTON_AIM ? player->input.aim : 0;
    player->held_ticks -= player->held_ticks > 0;
    if (step->zone->phase == PHASE_COUNTDOWN || player->held_ticks > 0) {
        const Entity *body = player_body(step->zone, seat);
        player->input.buttons &= body && body->kind == ENTITY_SHIP ? TURNING_BUTTONS : 0;
    }
}

void player_withdraw(const Step *step, int seat)
{
    Entity *body = player_body(step->zone, seat);
    if (body) {
        hooks_cut_from(step, body);
        entity_remove(step, body);
    }
    step->zone->players[seat].hook = (Hook){0};
    step->zone->players[seat].wounds = 0;
}

void player_bring_in(const Step *step, int seat)
{
    step->zone->players[seat].respawn_ticks = 0;
    Entity *body = spawn_body(step, seat);
    if (body) {
        player_enter(step, seat, body);
    }
}

static void wait_to_respawn(const Step *step, int seat)
{
    Player *player = &step->zone->players[seat];
    player->respawn_ticks -= player->respawn_ticks > 0;
    if (player->respawn_ticks == 0 && player->out_tick == 0) {
        player_bring_in(step, seat);
    }
}

static void drive(const Step *step, Player *player, Entity *body)
{
    player->protected_ticks -= player->protected_ticks > 0 && step->zone->phase != PHASE_COUNTDOWN;
    player->reload_ticks -= player->reload_ticks > 0;
    player->blame_ticks -= player->blame_ticks > 0;
    player->dash_ticks -= player->dash_ticks > 0;
    player->dash_wait_ticks -= player->dash_wait_ticks > 0 && !hijacker_of(step->zone, body);
    gear_wear(&player->gear);
    if (body->kind == ENTITY_SHIP) {
        ship_fly(step, player, body);
    } else {
        pilot_walk(step, player, body);
    }
    /* Its own rail, sent back by a dash, may just have destroyed it. */
    if (player_of(step->zone, body) != player) {
        return;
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
    for (int turn = 0; turn < MAX_SEATS; turn++) {
        const int seat = step->turns[turn];
        Entity *body = player_body(zone, seat);
        if (body) {
            drive(step, &zone->players[seat], body);
        } else if (zone->players[seat].seated) {
            wait_to_respawn(step, seat);
        }
    }
    ships_collide(step);
    pilots_stomp(step);
}
