#include "game/level/level.h"

#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"

/* A zone with triangles is at least this large. */
static const Rect TRIANGLE_AREA = {{0, 0}, {1600, 900}};

static const float FIXTURE_CELL = 2 * TILE_SIZE;

static int compare_floats(float a, float b)
{
    return (a > b) - (a < b);
}

static int compare_points(Vec2 a, Vec2 b)
{
    return a.x != b.x ? compare_floats(a.x, b.x) : compare_floats(a.y, b.y);
}

static int compare_triangles(const void *first, const void *second)
{
    const Triangle *a = first;
    const Triangle *b = second;
    int order = 0;
    for (int corner = 0; corner < 3 && order == 0; corner++) {
        order = compare_points(a->corners[corner], b->corners[corner]);
    }
    return order;
}

static int compare_placements(const void *first, const void *second)
{
    const Placement *a = first;
    const Placement *b = second;
    const int orders[] = {(int)a->kind - (int)b->kind, compare_points(a->position, b->position),
                          compare_points(a->end, b->end), compare_floats(a->width, b->width),
                          a->variant - b->variant};
    for (int i = 0; i < COUNT_OF(orders); i++) {
        if (orders[i] != 0) {
            return orders[i];
        }
    }
    return a->faces_left - b->faces_left;
}

/* Clockwise, from its least corner. */
static Triangle in_standard_form(const Triangle *triangle)
{
    const Vec2 *corners = triangle->corners;
    int least = 0;
    for (int corner = 1; corner < 3; corner++) {
        least = compare_points(corners[corner], corners[least]) < 0 ? corner : least;
    }
    const int turn = triangle_signed_area(triangle) > 0 ? 1 : 2;
    return (Triangle){
        {corners[least], corners[(least + turn) % 3], corners[(least + 2 * turn) % 3]}};
}

/* Around the triangles, the tile map and the tile at the origin. */
static Rect least_bounds(const Draft *draft)
{
    Rect bounds = {{0, 0}, tile_box(maxi(draft->tiles.columns, 1), maxi(draft->tiles.rows, 1)).min};
    for (int i = 0; i < draft->triangle_count; i++) {
        bounds = rect_union(bounds, triangle_bounds(&draft->triangles[i]));
    }
    return bounds;
}

/* What they are unless the draft says otherwise. */
static Rect usual_bounds(const Draft *draft)
{
    const Rect least = least_bounds(draft);
    return draft->triangle_count > 0 ? rect_union(least, TRIANGLE_AREA) : least;
}

static Rect bounds_of(const Draft *draft)
{
    if (draft->has_bounds) {
        return draft->bounds;
    }
    return draft->ends_at_tiles ? least_bounds(draft) : usual_bounds(draft);
}

/* False if either has a NaN. */
static bool encloses(Rect outer, Rect inner)
{
    return outer.min.x <= inner.min.x && outer.min.y <= inner.min.y && outer.max.x >= inner.max.x &&
           outer.max.y >= inner.max.y;
}

static bool check_kind_and_bounds(const Draft *draft, Origin origin, Error *error)
{
    static const Rect LARGEST = {{-MAX_COORDINATE, -MAX_COORDINATE},
                                 {MAX_COORDINATE, MAX_COORDINATE}};
    if (draft->has_kind && (unsigned)draft->kind > LEVEL_MIXED) {
        return FAIL_AT(error, origin, "there is no kind of zone numbered %u",
                       (unsigned)draft->kind);
    }
    if (draft->has_bounds && !encloses(LARGEST, draft->bounds)) {
        return FAIL_AT(error, origin, "the bounds are outside the limits of -%d to %d",
                       MAX_COORDINATE, MAX_COORDINATE);
    }
    if (draft->has_bounds && !encloses(draft->bounds, least_bounds(draft))) {
        return FAIL_AT(error, origin,
                       "the bounds must hold every triangle and tile, and the origin");
    }
    return true;
}

static LevelKind kind_with(const Draft *draft, int triangle_count)
{
    for (int i = 0; i < draft->placement_count; i++) {
        if (draft->placements[i].kind == ENTITY_PAD) {
            return LEVEL_MIXED;
        }
    }
    if (!draft->tiles.cells) {
        return LEVEL_AIR;
    }
    return triangle_count > 0 ? LEVEL_MIXED : LEVEL_FOOT;
}

static LevelKind kind_of(const Draft *draft)
{
    return draft->has_kind ? draft->kind
                           : kind_with(draft, draft->triangle_count - draft->tile_triangle_count);
}

static void copy_tiles(Level *level, const Tilemap *tiles)
{
    if (tiles->cells) {
        const int count = tiles->columns * tiles->rows;
        level->tiles = (Tilemap){tiles->columns, tiles->rows, NEW_ARRAY(Tile, count)};
        memcpy(level->tiles.cells, tiles->cells, (size_t)count * sizeof(Tile));
    }
}

/* Triangles and placements are sorted, so that the order in a file cannot affect play. */
static bool build_world(Level *level, const Draft *draft, Vec2 *crowded)
{
    Triangle *sorted = NEW_ARRAY(Triangle, draft->triangle_count);
    for (int i = 0; i < draft->triangle_count; i++) {
        sorted[i] = in_standard_form(&draft->triangles[i]);
    }
    qsort(sorted, (size_t)draft->triangle_count, sizeof *sorted, compare_triangles);
    const bool built = world_build(&level->world, sorted, draft->triangle_count, &level->tiles,
                                   level->bounds, crowded);
    free(sorted);
    return built;
}

static bool fixture_within(const void *placements, int item, float top, float bottom, Rect *bounds)
{
    const Placement *placement = (const Placement *)placements + item;
    *bounds = placement_box(placement);
    return placement->kind != ENTITY_PLATFORM &&
           kind_is(placement->kind, KIND_SOLID | KIND_ONE_WAY | KIND_HAZARD | KIND_LAUNCHES) &&
           bounds->max.y >= top && bounds->min.y <= bottom;
}

/* A platform is indexed along its whole path. */
static bool platform_within(const void *placements, int item, float top, float bottom, Rect *bounds)
{
    const Placement *platform = (const Placement *)placements + item;
    const Vec2 size = rect_size(placement_box(platform));
    Segment path = {platform->position, platform->end};
    if (platform->kind != ENTITY_PLATFORM || !segment_clip_to_band(&path, top - size.y, bottom)) {
        return false;
    }
    *bounds = rect_union(rect_at(path.from, size), rect_at(path.to, size));
    return true;
}

static void build_placements(Level *level, const Draft *draft)
{
    level->placements = NEW_ARRAY(Placement, draft->placement_count + MAX_AUTOMATIC);
    level->placement_count = draft->placement_count;
    for (int i = 0; i < draft->placement_count; i++) {
        level->placements[i] = draft->placements[i];
    }
    qsort(level->placements, (size_t)level->placement_count, sizeof(Placement), compare_placements);
    grid_build(&level->fixtures, level->bounds, FIXTURE_CELL,
               (GridItems){level->placements, level->placement_count, fixture_within});
    grid_build(&level->platforms, level->bounds, FIXTURE_CELL,
               (GridItems){level->placements, level->placement_count, platform_within});
}

static Hash hash_of(const Level *level)
{
    Hash hash = HASH_START;
    hash_int(&hash, level->world.triangle_count);
    for (int i = 0; i < level->world.triangle_count * 3; i++) {
        hash_vec2(&hash, level->world.triangles[i / 3].corners[i % 3]);
    }
    hash_int(&hash, level->tiles.columns);
    hash_int(&hash, level->tiles.rows);
    for (int cell = 0; cell < level->tiles.columns * level->tiles.rows; cell++) {
        hash_int(&hash, level->tiles.cells[cell] > 0);
    }
    for (int i = 0; i < level->placement_count; i++) {
        const Placement *placement = &level->placements[i];
        hash_int(&hash, placement->kind);
        hash_vec2(&hash, placement->position);
        hash_vec2(&hash, placement->end);
        hash_float(&hash, placement->width);
        hash_int(&hash, placement->faces_left);
        hash_int(&hash, placement->variant);
    }
    return hash;
}

/* The rest of the hash implies the usual kind and bounds, so only others are added to it. */
static void hash_the_unusual(Level *level, const Draft *draft)
{
    if (level->kind != kind_with(draft, draft->triangle_count)) {
        hash_int(&level->hash, level->kind);
    }
    const Rect usual = usual_bounds(draft);
    if (!encloses(usual, level->bounds) || !encloses(level->bounds, usual)) {
        hash_vec2(&level->hash, level->bounds.min);
        hash_vec2(&level->hash, level->bounds.max);
    }
}

bool level_build(Level *level, const Draft *draft, const char *source, Diagnostics *diagnostics)
{
    const Origin origin = {source, 0};
    *level = (Level){.info = {.theme = draft->info.theme,
                              .landmark = draft->info.landmark,
                              .light = draft->info.light}};
    if (draft->triangle_count == 0 && !draft->tiles.cells) {
        return FAIL_AT(&diagnostics->error, origin, "the zone has no triangles and no tile map");
    }
    if (!check_kind_and_bounds(draft, origin, &diagnostics->error)) {
        return false;
    }
    utf8_copy_printable(level->info.name, sizeof level->info.name, draft->info.name);
    utf8_copy_printable(level->info.author, sizeof level->info.author, draft->info.author);
    level->kind = kind_of(draft);
    level->bounds = bounds_of(draft);
    copy_tiles(level, &draft->tiles);
    Vec2 crowded = {0, 0};
    if (!build_world(level, draft, &crowded)) {
        level_free(level);
        return FAIL_AT(&diagnostics->error, origin,
                       "too many triangles overlap or crowd into one place, around %.0f, %.0f",
                       (double)crowded.x, (double)crowded.y);
    }
    build_placements(level, draft);
    level->hash = hash_of(level);
    hash_the_unusual(level, draft);
    return true;
}

void level_free(Level *level)
{
    world_free(&level->world);
    grid_free(&level->fixtures);
    grid_free(&level->platforms);
    free(level->tiles.cells);
    free(level->placements);
    *level = (Level){0};
}

int level_count(const Level *level, EntityKind kind)
{
    int count = 0;
    for (int i = 0; i < level->placement_count; i++) {
        count += level->placements[i].kind == kind;
    }
    return count;
}

const char *level_kind_name(LevelKind kind)
{
    static const char *const NAMES[] = {
        [LEVEL_AIR] = "air", [LEVEL_FOOT] = "foot", [LEVEL_MIXED] = "mixed"};
    return NAMES[kind];
}
