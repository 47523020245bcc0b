#include "bots/mission/bearings.h"

#include "base/trig.h"
#include "bots/mission/errands.h"
#include "bots/routes/journey.h"
#include "game/links/leads.h"
#include "game/links/objectives.h"

enum {
    PLANNING_TICKS = 20,
    MOST_TRIED = 8
};

static const float LOOK_AHEAD = 5 * TILE_SIZE;
static const float LANDING_REACH = 2.5f * TILE_SIZE;
static const float LOYALTY_TICKS = 90; /* keeps the arrow from swinging between two goals */
static const float DIGGING_COST = 10;
static const float WINDING_RATIO = 1.7f;
static const float TURNING_RATE = 0.12f; /* radians a tick */

typedef bool Wanted(const Bot *bot, const Entity *entity);

static bool is_objective(const Bot *bot, const Entity *entity)
{
    return entity->kind != ENTITY_SHIP && entity->kind != ENTITY_PILOT &&
           entity->kind != ENTITY_TIMER && bot_has_arrow_to(bot, entity) &&
           (bot->guide->objective != 0
                ? lead_of(bot->zone, entity) == LEAD_OBJECTIVE
                : marker_for_lead(entity) != MARKER_PLACE || entity->kind == ENTITY_EXIT);
}

static bool may_open_the_way(const Bot *bot, const Entity *entity)
{
    if (entity->kind == ENTITY_KEYCARD) {
        return !(bot->zone->keycards >> entity->variant & 1);
    }
    Goal goal;
    return lead_of(bot->zone, entity) == LEAD_WAY && errand_for(bot, entity, &goal);
}

/* The nearest of those wanted that is further than `beyond`, which it raises; or NULL. */
static const Entity *next_nearest(const Bot *bot, Wanted *wanted, float *beyond)
{
    const Entities *entities = &bot->zone->entities;
    const Entity *nearest = NULL;
    float least = FLT_MAX;
    for (const Entity *entity = entities->slots; entity < entities->slots + entities->count;
         entity++) {
        const float distance = vec2_distance(entity->body.position, bot->self->body.position);
        if (entity_present(entity) && distance > *beyond && distance < least &&
            wanted(bot, entity)) {
            nearest = entity;
            least = distance;
        }
    }
    *beyond = least;
    return nearest;
}

/* Sets the mind's objective and journey to the soonest that can be reached. */
static bool choose_among(const Bot *bot, Planner *planner, Wanted *wanted, Handle before)
{
    const Entities *entities = &bot->zone->entities;
    float best = NO_WAY;
    float beyond = -1;
    const Entity *entity;
    for (int i = 0; i < MOST_TRIED && (entity = next_nearest(bot, wanted, &beyond)); i++) {
        const Journey journey = planner_journey(planner, errand_target(bot, entity), 0);
        const float rating =
            journey.ticks - (entities_find(entities, before) == entity ? LOYALTY_TICKS : 0);
        if (journey.ticks < NO_WAY && rating < best) {
            best = rating;
            bot->mind->objective = entity_handle(entities, entity);
            bot->mind->journey = journey;
        }
    }
    return best < NO_WAY;
}

static void plan_route(const Bot *bot)
{
    Mind *mind = bot->mind;
    const Handle before = mind->objective;
    Planner planner;
    planner_start(&planner, bot);
    mind->route.count = 0;
    mind->objective = (Handle){0};
    if (!choose_among(bot, &planner, is_objective, before) &&
        !choose_among(bot, &planner, may_open_the_way, before)) {
        return;
    }
    if (bot->self->kind == ENTITY_PILOT) {
        walker_route(&planner.walker, bot->foothold, mind->journey.goal, &mind->route);
    } else {
        navmap_air_route(bot->navmap, navmap_cell_at(bot->navmap, bot->self->body.position),
                         mind->journey.goal, DIGGING_COST, &mind->route);
    }
}

static Vec2 node_position(const Bot *bot, int node)
{
    if (bot->self->kind == ENTITY_SHIP) {
        return lattice_centre(&bot->navmap->air.lattice, node);
    }
    const Foothold *foothold = &bot_footholds(bot)->items[node];
    return foothold->fixture == NO_PLACEMENT
               ? foothold->position
               : entities_placed(&bot->zone->entities, foothold->fixture)->body.position;
}

/* The first place on the route that is some way off, or else the goal. `length` is of all of it. */
static Vec2 waypoint_on_route(const Bot *bot, Vec2 goal, float *length)
{
    const Route *route = &bot->mind->route;
    Vec2 last = bot->self->body.position;
    Vec2 waypoint = goal;
    bool found = false;
    *length = 0;
    for (int i = 1; i < route->count; i++) {
        const Vec2 place = node_position(bot, route->nodes[i]);
        *length += vec2_distance(last, place);
        last = place;
        if (!found && vec2_distance(place, bot->self->body.position) > LOOK_AHEAD) {
            found = true;
            waypoint = place;
        }
    }
    *length += vec2_distance(last, goal);
    return waypoint;
}

static Marker marker_of(const Bot *bot, const Entity *goal)
{
    const Journey *journey = &bot->mind->journey;
    const Entity *ship = journey->leg == LEG_TO_SHIP ? bot_find(bot, journey->ship) : NULL;
    if (ship) {
        return (Marker){MARKER_SHIP, EVERY_SEAT, 0, ship->body.position};
    }
    return (Marker){goal->kind == ENTITY_EXIT ? MARKER_EXIT : marker_for_lead(goal), EVERY_SEAT,
                    goal->kind == ENTITY_KEYCARD ? goal->variant : 0, goal->body.position};
}

/* A pilot in the air keeps the route from where it last stood. */
void bearing_update(const Bot *bot, Bearing *bearing)
{
    Mind *mind = bot->mind;
    const Vec2 here = bot->self->body.position;
    const bool flies = bot->self->kind == ENTITY_SHIP;
    if (--mind->task_ticks <= 0 && (flies || bot->foothold != NO_FOOTHOLD)) {
        mind->task_ticks = PLANNING_TICKS;
        plan_route(bot);
    }
    const Entity *goal = bot_find(bot, mind->objective);
    if (!goal || mind->route.count == 0) {
        bearing->known = false;
        return;
    }
    const Marker marker = marker_of(bot, goal);
    float length = 0;
    const float wanted =
        vec2_angle(vec2_sub(waypoint_on_route(bot, marker.position, &length), here));
    const float angle = bearing->known && bearing->goal.kind == marker.kind
                            ? angle_approach(vec2_angle(bearing->heading), wanted, TURNING_RATE)
                            : wanted;
    *bearing = (Bearing){
        .known = true,
        .goal = marker,
        .heading = vec2_from_angle(angle),
        .winding = length > WINDING_RATIO * vec2_distance(here, marker.position) + LOOK_AHEAD,
        .on_foot = flies && mind->journey.leg == LEG_TO_LANDING &&
                   vec2_distance(node_position(bot, mind->journey.goal), here) < LANDING_REACH};
}
