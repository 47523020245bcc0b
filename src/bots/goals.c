#include "bots/goals.h"

#include "bots/bosses.h"
#include "bots/mission/errands.h"
#include "bots/wave_goals.h"
#include "game/entities/core.h"
#include "game/links/objectives.h"
#include "game/modes/revival.h"
#include "game/weapons/ailments.h"

/* All in ticks of travel. */
static const float OUTGUNNED_PENALTY = 600;
static const float GROUNDED_PENALTY = 60;
static const float SIDELINE_WORTH = -3000; /* only when the objective is out of reach */
static const float CARRIER_WORTH = 200;
static const float REVIVAL_WORTH = 400;
static const float PERSON_WORTH = 3000; /* to revive */
static const float HEALING_WORTH = 900;
static const float WEAPON_WORTH = 200;
static const float SHIELD_WORTH = 240;
static const float SPEED_WORTH = 130;
static const float OTHER_PICKUP_WORTH = 100; /* so that a new kind is not ignored */

static const float CARRIER_GREED = 0.2f;

static Goal goal_to(Task task, const Entity *entity, float worth)
{
    return (Goal){task, target_of(entity->kind, entity->variant, body_box(&entity->body)), worth,
                  NO_WAY, 0};
}

/* The HUD has an arrow to every rival. In a heist, kills score nothing. */
static Goal for_rival(const Bot *bot, const Entity *rival)
{
    Goal goal = goal_to(TASK_ATTACK, rival, 0);
    if (kind_appears_in(ENTITY_CORE, bot->zone->rules.mode)) {
        const bool stops_it = core_carried_by(bot->zone, rival->seat) && !bot_has_core(bot);
        goal.worth = stops_it ? CARRIER_WORTH : SIDELINE_WORTH;
    }
    if (rival->kind == ENTITY_SHIP && bot->navmap->level->kind == LEVEL_MIXED) {
        goal.walking_penalty =
            OUTGUNNED_PENALTY * (bot_has_hook(bot) ? 1 - bot->aptitude->daring / 2 : 1);
    }
    return goal;
}

static float pickup_worth(const Bot *bot, const Entity *pickup)
{
    const Gear *gear = &bot->player->gear;
    const float hurt =
        1 - (float)bot->self->health / (float)entity_full_health(bot->tuning, bot->self);
    switch (pickup->kind) {
    case ENTITY_HEALTH:
        return HEALING_WORTH * hurt * hurt;
    case ENTITY_WEAPON:
        return gear->weapon == WEAPON_PULSE ? WEAPON_WORTH : 0;
    case ENTITY_SHIELD:
        return gear->shield == 0 ? SHIELD_WORTH : 0;
    case ENTITY_SPEED:
        return gear->speed_ticks == 0 ? SPEED_WORTH : 0;
    default:
        return OTHER_PICKUP_WORTH;
    }
}

static Goal for_pickup(const Bot *bot, const Entity *pickup)
{
    const float greed = bot->aptitude->greed * (bot_has_core(bot) ? CARRIER_GREED : 1);
    Goal goal = goal_to(TASK_FETCH, pickup, pickup_worth(bot, pickup) * greed);
    goal.longest = goal.worth;
    goal.walking_penalty = bot->self->kind == ENTITY_SHIP ? GROUNDED_PENALTY : 0;
    return goal;
}

/* Whether the rules give the bot something to do with it just now. */
static bool is_objective(const Bot *bot, const Entity *entity)
{
    if (bot->guide->objective != 0) {
        return false;
    }
    switch (entity->kind) {
    case ENTITY_CORE:
        return entity->seat == NO_SEAT && !bot_has_core(bot);
    case ENTITY_BASE:
        return bot_has_core(bot) && entity->base.seats >> bot->self->seat & 1;
    case ENTITY_KEYCARD:
        return !(bot->zone->keycards >> entity->variant & 1);
    case ENTITY_GENERATOR:
        return !objectives_exist(bot->zone);
    case ENTITY_BOSS:
    case ENTITY_CRAB:
    case ENTITY_WORM:
        return entity->link.wired ? !entity->link.off
                                  : entities_count(&bot->zone->entities, ENTITY_GENERATOR) == 0;
    case ENTITY_EXIT:
        return entity->exit.open;
    default:
        return false;
    }
}

/* A bot knows its own base without an arrow. */
static bool knows_of(const Bot *bot, const Entity *entity)
{
    return bot_has_in_view(bot, entity) || bot_is_after(bot, entity) ||
           entity->kind == ENTITY_BASE || bot_has_arrow_to(bot, entity);
}

bool goal_for(const Bot *bot, const Entity *entity, Goal *goal)
{
    if (!entity_present(entity)) {
        return false;
    }
    if (wave_goal_for(bot, entity, goal)) {
        return true;
    }
    if (player_of(bot->zone, entity)) {
        *goal = for_rival(bot, entity);
        return !rules_allied(&bot->zone->rules, entity->seat, bot->self->seat) &&
               (!entity_is_hidden(bot->zone, entity) || bot_has_arrow_to(bot, entity));
    }
    if (bosses_bait_goal(bot, entity, goal) || errand_for(bot, entity, goal)) {
        return true;
    }
    if (kind_is(entity->kind, KIND_PICKUP) && knows_of(bot, entity) &&
        !lava_is_coming(&bot->solids, entity->body.position) && !bot_outruns_lava(bot)) {
        *goal = for_pickup(bot, entity);
        return goal->worth > 0;
    }
    if (is_objective(bot, entity) && knows_of(bot, entity)) {
        *goal = goal_to(entity->health > 0 ? TASK_ATTACK : TASK_FETCH, entity, 0);
        if (entity->kind == ENTITY_CORE && entity->core.dropped_ticks > 0) {
            goal->target.approach = APPROACH_TOUCH;
        }
        return true;
    }
    return false;
}

bool goal_to_revive(const Bot *bot, Goal *goal)
{
    float nearest = FLT_MAX;
    for (int i = 0; i < bot->guide->marker_count; i++) {
        const Marker *marker = &bot->guide->markers[i];
        const float distance = vec2_distance(marker->position, bot->self->body.position);
        if (marker->kind == MARKER_FALLEN && distance < nearest &&
            !lava_is_coming(&bot->solids, marker->position)) {
            const Rect near = rect_around(marker->position, vec2(REVIVE_REACH, REVIVE_REACH));
            /* One with lives left gets up alone before long. */
            const bool needs_help = bot->zone->players[marker->detail].out_tick > 0;
            *goal = (Goal){TASK_REVIVE,
                           {APPROACH_TOUCH, .box = near},
                           bot->people >> marker->detail & 1 ? PERSON_WORTH : REVIVAL_WORTH,
                           needs_help ? NO_WAY : FALLEN_TICKS,
                           0};
            nearest = distance;
        }
    }
    return nearest < FLT_MAX;
}
