/* What sets one boss apart from another, and what boss.c does for each of them. */
#pragma once

#include "game/entities/bosses/boss.h"

#define LUNGE_LENGTH 1120.0f

enum {
    MOST_ATTACKS = 5
};

typedef struct {
    int warning_ticks, rest_ticks;
    int attack_count;
    BossAttack attacks[MOST_ATTACKS];
} BossStage;

typedef struct {
    BossStage stages[BOSS_STAGES];
    bool sees_through_rock;
    /* While it rests, and while it warns until its aim locks. */
    void (*aim)(const Step *step, Entity *self, const Entity *target);
    /* On every tick that it is awake; `target` may be NULL. */
    void (*move)(const Step *step, Entity *self, const Entity *target);
} BossPlan;

extern const BossPlan CROWN_PLAN, CRAB_PLAN, WORM_PLAN;

/* The one under way, or else the next. */
BossAttack boss_attack(const Entity *self);

static inline bool boss_is_making(const Entity *self, BossAttack attack)
{
    return self->boss.mood == BOSS_ATTACKING && boss_attack(self) == attack;
}

/* Whether this is the tick on which an attack with no shots, or a volley, sets off. */
bool boss_has_just_struck(const Entity *self);

/* Turns it toward a place, or for shells toward the arc that gets there. */
void boss_take_aim(const Step *step, Entity *self, Vec2 place);

/* Deals the heavy blow that opens it, if boss_can_be_opened(). */
void boss_break_armour(const Step *step, Entity *self, int seat);

int boss_count_players(const Zone *zone);
