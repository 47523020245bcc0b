#include "bots/tasks.h"

#include "bots/goals.h"
#include "bots/mission/companions.h"
#include "bots/mission/errands.h"
#include "bots/moves/roaming.h"
#include "bots/routes/journey.h"
#include "bots/variant_sense.h"
#include "game/links/devices.h"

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
    MOST_GOALS = 16,
};

static const float IDLE_RADIUS = 2 * TILE_SIZE + 2;
static const float DIGGING_RADIUS = TILE_SIZE * 0.7f;
static const float LOYALTY_TICKS = 50; /* keeps it from dithering between two objectives */

typedef struct {
    Handle objective;
    Goal goal;
    float promise; /* its rating if the way were straight */
} Option;

typedef struct {
    Option items[MOST_GOALS + 1];
    int count;
} Options;

void task_reconsider(const Bot *bot)
{
    bot->mind->task_ticks = mini(bot->mind->task_ticks, SOON_TICKS);
}

void task_give_up(const Bot *bot)
{
    const Mind *mind = bot->mind;
    bot_shun(bot, mind->journey.leg == LEG_TO_SHIP ? mind->journey.ship : mind->objective);
    bot->mind->task_ticks = 0;
    if (mind->task == TASK_REVIVE) {
        bot->mind->revive_tick = bot->zone->tick + PATROL_TICKS;
    }
}

static int idle_limit(const Mind *mind)
{
    return mind->is_patient || mind->digging_ticks > 0 ? PATIENT_TICKS : IDLE_TICKS;
}

bool task_is_desperate(const Bot *bot)
{
    return bot->mind->idle_ticks > idle_limit(bot->mind) + DESPERATE_TICKS;
}

/* Planning is dear, so only the most promising few are kept, best first. */
static void add_option(const Bot *bot, Options *options, Handle objective, Goal goal, bool present)
{
    goal.worth += present ? LOYALTY_TICKS : 0;
    goal.longest += present ? 2 * LOYALTY_TICKS : 0;
    const float distance = vec2_distance(rect_centre(goal.target.box), bot->self->body.position);
    const Option option = {objective, goal,
                           distance / (2 * bot->tuning->move.run_speed) - goal.worth};
    if (option.promise + goal.worth >= goal.longest) {
        return;
    }
    int at = options->count;
    for (; at > 0 && options->items[at - 1].promise > option.promise; at--) {
        options->items[at] = options->items[at - 1];
    }
    options->items[at] = option;
    options->count = mini(options->count + 1, MOST_GOALS);
}

/* Last resorts are listed apart, or many things that are out of reach could crowd them out. */
static Options list_options(const Bot *bot, bool last_resorts)
{
    const Entities *entities = &bot->zone->entities;
    const bool is_companion = bot_is_companion(bot);
    Options options = {0};
    Goal goal;
    for (int slot = 0; slot < entities->count; slot++) {
        const Entity *entity = &entities->slots[slot];
        if (goal_for(bot, entity, &goal) && (goal.worth < 0) == last_resorts &&
            !bot_shuns(bot, entity) &&
            (!is_companion || companion_may_pursue(bot, entity, &goal))) {
            sense_weigh_goal(bot, entity, &goal);
            add_option(bot, &options, entity_handle(entities, entity), goal,
                       bot_is_after(bot, entity));
        }
    }
    if (!last_resorts && bot->zone->tick >= bot->mind->revive_tick && goal_to_revive(bot, &goal)) {
        add_option(bot, &options, (Handle){0}, goal, bot->mind->task == TASK_REVIVE);
    }
    if (last_resorts && is_companion) {
        add_option(bot, &options, (Handle){0}, companion_follow_goal(bot), false);
    }
    return options;
}

/* Returns the option that beats `best`, which it lowers, or else NULL. */
static const Option *best_of(const Options *options, Planner *planner, float *best)
{
    const Option *chosen = NULL;
    for (int i = 0; i < options->count && options->items[i].promise < *best; i++) {
        const Goal *goal = &options->items[i].goal;
        const Journey journey = planner_journey(planner, goal->target, goal->walking_penalty);
        if (journey.ticks < minf(goal->longest, NO_WAY) && journey.ticks - goal->worth < *best) {
            *best = journey.ticks - goal->worth;
            chosen = &options->items[i];
            planner->bot->mind->journey = journey;
        }
    }
    return chosen;
}

static void choose_task(const Bot *bot)
{
    Mind *mind = bot->mind;
    const Options options = list_options(bot, false);
    const Options last_resorts = list_options(bot, true);
    Planner planner;
    planner_start(&planner, bot);
    float best = NO_WAY;
    const Option *usual = best_of(&options, &planner, &best);
    const Option *last_resort = best_of(&last_resorts, &planner, &best);
    const Option *chosen = last_resort ? last_resort : usual;
    if (!chosen) {
        roam(bot, bot->self->kind == ENTITY_SHIP ? 2 * STROLL_TICKS : PATROL_TICKS);
        return;
    }
    mind->task = chosen->goal.task;
    mind->objective = chosen->objective;
    mind->destination = chosen->goal.target.box;
    mind->task_ticks = mind->task == TASK_FOLLOW ? RETHINK_TICKS / 2 : RETHINK_TICKS;
    mind->route.count = 0;
}

static bool has_idled_too_long(const Bot *bot)
{
    const Mind *mind = bot->mind;
    return mind->idle_ticks >= idle_limit(mind) &&
           (mind->task != TASK_ROAM || mind->task_ticks <= 0 || mind->task_ticks > 2 * IDLE_TICKS);
}

/* Health bars are in plain view. A bot that is already on its way to a pickup carries on. */
static bool is_losing(const Bot *bot, const Entity *foe)
{
    return foe && bot->aptitude->cunning && bot->mind->task == TASK_ATTACK &&
           bot->zone->tick >= bot->mind->retreat_tick &&
           3 * bot->self->health <= entity_full_health(bot->tuning, bot->self) &&
           foe->health >= 2 * bot->self->health + HEALTH_PER_PIP && player_of(bot->zone, foe);
}

static bool objective_is_gone(const Bot *bot)
{
    const Mind *mind = bot->mind;
    const Entity *objective = entities_find(&bot->zone->entities, mind->objective);
    Goal goal;
    if (mind->task == TASK_REVIVE) {
        return !goal_to_revive(bot, &goal);
    }
    return mind->task >= TASK_ATTACK && mind->task != TASK_FOLLOW &&
           !(objective && goal_for(bot, objective, &goal) && !companion_spares(bot, objective));
}

static void decide(const Bot *bot, const Entity *foe)
{
    Mind *mind = bot->mind;
    const bool flees = bot->foothold != NO_FOOTHOLD && !bot_outruns_lava(bot) &&
                       lava_is_coming(&bot->solids, bot->self->body.position);
    const Entity *forbidden = bot_is_companion(bot) ? companion_too_near(bot) : NULL;
    if (flees && (mind->task != TASK_RETREAT || mind->task_ticks <= 0)) {
        flee_lava(bot);
    } else if (forbidden && (mind->task != TASK_RETREAT || mind->task_ticks <= 0)) {
        retreat_from(bot, forbidden->body.position, STROLL_TICKS / 2);
    } else if (has_idled_too_long(bot)) {
        roam(bot, STROLL_TICKS);
    } else if (is_losing(bot, foe)) {
        mind->retreat_tick = bot->zone->tick + RETREAT_INTERVAL;
        retreat_from(bot, foe->body.position, RETREAT_TICKS);
    } else if (mind->task_ticks <= 0 || objective_is_gone(bot)) {
        choose_task(bot);
    }
}

void tasks_update(const Bot *bot, const Entity *foe)
{
    Mind *mind = bot->mind;
    if (vec2_distance(mind->anchor, bot->self->body.position) >
        (mind->digging_ticks > 0 ? DIGGING_RADIUS : IDLE_RADIUS)) {
        mind->anchor = bot->self->body.position;
        mind->idle_ticks = 0;
    }
    mind->idle_ticks = errand_keeps_it_here(bot) ? 0 : mind->idle_ticks + 1;
    mind->digging_ticks -= mind->digging_ticks > 0;
    mind->task_ticks--;
    if (bot->self->kind == ENTITY_SHIP || bot->foothold != NO_FOOTHOLD) {
        decide(bot, foe);
    }
    const Entity *sought =
        entities_find(&bot->zone->entities,
                      mind->journey.leg == LEG_TO_SHIP ? mind->journey.ship : mind->objective);
    if (sought && trigger_is_bay(sought) && bot_tows_reactor(bot)) {
        mind->destination = errand_towing_destination(bot, sought);
    } else if (sought && sought->kind != ENTITY_PLATFORM) {
        mind->destination = body_box(&sought->body);
    }
}
