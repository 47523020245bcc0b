/* What is offered between waves. Each player takes one of three, which stays there for the others.
 */
#pragma once

#include "game/kinds.h"
#include "game/variants.h"

/* A REWARD's variants. These numbers are stored in replays: add new ones at the end. */
typedef enum {
    REWARD_LIFE,
    REWARD_ARSENAL,
    REWARD_HOMING,
    REWARD_DASH,
    REWARD_VAMPIRE,
    REWARD_MENDING,
    REWARD_ARMOUR,
    REWARD_COUNT,
} Reward;

typedef struct {
    const char *name; /* in capitals */
    const char *description;
    Variant perk; /* that the seat has for the rest of the match, or VARIANT_COUNT */
} RewardInfo;

extern const RewardInfo REWARDS[REWARD_COUNT];

const char *reward_name(int variant);

/* Sets them out at the spawns nearest to the players. */
void rewards_offer(const Step *step);
void rewards_withdraw(const Step *step);

/* False once the seat has chosen, or for one that would do nothing for it. */
bool reward_is_for(const Zone *zone, const Entity *reward, int seat);

void reward_tick(const Step *step, Entity *self);
void reward_show(const Zone *zone, const Entity *self, Thing *thing);
