#include "bots/moves/moves.h"

#include "base/trig.h"
#include "bots/arms.h"
#include "bots/combat.h"
#include "bots/mission/errands.h"
#include "bots/moves/dodging.h"
#include "bots/moves/hooking.h"
#include "bots/moves/roaming.h"
#include "bots/tasks.h"
#include "bots/threats.h"
#include "game/entities/bosses/boss.h"
#include "game/entities/ditch.h"
#include "game/physics/forces.h"
#include "game/physics/sight.h"

enum {
    CELLS_AHEAD = 14,
    BREAK_OFF_TICKS = 35,
    CRASH_TICKS = 12,
    DIGGING_PATIENCE_TICKS = 30,
    LAVA_LOOK_TICKS = 22,
    DITCH_LOOK_TICKS = 20,
    DASHING_LEAD_TICKS = 3,
    SHORTEST_FLIGHT_TICKS = SECONDS(1)
};

static const float LANDING_REACH = 40;
static const float CLOSE_RANGE = 150;
static const float DASH_ROOM = 260;
static const float SPEED_PER_UNIT = 0.035f; /* of the clear run ahead */
static const float SLOWEST_CRUISE = 3;
static const float TOWING_SPEED = 7; /* any faster, and the line snags on corners */
static const float THRUST_ARC = 0.6f;
/* What a cell of soft rock costs, in open ones. */
static const float DRILLING_COST = 4;
static const float SHOOTING_COST = 14;
static const float DIGGING_REACH = 90;
static const float RAMMING_ARC = 0.2f;
static const float DITCHING_ARC = 0.3f;
static const float DITCH_CHANCE_WHOLE = 0.6f; /* rising to 1 as its health goes */
static const float NEAREST_DITCH = 260;
static const float FURTHEST_DITCH = 650;

static void plan(const Bot *bot)
{
    Mind *mind = bot->mind;
    const int *regions = bot->navmap->air.regions;
    const int from = navmap_cell_at(bot->navmap, bot->self->body.position);
    if (from != NO_CELL && regions[from] == regions[mind->journey.goal]) {
        navmap_air_route(bot->navmap, from, mind->journey.goal,
                         bot->ship->drills ? DRILLING_COST : SHOOTING_COST, &mind->route);
    } else {
        task_reconsider(bot);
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
    const Lattice *lattice = &bot->navmap->air.lattice;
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
    /* At a face of soft rock, the way on is through it. */
    if (bot->navmap->air.rock && route->at + 1 < route->count &&
        vec2_distance(lattice_centre(lattice, route->nodes[route->at]), bot->self->body.position) <
            LANDING_REACH) {
        route->at++;
    }
    const bool last =
        route->at == route->count - 1 && route->arrives && mind->journey.leg == LEG_DIRECT;
    if (last && (mind->task >= TASK_FETCH || !sweep_to(bot, &lasting, destination).blocked)) {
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
    return (Input){(uint16_t)(buttons | BUTTON_STICK),
                   .heading = heading_from_angle(vec2_angle(direction))};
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
           bot->navmap->level->placements[placement].kind == ENTITY_BREAKABLE;
}

/* Shoots at the face, or drills straight along the way. */
static Input dig(const Bot *bot, Vec2 face, Vec2 way)
{
    bot->mind->digging_ticks = DIGGING_PATIENCE_TICKS;
    if (bot->ship->drills && bot->player->dash_wait_ticks == 0) {
        const bool ready =
            turn_needed(bot, way) < RAMMING_ARC && !(bot->player->input.buttons & BUTTON_DASH);
        return point(way, ready ? BUTTON_DASH : BUTTON_DOWN);
    }
    const Vec2 aim = vec2_sub(face, bot->self->body.position);
    return point(aim, BUTTON_DOWN | (turn_needed(bot, aim) < RAMMING_ARC ? BUTTON_FIRE : 0u));
}

/* The middle of the piece of rock that stops a ship there: a shot at its very edge could miss. */
static Vec2 face_met(const Bot *bot, Vec2 stopped, Vec2 normal)
{
    const Vec2 contact = vec2_along(stopped, normal, -bot->self->body.size.x / 2);
    return shard_piece_near(&bot->navmap->level->shards, &bot->zone->broken, contact);
}

/* Rock that the ship would only graze is not worth stopping for. */
static bool is_buried(const Bot *bot, Vec2 place, Hit obstacle)
{
    const Body *body = &bot->self->body;
    return vec2_dot(obstacle.normal, vec2_toward(body->position, place)) < -0.6f ||
           solids_overlap_circle(&bot->solids, (Circle){place, body->size.x / 2});
}

/* Points where thrust would turn the present velocity into the wanted one. */
static Input fly_to(const Bot *bot, Vec2 place)
{
    const Body *body = &bot->self->body;
    const Vec2 way = vec2_sub(place, body->position);
    const Vec2 heading = vec2_unit(way);
    const Hit obstacle = sweep_to(bot, &bot->solids, place);
    if (is_breakable(bot, obstacle.placement)) {
        return dig(bot, entities_placed(&bot->zone->entities, obstacle.placement)->body.position,
                   way);
    }
    if (obstacle.breaks && obstacle.t * vec2_length(way) < DIGGING_REACH &&
        is_buried(bot, place, obstacle)) {
        return dig(bot, face_met(bot, vec2_along(body->position, way, obstacle.t), obstacle.normal),
                   way);
    }
    const float speed = minf(SLOWEST_CRUISE + vec2_length(way) * SPEED_PER_UNIT,
                             bot_tows_reactor(bot) ? TOWING_SPEED : bot->ship->top_speed);
    const float forward = vec2_dot(body->velocity, heading);
    const Vec2 sideways = vec2_along(body->velocity, heading, -forward);
    const Vec2 push = vec2_sub(vec2_scale(heading, speed), sideways);
    const bool brakes = forward < -1 || forward > speed + 2 || is_about_to_crash(bot);
    const bool thrusts = turn_needed(bot, push) < THRUST_ARC && forward < speed;
    return point(push, (brakes ? BUTTON_DOWN : 0u) | (thrusts ? BUTTON_THRUST : 0u));
}

/* A ship that is wedged, or that has taken it nowhere, is not worth getting straight back into. */
static Input eject(const Bot *bot, bool wedged)
{
    Mind *mind = bot->mind;
    const bool useless = wedged || bot->zone->tick - mind->body_tick < SHORTEST_FLIGHT_TICKS;
    if (useless && bot->player->eject_ticks == 1) {
        bot_shun(bot, mind->body);
    }
    mind->leaving = true;
    /* The hold has to start with a fresh press. */
    const bool stale = bot->player->eject_ticks == 0 && bot->player->input.buttons & BUTTON_JUMP;
    mind->task_ticks = maxi(mind->task_ticks, 2);
    return (Input){.buttons = BUTTON_DOWN | (stale ? 0 : BUTTON_JUMP)};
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
    const bool wedged = task_is_desperate(bot) && bot_may_eject(bot);
    if ((arrived && mind->journey.leg == LEG_TO_LANDING) || mind->leaving || wedged) {
        return eject(bot, wedged);
    }
    if (mind->task < TASK_ATTACK && vec2_distance(place, here) < LANDING_REACH) {
        task_reconsider(bot);
    }
    const Vec2 way = vec2_sub(rect_centre(mind->destination), here);
    const Hit between =
        arrived ? solids_ray(&bot->solids, here, way) : (Hit){.placement = NO_PLACEMENT};
    if (is_breakable(bot, between.placement) || (between.breaks && mind->task == TASK_ATTACK)) {
        return point(way, BUTTON_FIRE | BUTTON_DOWN);
    }
    mind->is_patient =
        (mind->task >= TASK_REVIVE ||
         (mind->task == TASK_FETCH && (bot_has_core(bot) || errand_keeps_it_here(bot)))) &&
        rect_contains(mind->destination, here);
    return mind->is_patient ? (Input){.buttons = BUTTON_DOWN} : fly_to(bot, place);
}

static Vec2 aim_at(const Bot *bot, const Entity *foe)
{
    return vec2_rotate(arms_aim(bot, bot->self->body.position, foe),
                       vec2_from_angle(bot->mind->aim_wobble));
}

static bool can_ram(const Bot *bot)
{
    return bot->ship->ram_damage > 0 && bot->player->dash_wait_ticks == 0 && bot->mind->bold;
}

/* Closes in with the nose on the foe, and breaks away rather than sit beside it. */
static Input attack(const Bot *bot, const Entity *foe)
{
    const Body *body = &bot->self->body;
    const Vec2 aim = aim_at(bot, foe);
    const float distance = vec2_distance(body->position, foe->body.position);
    const bool lively = kind_is(foe->kind, KIND_MOBILE) && !kind_is(foe->kind, KIND_BOSS);
    const bool charges =
        bot->mind->ditching || ((can_ram(bot) || arms_need_contact(bot)) && lively);
    if (!charges && distance < CLOSE_RANGE + foe->body.size.x / 2 &&
        bot_every(bot, BREAK_OFF_TICKS)) {
        retreat_from(bot, foe->body.position, BREAK_OFF_TICKS);
    }
    bot->mind->route.count = 0;
    const bool in_range = distance < arms_standoff(bot, foe);
    const bool nearing = vec2_dot(body->velocity, aim) > 0;
    if (is_about_to_crash(bot) || (in_range && nearing && !lively)) {
        return point(aim, BUTTON_DOWN);
    }
    const bool closes =
        charges || !in_range || (lively && vec2_length(body->velocity) < SLOWEST_CRUISE);
    return point(aim, closes && turn_needed(bot, aim) < THRUST_ARC ? BUTTON_THRUST : 0);
}

static unsigned trigger(const Bot *bot, const Entity *mark)
{
    if (!mark) {
        return arms_blind_trigger(bot, bot->self->body.position, vec2_from_angle(bot->self->angle));
    }
    const Vec2 aim = aim_at(bot, mark);
    const float range = vec2_length(aim);
    return arms_trigger(bot, mark,
                        turn_needed(bot, aim) * range < arms_tolerance(bot, mark, range));
}

/* A carrier or a chaser dashes for the speed, where the way is clear. */
static bool should_dash(const Bot *bot, const Entity *foe, Input input)
{
    const Vec2 nose = vec2_from_angle(bot->self->angle);
    const Vec2 here = bot->self->body.position;
    if (foe && kind_is(foe->kind, KIND_BOSS) &&
        vec2_distance(here, foe->body.position) < DASH_ROOM + foe->body.size.x) {
        return false;
    }
    const bool hurries =
        bot->aptitude->cunning && !foe && !bot_tows_reactor(bot) && input.buttons & BUTTON_THRUST &&
        bot->player->dash_wait_ticks == 0 &&
        bot->mind->route.count - bot->mind->route.at > CELLS_AHEAD &&
        turn_needed(bot, vec2_from_angle(heading_to_angle(input.heading))) < bot->ship->turn_rate &&
        !sweep_to(bot, &bot->solids, vec2_along(here, nose, 2 * DASH_ROOM)).blocked;
    const float lunge = bot->ship->dash_speed * (float)bot->ship->dash_ticks;
    const bool rams = foe && can_ram(bot) && kind_is(foe->kind, KIND_MOBILE) &&
                      vec2_distance(here, foe->body.position) < lunge + foe->body.size.x / 2 &&
                      turn_needed(bot, vec2_sub(foe->body.position, here)) < RAMMING_ARC;
    return hurries || rams || threats_call_for_dash(bot, nose);
}

/* Whether the ship, left now, would have a fair chance of hitting the foe. */
static bool is_lined_up_to_ditch(const Bot *bot, const Entity *foe)
{
    const Player *rival = foe ? player_of(bot->zone, foe) : NULL;
    const bool opens_boss = foe && kind_is(foe->kind, KIND_BOSS) && boss_can_be_opened(foe);
    if (!opens_boss && (!rival || rival->protected_ticks > bot->tuning->eject_ticks)) {
        return false;
    }
    const Vec2 way = vec2_sub(foe->body.position, bot->self->body.position);
    return vec2_length(way) < FURTHEST_DITCH && turn_needed(bot, way) < DITCHING_ARC &&
           !sweep_to(bot, &bot->solids, vec2_along(bot->self->body.position, way, 0.8f)).blocked;
}

/* A ship that is nearly lost is worth more as a missile. The hold is given up if the aim is. */
static bool keep_ditching(const Bot *bot, const Entity *foe)
{
    Mind *mind = bot->mind;
    if (mind->ditching) {
        const bool last = bot->player->eject_ticks == bot->tuning->eject_ticks - 1;
        return is_lined_up_to_ditch(bot, foe) &&
               (!last || ditch_is_possible(bot->tuning, bot->self));
    }
    const float hurt = 1 - share(bot->self->health, entity_full_health(bot->tuning, bot->self));
    return mind->bold && bot_every(bot, DITCH_LOOK_TICKS) && bot_may_eject(bot) &&
           !bot_has_core(bot) && !mind->leaving && is_lined_up_to_ditch(bot, foe) &&
           vec2_distance(foe->body.position, bot->self->body.position) > NEAREST_DITCH &&
           rng_chance(&mind->rng, lerpf(DITCH_CHANCE_WHOLE, 1, hurt));
}

static Input shake_off_hijacker(const Bot *bot)
{
    if (bot->player->dash_wait_ticks == 0) {
        return (Input){.buttons = bot->player->input.buttons & BUTTON_DASH ? 0 : BUTTON_DASH};
    }
    const Vec2 way = hooking_way_to_scrape(bot);
    return point(way, turn_needed(bot, way) < 2 * THRUST_ARC ? BUTTON_THRUST : 0);
}

static bool is_heading_for_lava(const Bot *bot)
{
    const Body *body = &bot->self->body;
    const Vec2 ahead = vec2_along(body->position, body->velocity, LAVA_LOOK_TICKS);
    return !bot->mind->leaving &&
           forces_at(&bot->solids, vec2(ahead.x, ahead.y + body->size.y / 4)).in_lava &&
           sight_is_clear(&bot->solids, body->position, vec2_lerp(body->position, ahead, 0.5f));
}

Input flying_input(const Bot *bot, const Entity *foe)
{
    Mind *mind = bot->mind;
    const Body *body = &bot->self->body;
    if (is_heading_for_lava(bot)) {
        const Vec2 up = {0, -1};
        mind->ditching = false;
        return point(up, (turn_needed(bot, up) < 2 * THRUST_ARC ? BUTTON_THRUST : 0u) |
                             (body->velocity.y > 0 ? BUTTON_DOWN : 0u));
    }
    if (hooking_notice_hijacker(bot)) {
        mind->ditching = false;
        return shake_off_hijacker(bot);
    }
    mind->ditching = keep_ditching(bot, foe);
    if (mind->ditching) {
        Input input = attack(bot, foe);
        input.buttons |= (uint16_t)(BUTTON_JUMP | trigger(bot, foe));
        /* A boss is faced from a standstill, so the speed has to come from a dash. */
        const bool last = bot->player->eject_ticks == bot->tuning->eject_ticks - DASHING_LEAD_TICKS;
        input.buttons |= last && kind_is(foe->kind, KIND_BOSS) ? BUTTON_DASH : 0;
        return input;
    }
    Entity ordnance;
    const bool defends =
        combat_find_ordnance(bot, &ordnance) &&
        turn_needed(bot, vec2_sub(ordnance.body.position, bot->self->body.position)) < THRUST_ARC;
    const Entity *mark = defends ? &ordnance : foe;
    const bool attacks = mark && combat_is_keen(bot, mark) && !mind->leaving;
    Input input = attacks ? attack(bot, mark) : travel(bot);
    if (!mind->leaving) {
        input = dodge_in_air(bot, input);
        input.buttons |= should_dash(bot, foe, input) ? BUTTON_DASH : 0;
        input.buttons |= hooking_input(bot, foe).buttons & BUTTON_HOOK;
    }
    input.buttons |= (uint16_t)trigger(bot, mark);
    return input;
}
