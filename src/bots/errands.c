#include "bots/errands.h"

#include "bots/journey.h"
#include "bots/roaming.h"
#include "bots/wishes.h"

enum {
    RETHINK_TICKS = 40,
    SOON_TICKS = 6,
    PATROL_TICKS = SECONDS(2.5),
    STROLL_TICKS = 40,
    IDLE_TICKS = 110,
    PATIENT_TICKS = 200, /* for a platform that is on its way */
    DESPERATE_TICKS = 170,
    RETREAT_TICKS = 70,
    RETREAT_INTERVAL = SECONDS(8),
    MOST_WISHES = 12,
};

static const float IDLE_RADIUS = 2 * TILE_SIZE + 2;
static const float LOYALTY_TICKS = 50; /* keeps it from dithering between two objectives */

typedef struct {
    const Entity *entity;
    Wish wish;
    float promise; /* its rating if the way were straight */
} Option;

void errand_reconsider(const Bot *bot)
{
    bot->mind->errand_ticks = mini(bot->mind->errand_ticks, SOON_TICKS);
}

void errand_give_up(const Bot *bot)
{
    const Mind *mind = bot->mind;
    bot_shun(bot, mind->journey.leg == LEG_TO_SHIP ? mind->journey.ship : mind->objective);
    bot->mind->errand_ticks = 0;
}

bool errand_is_desperate(const Bot *bot)
{
    return bot->mind->idle_ticks > DESPERATE_TICKS && !bot->mind->expects_platform;
}

/* Planning is dear, so only the most promising few are listed, best first. */
static int list_options(const Bot *bot, Option options[MOST_WISHES + 1])
{
    const Entities *entities = &bot->zone->entities;
    int count = 0;
    for (int slot = 0; slot < entities->count; slot++) {
        Option option = {.entity = &entities->slots[slot]};
        if (!wish_for(bot, option.entity, &option.wish) || bot_shuns(bot, option.entity)) {
            continue;
        }
        if (bot_is_after(bot, option.entity)) {
            option.wish.worth += LOYALTY_TICKS;
            option.wish.longest += LOYALTY_TICKS;
        }
        option.promise = vec2_distance(option.entity->body.position, bot->self->body.position) /
                             (2 * RUN_SPEED) -
                         option.wish.worth;
        int at = count;
        for (; at > 0 && options[at - 1].promise > option.promise; at--) {
            options[at] = options[at - 1];
        }
        options[at] = option;
        count = mini(count + 1, MOST_WISHES);
    }
    return count;
}

static void choose_errand(const Bot *bot)
{
    Mind *mind = bot->mind;
    Option options[MOST_WISHES + 1];
    const int count = list_options(bot, options);
    Planner planner;
    planner_start(&planner, bot);
    const Option *chosen = NULL;
    float best = NO_WAY;
    for (int i = 0; i < count && options[i].promise < best; i++) {
        const Wish *wish = &options[i].wish;
        const Target target = {wish->errand == ERRAND_ATTACK ? APPROACH_SHOOT : APPROACH_TOUCH,
                               body_box(&options[i].entity->body)};
        const Journey journey = planner_journey(&planner, target, wish->walking_penalty);
        if (journey.ticks < minf(wish->longest, NO_WAY) && journey.ticks - wish->worth < best) {
            best = journey.ticks - wish->worth;
            chosen = &options[i];
            mind->journey = journey;
        }
    }
    if (!chosen) {
        roam(bot, bot->self->kind == ENTITY_SHIP ? 2 * STROLL_TICKS : PATROL_TICKS);
        return;
    }
    mind->errand = chosen->wish.errand;
    mind->objective = entity_handle(&bot->zone->entities, chosen->entity);
    mind->errand_ticks = RETHINK_TICKS;
    mind->route.count = 0;
}

static bool has_idled_too_long(const Bot *bot)
{
    const Mind *mind = bot->mind;
    return mind->idle_ticks >= (mind->expects_platform ? PATIENT_TICKS : IDLE_TICKS) &&
           (mind->errand != ERRAND_ROAM || mind->errand_ticks <= 0 ||
            mind->errand_ticks > 2 * IDLE_TICKS);
}

/* Health bars are in plain view. A bot that is already on its way to a pickup carries on. */
static bool is_losing(const Bot *bot, const Entity *foe)
{
    return foe && bot->aptitude->cunning && bot->mind->errand == ERRAND_ATTACK &&
           bot->zone->tick >= bot->mind->retreat_tick &&
           3 * bot->self->health <= ENTITY_KINDS[bot->self->kind].health &&
           foe->health >= 2 * bot->self->health + HEALTH_PER_PIP && player_of(bot->zone, foe);
}

static bool objective_is_gone(const Bot *bot)
{
    const Mind *mind = bot->mind;
    const Entity *objective = entities_find(&bot->zone->entities, mind->objective);
    Wish wish;
    return mind->errand >= ERRAND_ATTACK && !(objective && wish_for(bot, objective, &wish));
}

static void decide(const Bot *bot, const Entity *foe)
{
    Mind *mind = bot->mind;
    if (has_idled_too_long(bot)) {
        roam(bot, STROLL_TICKS);
    } else if (is_losing(bot, foe)) {
        mind->retreat_tick = bot->zone->tick + RETREAT_INTERVAL;
        retreat_from(bot, foe->body.position, RETREAT_TICKS);
    } else if (mind->errand_ticks <= 0 || objective_is_gone(bot)) {
        choose_errand(bot);
    }
}

void errands_update(const Bot *bot, const Entity *foe)
{
    Mind *mind = bot->mind;
    if (vec2_distance(mind->anchor, bot->self->body.position) > IDLE_RADIUS) {
        mind->anchor = bot->self->body.position;
        mind->idle_ticks = 0;
    }
    mind->idle_ticks++;
    mind->errand_ticks--;
    if (bot->self->kind == ENTITY_SHIP || bot->foothold != NO_FOOTHOLD) {
        decide(bot, foe);
    }
    const Entity *sought =
        entities_find(&bot->zone->entities,
                      mind->journey.leg == LEG_TO_SHIP ? mind->journey.ship : mind->objective);
    if (sought) {
        mind->destination = body_box(&sought->body);
    }
}
