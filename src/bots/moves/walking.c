#include "bots/moves/moves.h"

#include "base/trig.h"
#include "bots/arms.h"
#include "bots/combat.h"
#include "bots/moves/dodging.h"
#include "bots/moves/footwork.h"
#include "bots/moves/hooking.h"
#include "bots/tasks.h"
#include "bots/threats.h"
#include "game/boarding.h"
#include "game/entities/pilot.h"

enum {
    HOP_TICKS = 20,
    DIGGING_TICKS = 40, /* in each of some ways, from one side over to the other */
    DIGGING_WAYS = 5,
    AIMING = SIDEWAYS | BUTTON_UP | BUTTON_DOWN,
    NO_AIM = BUTTON_ALL
};

static const float BOSS_STANDOFF_SHARE = 0.6f; /* any nearer, and it backs off */
static const float HOP_CHANCE = 0.35f;
static const float DIGGING_RANGE = 5 * TILE_SIZE;
static const float DASH_LENGTH = 170;

/* Whether a shot fired while holding these buttons would come near the mark, or at least meet a
 * breakable on the way to it. */
static bool lines_up(const Bot *bot, const Entity *mark, unsigned held)
{
    Gait gait = bot->player->gait;
    gait.faces_left = held & SIDEWAYS ? held & BUTTON_LEFT : gait.faces_left;
    const Vec2 gun = gun_position(&bot->self->body);
    const Vec2 wanted = arms_aim(bot, gun, mark);
    const Vec2 barrel =
        bot->aptitude->aims_freely ? vec2_unit(wanted) : gait_aim(&gait, &bot->self->body, held);
    const float range = vec2_dot(barrel, wanted);
    if (range <= -mark->body.size.x / 2 ||
        absf(vec2_cross(barrel, wanted)) >= arms_tolerance(bot, mark, range)) {
        return false;
    }
    const Hit hit =
        solids_ray(&bot->solids, gun, vec2_scale(barrel, maxf(range - mark->body.size.x / 2, 1)));
    return !hit.blocked || arms_pass_walls(bot, range) ||
           (hit.placement != NO_PLACEMENT &&
            entities_placed(&bot->zone->entities, hit.placement)->health > 0);
}

/* The direction buttons that bring the gun to bear, or NO_AIM. `sideways` is what to hold as well.
 */
static unsigned find_tilt(const Bot *bot, const Entity *mark, unsigned sideways)
{
    const unsigned tilts[] = {0, BUTTON_UP, BUTTON_DOWN};
    for (int i = 0; i < COUNT_OF(tilts); i++) {
        const bool would_duck = tilts[i] == BUTTON_DOWN && bot->self->body.grounded;
        if (!would_duck && lines_up(bot, mark, sideways | tilts[i])) {
            return sideways | tilts[i];
        }
    }
    return NO_AIM;
}

static unsigned find_aim(const Bot *bot, const Entity *mark)
{
    const unsigned still = find_tilt(bot, mark, 0);
    return still != NO_AIM
               ? still
               : find_tilt(bot, mark,
                           run_toward(mark->body.position.x - bot->self->body.position.x));
}

/* Whether it would stop to fight, rather than shoot as it goes by. */
static bool is_keen(const Bot *bot, const Entity *mark)
{
    const Mind *mind = bot->mind;
    return mark->kind == ENTITY_BREAKABLE || (!mind->holds_fire && combat_is_keen(bot, mark));
}

/* Holds its ground or closes in, hopping now and then to be a harder mark. */
static unsigned stand_and_fight(const Bot *bot, const Entity *mark)
{
    Mind *mind = bot->mind;
    const float offset = mark->body.position.x - bot->self->body.position.x;
    if (mark->kind == ENTITY_BREAKABLE) {
        return 0;
    }
    mind->waiting_ticks = 0;
    if (kind_is(mark->kind, KIND_MOBILE) && mind->task != TASK_REVIVE &&
        bot_every(bot, HOP_TICKS) && rng_chance(&mind->rng, HOP_CHANCE)) {
        footwork_try_hop(bot, rng_below(&mind->rng, MANOEUVRE_COUNT));
    }
    const bool stoops = mark->kind == ENTITY_PILOT && bot->zone->players[mark->seat].gait.ducking;
    const float spare =
        vec2_distance(mark->body.position, bot->self->body.position) / arms_standoff(bot, mark);
    const bool backs_off = kind_is(mark->kind, KIND_BOSS) && spare < BOSS_STANDOFF_SHARE;
    const float way = backs_off ? -offset : offset;
    const bool moves = (backs_off || (spare > 1 && kind_is(mark->kind, KIND_MOBILE))) &&
                       footwork_can_run(bot, way < 0, FOOTHOLD_SPACING);
    return (moves ? run_toward(way) : 0) | (stoops ? BUTTON_DOWN : 0);
}

/* The buttons to move by, given those that would take it along its route. */
static unsigned jockey(const Bot *bot, const Entity *mark, unsigned travel)
{
    const Mind *mind = bot->mind;
    if (mind->attempting || !bot->self->body.grounded || !is_keen(bot, mark)) {
        return travel;
    }
    if (find_aim(bot, mark) != NO_AIM) {
        return stand_and_fight(bot, mark);
    }
    const bool in_position =
        mark->kind == ENTITY_BREAKABLE || mind->route.at + 1 >= mind->route.count;
    if (in_position && travel == 0) {
        footwork_try_hop(bot, UPWARD_JUMP);
    }
    return travel;
}

/* Turning to shoot takes one tick, which barely shows in a run but can spoil an exact jump. */
static unsigned shoot(const Bot *bot, const Entity *mark, unsigned moving)
{
    const Mind *mind = bot->mind;
    const bool may_turn = (!mind->attempting || mind->attempt_is_casual) &&
                          (bot->aptitude->cunning || is_keen(bot, mark) || bot_has_core(bot));
    unsigned aim = find_tilt(bot, mark, moving & SIDEWAYS);
    if (aim == NO_AIM && may_turn && arms_ready(bot)) {
        aim = find_aim(bot, mark);
    }
    if (aim == NO_AIM) {
        return moving | arms_trigger(bot, mark, false);
    }
    const unsigned ducking = bot->self->body.grounded ? moving & BUTTON_DOWN : 0;
    return (moving & ~(unsigned)AIMING) | aim | ducking | arms_trigger(bot, mark, true);
}

static bool should_board(const Bot *bot)
{
    if (bot->mind->journey.leg != LEG_TO_SHIP || bot->player->input.buttons & BUTTON_DOWN) {
        return false;
    }
    const Entity *ship = ship_within_reach(bot->zone, &bot->solids, bot->self);
    return ship && !bot_shuns(bot, ship);
}

/* Of the things to shoot, the most urgent that the gun can be brought to bear on. */
static const Entity *choose_mark(const Bot *bot, const Entity *foe, Entity *ordnance)
{
    const Entity *obstacle = bot_find(bot, bot->mind->obstacle);
    if (combat_find_ordnance(bot, ordnance) && find_aim(bot, ordnance) != NO_AIM) {
        return ordnance;
    }
    return obstacle && !(foe && find_aim(bot, foe) != NO_AIM) ? obstacle : foe;
}

static bool should_dash(const Bot *bot, unsigned buttons)
{
    const bool leftward = buttons & SIDEWAYS ? buttons & BUTTON_LEFT : bot->player->gait.faces_left;
    return !bot->mind->attempting && bot->self->body.grounded &&
           threats_call_for_dash(bot, vec2(leftward ? -1 : 1, 0)) &&
           footwork_can_run(bot, leftward, DASH_LENGTH);
}

static Input free_aim(const Bot *bot, const Entity *mark, unsigned buttons)
{
    if (!mark || !bot->aptitude->aims_freely) {
        return (Input){.buttons = (uint16_t)buttons};
    }
    const float angle =
        vec2_angle(arms_aim(bot, gun_position(&bot->self->body), mark)) + bot->mind->aim_wobble;
    return (Input){(uint16_t)(buttons | BUTTON_AIM), .aim = heading_from_angle(angle)};
}

static Input swing_and_shoot(const Bot *bot, const Entity *foe)
{
    const Input input = swing_input(&bot->mind->swing);
    if (input.buttons & BUTTON_AIM || !foe || !bot->aptitude->aims_freely) {
        return input;
    }
    return free_aim(bot, foe, shoot(bot, foe, input.buttons));
}

static Input walk_and_fight(const Bot *bot, const Entity *foe)
{
    Mind *mind = bot->mind;
    const Body *body = &bot->self->body;
    unsigned buttons = path_follow_buttons(bot);
    if (mind->unstick.ticks_left > 0) {
        return (Input){.buttons = (uint16_t)buttons};
    }
    Entity ordnance;
    const Entity *mark = choose_mark(bot, foe, &ordnance);
    buttons = mark ? jockey(bot, mark, buttons) : buttons;
    buttons = mind->attempting ? buttons : dodge_on_foot(bot, buttons);
    buttons = mind->attempting ? attempt_buttons(&mind->attempt, body) : buttons;
    if (mark) {
        buttons = shoot(bot, mark, buttons);
    } else {
        buttons |= arms_blind_trigger(bot, gun_position(body), vec2_from_angle(bot->self->angle));
    }
    /* Ducking beside an empty ship would board it. */
    if (buttons & BUTTON_DOWN && ship_within_reach(bot->zone, &bot->solids, bot->self)) {
        buttons &= ~(unsigned)BUTTON_DOWN;
    }
    return free_aim(bot, mark, buttons | (should_dash(bot, buttons) ? BUTTON_DASH : 0));
}

/* Shoots at soft rock that stands between it and somewhere near, or that has shut it in. */
static Input dig(const Bot *bot, Input input)
{
    const Vec2 gun = gun_position(&bot->self->body);
    const bool shut_in = task_is_desperate(bot);
    Vec2 way = vec2_sub(rect_centre(bot->mind->destination), gun);
    if (shut_in) {
        way = vec2_scale(vec2_from_angle((float)(bot->zone->tick / DIGGING_TICKS % DIGGING_WAYS) *
                                         -PI / (DIGGING_WAYS - 1)),
                         DIGGING_RANGE);
    }
    const bool wants_through = shut_in || (bot->mind->task >= TASK_ATTACK && bot->mind->bold &&
                                           vec2_length(way) < DIGGING_RANGE);
    if (input.buttons & BUTTON_AIM || !wants_through || !bot->navmap->stale_columns ||
        !solids_ray(&bot->solids, gun, way).breaks) {
        return input;
    }
    return (Input){input.buttons | BUTTON_AIM | BUTTON_FIRE,
                   .aim = heading_from_angle(vec2_angle(way))};
}

Input walking_input(const Bot *bot, const Entity *foe)
{
    if (hook_is_in_ship(&bot->player->hook)) {
        bot->mind->attempting = false;
        return (Input){0};
    }
    if (should_board(bot)) {
        return (Input){.buttons = BUTTON_DOWN};
    }
    if (swing_update(bot)) {
        return swing_and_shoot(bot, foe);
    }
    Input input = dig(bot, walk_and_fight(bot, foe));
    const Input throw = hooking_input(bot, foe);
    if (throw.buttons) {
        input.buttons = (input.buttons & (uint16_t)~BUTTON_FIRE) | throw.buttons;
        input.aim = throw.aim;
    }
    return input;
}
