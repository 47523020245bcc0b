#include "nav/open_space.h"

#include "base/memory.h"
#include "nav/work.h"

/* Rehearsing is dear, so in a vast zone only this many footholds are looked at. That is still a far
 * larger arena than eight players need. */
enum {
    MOST_EXPLORED = 1500,
    MOST_SAMPLED = 20000 /* of the cells or floors where something might be put */
};

/* In tiles. A space is cramped if it is tiny or a slot, or else if it is small or thin and also
 * less than a share of the level. */
static const float TINY_AREA = 8, SLOT_WIDTH = 2;
static const float SMALL_AREA = 60, THIN_SIDE = 3;
static const float SMALL_SHARE = 0.2f;

static void add_spot(Spots *spots, Vec2 spot)
{
    RESERVE(spots->items, spots->capacity, spots->count + 1);
    spots->items[spots->count++] = spot;
}

static Spots cells_of_largest_region(const Clearance *map, bool only_roomy)
{
    Spots spots = {0};
    for (int cell = 0; cell < map->lattice.columns * map->lattice.rows; cell++) {
        if (map->regions[cell] != 0 && map->regions[cell] == map->largest_region &&
            (!only_roomy || clearance_is_roomy(map, cell))) {
            add_spot(&spots, lattice_centre(&map->lattice, cell));
        }
    }
    const int stride = 1 + spots.count / MOST_SAMPLED;
    spots.count /= stride;
    for (int kept = 0, from = 0; kept < spots.count; kept++, from += stride) {
        spots.items[kept] = spots.items[from];
    }
    return spots;
}

Spots open_space_in_air(const Clearance *ships)
{
    const Spots roomy = cells_of_largest_region(ships, true);
    if (roomy.count >= MAX_SEATS * MAX_SEATS) {
        return roomy;
    }
    free(roomy.items);
    return cells_of_largest_region(ships, false);
}

/* Finds groups of footholds that all lead to each other, by Gabow's path-based search. */
typedef struct {
    Footpaths *paths;
    int *visit_order; /* from 1; 0 until visited */
    int *groups;      /* from 1; 0 until settled */
    int visited;
    int unsettled[MOST_EXPLORED], unsettled_count;
    int roots[MOST_EXPLORED], root_count;
    struct {
        int foothold, next_link;
    } trail[MOST_EXPLORED];
    int depth;
    int largest_group, largest_size;
} Grouping;

static void enter(Grouping *grouping, int foothold)
{
    if (!footpaths_explore_within(grouping->paths, foothold, PLACING_WORK)) {
        footpaths_guess(grouping->paths, foothold);
    }
    grouping->visit_order[foothold] = ++grouping->visited;
    grouping->unsettled[grouping->unsettled_count++] = foothold;
    grouping->roots[grouping->root_count++] = foothold;
    grouping->trail[grouping->depth].foothold = foothold;
    grouping->trail[grouping->depth++].next_link = 0;
}

static void leave(Grouping *grouping, int foothold)
{
    grouping->depth--;
    if (grouping->roots[grouping->root_count - 1] != foothold) {
        return;
    }
    grouping->root_count--;
    int floors = 0;
    while (grouping->groups[foothold] == 0) {
        const int member = grouping->unsettled[--grouping->unsettled_count];
        grouping->groups[member] = foothold + 1;
        floors += foothold_kind(&grouping->paths->footholds, member) == ENTITY_NONE;
    }
    if (floors > grouping->largest_size) {
        grouping->largest_size = floors;
        grouping->largest_group = foothold + 1;
    }
}

static void follow(Grouping *grouping, int to)
{
    const int *order = grouping->visit_order;
    if (order[to] == 0 && grouping->visited < MOST_EXPLORED) {
        enter(grouping, to);
    } else if (order[to] != 0 && grouping->groups[to] == 0) {
        while (order[grouping->roots[grouping->root_count - 1]] > order[to]) {
            grouping->root_count--;
        }
    }
}

static void group_from(Grouping *grouping, int start)
{
    follow(grouping, start);
    while (grouping->depth > 0) {
        const int foothold = grouping->trail[grouping->depth - 1].foothold;
        const int next = grouping->trail[grouping->depth - 1].next_link++;
        int count;
        const NavLink *links = footpaths_from(grouping->paths, foothold, &count);
        if (next < count) {
            follow(grouping, links[next].to);
        } else {
            leave(grouping, foothold);
        }
    }
}

static bool in_largest_region(const Clearance *map, const Level *level, Vec2 point, float reach)
{
    return clearance_cell_near(map, level, point, reach, map->largest_region) != NO_CELL;
}

Spots open_space_on_foot(Atlas *atlas)
{
    int64_t work = 0;
    Clearance space = *atlas_pilots(atlas);
    space.work = &work;
    Grouping *grouping = NEW_ARRAY(Grouping, 1);
    grouping->paths = atlas_paths(atlas);
    const Footholds *footholds = &grouping->paths->footholds;
    grouping->visit_order = NEW_ARRAY(int, footholds->count);
    grouping->groups = NEW_ARRAY(int, footholds->count);
    for (int i = 0; i < footholds->count && grouping->visited < MOST_EXPLORED; i++) {
        if (work > SIFTING_WORK ||
            in_largest_region(&space, atlas->level, footholds->items[i].position,
                              FOOTHOLD_SPACING)) {
            group_from(grouping, i);
        }
    }
    Spots spots = {0};
    for (int i = 0; i < footholds->count && grouping->largest_size > 0; i++) {
        if (grouping->groups[i] == grouping->largest_group &&
            foothold_kind(footholds, i) == ENTITY_NONE && !footholds->items[i].walled_in) {
            add_spot(&spots, footholds->items[i].position);
        }
    }
    free(grouping->visit_order);
    free(grouping->groups);
    free(grouping);
    return spots;
}

static bool is_level_with(const Footholds *footholds, Vec2 position, float offset)
{
    const float unevenness = 10;
    const int other = foothold_below(footholds, vec2(position.x + offset, position.y));
    return other != NO_FOOTHOLD &&
           absf(footholds->items[other].position.y - position.y) < unevenness;
}

Spots open_space_for_pads(Atlas *atlas)
{
    const Footholds *footholds = &atlas_paths(atlas)->footholds;
    int64_t work = 0;
    Clearance ships = *atlas_ships(atlas);
    Solids solids = solids_as_placed(atlas->level);
    ships.work = solids.work = &work;
    Spots spots = {0};
    const int stride = 1 + footholds->count / MOST_SAMPLED;
    for (int i = 0; i < footholds->count && work <= SIFTING_WORK; i += stride) {
        const Vec2 position = footholds->items[i].position;
        const Vec2 above = {position.x, position.y - TILE_SIZE};
        if (foothold_kind(footholds, i) == ENTITY_NONE &&
            !solids_overlap_circle(&solids, (Circle){above, TILE_SIZE}) &&
            in_largest_region(&ships, atlas->level, above, FOOTHOLD_SPACING) &&
            is_level_with(footholds, position, -TILE_SIZE) &&
            is_level_with(footholds, position, TILE_SIZE)) {
            add_spot(&spots, position);
        }
    }
    return spots;
}

bool open_space_is_cramped(Atlas *atlas, Rect *box)
{
    const Clearance *map =
        atlas->level->kind == LEVEL_AIR ? atlas_ships(atlas) : atlas_pilots(atlas);
    const Lattice *lattice = &map->lattice;
    const float side = maxf(lattice->cell_size, 2 * map->radius);
    int cells = 0;
    for (int cell = 0; cell < lattice->columns * lattice->rows; cell++) {
        if (map->regions[cell] != 0 && map->regions[cell] == map->largest_region) {
            const Rect around = rect_around(lattice_centre(lattice, cell), vec2(side, side));
            *box = cells++ > 0 ? rect_union(*box, around) : around;
        }
    }
    if (cells == 0 || map->unfinished || lattice->cell_size > TILE_SIZE) {
        return false;
    }
    const Vec2 size = vec2_scale(rect_size(*box), 1.0f / TILE_SIZE);
    const float area =
        (float)cells * lattice->cell_size * lattice->cell_size / TILE_SIZE / TILE_SIZE;
    const bool minor = (float)cells < SMALL_SHARE * (float)(lattice->columns * lattice->rows);
    return area < TINY_AREA || size.x <= SLOT_WIDTH ||
           (minor && (area < SMALL_AREA || minf(size.x, size.y) <= THIN_SIDE));
}
