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
    PATIENT_TICKS = 190,
    DESPERATE_TICKS = 50, /* beyond either */
    RETREAT_TICKS = 70,
    RETREAT_INTERVAL = SECONDS(8),
    MOST_WISHES = 16,
};

static const float IDLE_RADIUS = 2 * TILE_SIZE + 2;
static const float LOYALTY_TICKS = 50; /* keeps it from dithering between two objectives */

typedef struct {
    Handle objective;
    Wish wish;
    float promise; /* its rating if the way were straight */
} Option;

typedef struct {
    Option items[MOST_WISHES + 1];
    int count;
} Options;

void errand_reconsider(const Bot *bot)
{
    bot->mind->errand_ticks = mini(bot->mind->errand_ticks, SOON_TICKS);
}

void errand_give_up(const Bot *bot)
{
    const Mind *mind = bot->mind;
    bot_shun(bot, mind->journey.leg == LEG_TO_SHIP ? mind->journey.ship : mind->objective);
    bot->mind->errand_ticks = 0;
    if (mind->errand == ERRAND_REVIVE) {
        bot->mind->revive_tick = bot->zone->tick + PATROL_TICKS;
    }
}

static int idle_limit(const Mind *mind)
{
    return mind->is_patient ? PATIENT_TICKS : IDLE_TICKS;
}

bool errand_is_desperate(const Bot *bot)
{
    return bot->mind->idle_ticks > idle_limit(bot->mind) + DESPERATE_TICKS;
}

/* Planning is dear, so only the most promising few are kept, best first. */
static void add_option(const Bot *bot, Options *options, Handle objective, Wish wish, bool present)
{
    wish.worth += present ? LOYALTY_TICKS : 0;
    wish.longest += present ? 2 * LOYALTY_TICKS : 0;
    const float distance = vec2_distance(rect_centre(wish.target.box), bot->self->body.position);
    const Option option = {objective, wish, distance / (2 * RUN_SPEED) - wish.worth};
    if (option.promise + wish.worth >= wish.longest) {
        return;
    }
    int at = options->count;
    for (; at > 0 && options->items[at - 1].promise > option.promise; at--) {
        options->items[at] = options->items[at - 1];
    }
    options->items[at] = option;
    options->count = mini(options->count + 1, MOST_WISHES);
}

static Options list_options(const Bot *bot)
{
    const Entities *entities = &bot->zone->entities;
    Options options = {0};
    Wish wish;
    for (int slot = 0; slot < entities->count; slot++) {
        const Entity *entity = &entities->slots[slot];
        if (wish_for(bot, entity, &wish) && !bot_shuns(bot, entity)) {
            add_option(bot, &options, entity_handle(entities, entity), wish,
                       bot_is_after(bot, entity));
        }
    }
    if (bot->zone->tick >= bot->mind->revive_tick && wish_to_revive(bot, &wish)) {
        add_option(bot, &options, (Handle){0}, wish, bot->mind->errand == ERRAND_REVIVE);
    }
    return options;
}

static void choose_errand(const Bot *bot)
{
    Mind *mind = bot->mind;
    const Options options = list_options(bot);
    Planner planner;
    planner_start(&planner, bot);
    const Option *chosen = NULL;
    float best = NO_WAY;
    for (int i = 0; i < options.count && options.items[i].promise < best; i++) {
        const Wish *wish = &options.items[i].wish;
        const Journey journey = planner_journey(&planner, wish->target, wish->walking_penalty);
        if (journey.ticks < minf(wish->longest, NO_WAY) && journey.ticks - wish->worth < best) {
            best = journey.ticks - wish->worth;
            chosen = &options.items[i];
            mind->journey = journey;
        }
    }
    if (!chosen) {
        roam(bot, bot->self->kind == ENTITY_SHIP ? 2 * STROLL_TICKS : PATROL_TICKS);
        return;
    }
    mind->errand = chosen->wish.errand;
    mind->objective = chosen->objective;
    mind->destination = chosen->wish.target.box;
    mind->errand_ticks = RETHINK_TICKS;
    mind->route.count = 0;
}

static bool has_idled_too_long(const Bot *bot)
{
    const Mind *mind = bot->mind;
    return mind->idle_ticks >= idle_limit(mind) &&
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
    if (mind->errand == ERRAND_REVIVE) {
        return !wish_to_revive(bot, &wish);
    }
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
