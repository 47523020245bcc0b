#include "bots/routes/journey.h"

static const float BOARDING_TICKS = 30;
static const float LANDING_TICKS = 120;
static const float DELIVERY_TICKS = 200;
static const float CRUISING_SHARE = 0.8f; /* of the top speed */

static const Journey NO_JOURNEY = {.ticks = NO_WAY};

static int region_at(const NavMap *navmap, Vec2 place)
{
    const int cell = navmap_cell_at(navmap, place);
    return cell == NO_CELL ? 0 : navmap->air.regions[cell];
}

static Vec2 take_off_point(const Entity *ship)
{
    const float lift = ship->kind == ENTITY_PAD ? ENTITY_KINDS[ENTITY_SHIP].size.y / 2 : 0;
    return vec2(ship->body.position.x, ship->body.position.y - lift);
}

/* A bot knows where the pads are and where it parked, but has to see any other ship. It leaves
 * a friendly person's where it is. */
static bool might_board(const Bot *bot, const Entity *entity)
{
    const bool is_a_persons = entity->seat != NO_SEAT && bot->people >> entity->seat & 1 &&
                              rules_allied(&bot->zone->rules, entity->seat, bot->self->seat);
    const bool known_ship = entity->kind == ENTITY_SHIP && !is_a_persons &&
                            !player_of(bot->zone, entity) && entity->ship.ditch_ticks == 0 &&
                            (entity->seat == bot->self->seat || bot_has_arrow_to(bot, entity) ||
                             bot_has_in_view(bot, entity) || bot_is_after(bot, entity));
    return (known_ship || (entity->kind == ENTITY_PAD && entity_present(entity))) &&
           !bot_shuns(bot, entity);
}

/* A ship that is walled into a cranny is worth less than one under the open sky. */
static void find_ship(Planner *planner)
{
    const Bot *bot = planner->bot;
    const Entities *entities = &bot->zone->entities;
    float best = NO_WAY;
    for (int slot = 0; slot < entities->count; slot++) {
        const Entity *entity = &entities->slots[slot];
        const int region =
            might_board(bot, entity) ? region_at(bot->navmap, take_off_point(entity)) : 0;
        if (region == 0) {
            continue;
        }
        Way way = flood_way_to(&bot->floods->walked, &planner->walker,
                               (Target){APPROACH_TOUCH, .box = body_box(&entity->body)});
        way.ticks += entity->kind == ENTITY_PAD ? DELIVERY_TICKS : BOARDING_TICKS;
        const float rating =
            way.ticks + (region == bot->navmap->air.largest_region ? 0 : PITFALL_TICKS);
        if (rating < best) {
            best = rating;
            planner->ship = entity;
            planner->to_ship = way;
            planner->region = region;
        }
    }
}

void planner_start(Planner *planner, const Bot *bot)
{
    *planner = (Planner){bot, .walker = bot_as_walker(bot)};
    if (bot->self->kind == ENTITY_SHIP) {
        planner->ship = bot->self;
        planner->region = region_at(bot->navmap, bot->self->body.position);
        return;
    }
    flood_from_foothold(&bot->floods->walked, &planner->walker, bot->foothold);
    if (bot->navmap->level->kind == LEVEL_MIXED) {
        find_ship(planner);
    }
}

static float flying_ticks(const Planner *planner, int cell)
{
    const Vec2 place = lattice_centre(&planner->bot->navmap->air.lattice, cell);
    return vec2_distance(take_off_point(planner->ship), place) /
           (planner->bot->ship->top_speed * CRUISING_SHARE);
}

static Journey by_landing(Planner *planner, Target target)
{
    const Bot *bot = planner->bot;
    if (target.approach == APPROACH_TOUCH_BY_SHIP || !bot_may_eject(bot)) {
        return NO_JOURNEY;
    }
    Flood *flood = &bot->floods->landed;
    if (!planner->flooded) {
        flood_from_air(flood, &planner->walker, take_off_point(planner->ship), planner->region);
        planner->flooded = true;
    }
    const Way way = flood_way_to(flood, &planner->walker, target);
    if (way.ticks >= NO_WAY) {
        return NO_JOURNEY;
    }
    const int landing = search_origin(&flood->search, way.foothold);
    const int cell = bot->navmap->landings[landing];
    const float walk = way.ticks - flood_ticks_to(flood, landing);
    return (Journey){way.arrives ? LEG_TO_LANDING : LEG_PART_WAY, cell,
                     .ticks = flying_ticks(planner, cell) + LANDING_TICKS + walk};
}

static Journey by_ship(Planner *planner, Target target, float walking_penalty)
{
    const NavMap *navmap = planner->bot->navmap;
    if (planner->region == 0) {
        return NO_JOURNEY;
    }
    const int cell = target_cell(target, navmap, planner->region);
    if (cell != NO_CELL) {
        return (Journey){LEG_DIRECT, cell, .ticks = flying_ticks(planner, cell)};
    }
    Journey journey = navmap->level->kind == LEVEL_MIXED ? by_landing(planner, target) : NO_JOURNEY;
    journey.ticks += walking_penalty;
    return journey;
}

Journey planner_journey(Planner *planner, Target target, float walking_penalty)
{
    const Bot *bot = planner->bot;
    if (bot->self->kind == ENTITY_SHIP) {
        return by_ship(planner, target, walking_penalty);
    }
    const Way way = flood_way_to(&bot->floods->walked, &planner->walker, target);
    const Journey walk = {
        way.arrives ? LEG_DIRECT : LEG_PART_WAY, way.foothold,
        .ticks = target.approach == APPROACH_TOUCH_BY_SHIP ? NO_WAY : way.ticks + walking_penalty};
    if (!planner->ship || walk.ticks <= planner->to_ship.ticks) {
        return walk;
    }
    const float ticks = planner->to_ship.ticks + by_ship(planner, target, walking_penalty).ticks;
    const Journey flight = {LEG_TO_SHIP, planner->to_ship.foothold, ticks,
                            entity_handle(&bot->zone->entities, planner->ship)};
    return flight.ticks < walk.ticks ? flight : walk;
}
