#include "bots/wishes.h"

static const float OUTGUNNED_TICKS = 600;
static const float HEALING_TICKS = 500;

/* The HUD has an arrow to every rival. */
static Wish for_rival(const Bot *bot, const Entity *rival)
{
    const bool outgunned = rival->kind == ENTITY_SHIP && bot->atlas->level->kind == LEVEL_MIXED;
    return (Wish){ERRAND_ATTACK, 0, NO_WAY, outgunned ? OUTGUNNED_TICKS : 0};
}

static float pickup_worth(const Bot *bot, const Entity *pickup)
{
    const float hurt = 1 - (float)bot->self->health / (float)ENTITY_KINDS[bot->self->kind].health;
    return pickup->kind == ENTITY_HEALTH ? HEALING_TICKS * hurt * hurt : 0;
}

bool wish_for(const Bot *bot, const Entity *entity, Wish *wish)
{
    if (!entity_present(entity) || entity == bot->self) {
        return false;
    }
    if (player_of(bot->zone, entity)) {
        *wish = for_rival(bot, entity);
        return true;
    }
    if (kind_is(entity->kind, KIND_PICKUP) &&
        (bot_has_in_view(bot, entity) || bot_is_after(bot, entity))) {
        const float worth = pickup_worth(bot, entity) * bot->aptitude->greed;
        *wish = (Wish){ERRAND_FETCH, worth, 2 * worth, 0};
        return worth > 0;
    }
    return false;
}
