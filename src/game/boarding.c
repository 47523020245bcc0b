#include "game/boarding.h"

#include "base/trig.h"
#include "game/entities/ditch.h"
#include "game/hook/tow.h"
#include "game/physics/sight.h"
#include "game/step.h"

static const float BOARDING_REACH = 80;
static const float EJECT_SPEED = 13;
static const float MOMENTUM_KEPT = 0.5f;

/* The pilot starts where the ship is: that always fits, even against a wall. */
static void eject(const Step *step, Entity *ship)
{
    gear_dismount(&step->zone->players[ship->seat].gear, ship);
    Entity *pilot = entity_spawn(step, ENTITY_PILOT, ship->body.position, ship->seat);
    pilot->body.velocity = vec2(ship->body.velocity.x * MOMENTUM_KEPT, -EJECT_SPEED);
    pilot->health -= step->zone->players[ship->seat].wounds;
    pilot->angle = angle_points_left(ship->angle) ? PI : 0;
    player_take_body(step, ship->seat, pilot);
    step_announce(step, EVENT_EJECT, pilot, vec2(0, -1), 0);
}

void boarding_throw_clear(const Step *step, Entity *ship, int protected_ticks)
{
    Player *player = &step->zone->players[ship->seat];
    eject(step, ship);
    player->protected_ticks = protected_ticks;
    player->thrown_clear = true;
}

Entity *ship_within_reach(const Zone *zone, const Solids *solids, const Entity *pilot)
{
    const Entity *nearest = NULL;
    float reach = BOARDING_REACH;
    for (int slot = 0; slot < FIRST_PLACED_SLOT; slot++) {
        const Entity *ship = &zone->entities.slots[slot];
        if (ship->kind != ENTITY_SHIP || player_of(zone, ship) || ship->ship.ditch_ticks > 0) {
            continue;
        }
        const float distance = vec2_distance(ship->body.position, pilot->body.position);
        if (distance < reach && sight_is_clear(solids, pilot->body.position, ship->body.position)) {
            nearest = ship;
            reach = distance;
        }
    }
    return (Entity *)nearest;
}

void boarding_board(const Step *step, Entity *pilot, Entity *ship)
{
    events_add(&step->zone->events, (Event){EVENT_BOARD, pilot->seat, ship->seat, ENTITY_SHIP,
                                            .position = ship->body.position});
    Player *player = &step->zone->players[pilot->seat];
    player->tally.ships_stolen += step->zone->phase != PHASE_OVER && ship->seat != NO_SEAT &&
                                  !rules_allied(&step->zone->rules, ship->seat, pilot->seat);
    player->wounds = ENTITY_KINDS[ENTITY_PILOT].health - pilot->health;
    gear_mount(&player->gear, ship);
    player_take_body(step, pilot->seat, ship);
    entity_remove(step, pilot);
}

/* False when nobody is left who wants to board and can. */
static bool board_nearest(const Step *step)
{
    Entity *best_pilot = NULL;
    Entity *best_ship = NULL;
    float best_distance = FLT_MAX;
    for (int turn = 0; turn < MAX_SEATS; turn++) {
        const int seat = step->turns[turn];
        Entity *pilot = player_body(step->zone, seat);
        if (!pilot || pilot->kind != ENTITY_PILOT ||
            !(player_controls(&step->zone->players[seat], true).pressed & BUTTON_DOWN)) {
            continue;
        }
        Entity *ship = ship_within_reach(step->zone, &step->solids, pilot);
        if (ship && vec2_distance(ship->body.position, pilot->body.position) < best_distance) {
            best_distance = vec2_distance(ship->body.position, pilot->body.position);
            best_pilot = pilot;
            best_ship = ship;
        }
    }
    if (best_pilot) {
        boarding_board(step, best_pilot, best_ship);
    }
    return best_pilot != NULL;
}

bool boarding_may_eject(const Zone *zone, const Level *level, int seat)
{
    return level->kind == LEVEL_MIXED && !(zone->rules.tuning.aboard_seats >> seat & 1);
}

/* The press must begin aboard, so that boarding in the middle of a jump does not undo itself. */
static void read_jump_button(const Step *step, int seat)
{
    Player *player = &step->zone->players[seat];
    Entity *ship = player_body(step->zone, seat);
    if (!ship || ship->kind != ENTITY_SHIP) {
        return;
    }
    const Controls controls = player_controls(player, false);
    const int held_for = player->eject_ticks;
    const bool holding = (held_for > 0 ? controls.held : controls.pressed) & BUTTON_JUMP;
    const bool tapped = !holding && held_for > 0 && held_for <= step->tuning->hook.tap_ticks;
    player->eject_ticks = holding ? mini(held_for + 1, step->tuning->eject_ticks) : 0;
    if (tapped || controls.pressed & BUTTON_HOOK) {
        tow_toggle(step, ship);
    }
    if (player->eject_ticks == step->tuning->eject_ticks &&
        boarding_may_eject(step->zone, step->level, seat)) {
        eject(step, ship);
        if (ditch_is_possible(step->tuning, ship)) {
            ditch_launch(step, ship, seat, vec2_from_angle(ship->angle));
        }
    }
}

void boarding_step(const Step *step)
{
    while (board_nearest(step)) {
    }
    for (int turn = 0; turn < MAX_SEATS; turn++) {
        read_jump_button(step, step->turns[turn]);
    }
}
