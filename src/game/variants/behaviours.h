/* What the rows of VARIANTS point to. */
#pragma once

#include "game/tuning.h"

/* guns.c */
void endless_ammo_tune(Tuning *tuning, uint8_t seats);
void bouncing_shots_tune(Tuning *tuning, uint8_t seats);
void slow_shots_tune(Tuning *tuning, uint8_t seats);
void weapon_pickups_clear(const Step *step);
void weapon_pickups_hurry(const Step *step);
void no_pulse_supply(const Step *step, Entity *body);
void same_weapon_enter(const Step *step, int seat);
void same_weapon_hold(const Step *step, Entity *body);
void gun_game_enter(const Step *step, int seat);
void gun_game_hold(const Step *step, Entity *body);
void arm_at_random(const Step *step, int seat);
void homing_shots_tick(const Step *step);
void slow_reload_tick(const Step *step, Entity *body);

/* life.c */
void mending_tick(const Step *step, Entity *body);
void exploding_wrecks_tick(const Step *step);
void underdog_enter(const Step *step, int seat);

/* moves.c */
void no_hook_tune(Tuning *tuning, uint8_t seats);
void stay_aboard_tune(Tuning *tuning, uint8_t seats);
void long_hook_tune(Tuning *tuning, uint8_t seats);
void kickback_tune(Tuning *tuning, uint8_t seats);
void heavy_tune(Tuning *tuning, uint8_t seats);
void slippery_tune(Tuning *tuning, uint8_t seats);
void quick_dash_tick(const Step *step, Entity *body);
void keep_moving_tick(const Step *step, Entity *body);
void heavy_tick(const Step *step, Entity *body);

/* world.c */
void crumble_tune(Tuning *tuning, uint8_t seats);
void low_gravity_tune(Tuning *tuning, uint8_t seats);
void rising_lava_tune(Tuning *tuning, uint8_t seats);
void gale_tune(Tuning *tuning, uint8_t seats);
void rising_lava_tick(const Step *step);
void bombardment_tick(const Step *step);

/* hot_potato.c */
void hot_potato_tick(const Step *step);
void hot_potato_pass(const Step *step, int from, int to); /* if `from` has it */

/* body_swap.c */
void body_swap_tick(const Step *step);
