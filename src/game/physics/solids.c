#include "game/physics/solids.h"

/* A long sweep gathers obstacles a stretch at a time, and stops at the first that blocks it. */
static const float STRETCH_LENGTH = 160;

/* What a query and an exact test cost, where a glance at an obstacle costs 1. */
enum {
    QUERY_WORK = 8,
    TEST_WORK = 8
};

typedef struct {
    Rect box;                 /* the obstacle itself, or the bounds of its triangle */
    const Triangle *triangle; /* NULL for a box */
    int placement;
    bool one_way;
    Material material;
    bool breaks;
} Obstacle;

/* A shape, at rest or moving, and what it has met so far. */
typedef struct Query Query;
struct Query {
    void (*meet)(Query *query, const Obstacle *obstacle);
    Rect box; /* for a circle, its bounds */
    Circle circle;
    Vec2 move;
    unsigned fixture_flags;
    Contact contact;
    int placement;
    bool found;
    bool wants_any; /* the first that it finds is answer enough */
    Material material;
    bool breaks;
    bool all_soft;   /* as in BrokenShards */
    bool skips_soft; /* whole triangles and tiles that can break: their pieces serve, or nothing */
    int work;
};

Solids solids_live(const Level *level, const Fixture *fixtures)
{
    return (Solids){.level = level,
                    .fixtures = fixtures,
                    .ignored_placement = NO_PLACEMENT,
                    .lone_platform = NO_PLACEMENT};
}

Solids solids_as_placed(const Level *level)
{
    return solids_live(level, NULL);
}

bool solids_fixture_box(const Solids *solids, int placement, Rect *box)
{
    const Placement *placed = &solids->level->placements[placement];
    const Fixture *live = solids->fixtures ? &solids->fixtures[placement] : NULL;
    if (placement == solids->ignored_placement || solids->ignored_kinds & KIND_BIT(placed->kind)) {
        return false;
    }
    if (placed->kind == ENTITY_PLATFORM) {
        *box = platform_box(placed, (live ? live->phase : 0) +
                                        (live && live->still ? 0 : solids->lookahead));
        return live || placement == solids->lone_platform;
    }
    *box = placement_box(placed);
    return live ? live->present
                : placed->kind != ENTITY_DOOR || solids->shut_doors >> placed->lock & 1;
}

static bool is_answered(const Query *query)
{
    return query->found && query->wants_any;
}

static void meet_whole_rock(Query *query, Rect box, const Triangle *triangle, Material material)
{
    const bool breaks = material_breaks(material, query->all_soft);
    if (!(breaks && query->skips_soft)) {
        query->meet(query, &(Obstacle){box, triangle, NO_PLACEMENT, .material = material,
                                       .breaks = breaks});
    }
}

static void meet_shard(const ShardMap *map, int shard, Rect area, Query *query)
{
    for (int i = map->piece_starts[shard]; i < map->piece_starts[shard + 1]; i++) {
        const ShardPiece *piece = &map->pieces[i];
        if (material_breaks(piece->material, query->all_soft) &&
            !triangle_is_clear_of(&piece->triangle, area)) {
            query->meet(query, &(Obstacle){triangle_bounds(&piece->triangle), &piece->triangle,
                                           NO_PLACEMENT, .material = piece->material,
                                           .breaks = !(map->flags[shard] & SHARD_PINNED)});
        }
    }
}

static void meet_shards(const Solids *solids, Rect area, Query *query)
{
    const ShardMap *map = &solids->level->shards;
    const CellRange range = shard_range(map, area);
    for (int row = range.top; row <= range.bottom; row++) {
        const ShardSpan span = shard_row(map, range, row);
        query->work += 1 + span.end - span.first;
        for (int shard = span.first; shard < span.end; shard++) {
            if (solids->ignores_soft_rock ? map->flags[shard] & SHARD_PINNED
                                          : !shard_is_broken(solids->broken, shard)) {
                meet_shard(map, shard, area, query);
            }
        }
    }
}

/* Rock that is whole everywhere that a query may go is met as its author drew it, which is quicker.
 */
static void choose_rock(const Solids *solids, Rect reach, Query *query)
{
    const ShardMap *map = &solids->level->shards;
    query->all_soft = solids->broken && solids->broken->all_soft;
    query->skips_soft = solids->ignores_soft_rock
                            ? map->count > 0
                            : shards_broken_within(map, solids->broken, reach);
}

static void meet_triangles(const World *world, Rect area, Query *query)
{
    const CellRange range = lattice_range(&world->grid.lattice, area);
    for (int row = range.top; row <= range.bottom; row++) {
        int count;
        const int *near = grid_row(&world->grid, range, row, &count);
        query->work += 1 + count;
        for (int i = 0; i < count; i++) {
            const Triangle *triangle = &world->triangles[near[i]];
            if (triangle_is_clear_of(triangle, area)) {
                continue;
            }
            const Rect box = triangle_bounds(triangle);
            if (rect_overlaps(box, area)) {
                meet_whole_rock(query, box, triangle, world->materials[near[i]]);
                if (is_answered(query)) {
                    return;
                }
            }
        }
    }
}

static void meet_box(Query *query, Rect box)
{
    query->meet(query, &(Obstacle){.box = box, .placement = NO_PLACEMENT});
}

static void meet_tiles(const Tilemap *tiles, Rect area, Query *query)
{
    const int left = maxi(tile_index(area.min.x), 0);
    const int right = mini(tile_index(area.max.x), tiles->columns - 1);
    const int bottom = mini(tile_index(area.max.y), tiles->rows - 1);
    for (int row = maxi(tile_index(area.min.y), 0); row <= bottom && !is_answered(query); row++) {
        for (int column = left; column <= right; column++) {
            if (tilemap_solid(tiles, column, row)) {
                meet_whole_rock(query, tile_box(column, row), NULL,
                                tiles->materials[row * tiles->columns + column]);
            }
        }
    }
}

static void meet_fixture(const Solids *solids, int placement, Rect area, Query *query)
{
    const EntityKind kind = solids->level->placements[placement].kind;
    Obstacle obstacle = {.placement = placement, .one_way = kind_is(kind, KIND_ONE_WAY)};
    if (kind_is(kind, query->fixture_flags) &&
        solids_fixture_box(solids, placement, &obstacle.box) && rect_overlaps(obstacle.box, area)) {
        query->meet(query, &obstacle);
    }
}

static void meet_indexed(const Solids *solids, const Grid *grid, Rect area, Query *query)
{
    const CellRange range = lattice_range(&grid->lattice, area);
    for (int row = range.top; row <= range.bottom; row++) {
        int count;
        const int *near = grid_row(grid, range, row, &count);
        query->work += 1 + 2 * count;
        for (int i = 0; i < count; i++) {
            meet_fixture(solids, near[i], area, query);
        }
    }
}

/* Outside a match, a query costs the same however many platforms pass by. */
static void meet_fixtures(const Solids *solids, Rect area, Query *query)
{
    meet_indexed(solids, &solids->level->fixtures, area, query);
    if (solids->fixtures) {
        meet_indexed(solids, &solids->level->platforms, area, query);
    } else if (solids->lone_platform != NO_PLACEMENT) {
        query->work += TEST_WORK;
        meet_fixture(solids, solids->lone_platform, area, query);
    }
}

static void meet_lumps(const Lumps *lumps, Rect area, Query *query)
{
    for (const Lump *lump = lumps->slots; lump < lumps->slots + lumps->count; lump++) {
        if (lump->ticks_left > 0 && rect_overlaps(lump_box(lump->centre), area)) {
            query->meet(query, &(Obstacle){lump_box(lump->centre), NULL, NO_PLACEMENT,
                                           .material = MATERIAL_SOFT, .breaks = true});
        }
    }
}

static void charge(const Solids *solids, Query *query)
{
    if (solids->work) {
        *solids->work += QUERY_WORK + query->work;
    }
    query->work = 0;
}

static void meet_bounds(Rect bounds, Rect area, Query *query)
{
    if (rect_contains(bounds, area.min) && rect_contains(bounds, area.max)) {
        return;
    }
    const Rect outer = rect_grow(rect_union(bounds, area), TILE_SIZE);
    meet_box(query, (Rect){outer.min, {outer.max.x, bounds.min.y}});
    meet_box(query, (Rect){outer.min, {bounds.min.x, outer.max.y}});
    meet_box(query, (Rect){{outer.min.x, bounds.max.y}, outer.max});
    meet_box(query, (Rect){{bounds.max.x, outer.min.y}, outer.max});
}

static void meet_all(const Solids *solids, Rect area, Query *query)
{
    const Level *level = solids->level;
    if (level->world.triangle_count > 0) {
        meet_triangles(&level->world, area, query);
    }
    if (!solids->ignores_tiles) {
        meet_tiles(&level->tiles, area, query);
    }
    if (is_answered(query)) {
        charge(solids, query);
        return;
    }
    if (query->skips_soft) {
        meet_shards(solids, area, query);
    }
    if (solids->lumps && !solids->ignores_soft_rock) {
        meet_lumps(solids->lumps, area, query);
    }
    meet_fixtures(solids, area, query);
    meet_bounds(level->bounds, area, query);
    charge(solids, query);
}

static void record(Query *query, const Obstacle *obstacle, bool met)
{
    query->work += obstacle->triangle ? 2 * TEST_WORK : TEST_WORK / 2;
    if (met) {
        query->found = true;
        query->placement = obstacle->placement;
        query->material = obstacle->material;
        query->breaks = obstacle->breaks;
    }
}

static void sweep_box_against(Query *query, const Obstacle *obstacle)
{
    if (obstacle->one_way && query->box.max.y > obstacle->box.min.y + CONTACT_TOLERANCE) {
        return;
    }
    record(query, obstacle,
           obstacle->triangle
               ? sweep_box_triangle(query->box, query->move, obstacle->triangle, &query->contact)
               : sweep_box_rect(query->box, query->move, obstacle->box, &query->contact));
}

static void sweep_circle_against(Query *query, const Obstacle *obstacle)
{
    record(
        query, obstacle,
        obstacle->triangle
            ? sweep_circle_triangle(query->circle, query->move, obstacle->triangle, &query->contact)
            : sweep_circle_rect(query->circle, query->move, obstacle->box, &query->contact));
}

static void overlap_box_with(Query *query, const Obstacle *obstacle)
{
    record(query, obstacle,
           !query->found && rect_overlaps(obstacle->box, query->box) &&
               (!obstacle->triangle || triangle_overlaps_rect(obstacle->triangle, query->box)));
}

static void overlap_circle_with(Query *query, const Obstacle *obstacle)
{
    Vec2 push;
    record(query, obstacle,
           !query->found &&
               (obstacle->triangle ? circle_hits_triangle(query->circle, obstacle->triangle, &push)
                                   : circle_hits_rect(query->circle, obstacle->box)));
}

static Hit sweep(const Solids *solids, Query *query)
{
    query->contact = NO_CONTACT;
    query->placement = NO_PLACEMENT;
    const int stretches = 1 + (int)((absf(query->move.x) + absf(query->move.y)) / STRETCH_LENGTH);
    Rect start = query->box;
    choose_rock(solids, rect_grow(rect_union(start, rect_move(start, query->move)), 2 * SKIN),
                query);
    for (int i = 1; i <= stretches; i++) {
        const float t = (float)i / (float)stretches;
        const Rect end = rect_move(query->box, vec2_scale(query->move, t));
        meet_all(solids, rect_grow(rect_union(start, end), 2 * SKIN), query);
        if (query->contact.t < t) {
            break;
        }
        start = end;
    }
    return (Hit){query->found,     query->contact.t, query->contact.normal,
                 query->placement, query->material,  query->breaks};
}

static Rect circle_bounds(Circle circle)
{
    return rect_grow((Rect){circle.centre, circle.centre}, circle.radius);
}

Hit solids_sweep_box(const Solids *solids, Rect box, Vec2 move)
{
    const unsigned flags = move.y > 0 ? KIND_SOLID | KIND_ONE_WAY : KIND_SOLID;
    return sweep(solids,
                 &(Query){sweep_box_against, .box = box, .move = move, .fixture_flags = flags});
}

Hit solids_sweep_circle(const Solids *solids, Circle circle, Vec2 move)
{
    return sweep(solids, &(Query){sweep_circle_against, circle_bounds(circle), circle, move,
                                  .fixture_flags = KIND_SOLID});
}

Hit solids_ray(const Solids *solids, Vec2 from, Vec2 move)
{
    return sweep(solids, &(Query){sweep_box_against, .box = {from, from}, .move = move,
                                  .fixture_flags = KIND_SOLID});
}

bool solids_overlap_box(const Solids *solids, Rect box)
{
    Query query = {overlap_box_with, rect_grow(box, -CONTACT_TOLERANCE),
                   .fixture_flags = KIND_SOLID, .wants_any = true};
    choose_rock(solids, query.box, &query);
    meet_all(solids, query.box, &query);
    return query.found;
}

bool solids_overlap_circle(const Solids *solids, Circle circle)
{
    circle.radius -= CONTACT_TOLERANCE;
    Query query = {overlap_circle_with, .circle = circle, .fixture_flags = KIND_SOLID,
                   .wants_any = true};
    choose_rock(solids, circle_bounds(circle), &query);
    meet_all(solids, circle_bounds(circle), &query);
    return query.found;
}

int solids_find_fixture(const Solids *solids, Rect box, unsigned flags)
{
    Query query = {overlap_box_with, box, .fixture_flags = flags, .placement = NO_PLACEMENT};
    meet_fixtures(solids, box, &query);
    charge(solids, &query);
    return query.placement;
}
