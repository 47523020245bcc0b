#include "nav/footholds.h"

#include "base/memory.h"
#include "game/physics/forces.h"
#include "game/physics/motion.h"
#include "nav/work.h"

/* Less than the headroom that a pilot has to spare in a one-tile opening, where tiles are. */
static const float FINE_PROBE = 7;
static const float COARSE_PROBE = 24;

/* A pilot at the very lip of a floor is this far from the last foothold on it. */
static const Vec2 SNAP = {FOOTHOLD_SPACING, 28};

Body pilot_standing_at(Vec2 position)
{
    return (Body){position, ENTITY_KINDS[ENTITY_PILOT].size, .grounded = true,
                  .floor = NO_PLACEMENT};
}

Solids footholds_solids(const Footholds *footholds)
{
    Solids solids = solids_as_placed(footholds->level);
    solids.broken = footholds->rock;
    return solids;
}

/* At low tide. */
static bool is_awash(const Solids *solids, const Body *pilot)
{
    return forces_at(solids, pilot->position).in_water ||
           forces_at(solids, body_feet(pilot)).in_lava;
}

static void add(Footholds *footholds, Foothold foothold)
{
    RESERVE(footholds->items, footholds->capacity, footholds->count + 1);
    footholds->items[footholds->count++] = foothold;
}

/* The next height worth trying below one where a pilot did not fit. */
static float next_probe(const Solids *solids, Vec2 centre, float half_height)
{
    const Level *level = solids->level;
    if (shards_broken_within(&level->shards, solids->broken,
                             rect_around(centre, vec2(1, 4 * TILE_SIZE)))) {
        return centre.y + FINE_PROBE;
    }
    const int row = tile_index(centre.y + half_height - 1);
    if (tilemap_solid(&level->tiles, tile_index(centre.x), row)) {
        return tile_box(0, row).max.y + half_height + 1;
    }
    return centre.y + (level->world.triangle_count > 0 ? COARSE_PROBE : FINE_PROBE);
}

/* Where kinds are ignored, it adds only the floors that those hide. */
static void add_column(Footholds *footholds, float x, KindSet ignored_kinds)
{
    const Level *level = footholds->level;
    Solids whole = footholds_solids(footholds);
    whole.shut_doors = EVERY_LOCK;
    whole.work = &footholds->work;
    Solids solids = whole;
    solids.ignored_kinds = ignored_kinds;
    Body probe = pilot_standing_at(vec2(x, level->bounds.min.y));
    const float half_height = probe.size.y / 2;
    probe.position.y += half_height + 1;
    while (probe.position.y < level->bounds.max.y && footholds->work <= FOOTHOLDS_WORK) {
        if (body_is_stuck(&probe, false, &solids)) {
            probe.position.y = next_probe(&solids, probe.position, half_height);
            continue;
        }
        /* In stages, to keep the sweep's rounding far below SKIN. */
        const Vec2 drop = {0, 8 * TILE_SIZE};
        const Hit hit = solids_sweep_box(&solids, body_box(&probe), drop);
        probe.position = vec2_along(probe.position, drop, hit.t);
        const bool walled_in = ignored_kinds && body_is_stuck(&probe, false, &whole);
        if (is_floor(hit.normal) && (walled_in || !ignored_kinds) &&
            solids_find_fixture(&solids, body_box(&probe),
                                KIND_HAZARD | KIND_LAUNCHES | KIND_TELEPORTS) == NO_PLACEMENT &&
            !is_awash(&solids, &probe)) {
            add(footholds,
                (Foothold){probe.position, NO_PLACEMENT, hit.placement, .walled_in = walled_in});
        }
        probe.position.y += FINE_PROBE * (hit.blocked ? 1.0f : 0.0f);
    }
}

/* Columns line up with tiles, wherever the bounds begin. */
int foothold_column_at(const Footholds *footholds, float x)
{
    return floor_to_int(x / FOOTHOLD_SPACING) -
           floor_to_int(footholds->level->bounds.min.x / FOOTHOLD_SPACING);
}

static bool column_meets(Footholds *footholds, float x, KindSet kinds)
{
    Solids solids = footholds_solids(footholds);
    solids.shut_doors = EVERY_LOCK;
    solids.ignored_kinds = ~kinds;
    solids.work = &footholds->work;
    const Rect bounds = footholds->level->bounds;
    const float reach = ENTITY_KINDS[ENTITY_PILOT].size.x;
    const Rect strip = {{x - reach, bounds.min.y}, {x + reach, bounds.max.y}};
    return solids_find_fixture(&solids, strip, KIND_SOLID) != NO_PLACEMENT;
}

static void scan_column(Footholds *footholds, int column)
{
    const float x = ((float)(column - foothold_column_at(footholds, 0)) + 0.5f) * FOOTHOLD_SPACING;
    add_column(footholds, x, 0);
    const KindSet barriers = footholds->breakables | footholds->doors;
    if (barriers && column_meets(footholds, x, barriers)) {
        add_column(footholds, x, barriers);
    }
}

static void add_fixture(Footholds *footholds, int index)
{
    const Placement *placement = &footholds->level->placements[index];
    const float half_height = ENTITY_KINDS[ENTITY_PILOT].size.y / 2 + SKIN;
    Rect box = placement_box(placement);
    footholds->of_placement[index] = footholds->count;
    if (placement->kind == ENTITY_PLATFORM) {
        box = platform_box(placement, platform_period(placement) / 4);
        add(footholds,
            (Foothold){{rect_centre(box).x, box.min.y - half_height}, index, .floor = index});
    } else if (kind_is(placement->kind, KIND_LAUNCHES) && placement->direction == DIRECTION_UP) {
        add(footholds, (Foothold){{rect_centre(box).x, box.max.y - half_height},
                                  index,
                                  .floor = NO_PLACEMENT});
    } else {
        footholds->of_placement[index] = NO_FOOTHOLD;
    }
}

void footholds_build(Footholds *footholds, const Level *level, const MoveTuning *tuning)
{
    const int columns = lattice_over(level->bounds, FOOTHOLD_SPACING).columns;
    *footholds = (Footholds){
        .level = level,
        .tuning = *tuning,
        .column_count = columns,
        .column_starts = NEW_ARRAY(int, columns + 1),
        .of_placement = NEW_ARRAY(int, level->placement_count),
        .parked = NEW_ARRAY(int, level->placement_count),
    };
    for (int i = 0; i < level->placement_count; i++) {
        footholds->breakables |= KIND_BIT(level->placements[i].kind) & KIND_BIT(ENTITY_BREAKABLE);
        footholds->doors |= KIND_BIT(level->placements[i].kind) & KIND_BIT(ENTITY_DOOR);
    }
    for (int column = 0; column < columns; column++) {
        scan_column(footholds, column);
        footholds->column_starts[column + 1] = footholds->count;
    }
    for (int i = 0; i < level->placement_count; i++) {
        add_fixture(footholds, i);
    }
}

void footholds_free(Footholds *footholds)
{
    free(footholds->items);
    free(footholds->column_starts);
    free(footholds->of_placement);
    free(footholds->parked);
    *footholds = (Footholds){0};
}

void footholds_follow_rock(Footholds *footholds, const BrokenShards *rock)
{
    footholds->rock = rock;
    footholds->first_spare = footholds->count;
    for (int i = 0; i < footholds->column_count * SPARE_FOOTHOLDS; i++) {
        add(footholds, (Foothold){.fixture = NO_PLACEMENT, .floor = NO_PLACEMENT, .gone = true});
    }
}

int foothold_in_column(const Footholds *footholds, int column, int number)
{
    if (column < 0 || column >= footholds->column_count) {
        return NO_FOOTHOLD;
    }
    const int spare =
        number - (footholds->column_starts[column + 1] - footholds->column_starts[column]);
    if (spare < 0) {
        return footholds->column_starts[column] + number;
    }
    return footholds->rock && spare < SPARE_FOOTHOLDS
               ? footholds->first_spare + column * SPARE_FOOTHOLDS + spare
               : NO_FOOTHOLD;
}

static bool is_same_floor(const Foothold *a, const Foothold *b)
{
    return !a->gone && !b->gone && absf(a->position.y - b->position.y) < 1 && a->floor == b->floor;
}

static void note_change(Rect *changed, bool *any, Vec2 position)
{
    *changed = *any ? rect_union(*changed, (Rect){position, position}) : (Rect){position, position};
    *any = true;
}

/* Those that are found again keep their numbers. New ones take those of the gone, the last first,
 * so that a number which a route still holds is not soon used for another place. */
bool footholds_rescan(Footholds *footholds, int column, Rect *changed)
{
    Footholds found = {footholds->level, .breakables = footholds->breakables,
                       .doors = footholds->doors, .rock = footholds->rock};
    scan_column(&found, column);
    bool any = false;
    int number = 0;
    for (int i; (i = foothold_in_column(footholds, column, number)) != NO_FOOTHOLD; number++) {
        Foothold *old = &footholds->items[i];
        bool kept = old->gone;
        for (int other = 0; other < found.count && !kept; other++) {
            kept = is_same_floor(old, &found.items[other]);
            found.items[other].gone |= kept;
        }
        if (!kept) {
            old->gone = true;
            note_change(changed, &any, old->position);
        }
    }
    for (int other = 0; other < found.count; other++) {
        while (!found.items[other].gone && number > 0) {
            Foothold *slot = &footholds->items[foothold_in_column(footholds, column, --number)];
            if (slot->gone) {
                *slot = found.items[other];
                note_change(changed, &any, slot->position);
                break;
            }
        }
    }
    free(found.items);
    return any;
}

/* The floor in `area` that is nearest to `point`. */
static int nearest_floor(const Footholds *footholds, Vec2 point, Rect area)
{
    const int middle = foothold_column_at(footholds, point.x);
    int nearest = NO_FOOTHOLD;
    float best = FLT_MAX;
    for (int column = middle - 1; column <= middle + 1; column++) {
        for (int number = 0, i; (i = foothold_in_column(footholds, column, number)) != NO_FOOTHOLD;
             number++) {
            const Vec2 position = footholds->items[i].position;
            if (!footholds->items[i].gone && rect_contains(area, position) &&
                vec2_distance(position, point) < best) {
                best = vec2_distance(position, point);
                nearest = i;
            }
        }
    }
    return nearest;
}

int foothold_near(const Footholds *footholds, Vec2 point, Vec2 reach)
{
    return nearest_floor(footholds, point, rect_around(point, vec2_scale(reach, 2)));
}

int foothold_under(const Footholds *footholds, const Body *body)
{
    if (body->floor != NO_PLACEMENT && footholds->of_placement[body->floor] != NO_FOOTHOLD) {
        return footholds->of_placement[body->floor];
    }
    const Vec2 standing =
        vec2(body->position.x, body_feet(body).y - ENTITY_KINDS[ENTITY_PILOT].size.y / 2);
    return foothold_near(footholds, standing, SNAP);
}

int foothold_reached(const Footholds *footholds, const Outcome *outcome)
{
    if (!outcome->arrived) {
        return NO_FOOTHOLD;
    }
    return outcome->spring != NO_PLACEMENT ? footholds->of_placement[outcome->spring]
                                           : foothold_under(footholds, &outcome->body);
}

int foothold_below(const Footholds *footholds, Vec2 point)
{
    const Rect below = {vec2_sub(point, SNAP), {point.x + SNAP.x, FLT_MAX}};
    return nearest_floor(footholds, point, below);
}

EntityKind foothold_kind(const Footholds *footholds, int foothold)
{
    const int fixture = footholds->items[foothold].fixture;
    return fixture == NO_PLACEMENT ? ENTITY_NONE : footholds->level->placements[fixture].kind;
}
