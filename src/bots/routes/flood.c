#include "bots/routes/flood.h"

#include "game/physics/forces.h"

static const float JUMP_RISK_TICKS = 8;
static const float BREAKING_TICKS = 40;
static const float LAVA_TICKS = 100; /* for each step where it is about to be */
static const float DETOUR_TICKS = 600;
static const float LONGEST_FLIGHT = 6000;
static const float NEAR_ENOUGH_TO_TRY = 700;

bool lava_is_coming(const Solids *solids, Vec2 place)
{
    Solids later = *solids;
    later.lookahead = LAVA_NOTICE_TICKS;
    place.y += TILE_SIZE / 2.0f;
    return (solids->level->area_count > 0 || (solids->elements && solids->elements->lava_rises)) &&
           (forces_at(solids, place).in_lava || forces_at(&later, place).in_lava);
}

static bool is_there(const Walker *walker, int placement)
{
    return placement != NO_PLACEMENT && walker->solids->fixtures[placement].present;
}

static float link_ticks(const Walker *walker, int from, const NavLink *link)
{
    const NavMap *navmap = walker->navmap;
    const Foothold *to = &navmap->foot.footholds.items[link->to];
    if (to->gone || navmap_bars(navmap, from, link) ||
        (to->floor != NO_PLACEMENT && !is_there(walker, to->floor))) {
        return NO_WAY;
    }
    float ticks = (float)link->ticks + (link->on_ground ? 0 : JUMP_RISK_TICKS);
    ticks += lava_is_coming(walker->solids, to->position) ? LAVA_TICKS : 0;
    ticks += is_there(walker, link->breakable) ? BREAKING_TICKS : 0;
    ticks += navmap->pitfalls[link->to] && !navmap->pitfalls[from] ? PITFALL_TICKS : 0;
    if (foothold_kind(&navmap->foot.footholds, link->to) == ENTITY_PLATFORM &&
        !walker->solids->fixtures[to->fixture].still) {
        ticks += (float)platform_period(&navmap->level->placements[to->fixture]) / 2;
    }
    for (int i = 0; i < mini(walker->detours->count, MOST_DETOURS); i++) {
        const Hop hop = walker->detours->hops[i];
        ticks += hop.from == from && hop.to == link->to ? DETOUR_TICKS : 0;
    }
    return ticks;
}

/* False if the foothold is not explored yet. `toward` may be NULL. */
static bool offer_links(Search *search, const Walker *walker, int from, const Vec2 *toward)
{
    int count;
    const NavLink *links = navmap_links(walker->navmap, from, &count);
    const Foothold *footholds = walker->navmap->foot.footholds.items;
    for (int i = 0; i < count; i++) {
        const int to = links[i].to;
        const float ticks =
            search_is_settled(search, to) ? NO_WAY : link_ticks(walker, from, &links[i]);
        if (ticks < NO_WAY) {
            search_offer(search, to, from, ticks,
                         toward ? vec2_distance(footholds[to].position, *toward) /
                                      walker->navmap->tuning.move.run_speed
                                : 0);
        }
    }
    return links != NULL;
}

static void spread(Flood *flood, const Walker *walker)
{
    flood->complete = true;
    for (flood->count = 0; flood->count < MOST_FLOODED;) {
        const int foothold = search_next(&flood->search);
        if (foothold == NO_NODE) {
            return;
        }
        flood->order[flood->count++] = foothold;
        flood->complete &= offer_links(&flood->search, walker, foothold, NULL);
    }
    flood->complete = false;
}

void flood_from_foothold(Flood *flood, const Walker *walker, int foothold)
{
    search_begin(&flood->search);
    search_start_at(&flood->search, foothold, 0);
    spread(flood, walker);
}

void flood_from_air(Flood *flood, const Walker *walker, Vec2 ship, int region)
{
    const NavMap *navmap = walker->navmap;
    search_begin(&flood->search);
    for (int i = 0; i < navmap->foot.footholds.count; i++) {
        const Foothold *foothold = &navmap->foot.footholds.items[i];
        const float distance = vec2_distance(ship, foothold->position);
        if (distance < LONGEST_FLIGHT && navmap_landing_region(navmap, i) == region &&
            (foothold->floor == NO_PLACEMENT || is_there(walker, foothold->floor))) {
            search_start_at(&flood->search, i,
                            distance / walker->navmap->tuning.ships[SHIP_DART].top_speed / 2);
        }
    }
    spread(flood, walker);
}

float flood_ticks_to(const Flood *flood, int foothold)
{
    return flood->search.nodes[foothold].cost;
}

/* Toward a target that lies beyond what the flood covered. */
static Way best_start(const Flood *flood, const Footholds *footholds, Vec2 place)
{
    const float winding = 3;
    Way best = {NO_FOOTHOLD, NO_WAY, false};
    for (int i = 0; i < flood->count; i++) {
        const int foothold = flood->order[i];
        const float left = vec2_distance(footholds->items[foothold].position, place);
        const float ticks =
            flood_ticks_to(flood, foothold) + left * winding / footholds->tuning.run_speed;
        best = ticks < best.ticks ? (Way){foothold, ticks, false} : best;
    }
    return best;
}

Way flood_way_to(const Flood *flood, const Walker *walker, Target target)
{
    const Footholds *footholds = &walker->navmap->foot.footholds;
    const Rect near = rect_grow(target.box, NEAR_ENOUGH_TO_TRY);
    Way best = {NO_FOOTHOLD, NO_WAY, false};
    for (int i = 0; i < flood->count && flood_ticks_to(flood, flood->order[i]) < best.ticks; i++) {
        const int foothold = flood->order[i];
        const Foothold *item = &footholds->items[foothold];
        if (item->fixture != NO_PLACEMENT || rect_contains(near, item->position)) {
            const float ticks = flood_ticks_to(flood, foothold) +
                                target_ticks_from(target, footholds, foothold, walker->solids);
            best = ticks < best.ticks ? (Way){foothold, ticks, true} : best;
        }
    }
    return best.arrives || flood->complete ? best
                                           : best_start(flood, footholds, rect_centre(target.box));
}

void walker_route(const Walker *walker, int from, int to, Route *route)
{
    Search *search = &walker->navmap->foot_search;
    const Vec2 goal = walker->navmap->foot.footholds.items[to].position;
    search_begin(search);
    search_start_at(search, from, 0);
    int foothold = search_next(search);
    for (int searched = 0; searched < 2 * MOST_FLOODED && foothold != to && foothold != NO_NODE;
         searched++) {
        offer_links(search, walker, foothold, &goal);
        foothold = search_next(search);
    }
    route_from_search(route, search, foothold == to ? to : from, to);
}
