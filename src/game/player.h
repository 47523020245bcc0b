/* A seat in the simulation: its score, and the ship or pilot that its buttons drive. */
#pragma once

#include "game/entities/entities.h"
#include "game/frame.h"
#include "game/physics/gait.h"
#include "game/weapons/gear.h"

enum {
    RESPAWN_TICKS = SECONDS(2),
    PROTECTION_TICKS = SECONDS(2),
    DASH_TICKS = 10,
    DASH_RECHARGE_TICKS = 70,
    EJECT_TICKS = 24,
};

typedef struct Zone Zone;

typedef struct {
    bool seated;
    Tally tally;
    int out_tick; /* when its last life went, or 0 */
    Input input, last_input;

    Handle body;
    Vec2 last_position;
    int respawn_ticks;
    int8_t killer;
    int8_t last_attacker; /* gets the kill if a guard or a hazard finishes the job in time */
    Weapon last_wounded_by;
    int blame_ticks;
    int revive_ticks; /* that a friend has stood by it */

    int wounds; /* health that the pilot is short of while aboard a ship */
    int protected_ticks;
    bool thrown_clear; /* from a wreck, since it last came in */
    int reload_ticks;
    int dash_age; /* ticks since the last dash began, up to DASH_RECHARGE_TICKS */
    int turn_ticks, eject_ticks;
    Gait gait;
    Gear gear;
    Handle core;
} Player;

/* Seats and unseats players, respawns the dead, and moves and fires for the living. */
void players_step(const Step *step, const Frame *frame);

/* The seat's ship or pilot; NULL while it has none. */
Entity *player_body(const Zone *zone, int seat);

/* Whose body this is, or NULL. */
Player *player_of(const Zone *zone, const Entity *entity);

/* Makes `body` the seat's, with its movement and dash starting afresh. */
void player_take_body(const Step *step, int seat, Entity *body);

/* The same for a body that has just appeared, which starts protected. */
void player_enter(const Step *step, int seat, Entity *body);

/* The buttons as they count on foot or in a ship. */
Controls player_controls(const Player *player, bool on_foot);

static inline bool player_is_dashing(const Player *player)
{
    return player->dash_age < DASH_TICKS;
}

/* Dashes if its button asks for it and it is ready, and says whether it did. */
bool player_try_dash(const Step *step, Entity *body, Vec2 direction);

/* Scores the death of a seat whose body is gone. `killer` may be NO_SEAT. */
void player_die(const Step *step, int seat, int killer, Weapon weapon);
