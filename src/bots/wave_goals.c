#include "bots/wave_goals.h"

#include "game/modes/modes.h"
#include "game/survival/rewards.h"

/* In ticks of travel. */
static const float GUARD_WORTH = -60; /* they come by themselves, so a pickup is worth a detour */
static const float SITTING_GUARD_WORTH = 30;
static const float REWARD_WORTH[REWARD_COUNT] = {
    [REWARD_LIFE] = 700,    [REWARD_ARSENAL] = 500, [REWARD_HOMING] = 650, [REWARD_DASH] = 550,
    [REWARD_VAMPIRE] = 800, [REWARD_MENDING] = 700, [REWARD_ARMOUR] = 850,
};

bool wave_goal_for(const Bot *bot, const Entity *entity, Goal *goal)
{
    const Rect box = body_box(&entity->body);
    if (entity->kind == ENTITY_REWARD && reward_is_for(bot->zone, entity, bot->self->seat)) {
        *goal = (Goal){.task = TASK_FETCH,
                       .target = {APPROACH_TOUCH, .box = box},
                       .worth = REWARD_WORTH[entity->variant] * bot->aptitude->greed,
                       .longest = NO_WAY};
        return true;
    }
    if (MODES[bot->zone->rules.mode].in_waves && kind_is(entity->kind, KIND_WATCHFUL) &&
        (bot_has_in_view(bot, entity) || bot_has_arrow_to(bot, entity) ||
         bot_is_after(bot, entity))) {
        const bool sits = entity->kind == ENTITY_SNIPER || entity->kind == ENTITY_MORTAR;
        *goal = (Goal){.task = TASK_ATTACK,
                       .target = {APPROACH_SHOOT, .box = box},
                       .worth = sits ? SITTING_GUARD_WORTH : GUARD_WORTH,
                       .longest = NO_WAY};
        return true;
    }
    return false;
}
