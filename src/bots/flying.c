#include "bots/flying.h"

#include "base/trig.h"
#include "bots/combat.h"
#include "bots/errands.h"
#include "game/ship.h"

enum {
    REPLAN_TICKS = 24,
    CELLS_AHEAD = 14,
    BREAK_OFF_TICKS = 35,
    CRASH_TICKS = 12
};

static const float FIRING_POSITION_REACH = 260;
static const float PICKUP_REACH = 52;
static const float LANDING_REACH = 40;
static const float CLOSE_RANGE = 150;
static const float STANDOFF = 330;
static const float SPEED_PER_UNIT = 0.035f; /* of the clear run ahead */
static const float SLOWEST_CRUISE = 3;
static const float THRUST_ARC = 0.6f;

/* The cell to fly to: by the destination or, when a ship cannot get near a rival, where to land. */
static int goal_cell(const Bot *bot, int region)
{
    Mind *mind = bot->mind;
    Atlas *atlas = bot->atlas;
    const float reach = mind->errand == ERRAND_HEAL ? PICKUP_REACH : FIRING_POSITION_REACH;
    const int near =
        clearance_cell_near(&atlas->air, atlas->level, mind->destination, reach, region);
    mind->lands =
        near == NO_CELL && mind->errand == ERRAND_HUNT && atlas->level->kind == LEVEL_MIXED;
    const int foothold =
        mind->lands ? foothold_below(&atlas->foot.footholds, mind->destination) : NO_FOOTHOLD;
    return foothold != NO_FOOTHOLD ? atlas_landing_for(atlas, foothold, region) : near;
}

static void plan(const Bot *bot)
{
    Mind *mind = bot->mind;
    const int from = atlas_cell_at(bot->atlas, bot->self->body.position);
    const int to = from == NO_CELL ? NO_CELL : goal_cell(bot, bot->atlas->air.regions[from]);
    mind->route.count = 0;
    mind->route_ticks = REPLAN_TICKS;
    if (to != NO_CELL) {
        atlas_air_route(bot->atlas, from, to, &mind->route);
        return;
    }
    mind->lands = false;
    if (mind->errand != ERRAND_ROAM) {
        errand_give_up(bot);
    }
}

static Hit sweep_to(const Bot *bot, const Solids *solids, Vec2 place)
{
    const Body *body = &bot->self->body;
    return solids_sweep_circle(solids, body_circle(body), vec2_sub(place, body->position));
}

/* The furthest of the next few cells that can be flown to in a straight line. */
static Vec2 waypoint(const Bot *bot)
{
    Mind *mind = bot->mind;
    Route *route = &mind->route;
    if (route->count == 0) {
        return mind->destination;
    }
    const Lattice *lattice = &bot->atlas->air.lattice;
    Solids lasting = bot->solids;
    lasting.ignored_kinds = KIND_BIT(ENTITY_BREAKABLE) | KIND_BIT(ENTITY_PLATFORM);
    for (int stride = 4; stride >= 1; stride /= 2) {
        const int next = mini(route->at + stride, route->count - 1);
        const Vec2 place = lattice_centre(lattice, route->nodes[next]);
        if (next > route->at &&
            vec2_distance(place, bot->self->body.position) < CELLS_AHEAD * lattice->cell_size &&
            !sweep_to(bot, &lasting, place).blocked) {
            route->at = next;
            break;
        }
    }
    const bool last = route->at == route->count - 1 && route->arrives && !mind->lands;
    if (last && !sweep_to(bot, &lasting, mind->destination).blocked) {
        return mind->destination;
    }
    return lattice_centre(lattice, route->nodes[route->at]);
}

static float turn_needed(const Bot *bot, Vec2 direction)
{
    return absf(angle_wrap(vec2_angle(direction) - bot->self->angle));
}

static Input point(Vec2 direction, unsigned buttons)
{
    return (Input){(uint16_t)(buttons | BUTTON_STICK), heading_from_angle(vec2_angle(direction))};
}

static bool is_about_to_crash(const Bot *bot)
{
    const Body *body = &bot->self->body;
    return vec2_length(body->velocity) > 2 * SLOWEST_CRUISE &&
           sweep_to(bot, &bot->solids, vec2_along(body->position, body->velocity, CRASH_TICKS))
               .blocked;
}

/* Points where thrust would turn the present velocity into the wanted one. */
static Input fly_to(const Bot *bot, Vec2 place)
{
    const Body *body = &bot->self->body;
    const Vec2 way = vec2_sub(place, body->position);
    const Vec2 heading = vec2_unit(way);
    const int obstacle = sweep_to(bot, &bot->solids, place).placement;
    if (obstacle != NO_PLACEMENT &&
        bot->atlas->level->placements[obstacle].kind == ENTITY_BREAKABLE) {
        const Vec2 target = entities_placed(&bot->zone->entities, obstacle)->body.position;
        return point(vec2_sub(target, body->position), BUTTON_FIRE | BUTTON_DOWN);
    }
    const float speed = minf(SLOWEST_CRUISE + vec2_length(way) * SPEED_PER_UNIT, SHIP_TOP_SPEED);
    const float forward = vec2_dot(body->velocity, heading);
    const Vec2 sideways = vec2_along(body->velocity, heading, -forward);
    const Vec2 push = vec2_sub(vec2_scale(heading, speed), sideways);
    const bool brakes = forward < -1 || forward > speed + 2 || is_about_to_crash(bot);
    const bool thrusts = turn_needed(bot, push) < THRUST_ARC && forward < speed;
    return point(push, (brakes ? BUTTON_DOWN : 0u) | (thrusts ? BUTTON_THRUST : 0u));
}

static Input travel(const Bot *bot)
{
    Mind *mind = bot->mind;
    if (--mind->route_ticks <= 0) {
        plan(bot);
    }
    const Vec2 place = waypoint(bot);
    const bool landed = mind->lands && mind->route.at == mind->route.count - 1 &&
                        vec2_distance(place, bot->self->body.position) < LANDING_REACH;
    return landed ? (Input){.buttons = BUTTON_DOWN | BUTTON_JUMP} : fly_to(bot, place);
}

static Vec2 aim_at(const Bot *bot, const Entity *foe)
{
    return vec2_rotate(combat_lead(bot, bot->self->body.position, foe),
                       vec2_from_angle(bot->mind->aim_wobble));
}

/* Closes in with the nose on the foe, and breaks away rather than sit beside it. */
static Input attack(const Bot *bot, const Entity *foe)
{
    const Vec2 aim = aim_at(bot, foe);
    const float distance = vec2_distance(bot->self->body.position, foe->body.position);
    if (distance < CLOSE_RANGE && bot_every(bot, BREAK_OFF_TICKS)) {
        errand_roam(bot, BREAK_OFF_TICKS);
    }
    const bool closes =
        distance > STANDOFF || vec2_length(bot->self->body.velocity) < SLOWEST_CRUISE;
    bot->mind->route_ticks = 0;
    if (is_about_to_crash(bot)) {
        return point(aim, BUTTON_DOWN);
    }
    return point(aim, closes && turn_needed(bot, aim) < THRUST_ARC ? BUTTON_THRUST : 0);
}

Input flying_input(const Bot *bot, const Entity *foe)
{
    const bool attacks = foe && bot->mind->errand == ERRAND_HUNT;
    Input input = attacks ? attack(bot, foe) : travel(bot);
    if (foe) {
        const Vec2 aim = aim_at(bot, foe);
        const float slack = 0.06f + foe->body.size.y / maxf(vec2_length(aim), 1);
        input.buttons |= (uint16_t)(turn_needed(bot, aim) < slack ? combat_trigger(bot) : 0);
    }
    if (combat_should_parry(bot)) {
        input.buttons |= BUTTON_DASH;
    }
    return input;
}
