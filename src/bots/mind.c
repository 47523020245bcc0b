#include "bots/mind.h"

#include "game/boarding.h"
#include "game/entities/core.h"
#include "game/weapons/ailments.h"

enum {
    SHUN_TICKS = SECONDS(6)
};

/* What a player's camera shows on a 16:9 screen, before it zooms out with speed. */
static const Vec2 VIEW_ON_FOOT = {1240, 700};
static const Vec2 VIEW_FLYING = {1390, 780};

static bool names(const Bot *bot, Handle handle, const Entity *entity)
{
    return entities_find(&bot->zone->entities, handle) == entity;
}

const Entity *bot_find(const Bot *bot, Handle handle)
{
    const Entity *entity = entities_find(&bot->zone->entities, handle);
    return entity && !entity->absent ? entity : NULL;
}

Rect bot_view(const Bot *bot)
{
    return rect_around(bot->self->body.position,
                       bot->self->kind == ENTITY_SHIP ? VIEW_FLYING : VIEW_ON_FOOT);
}

bool bot_has_in_view(const Bot *bot, const Entity *entity)
{
    return rect_overlaps(bot_view(bot), body_box(&entity->body)) &&
           !entity_is_hidden(bot->zone, entity);
}

bool bot_has_arrow_to(const Bot *bot, const Entity *entity)
{
    for (int i = 0; i < bot->guide->marker_count; i++) {
        const Marker *marker = &bot->guide->markers[i];
        if (marker->seats >> bot->self->seat & 1 &&
            vec2_distance(marker->position, entity->body.position) < 1) {
            return true;
        }
    }
    return false;
}

bool bot_has_core(const Bot *bot)
{
    return core_carried_by(bot->zone, bot->self->seat) != NULL;
}

bool bot_has_hook(const Bot *bot)
{
    return !(bot->tuning->hookless_seats >> bot->self->seat & 1);
}

bool bot_may_eject(const Bot *bot)
{
    return boarding_may_eject(bot->zone, bot->navmap->level, bot->self->seat);
}

bool bot_is_after(const Bot *bot, const Entity *entity)
{
    return names(bot, bot->mind->objective, entity) || names(bot, bot->mind->journey.ship, entity);
}

bool bot_shuns(const Bot *bot, const Entity *entity)
{
    const Mind *mind = bot->mind;
    for (int i = 0; i < MOST_SHUNNED; i++) {
        if (mind->shunned.until[i] > bot->zone->tick &&
            names(bot, mind->shunned.objectives[i], entity)) {
            return true;
        }
    }
    return false;
}

void bot_shun(const Bot *bot, Handle objective)
{
    Mind *mind = bot->mind;
    const int slot = mind->shunned.count++ % MOST_SHUNNED;
    mind->shunned.objectives[slot] = objective;
    mind->shunned.until[slot] = bot->zone->tick + SHUN_TICKS;
}

void bot_avoid(const Bot *bot, Hop hop)
{
    Mind *mind = bot->mind;
    mind->detours.hops[mind->detours.count++ % MOST_DETOURS] = hop;
    mind->waiting_ticks = 0;
    mind->route.count = 0;
}

Walker bot_as_walker(const Bot *bot)
{
    return (Walker){bot->navmap, &bot->solids, &bot->mind->detours};
}
