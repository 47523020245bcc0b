/* A seat in the simulation: its score, and the ship or pilot that its buttons drive. */
#pragma once

#include "game/entities/entities.h"
#include "game/fields.h"
#include "game/frame.h"
#include "game/hook/hook.h"
#include "game/modes/ghosts.h"
#include "game/modes/race/racer.h"
#include "game/physics/gait.h"
#include "game/types.h"
#include "game/variants/state.h"
#include "game/weapons/gear.h"

#define PLAYER_FIELDS(X)                                                                           \
    X(bool, seated)                                                                                \
    X(Tally, tally)                                                                                \
    X(int, out_tick) /* when its last life went, or 0 */                                           \
    X(Input, input)                                                                                \
    X(Input, last_input)                                                                           \
    X(Handle, body)                                                                                \
    X(Vec2, last_position)                                                                         \
    X(int, respawn_ticks)                                                                          \
    X(int8_t, killer)                                                                              \
    X(int8_t, last_attacker) /* gets the kill if a guard or a hazard soon finishes the job */      \
    X(Weapon, last_wounded_by)                                                                     \
    X(int, blame_ticks)                                                                            \
    X(int, revive_ticks) /* that a friend has stood by it */                                       \
    X(int, wounds)       /* health that the pilot is short of while aboard a ship */               \
    X(int, protected_ticks)                                                                        \
    X(bool, thrown_clear) /* from a wreck, since it last came in */                                \
    X(int, reload_ticks)                                                                           \
    X(int, dash_ticks)      /* left of the dash under way */                                       \
    X(int, dash_wait_ticks) /* until the next one is ready */                                      \
    X(int, turn_ticks)                                                                             \
    X(int, eject_ticks)                                                                            \
    X(Gait, gait)                                                                                  \
    X(Quirks, quirks)                                                                              \
    X(Ghost, ghost)                                                                                \
    X(Gear, gear)                                                                                  \
    X(Handle, core)                                                                                \
    X(bool, dash_spent) /* the dash under way has rammed someone */                                \
    X(int, held_ticks)  /* for which it may only turn, as in the countdown */                      \
    X(Racer, racer)                                                                                \
    X(Hook, hook)
typedef struct {
    PLAYER_FIELDS(DECLARE_FIELD)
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

/* Takes the seat's ship or pilot away, without that being a death. */
void player_withdraw(const Step *step, int seat);

/* Brings in a seat that has no body, now if there is room and otherwise as soon as there is. */
void player_bring_in(const Step *step, int seat);

/* The buttons as they count on foot or in a ship. */
Controls player_controls(const Player *player, bool on_foot);

static inline bool player_is_dashing(const Player *player)
{
    return player->dash_ticks > 0;
}

/* Of a dash in this ship, or on foot: from its start until the next is ready. */
int dash_recharge_ticks(const Tuning *tuning, const Entity *body);

/* Dashes if its button asks for it and it is ready, and says whether it did. */
bool player_try_dash(const Step *step, Entity *body, Vec2 direction);

/* Scores the death of a seat whose body is gone. `killer` may be NO_SEAT. */
void player_die(const Step *step, int seat, int killer, Weapon weapon);
