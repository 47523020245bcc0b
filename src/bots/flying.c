#include "bots/flying.h"

#include "base/trig.h"
#include "bots/combat.h"
#include "bots/errands.h"
#include "bots/roaming.h"
#include "game/ship.h"

enum {
    CELLS_AHEAD = 14,
    BREAK_OFF_TICKS = 35,
    CRASH_TICKS = 12
};

static const float LANDING_REACH = 40;
static const float CLOSE_RANGE = 150;
static const float STANDOFF = 330;
static const float SPEED_PER_UNIT = 0.035f; /* of the clear run ahead */
static const float SLOWEST_CRUISE = 3;
static const float THRUST_ARC = 0.6f;

static void plan(const Bot *bot)
{
    Mind *mind = bot->mind;
    const int *regions = bot->atlas->air.regions;
    const int from = atlas_cell_at(bot->atlas, bot->self->body.position);
    if (from != NO_CELL && regions[from] == regions[mind->journey.goal]) {
        atlas_air_route(bot->atlas, from, mind->journey.goal, &mind->route);
    } else {
        errand_reconsider(bot);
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
    const Vec2 destination = rect_centre(mind->destination);
    if (route->count == 0) {
        return destination;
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
    const bool last =
        route->at == route->count - 1 && route->arrives && mind->journey.leg == LEG_DIRECT;
    if (last && (mind->errand == ERRAND_FETCH || !sweep_to(bot, &lasting, destination).blocked)) {
        return destination;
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

static bool is_breakable(const Bot *bot, int placement)
{
    return placement != NO_PLACEMENT &&
           bot->atlas->level->placements[placement].kind == ENTITY_BREAKABLE;
}

/* Points where thrust would turn the present velocity into the wanted one. */
static Input fly_to(const Bot *bot, Vec2 place)
{
    const Body *body = &bot->self->body;
    const Vec2 way = vec2_sub(place, body->position);
    const Vec2 heading = vec2_unit(way);
    const int obstacle = sweep_to(bot, &bot->solids, place).placement;
    if (is_breakable(bot, obstacle)) {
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
    if (mind->route.count == 0 && mind->journey.goal != NO_CELL) {
        plan(bot);
    }
    const Vec2 place = waypoint(bot);
    const Vec2 here = bot->self->body.position;
    const bool arrived =
        mind->route.at == mind->route.count - 1 && vec2_distance(place, here) < LANDING_REACH;
    const bool wedged = errand_is_desperate(bot) && bot->atlas->level->kind == LEVEL_MIXED;
    if ((arrived && mind->journey.leg == LEG_TO_LANDING) || bot->player->eject_ticks > 0 ||
        wedged) {
        /* The hold has to start with a fresh press. */
        const bool stale =
            bot->player->eject_ticks == 0 && bot->player->input.buttons & BUTTON_JUMP;
        mind->errand_ticks = maxi(mind->errand_ticks, 2);
        return (Input){.buttons = BUTTON_DOWN | (stale ? 0 : BUTTON_JUMP)};
    }
    const Vec2 way = vec2_sub(rect_centre(mind->destination), here);
    if (arrived && is_breakable(bot, solids_ray(&bot->solids, here, way).placement)) {
        return point(way, BUTTON_FIRE | BUTTON_DOWN);
    }
    return fly_to(bot, place);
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
        roam(bot, BREAK_OFF_TICKS);
    }
    const bool closes =
        distance > STANDOFF || vec2_length(bot->self->body.velocity) < SLOWEST_CRUISE;
    bot->mind->route.count = 0;
    if (is_about_to_crash(bot)) {
        return point(aim, BUTTON_DOWN);
    }
    return point(aim, closes && turn_needed(bot, aim) < THRUST_ARC ? BUTTON_THRUST : 0);
}

Input flying_input(const Bot *bot, const Entity *foe)
{
    const bool attacks = foe && combat_is_keen(bot, foe) && bot->player->eject_ticks == 0;
    Input input = attacks ? attack(bot, foe) : travel(bot);
    if (foe) {
        const Vec2 aim = aim_at(bot, foe);
        const float slack = 0.06f + foe->body.size.y / maxf(vec2_length(aim), 1);
        input.buttons |= (uint16_t)(turn_needed(bot, aim) < slack ? combat_trigger(bot, foe) : 0);
    }
    if (combat_should_parry(bot)) {
        input.buttons |= BUTTON_DASH;
    }
    return input;
}
