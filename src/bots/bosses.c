#include "bots/bosses.h"

#include "game/entities/bosses/boss.h"

static const float BAIT_WORTH = 400; /* in ticks of travel */

const Entity *bosses_armoured(const Bot *bot)
{
    const Entities *entities = &bot->zone->entities;
    for (int slot = FIRST_PLACED_SLOT; slot < entities->count; slot++) {
        const Entity *boss = &entities->slots[slot];
        if (kind_is(boss->kind, KIND_BOSS) && !boss->absent && boss_is_awake(boss) &&
            boss_is_shielded(boss) && !boss->boss.is_bare) {
            return boss;
        }
    }
    return NULL;
}

bool bosses_bait_goal(const Bot *bot, const Entity *entity, Goal *goal)
{
    if (!worm_chokes_on(entity) || entity->kind == ENTITY_STALACTITE) {
        return false;
    }
    const Entity *boss = bosses_armoured(bot);
    const Target beside = {APPROACH_TOUCH,
                           .box = rect_grow(body_box(&entity->body), TILE_SIZE / 4.0f)};
    *goal = (Goal){TASK_FETCH, beside, BAIT_WORTH, .longest = BAIT_WORTH};
    return boss && boss->kind == ENTITY_WORM;
}

bool bosses_call_for_theft(const Bot *bot)
{
    const Entity *boss = bosses_armoured(bot);
    return boss && boss->kind == ENTITY_BOSS && bot_has_hook(bot) && bot_may_eject(bot);
}

bool bosses_call_for_hook(const Bot *bot, const Entity *boss)
{
    return boss->kind == ENTITY_CRAB && bot_has_hook(bot) &&
           hook_can_catch(bot->zone, bot->self, boss);
}
