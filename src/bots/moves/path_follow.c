#include "bots/moves/moves.h"

#include "bots/moves/footwork.h"
#include "bots/moves/unstick.h"
#include "bots/tasks.h"

enum {
    PATIENCE_TICKS = 40,
    BREAKING_TICKS = 240,
    FIRST_CHOICE_TICKS = 8, /* of waiting, before other manoeuvres than the link's are tried */
    SECOND_GUESSES = 3,     /* on each tick */
    PLATFORM_NOTICE_TICKS = 90,
};

static const float TAKE_OFF_ZONE = 44;
static const float PLATFORM_REACH = 260;
static const Vec2 LANDING_SLACK = {48, 24};

static Vec2 position_of(const Bot *bot, int foothold)
{
    const Foothold *item = &bot_footholds(bot)->items[foothold];
    return item->fixture == NO_PLACEMENT
               ? item->position
               : entities_placed(&bot->zone->entities, item->fixture)->body.position;
}

static bool is_platform(const Bot *bot, int foothold)
{
    return foothold_kind(bot_footholds(bot), foothold) == ENTITY_PLATFORM;
}

/* Whether landing there is as good as reaching the route's next foothold. */
static bool is_progress(const Bot *bot, const Outcome *outcome)
{
    const Route *route = &bot->mind->route;
    const int landing = foothold_reached(bot_footholds(bot), outcome);
    if (landing == NO_FOOTHOLD || landing == bot->foothold) {
        return false;
    }
    for (int i = route->at + 1; i < route->count; i++) {
        if (route->nodes[i] == landing) {
            return true;
        }
    }
    const int next = route->nodes[route->at + 1];
    const Vec2 miss = vec2_sub(position_of(bot, landing), position_of(bot, next));
    return foothold_kind(bot_footholds(bot), landing) == ENTITY_NONE &&
           foothold_kind(bot_footholds(bot), next) == ENTITY_NONE &&
           absf(miss.x) < LANDING_SLACK.x && absf(miss.y) < LANDING_SLACK.y &&
           footwork_ends_well(bot, outcome);
}

static bool wins_prize(const Bot *bot, const Outcome *outcome)
{
    return outcome->touched_prize && footwork_ends_well(bot, outcome);
}

typedef bool Judge(const Bot *bot, const Outcome *outcome);

static void try_manoeuvre(const Bot *bot, int manoeuvre, Judge *approves)
{
    if (footwork_can_begin(bot)) {
        const Outcome outcome = footwork_rehearse(bot, manoeuvre);
        if (approves(bot, &outcome)) {
            footwork_begin(bot, manoeuvre, false);
            bot->mind->waiting_ticks = 0;
        }
    }
}

/* A few on each tick; on a spring there is no next tick, so all of them. */
static void try_others(const Bot *bot, Judge *approves)
{
    const int guesses = bot->self->body.grounded ? SECOND_GUESSES : MANOEUVRE_COUNT;
    for (int i = 0; i < guesses; i++) {
        try_manoeuvre(bot, (bot->zone->tick * SECOND_GUESSES + i) % MANOEUVRE_COUNT, approves);
    }
}

static int period_of(const Bot *bot, int foothold)
{
    const int fixture = bot_footholds(bot)->items[foothold].fixture;
    return is_platform(bot, foothold) ? platform_period(&bot->navmap->level->placements[fixture])
                                      : 0;
}

static bool platform_is_coming(const Bot *bot, int foothold)
{
    Solids later = bot->solids;
    for (; later.lookahead <= PLATFORM_NOTICE_TICKS; later.lookahead += PLATFORM_NOTICE_TICKS / 3) {
        Rect box;
        solids_fixture_box(&later, bot_footholds(bot)->items[foothold].fixture, &box);
        const float spare = maxf(rect_size(box).x - ENTITY_KINDS[ENTITY_PLATFORM].size.x, 0) / 2;
        if (vec2_distance(rect_centre(box), bot->self->body.position) < PLATFORM_REACH + spare) {
            return true;
        }
    }
    return false;
}

/* False when its patience is at an end. */
static bool wait_for(const Bot *bot, Hop hop)
{
    Mind *mind = bot->mind;
    if (mind->awaited.from != hop.from || mind->awaited.to != hop.to) {
        mind->awaited = hop;
        mind->waiting_ticks = 0;
    }
    mind->is_patient =
        is_platform(bot, hop.from) || (is_platform(bot, hop.to) && platform_is_coming(bot, hop.to));
    return ++mind->waiting_ticks <= PATIENCE_TICKS + period_of(bot, hop.from) +
                                        period_of(bot, hop.to) +
                                        (bot_find(bot, mind->obstacle) ? BREAKING_TICKS : 0);
}

static Handle breakable_across(const Bot *bot, NavLink link)
{
    Trial trial = footwork_trial(bot);
    trial.solids.ignored_kinds = KIND_BIT(ENTITY_BREAKABLE);
    const int met = manoeuvre_rehearse(manoeuvre_numbered(link.manoeuvre), trial).breakable;
    const Entity *breakable =
        entities_placed(&bot->zone->entities, met != NO_PLACEMENT ? met : link.breakable);
    return entity_handle(&bot->zone->entities, breakable);
}

/* On a wide platform, that is toward the end that is nearer to where it is going. */
static float take_off_point(const Bot *bot, NavLink link)
{
    const float x = position_of(bot, bot->foothold).x;
    if (!is_platform(bot, bot->foothold)) {
        return x;
    }
    const int platform = bot_footholds(bot)->items[bot->foothold].fixture;
    const float spare = (entities_placed(&bot->zone->entities, platform)->body.size.x -
                         ENTITY_KINDS[ENTITY_PLATFORM].size.x) /
                        2;
    return spare > 0 ? clampf(position_of(bot, link.to).x, x - spare, x + spare) : x;
}

static unsigned take_off(const Bot *bot, NavLink link)
{
    const float x = take_off_point(bot, link);
    if (absf(x - bot->self->body.position.x) < TAKE_OFF_ZONE) {
        try_manoeuvre(bot, link.manoeuvre, is_progress);
    }
    if (!bot->self->body.grounded || bot->mind->waiting_ticks > FIRST_CHOICE_TICKS) {
        try_others(bot, is_progress);
    }
    return footwork_stand_at(bot, x);
}

static unsigned follow_link(const Bot *bot, Hop hop)
{
    const NavLink link = navmap_link(bot->navmap, hop.from, hop.to);
    if (link.to == NO_FOOTHOLD) {
        bot->mind->route.count = 0;
        return 0;
    }
    if (link.breakable != NO_PLACEMENT) {
        bot->mind->obstacle = breakable_across(bot, link);
    }
    if (!wait_for(bot, hop) || footwork_would_board(bot, link.manoeuvre)) {
        bot_avoid(bot, hop);
        return 0;
    }
    const bool plain = link.on_ground &&
                       foothold_kind(bot_footholds(bot), hop.from) == ENTITY_NONE &&
                       !is_platform(bot, hop.to);
    return plain ? run_toward(position_of(bot, hop.to).x - bot->self->body.position.x)
                 : take_off(bot, link);
}

/* Moves the route on to the foothold that the pilot is at; false if it has strayed. */
static bool find_on_route(Route *route, int foothold)
{
    for (int i = route->count - 1; i >= maxi(route->at - 1, 0); i--) {
        if (route->nodes[i] == foothold) {
            route->at = i;
            return i + 1 < route->count || route->arrives;
        }
    }
    return false;
}

static unsigned reach_for_prize(const Bot *bot)
{
    Mind *mind = bot->mind;
    if (rect_overlaps(body_box(&bot->self->body), mind->destination)) {
        mind->waiting_ticks = 0;
        mind->is_patient = mind->task == TASK_REVIVE;
        return 0;
    }
    if (!wait_for(bot, (Hop){bot->foothold, bot->foothold})) {
        mind->waiting_ticks = 0;
        task_give_up(bot);
    }
    mind->is_patient = false;
    try_manoeuvre(
        bot, rect_centre(mind->destination).x < bot->self->body.position.x ? WALK_LEFT : WALK_RIGHT,
        wins_prize);
    try_manoeuvre(bot, UPWARD_JUMP, wins_prize);
    try_others(bot, wins_prize);
    return footwork_stand_at(bot, position_of(bot, bot->foothold).x);
}

static unsigned arrive(const Bot *bot)
{
    Mind *mind = bot->mind;
    const bool touches = mind->journey.leg == LEG_TO_SHIP ||
                         (mind->task >= TASK_FETCH && mind->journey.leg == LEG_DIRECT);
    if (touches && mind->route.arrives) {
        return reach_for_prize(bot);
    }
    if (mind->task != TASK_ATTACK || !mind->route.arrives || !bot_find(bot, mind->foe)) {
        task_reconsider(bot);
    }
    return footwork_stand_at(bot, position_of(bot, bot->foothold).x);
}

static unsigned improvise(const Bot *bot)
{
    const Route *route = &bot->mind->route;
    const Body *body = &bot->self->body;
    const bool on_route = route->at + 1 < route->count;
    const Vec2 toward = on_route ? position_of(bot, route->nodes[route->at + 1])
                                 : rect_centre(bot->mind->destination);
    const bool strides_on = on_route && body->grounded && body->velocity.x != 0 &&
                            vec2_distance(toward, body->position) < TILE_SIZE &&
                            absf(toward.x - body->position.x) > bot->tuning->move.run_speed;
    if (!strides_on) {
        footwork_recover(bot, toward);
    }
    return run_toward(toward.x - body->position.x);
}

unsigned path_follow_buttons(const Bot *bot)
{
    Mind *mind = bot->mind;
    Route *route = &mind->route;
    footwork_update(bot);
    if (mind->attempting) {
        return 0;
    }
    if (mind->unstick.ticks_left > 0) {
        return unstick_buttons(&mind->unstick);
    }
    const Handle obstacle = mind->obstacle;
    mind->obstacle = (Handle){0};
    /* Water or an updraught can hold a pilot off the ground for good. */
    if (task_is_desperate(bot) && !bot->self->body.grounded && bot->foothold == NO_FOOTHOLD &&
        bot->navmap->level->area_count > 0 && unstick_begin(bot, TILE_SIZE)) {
        return 0;
    }
    if (task_is_desperate(bot) && (bot->self->body.grounded || bot->foothold != NO_FOOTHOLD) &&
        (!bot_find(bot, obstacle) || bot_every(bot, PATIENCE_TICKS))) {
        footwork_escape(bot);
        return 0;
    }
    if (bot->foothold == NO_FOOTHOLD) {
        return improvise(bot);
    }
    mind->is_patient = false;
    if (!find_on_route(route, bot->foothold)) {
        const Walker walker = bot_as_walker(bot);
        walker_route(&walker, bot->foothold, mind->journey.goal, route);
        mind->task_ticks = route->count == 1 && !route->arrives ? 0 : mind->task_ticks;
    }
    return route->at + 1 < route->count
               ? follow_link(bot, (Hop){bot->foothold, route->nodes[route->at + 1]})
               : arrive(bot);
}
