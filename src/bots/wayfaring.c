#include "bots/wayfaring.h"

#include "bots/errands.h"
#include "game/platforms.h"

enum {
    REPLAN_TICKS = 30,
    PATIENCE_TICKS = 45,
    SECOND_GUESSES = 3, /* other manoeuvres tried on each tick of waiting */
    UPWARD_JUMP = MANOEUVRE_COUNT - 2,
};

static const float TAKE_OFF_ZONE = 44;
static const Vec2 LANDING_SLACK = {48, 24};
static const float STOPPING_TICKS = 2.6f;
static const float SAFE_DROP = 1.5f * TILE_SIZE;

static const Footholds *footholds_of(const Bot *bot)
{
    return &bot->atlas->foot.footholds;
}

static Vec2 position_of(const Bot *bot, int foothold)
{
    return footholds_of(bot)->items[foothold].position;
}

static unsigned run_toward(float offset)
{
    return offset < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
}

/* Runs to a point and stops on it. */
static unsigned stand_at(const Bot *bot, float x)
{
    const Body *body = &bot->self->body;
    const float offset = x - body->position.x - body->velocity.x * STOPPING_TICKS;
    return absf(offset) > STOPPING_TICKS ? run_toward(offset) : 0;
}

static Outcome rehearse(const Bot *bot, int manoeuvre)
{
    return manoeuvre_rehearse(manoeuvre_numbered(manoeuvre), bot->self->body, bot->player->gait,
                              bot->solids, TAKE_OFF_ZONE * 2);
}

static void begin(const Bot *bot, int manoeuvre)
{
    bot->mind->attempt = (Attempt){.manoeuvre = manoeuvre_numbered(manoeuvre)};
    bot->mind->attempting = true;
    bot->mind->waiting_ticks = 0;
}

/* A jump needs a fresh press. */
static bool can_begin(const Bot *bot)
{
    return !bot->mind->attempting && !(bot->player->input.buttons & BUTTON_JUMP) &&
           !player_is_dashing(bot->player);
}

bool wayfaring_try_hop(const Bot *bot, int manoeuvre)
{
    if (!can_begin(bot) || !bot->self->body.grounded) {
        return false;
    }
    const Outcome outcome = rehearse(bot, manoeuvre);
    if (outcome.arrived && outcome.left_ground &&
        outcome.body.position.y < bot->self->body.position.y + SAFE_DROP) {
        begin(bot, manoeuvre);
    }
    return bot->mind->attempting;
}

/* Whether landing there is as good as reaching the route's next foothold. */
static bool is_progress(const Bot *bot, int landing)
{
    const Route *route = &bot->mind->route;
    if (landing == NO_FOOTHOLD || landing == route->nodes[route->at]) {
        return false;
    }
    for (int i = route->at + 1; i < route->count; i++) {
        if (route->nodes[i] == landing) {
            return true;
        }
    }
    const int next = route->nodes[route->at + 1];
    const Vec2 miss = vec2_sub(position_of(bot, landing), position_of(bot, next));
    return foothold_kind(footholds_of(bot), landing) == ENTITY_NONE &&
           foothold_kind(footholds_of(bot), next) == ENTITY_NONE &&
           absf(miss.x) < LANDING_SLACK.x && absf(miss.y) < LANDING_SLACK.y;
}

static bool try_manoeuvre(const Bot *bot, int manoeuvre)
{
    if (can_begin(bot)) {
        const Outcome outcome = rehearse(bot, manoeuvre);
        if (is_progress(bot, foothold_reached(footholds_of(bot), &outcome))) {
            begin(bot, manoeuvre);
        }
    }
    return bot->mind->attempting;
}

static int patience_for(const Bot *bot, int foothold)
{
    const int fixture = footholds_of(bot)->items[foothold].fixture;
    const bool moves = foothold_kind(footholds_of(bot), foothold) == ENTITY_PLATFORM;
    return moves ? platform_period(&bot->atlas->level->placements[fixture]) : 0;
}

static void wait_for_link(const Bot *bot, int from, int to)
{
    Mind *mind = bot->mind;
    if (++mind->waiting_ticks > PATIENCE_TICKS + patience_for(bot, from) + patience_for(bot, to)) {
        const int slot = mind->detours.count++ % MOST_DETOURS;
        mind->detours.links[slot].from = from;
        mind->detours.links[slot].to = to;
        mind->waiting_ticks = 0;
        mind->route_ticks = 0;
    }
}

static float take_off_x(const Bot *bot, int from)
{
    const int fixture = footholds_of(bot)->items[from].fixture;
    return fixture == NO_PLACEMENT
               ? position_of(bot, from).x
               : entities_placed(&bot->zone->entities, fixture)->body.position.x;
}

static unsigned take_off(const Bot *bot, int from, Link link)
{
    const float x = take_off_x(bot, from);
    const bool sprung = !bot->self->body.grounded;
    bool begun =
        absf(x - bot->self->body.position.x) < TAKE_OFF_ZONE && try_manoeuvre(bot, link.manoeuvre);
    const int guesses = sprung ? MANOEUVRE_COUNT : SECOND_GUESSES;
    for (int i = 0; i < guesses && !begun && (sprung || bot->mind->waiting_ticks > 8); i++) {
        begun = try_manoeuvre(bot, (bot->zone->tick * SECOND_GUESSES + i) % MANOEUVRE_COUNT);
    }
    if (begun) {
        return attempt_buttons(&bot->mind->attempt, &bot->self->body);
    }
    wait_for_link(bot, from, link.to);
    return stand_at(bot, x);
}

static unsigned follow_link(const Bot *bot, int from, int to)
{
    const Body *body = &bot->self->body;
    const Link link = atlas_link(bot->atlas, from, to);
    const bool plain = foothold_kind(footholds_of(bot), from) == ENTITY_NONE &&
                       foothold_kind(footholds_of(bot), to) != ENTITY_PLATFORM;
    if (!link.on_ground || !plain) {
        return take_off(bot, from, link);
    }
    if (body->velocity.x == 0) {
        wait_for_link(bot, from, to);
    }
    return run_toward(position_of(bot, to).x - body->position.x) | (link.breaks ? BUTTON_FIRE : 0);
}

/* Moves the route on to the foothold that the pilot is at; false if it has strayed. */
static bool find_on_route(Route *route, int foothold)
{
    for (int i = route->count - 1; i >= maxi(route->at - 1, 0); i--) {
        if (route->nodes[i] == foothold) {
            route->at = i;
            return true;
        }
    }
    return false;
}

static void plan(const Bot *bot, int here)
{
    Mind *mind = bot->mind;
    const int goal = foothold_below(footholds_of(bot), mind->destination);
    atlas_foot_route(bot->atlas, here, goal, mind->destination, &mind->detours, &mind->route);
    mind->route_ticks = REPLAN_TICKS;
}

static unsigned arrive(const Bot *bot)
{
    Mind *mind = bot->mind;
    const Vec2 offset = vec2_sub(mind->destination, bot->self->body.position);
    if (!mind->route.arrives || mind->errand == ERRAND_ROAM) {
        errand_give_up(bot);
        wayfaring_try_hop(bot, rng_below(&mind->rng, MANOEUVRE_COUNT));
        return 0;
    }
    if (offset.y < -TILE_SIZE / 2.0f && absf(offset.x) < FOOTHOLD_SPACING / 2) {
        wayfaring_try_hop(bot, UPWARD_JUMP);
    }
    return stand_at(bot, mind->destination.x);
}

static bool just_sprung(const Bot *bot)
{
    return bot->player->gait.launched && bot->player->gait.boost_ticks == JUMP_BOOST_TICKS;
}

static bool attempt_is_over(const Bot *bot)
{
    const Attempt *attempt = &bot->mind->attempt;
    const Body *body = &bot->self->body;
    return attempt->ticks > 0 &&
           (just_sprung(bot) ||
            (body->grounded &&
             (attempt->air_ticks > 0 || body->velocity.x == 0 || attempt->ticks > REPLAN_TICKS)));
}

static int foothold_here(const Bot *bot)
{
    const Body *body = &bot->self->body;
    if (just_sprung(bot)) {
        const int spring = solids_find_fixture(&bot->solids, body_box(body), KIND_LAUNCHES);
        return spring == NO_PLACEMENT ? NO_FOOTHOLD : footholds_of(bot)->of_placement[spring];
    }
    return body->grounded ? foothold_under(footholds_of(bot), body) : NO_FOOTHOLD;
}

/* In the air unplanned, or on ground that is not on the map. */
static unsigned improvise(const Bot *bot)
{
    Mind *mind = bot->mind;
    const Body *body = &bot->self->body;
    const bool on_route = mind->route.at + 1 < mind->route.count;
    if (body->grounded && body->velocity.x == 0 && can_begin(bot) &&
        bot_every(bot, REPLAN_TICKS / 2)) {
        begin(bot, rng_below(&mind->rng, MANOEUVRE_COUNT));
    }
    if (on_route && body->grounded) {
        return follow_link(bot, mind->route.nodes[mind->route.at],
                           mind->route.nodes[mind->route.at + 1]);
    }
    return stand_at(bot, mind->destination.x);
}

unsigned wayfaring_buttons(const Bot *bot)
{
    Mind *mind = bot->mind;
    Route *route = &mind->route;
    mind->route_ticks--;
    mind->attempting = mind->attempting && !attempt_is_over(bot);
    if (mind->attempting) {
        return attempt_buttons(&mind->attempt, &bot->self->body);
    }
    const int here = foothold_here(bot);
    if (here == NO_FOOTHOLD) {
        return improvise(bot);
    }
    const int before = route->at;
    if (mind->route_ticks <= 0 || !find_on_route(route, here)) {
        plan(bot, here);
    } else if (route->at > before) {
        mind->waiting_ticks = 0;
    }
    return route->at + 1 < route->count ? follow_link(bot, here, route->nodes[route->at + 1])
                                        : arrive(bot);
}
