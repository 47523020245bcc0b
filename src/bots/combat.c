#include "bots/combat.h"

#include "game/sight.h"

enum {
    LOOK_TICKS = 4,
    WOBBLE_TICKS = 20,
    PARRY_WINDOW_TICKS = 5
};

/* About as far as a player sees. */
static const float VIEW_RANGE = 720;

static const Entity *nearest_in_sight(const Bot *bot)
{
    const Entities *entities = &bot->zone->entities;
    const Vec2 eye = bot->self->body.position;
    const Entity *nearest = NULL;
    float best = VIEW_RANGE;
    for (int slot = 0; slot < entities->count; slot++) {
        const Entity *entity = &entities->slots[slot];
        const bool guard = entity_present(entity) && kind_is(entity->kind, KIND_HOSTILE);
        if (entity == bot->self || !(guard || player_of(bot->zone, entity))) {
            continue;
        }
        /* Guards score nothing, so they matter only when near or roused. */
        const float interest = guard && entity->watch.state < WATCH_WARN ? 2 : 1;
        const float distance = vec2_distance(eye, entity->body.position) * interest;
        if (distance < best && sight_is_clear(&bot->solids, eye, entity->body.position)) {
            nearest = entity;
            best = distance;
        }
    }
    return nearest;
}

const Entity *combat_find_foe(const Bot *bot)
{
    Mind *mind = bot->mind;
    if (bot_every(bot, LOOK_TICKS)) {
        const Entity *seen = nearest_in_sight(bot);
        mind->foe = seen ? entity_handle(&bot->zone->entities, seen) : (Handle){0};
    }
    if (bot_every(bot, WOBBLE_TICKS)) {
        mind->aim_wobble = rng_between(&mind->rng, -1, 1) * bot->aptitude->aim_error;
        mind->holds_fire = !rng_chance(&mind->rng, bot->aptitude->trigger_time);
    }
    const Entity *foe = entities_find(&bot->zone->entities, mind->foe);
    mind->foe_ticks = foe && !foe->absent ? mind->foe_ticks + 1 : 0;
    return mind->foe_ticks > bot->aptitude->reaction_ticks ? foe : NULL;
}

Vec2 combat_lead(const Bot *bot, Vec2 gun, const Entity *foe)
{
    const Vec2 direct = vec2_sub(foe->body.position, gun);
    Vec2 drift = vec2_scale(foe->body.velocity, bot->aptitude->lead);
    /* A jump comes down again, so it is not worth following. */
    drift.y *= foe->kind == ENTITY_PILOT && drift.y < 0 ? 0.2f : 1;
    Vec2 aim = direct;
    for (int refinement = 0; refinement < 3; refinement++) {
        aim = vec2_along(direct, drift, vec2_length(aim) / WEAPONS[WEAPON_PULSE].speed);
    }
    return aim;
}

unsigned combat_trigger(const Bot *bot, const Entity *mark)
{
    return bot->mind->holds_fire && mark->kind != ENTITY_BREAKABLE ? 0 : BUTTON_FIRE;
}

bool combat_is_keen(const Bot *bot, const Entity *foe)
{
    const Mind *mind = bot->mind;
    if (mind->errand < ERRAND_ATTACK) {
        return false;
    }
    return kind_is(foe->kind, KIND_HOSTILE) ||
           (mind->errand == ERRAND_ATTACK && mind->journey.leg != LEG_TO_SHIP);
}

bool combat_should_parry(const Bot *bot)
{
    const Bullets *bullets = &bot->zone->bullets;
    if (bot->player->dash_age < DASH_RECHARGE_TICKS || !bot_every(bot, PARRY_WINDOW_TICKS)) {
        return false;
    }
    for (int slot = 0; slot < bullets->count; slot++) {
        const Bullet *bullet = &bullets->slots[slot];
        const Segment flight = {bullet->position,
                                vec2_along(bullet->position, bullet->velocity, PARRY_WINDOW_TICKS)};
        const bool noticed = WEAPONS[bullet->weapon].flight_ticks - bullet->ticks_left >=
                             bot->aptitude->reaction_ticks;
        if (bullet->ticks_left > 0 && bullet->seat != bot->self->seat && noticed &&
            segment_hits_circle(flight,
                                (Circle){bot->self->body.position, bot->self->body.size.y / 2})) {
            return rng_chance(&bot->mind->rng, bot->aptitude->parry_chance);
        }
    }
    return false;
}
