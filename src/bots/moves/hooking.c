#include "bots/moves/hooking.h"

#include "base/trig.h"
#include "game/hook/hijack.h"
#include "game/links/devices.h"

enum {
    LOOK_TICKS = 2, /* even, so that the button is let go between throws */
    SCRAPES_TRIED = 12,
    LEAST_HULL = 20 /* a ship with less health is quicker shot than stolen */
};

static const float SCRAPING_RANGE = 600;
static const float WALKING_DISTANCE = 100; /* nearer than this, the hook saves no time */

static bool wants_empty_ship(const Bot *bot, const Entity *ship, const Entity *foe)
{
    const bool outgunned = foe && foe->kind == ENTITY_SHIP;
    return ship->ship.ditch_ticks == 0 && !bot_shuns(bot, ship) &&
           (bot->mind->journey.leg == LEG_TO_SHIP || outgunned) &&
           vec2_distance(ship->body.position, bot->self->body.position) > WALKING_DISTANCE;
}

/* It waits for a fighter to spend its dash, and leaves one that a friend is stealing. */
static bool wants_to_hook_foe(const Bot *bot, const Entity *foe)
{
    if (foe->kind != ENTITY_FIGHTER) {
        return true;
    }
    const bool would_buck = foe->fighter.dash_wait_ticks == 0 && foe->watch.state != WATCH_PATROL;
    return bot_may_eject(bot) && !would_buck && !hijacker_of(bot->zone, foe);
}

static bool is_worth_hooking(const Bot *bot, const Entity *entity, const Entity *foe)
{
    if (!entity_present(entity) || !hook_can_catch(bot->zone, bot->self, entity)) {
        return false;
    }
    if (entity->kind == ENTITY_REACTOR) {
        return bot_is_after(bot, entity) && !reactor_is_in_tow(bot->zone);
    }
    if (entity->kind == ENTITY_CORE) {
        return true;
    }
    if (kind_is(entity->kind, KIND_HOSTILE)) {
        return wants_to_hook_foe(bot, entity);
    }
    if (bot->self->kind == ENTITY_SHIP || entity->kind != ENTITY_SHIP) {
        return false;
    }
    const Player *driver = player_of(bot->zone, entity);
    return driver ? foe && !player_is_dashing(driver) && entity->health >= LEAST_HULL
                  : wants_empty_ship(bot, entity, foe);
}

Input hooking_input(const Bot *bot, const Entity *foe)
{
    const Entities *entities = &bot->zone->entities;
    if (!bot->mind->bold || !bot_every(bot, LOOK_TICKS) ||
        !hook_is_ready(bot->zone, bot->self->seat)) {
        return (Input){0};
    }
    for (int slot = 0; slot < entities->count; slot++) {
        const Entity *prize = &entities->slots[slot];
        const Vec2 way = vec2_sub(prize->body.position, bot->self->body.position);
        if (!is_worth_hooking(bot, prize, foe) ||
            vec2_length(way) > hook_reach(bot->tuning, bot->self)) {
            continue;
        }
        const Input throw = {BUTTON_HOOK | BUTTON_AIM, .aim = heading_from_angle(vec2_angle(way))};
        if (hook_aim(bot->zone, &bot->solids, bot->self, throw).target == prize) {
            return throw;
        }
    }
    return (Input){0};
}

bool hooking_notice_hijacker(const Bot *bot)
{
    Mind *mind = bot->mind;
    mind->hooked_ticks = hijacker_of(bot->zone, bot->self) ? mind->hooked_ticks + 1 : 0;
    if (mind->hooked_ticks == 1) {
        mind->fights_hijacker = rng_chance(&mind->rng, bot->aptitude->shake_chance);
    }
    return mind->fights_hijacker && mind->hooked_ticks > bot->aptitude->reaction_ticks;
}

Vec2 hooking_way_to_scrape(const Bot *bot)
{
    const Body *body = &bot->self->body;
    Vec2 best = vec2_from_angle(bot->self->angle);
    float soonest = FLT_MAX;
    for (int i = 0; i < SCRAPES_TRIED; i++) {
        const float angle = TAU * (float)i / SCRAPES_TRIED;
        const Vec2 way = vec2_from_angle(angle);
        const Hit hit =
            solids_sweep_circle(&bot->solids, body_circle(body), vec2_scale(way, SCRAPING_RANGE));
        const float turning = absf(angle_wrap(angle - bot->self->angle)) / bot->ship->turn_rate;
        const float speed = maxf((vec2_dot(body->velocity, way) + bot->ship->top_speed) / 2, 1);
        const float ticks = turning + hit.t * SCRAPING_RANGE / speed;
        if (hit.blocked && ticks < soonest) {
            soonest = ticks;
            best = way;
        }
    }
    return best;
}
