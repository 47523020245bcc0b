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

static int compare_rock(const void *first, const void *second)
{
    const ShardPiece *a = first;
    const ShardPiece *b = second;
    int order = 0;
    for (int corner = 0; corner < 3 && order == 0; corner++) {
        order = compare_points(a->triangle.corners[corner], b->triangle.corners[corner]);
    }
    return order != 0 ? order : (int)a->material - (int)b->material;
}

static int compare_placements(const void *first, const void *second)
{
    const Placement *a = first;
    const Placement *b = second;
    const int orders[] = {(int)a->kind - (int)b->kind,
                          compare_points(a->position, b->position),
                          compare_points(a->end, b->end),
                          compare_floats(a->width, b->width),
                          a->variant - b->variant,
                          a->direction - b->direction,
                          compare_floats(a->height, b->height),
                          compare_floats(a->amount, b->amount)};
    for (int i = 0; i < COUNT_OF(orders); i++) {
        if (orders[i] != 0) {
            return orders[i];
        }
    }
    if (a->faces_left != b->faces_left) {
        return a->faces_left - b->faces_left;
    }
    const Hash hashes[] = {wiring_hash(a), wiring_hash(b)};
    return hashes[0] != hashes[1] ? (hashes[0] > hashes[1]) - (hashes[0] < hashes[1])
                                  : strcmp(a->attributes.text, b->attributes.text);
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
        level->tiles = (Tilemap){tiles->columns, tiles->rows, NEW_ARRAY(Tile, count),
                                 NEW_ARRAY(uint8_t, count)};
        memcpy(level->tiles.materials, tiles->materials, (size_t)count);
        memcpy(level->tiles.cells, tiles->cells, (size_t)count * sizeof(Tile));
    }
}

/* Triangles and placements are sorted, so that the order in a file cannot affect play. */
static bool build_world(Level *level, const Draft *draft, Vec2 *crowded)
{
    const int count = draft->triangle_count;
    ShardPiece *rock = NEW_ARRAY(ShardPiece, count);
    for (int i = 0; i < count; i++) {
        rock[i] = (ShardPiece){in_standard_form(&draft->triangles[i]), draft->materials[i]};
    }
    qsort(rock, (size_t)count, sizeof *rock, compare_rock);
    Triangle *sorted = NEW_ARRAY(Triangle, count);
    for (int i = 0; i < count; i++) {
        sorted[i] = rock[i].triangle;
    }
    const bool built = world_build(&level->world, sorted, draft->triangle_count, &level->tiles,
                                   level->bounds, crowded);
    for (int i = 0; i < count && built; i++) {
        level->world.materials[i] = (uint8_t)rock[i].material;
    }
    free(rock);
    free(sorted);
    return built;
}

static bool fixture_within(const void *placements, int item, float top, float bottom, Rect *bounds)
{
    const Placement *placement = (const Placement *)placements + item;
    *bounds = placement_box(placement);
    return placement->kind != ENTITY_PLATFORM &&
           kind_is(placement->kind,
                   KIND_SOLID | KIND_ONE_WAY | KIND_HAZARD | KIND_LAUNCHES | KIND_TELEPORTS) &&
           bounds->max.y >= top && bounds->min.y <= bottom;
}

/* A platform is indexed along its whole path. */
static bool platform_within(const void *placements, int item, float top, float bottom, Rect *bounds)
{
    const Placement *platform = (const Placement *)placements + item;
    const Vec2 size = rect_size(placement_box(platform));
    bool within = false;
    for (int i = 0; platform->kind == ENTITY_PLATFORM && i < path_leg_count(platform); i++) {
        Segment leg = {vec2_add(platform->position, path_point(platform, i)),
                       vec2_add(platform->position, path_point(platform, i + 1))};
        if (segment_clip_to_band(&leg, top - size.y, bottom)) {
            const Rect swept = rect_union(rect_at(leg.from, size), rect_at(leg.to, size));
            *bounds = within ? rect_union(*bounds, swept) : swept;
            within = true;
        }
    }
    return within;
}

static bool build_placements(Level *level, const Draft *draft, Origin origin, Error *error)
{
    level->placements = NEW_ARRAY(Placement, draft->placement_count + MAX_AUTOMATIC);
    level->placement_count = draft->placement_count;
    for (int i = 0; i < draft->placement_count; i++) {
        level->placements[i] = draft->placements[i];
    }
    wiring_trim(level->placements, level->placement_count);
    qsort(level->placements, (size_t)level->placement_count, sizeof(Placement), compare_placements);
    grid_build(&level->fixtures, level->bounds, FIXTURE_CELL,
               (GridItems){level->placements, level->placement_count, fixture_within});
    grid_build(&level->platforms, level->bounds, FIXTURE_CELL,
               (GridItems){level->placements, level->placement_count, platform_within});
    return wiring_build(&level->wiring, level->placements, level->placement_count) ||
           FAIL_AT(error, origin, "the zone is past the limit of %d names in links", MAX_CHANNELS);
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

static void hash_if_set(Hash *hash, int index, float value)
{
    if (value != 0) {
        hash_int(hash, index);
        hash_float(hash, value);
    }
}

/* A level that asks for none of these keeps the hash that it has always had. */
static void hash_materials_and_forces(Level *level)
{
    Hash *hash = &level->hash;
    hash_if_set(hash, -1, level->gravity - 1);
    for (int i = 0; i < level->world.triangle_count; i++) {
        hash_if_set(hash, i, level->world.materials[i]);
    }
    for (int cell = 0; cell < level->tiles.columns * level->tiles.rows; cell++) {
        hash_if_set(hash, MAX_TRIANGLES + cell, level->tiles.materials[cell]);
    }
    for (int i = 0; i < level->placement_count; i++) {
        hash_if_set(hash, i, level->placements[i].direction);
        hash_if_set(hash, i, level->placements[i].height);
        hash_if_set(hash, -i - 2, level->placements[i].amount);
        const Hash links = wiring_hash(&level->placements[i]);
        if (links != 0) {
            hash_int(hash, i);
            hash_int(hash, (int64_t)links);
        }
    }
}

void level_pin_ground(Level *level, const Placement *placement)
{
    if (kind_is(placement->kind, KIND_ON_FLOOR | KIND_PINS) &&
        !kind_is(placement->kind, KIND_MOBILE | KIND_HAZARD)) {
        const Rect footprint = rect_grow(placement_footprint(placement), -1);
        shard_map_pin(
            &level->shards,
            rect_move(footprint, vec2_scale(direction_vector(placement->direction), -SHARD_SIZE)));
    }
}

static bool build_shards_and_areas(Level *level, Origin origin, Error *error)
{
    if (!(level->gravity >= LEAST_GRAVITY && level->gravity <= MOST_GRAVITY)) {
        return FAIL_AT(error, origin, "gravity must be from %g to %g", (double)LEAST_GRAVITY,
                       (double)MOST_GRAVITY);
    }
    if (!shard_map_build(&level->shards, &level->world, &level->tiles, level->bounds)) {
        return FAIL_AT(error, origin,
                       "the soft rock is past the limit of %d shards, which is %d tiles, or too "
                       "much of it overlaps; make some of it hard",
                       MAX_SHARDS, MAX_SHARDS / 8);
    }
    for (int i = 0; i < level->placement_count; i++) {
        level_pin_ground(level, &level->placements[i]);
        if (ENTITY_KINDS[level->placements[i].kind].form != FORM_AREA) {
            continue;
        }
        if (level->area_count == MAX_AREAS) {
            return FAIL_AT(
                error, origin,
                "the zone is past the limit of %d areas of water, lava, wind and gravity",
                MAX_AREAS);
        }
        level->areas[level->area_count++] = (int16_t)i;
    }
    return true;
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
    utf8_copy_printable(level->info.description, sizeof level->info.description,
                        draft->info.description);
    utf8_copy_printable(level->info.briefing, sizeof level->info.briefing, draft->info.briefing);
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
    level->gravity = draft->gravity == 0 ? 1 : draft->gravity;
    if (!build_placements(level, draft, origin, &diagnostics->error) ||
        !build_shards_and_areas(level, origin, &diagnostics->error)) {
        level_free(level);
        return false;
    }
    level->hash = hash_of(level);
    hash_materials_and_forces(level);
    hash_the_unusual(level, draft);
    return true;
}

void level_free(Level *level)
{
    world_free(&level->world);
    grid_free(&level->fixtures);
    grid_free(&level->platforms);
    shard_map_free(&level->shards);
    wiring_free(&level->wiring);
    free(level->tiles.cells);
    free(level->tiles.materials);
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
