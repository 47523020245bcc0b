#include "bots/errands.h"

#include "base/trig.h"

enum {
    RETHINK_TICKS = 45,
    SHUN_TICKS = SECONDS(5),
    ROAM_TICKS = SECONDS(1.5),
    IDLE_LIMIT_TICKS = SECONDS(2),
    ROAM_TRIES = 6,
    ROAM_STEPS = 8,
};

static const float IDLE_RADIUS = 100;
static const float ROAM_DISTANCE = 600;
static const float WORTH_A_DETOUR = 900;

static bool same_handle(Handle a, Handle b)
{
    return a.slot == b.slot && a.generation == b.generation;
}

/* The longest of a few clear runs. */
static Vec2 somewhere_in_air(const Bot *bot)
{
    Vec2 best = {0, 0};
    for (int i = 0; i < ROAM_TRIES; i++) {
        const Vec2 run =
            vec2_scale(vec2_from_angle(rng_between(&bot->mind->rng, -PI, PI)), ROAM_DISTANCE);
        const Hit hit = solids_sweep_circle(&bot->solids, body_circle(&bot->self->body), run);
        best = hit.t * ROAM_DISTANCE > vec2_length(best) ? vec2_scale(run, hit.t) : best;
    }
    return vec2_along(bot->self->body.position, best, 0.85f);
}

/* The furthest point of a short random walk. */
static Vec2 somewhere_on_foot(const Bot *bot)
{
    Footpaths *paths = &bot->atlas->foot;
    const Vec2 here = bot->self->body.position;
    Vec2 best = here;
    int foothold = foothold_below(&paths->footholds, here);
    for (int step = 0; step < ROAM_STEPS && foothold != NO_FOOTHOLD; step++) {
        int count;
        const Link *links = footpaths_from(paths, foothold, &count);
        if (count > 0) {
            foothold = links[rng_below(&bot->mind->rng, count)].to;
            const Vec2 there = paths->footholds.items[foothold].position;
            best = vec2_distance(there, here) > vec2_distance(best, here) ? there : best;
        }
    }
    return best;
}

void errand_roam(const Bot *bot, int ticks)
{
    Mind *mind = bot->mind;
    mind->errand = ERRAND_ROAM;
    mind->errand_ticks = ticks;
    mind->objective = (Handle){0};
    mind->route_ticks = 0;
    mind->destination =
        bot->self->kind == ENTITY_SHIP ? somewhere_in_air(bot) : somewhere_on_foot(bot);
}

void errand_give_up(const Bot *bot)
{
    if (bot->mind->errand != ERRAND_ROAM) {
        bot->mind->given_up = bot->mind->objective;
        bot->mind->given_up_ticks = SHUN_TICKS;
    }
    errand_roam(bot, ROAM_TICKS / 2);
}

static bool serves(const Bot *bot, Errand errand, const Entity *entity)
{
    if (!entity_present(entity) || entity == bot->self) {
        return false;
    }
    if (errand == ERRAND_HEAL) {
        return entity->kind == ENTITY_HEALTH;
    }
    const bool driven = player_of(bot->zone, entity);
    if (errand == ERRAND_BOARD) {
        return (entity->kind == ENTITY_SHIP && !driven) || entity->kind == ENTITY_PAD;
    }
    return driven;
}

/* A pad is only a promise of a ship, so it counts as further off. */
static const Entity *nearest_for(const Bot *bot, Errand errand, float reach)
{
    const Entities *entities = &bot->zone->entities;
    const Entity *nearest = NULL;
    for (int slot = 0; slot < entities->count; slot++) {
        const Entity *entity = &entities->slots[slot];
        const bool shunned = bot->mind->given_up_ticks > 0 &&
                             same_handle(entity_handle(entities, entity), bot->mind->given_up);
        if (shunned || !serves(bot, errand, entity)) {
            continue;
        }
        const float distance = vec2_distance(entity->body.position, bot->self->body.position) +
                               (entity->kind == ENTITY_PAD ? WORTH_A_DETOUR : 0);
        if (distance < reach) {
            nearest = entity;
            reach = distance;
        }
    }
    return nearest;
}

static bool take_errand(const Bot *bot, Errand errand, const Entity *objective)
{
    Mind *mind = bot->mind;
    if (objective) {
        const Handle handle = entity_handle(&bot->zone->entities, objective);
        mind->route_ticks = same_handle(handle, mind->objective) ? mind->route_ticks : 0;
        mind->errand = errand;
        mind->objective = handle;
        mind->errand_ticks = RETHINK_TICKS;
    }
    return objective != NULL;
}

/* A pilot wants a ship unless there is a rival on foot close by. */
static void choose_errand(const Bot *bot)
{
    const Entity *self = bot->self;
    const Entity *rival = nearest_for(bot, ERRAND_HUNT, FLT_MAX);
    const bool hurt = 2 * self->health <= ENTITY_KINDS[self->kind].health;
    const bool duel_on_foot =
        rival && rival->kind == ENTITY_PILOT &&
        vec2_distance(rival->body.position, self->body.position) < WORTH_A_DETOUR;
    const bool wants_ship =
        self->kind == ENTITY_PILOT && bot->atlas->level->kind == LEVEL_MIXED && !duel_on_foot;
    if (!(hurt && take_errand(bot, ERRAND_HEAL, nearest_for(bot, ERRAND_HEAL, WORTH_A_DETOUR))) &&
        !(wants_ship && take_errand(bot, ERRAND_BOARD, nearest_for(bot, ERRAND_BOARD, FLT_MAX))) &&
        !take_errand(bot, ERRAND_HUNT, rival)) {
        errand_roam(bot, ROAM_TICKS);
    }
}

static bool has_idled_too_long(const Bot *bot)
{
    Mind *mind = bot->mind;
    if (vec2_distance(mind->anchor, bot->self->body.position) > IDLE_RADIUS) {
        mind->anchor = bot->self->body.position;
        mind->idle_ticks = 0;
    }
    mind->idle_ticks++;
    return mind->idle_ticks >= IDLE_LIMIT_TICKS && mind->idle_ticks % (IDLE_LIMIT_TICKS / 3) == 0;
}

void errands_update(const Bot *bot)
{
    Mind *mind = bot->mind;
    mind->given_up_ticks -= mind->given_up_ticks > 0;
    mind->errand_ticks--;
    const Entity *objective = entities_find(&bot->zone->entities, mind->objective);
    const bool lost =
        mind->errand != ERRAND_ROAM && !(objective && serves(bot, mind->errand, objective));
    if (has_idled_too_long(bot)) {
        errand_roam(bot, ROAM_TICKS / 2);
    } else if (lost || mind->errand_ticks <= 0) {
        choose_errand(bot);
    }
    objective = entities_find(&bot->zone->entities, mind->objective);
    if (objective) {
        mind->destination = objective->body.position;
    }
}
