#include "nav/cut_off.h"

#include "base/memory.h"
#include "game/entities/pads.h"
#include "nav/work.h"

enum {
    NOBODY = 0,
    MOST_PARTIES = MAX_PLACED + MAX_AUTOMATIC + 1
};

static const float CELL_REACH = 1.5f * TILE_SIZE;

/* Every spawn spreads out at the same pace and claims what it gets to. Meeting another's claim
 * joins their parties. A party is numbered by one of its spawns' placements, plus one. */
typedef struct {
    Atlas *atlas;
    const Arrival *arrivals;
    const Clearance *air; /* NULL on foot */
    Footpaths *paths;     /* NULL in the air */
    int *foothold_claims, *region_claims;
    bool *flown; /* regions with a pad or a ship's spawn */
    int *queue, queued, explored;
    int parents[MOST_PARTIES]; /* a union-find forest */
    int party_count;
} Spread;

static int party_of(Spread *spread, int claimant)
{
    while (spread->parents[claimant] != claimant) {
        claimant = spread->parents[claimant] = spread->parents[spread->parents[claimant]];
    }
    return claimant;
}

/* True if nobody had claimed it. */
static bool claim(Spread *spread, int *holder, int claimant)
{
    if (*holder == NOBODY) {
        *holder = claimant;
        return true;
    }
    const int own = party_of(spread, claimant);
    const int other = party_of(spread, *holder);
    spread->parents[own] = other;
    spread->party_count -= own != other;
    return false;
}

static int region_near(const Clearance *map, const Level *level, Vec2 point)
{
    const int cell = clearance_cell_near(map, level, point, CELL_REACH, 0);
    return cell == NO_CELL ? 0 : map->regions[cell];
}

/* 0 unless ships fly there. */
static int region_over(const Spread *spread, int foothold)
{
    const Vec2 floor = spread->paths->footholds.items[foothold].position;
    const Vec2 above = {floor.x, floor.y - FOOTHOLD_SPACING};
    const int region =
        spread->air ? spread->air->regions[lattice_cell_at(&spread->air->lattice, above)] : 0;
    return spread->flown[region] ? region : 0;
}

static void reach_foothold(Spread *spread, int foothold, int claimant)
{
    if (foothold != NO_FOOTHOLD && claim(spread, &spread->foothold_claims[foothold], claimant)) {
        spread->queue[spread->queued++] = foothold;
        const int region = region_over(spread, foothold);
        if (region != 0) {
            claim(spread, &spread->region_claims[region], claimant);
        }
    }
}

static void set_out(Spread *spread)
{
    const Level *level = spread->atlas->level;
    for (int i = 0; spread->air && i < level->placement_count; i++) {
        const bool flies = spread->arrivals[i].kind == ENTITY_SHIP;
        if (flies || level->placements[i].kind == ENTITY_PAD) {
            const Vec2 ship =
                flies ? spread->arrivals[i].body.position : pad_berth(&level->placements[i]);
            const int region = region_near(spread->air, level, ship);
            spread->flown[region] = region != 0;
            if (flies && region != 0) {
                claim(spread, &spread->region_claims[region], i + 1);
            }
        }
    }
    for (int i = 0; spread->paths && i < level->placement_count; i++) {
        if (spread->arrivals[i].kind == ENTITY_PILOT) {
            const Vec2 pilot = spread->arrivals[i].body.position;
            reach_foothold(spread, foothold_below(&spread->paths->footholds, pilot), i + 1);
        }
    }
}

/* Claims the floors under air that has been claimed. */
static void land(Spread *spread)
{
    spread->paths->work += 4 * (int64_t)spread->paths->footholds.count;
    for (int i = 0; i < spread->paths->footholds.count; i++) {
        const int claimant = spread->region_claims[region_over(spread, i)];
        if (claimant != NOBODY) {
            reach_foothold(spread, i, claimant);
        }
    }
}

/* Until all have met, nothing is left to explore, or the work runs out. */
static void walk(Spread *spread)
{
    const int64_t limit = spread->paths->work + JOINING_WORK;
    while (spread->party_count > 1) {
        if (spread->explored == spread->queued) {
            land(spread);
        }
        if (spread->explored == spread->queued ||
            !footpaths_explore_within(spread->paths, spread->queue[spread->explored], limit)) {
            return;
        }
        const int from = spread->queue[spread->explored++];
        int count;
        const NavLink *links = footpaths_from(spread->paths, from, &count);
        for (int i = 0; i < count; i++) {
            reach_foothold(spread, links[i].to, spread->foothold_claims[from]);
        }
    }
}

static bool is_rough(const Clearance *map, float largest_cell)
{
    return map->unfinished || map->lattice.cell_size > largest_cell;
}

/* Parties that might yet meet are taken to, unless rock parts them. */
static void give_benefit_of_doubt(Spread *spread)
{
    const Level *level = spread->atlas->level;
    const bool all_in_doubt = (spread->air && is_rough(spread->air, TILE_SIZE / 2.0f)) ||
                              (spread->paths && (spread->paths->guessed ||
                                                 spread->paths->footholds.work > FOOTHOLDS_WORK));
    if (spread->party_count == 1 || (!all_in_doubt && spread->explored == spread->queued)) {
        return;
    }
    bool in_doubt[MOST_PARTIES] = {false};
    for (int i = spread->explored; i < spread->queued; i++) {
        in_doubt[party_of(spread, spread->foothold_claims[spread->queue[i]])] = true;
    }
    for (int i = 0; i < level->placement_count; i++) {
        in_doubt[i + 1] = all_in_doubt || spread->arrivals[i].kind == ENTITY_SHIP ||
                          in_doubt[party_of(spread, i + 1)];
    }
    const Clearance *space = atlas_pilots(spread->atlas);
    int *claims = NEW_ARRAY(int, space->lattice.columns * space->lattice.rows + 1);
    for (int i = 0; i < level->placement_count; i++) {
        if (spread->arrivals[i].kind != ENTITY_NONE && in_doubt[i + 1]) {
            const Vec2 place = spread->arrivals[i].body.position;
            claim(spread,
                  &claims[is_rough(space, TILE_SIZE) ? 0 : region_near(space, level, place)],
                  i + 1);
        }
    }
    free(claims);
}

static int main_party(Spread *spread)
{
    const Level *level = spread->atlas->level;
    int spawns[MOST_PARTIES] = {0};
    int room[MOST_PARTIES] = {0};
    for (int i = 0; i < spread->queued; i++) {
        room[party_of(spread, spread->foothold_claims[spread->queue[i]])]++;
    }
    const Clearance *air = spread->air;
    for (int cell = 0; air && cell < air->lattice.columns * air->lattice.rows; cell++) {
        room[party_of(spread, spread->region_claims[air->regions[cell]])]++;
    }
    int best = NOBODY;
    for (int i = 0; i < level->placement_count; i++) {
        const int party = party_of(spread, i + 1);
        if (party != NOBODY) {
            spawns[party] += level->placements[i].automatic ? MOST_PARTIES : 1;
            const int lead = spawns[party] - spawns[best];
            best = lead > 0 || (lead == 0 && room[party] > room[best]) ? party : best;
        }
    }
    return best;
}

/* Automatic spawns were put in one open space, and so start as one party. */
static void form_parties(Spread *spread)
{
    const Level *level = spread->atlas->level;
    int automatic = NOBODY;
    for (int i = 0; i < level->placement_count; i++) {
        if (spread->arrivals[i].kind != ENTITY_NONE) {
            spread->parents[i + 1] = i + 1;
            spread->party_count++;
            if (level->placements[i].automatic) {
                claim(spread, &automatic, i + 1);
            }
        }
    }
}

static void gather(Spread *spread)
{
    const LevelKind kind = spread->atlas->level->kind;
    spread->air = kind != LEVEL_FOOT ? atlas_ships(spread->atlas) : NULL;
    const int regions =
        1 + (spread->air ? spread->air->lattice.columns * spread->air->lattice.rows : 0);
    spread->region_claims = NEW_ARRAY(int, regions);
    spread->flown = NEW_ARRAY(bool, regions);
    spread->paths = kind != LEVEL_AIR ? atlas_paths(spread->atlas) : NULL;
    const int footholds = spread->paths ? spread->paths->footholds.count : 0;
    spread->foothold_claims = NEW_ARRAY(int, footholds);
    spread->queue = NEW_ARRAY(int, footholds);
    set_out(spread);
    if (spread->paths) {
        walk(spread);
    }
    give_benefit_of_doubt(spread);
}

int cut_off_mark(Level *level, const Arrival *arrivals, Atlas *atlas)
{
    Spread spread = {atlas, .arrivals = arrivals};
    form_parties(&spread);
    if (spread.party_count > 1) {
        gather(&spread);
    }
    const int kept = main_party(&spread);
    int count = 0;
    for (int i = 0; i < level->placement_count; i++) {
        if (level->placements[i].kind == ENTITY_SPAWN) {
            level->placements[i].unusable = kept == NOBODY || party_of(&spread, i + 1) != kept;
            count += !level->placements[i].unusable;
        }
    }
    free(spread.region_claims);
    free(spread.flown);
    free(spread.foothold_claims);
    free(spread.queue);
    return count;
}
