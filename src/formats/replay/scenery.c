#include "formats/replay/scenery.h"

#include "base/memory.h"
#include "formats/replay/rows.h"

_Static_assert(LEVEL_TEXT_SIZE == 64, "version 1 of the replay format stores text of this size");

#define COORDINATES(type, member, count)                                                           \
    FIELD(type, member, STORED_FLOAT_BITS, count, -MAX_COORDINATE, MAX_COORDINATE)

/* As in frame_tables.c, these are version 1 of the format. */
static const RowField HEADING[] = {
    BYTES(Level, info.name, LEVEL_TEXT_SIZE),
    BYTES(Level, info.author, LEVEL_TEXT_SIZE),
    CHOICE(Level, info.theme, THEME_COUNT),
    WHOLE(Level, kind, 0, LEVEL_MIXED),
    WIDE(Level, hash),
    COORDINATES(Level, bounds, 4),
    WHOLE(Level, world.triangle_count, 0, MAX_TRIANGLES),
    WHOLE(Level, tiles.columns, 0, MAX_TILES_ACROSS),
    WHOLE(Level, tiles.rows, 0, MAX_TILES_ACROSS),
    WHOLE(Level, placement_count, 0, MAX_PLACED + MAX_AUTOMATIC),
};

static const RowField TRIANGLE[] = {COORDINATES(Triangle, corners, 6)};

static const RowField TILE[] = {{.offset = 0, STORED_I8, 1, -TILE_LOOKS, TILE_LOOKS}};

static const RowField PLACEMENT[] = {
    WHOLE(Placement, kind, ENTITY_SPAWN, ENTITY_KIND_COUNT - 1),
    COORDINATES(Placement, position, 2),
    COORDINATES(Placement, end, 2),
    FIELD(Placement, width, STORED_FLOAT_BITS, 1, 0, MAX_COORDINATE),
    FLAG(Placement, faces_left),
    BYTES(Placement, variant, 1),
    FLAG(Placement, automatic),
};

/* Reading allocates the three arrays. */
static void carry_level(Coder *coder, Level *level)
{
    records_carry(coder, &(RowFormat)LAYOUT(HEADING), level, 1, sizeof *level);
    const int cells = level->tiles.columns * level->tiles.rows;
    if (!coder->output) {
        level->world.triangles = NEW_ARRAY(Triangle, level->world.triangle_count);
        level->tiles.cells = cells > 0 ? NEW_ARRAY(Tile, cells) : NULL;
        level->placements = NEW_ARRAY(Placement, level->placement_count);
    }
    records_carry(coder, &(RowFormat)LAYOUT(TRIANGLE), level->world.triangles,
                  level->world.triangle_count, sizeof(Triangle));
    records_carry(coder, &(RowFormat)LAYOUT(TILE), level->tiles.cells, cells, sizeof(Tile));
    records_carry(coder, &(RowFormat)LAYOUT(PLACEMENT), level->placements, level->placement_count,
                  sizeof(Placement));
}

void scenery_write(const Level *level, Bytes *output)
{
    Coder coder = coder_writer(output);
    Level copy = *level;
    carry_level(&coder, &copy);
    coder_flush(&coder);
}

static bool encloses(Rect outer, Rect inner)
{
    return outer.min.x <= inner.min.x && outer.min.y <= inner.min.y && outer.max.x >= inner.max.x &&
           outer.max.y >= inner.max.y;
}

static bool is_sound(const Level *level)
{
    const Tilemap *tiles = &level->tiles;
    const Rect least = {{0, 0}, tile_box(maxi(tiles->columns, 1), maxi(tiles->rows, 1)).min};
    bool sound = (tiles->columns == 0) == (tiles->rows == 0) && encloses(level->bounds, least);
    for (int i = 0; i < level->world.triangle_count; i++) {
        const Triangle *triangle = &level->world.triangles[i];
        sound &= encloses(level->bounds, triangle_bounds(triangle));
    }
    for (int i = 0; i < level->placement_count; i++) {
        sound &= level->placements[i].variant < kind_variant_count(level->placements[i].kind);
    }
    return sound;
}

/* Through a Draft, which drops triangles too thin to have a normal. */
static bool build_rock(Level *level, const World *stored)
{
    Diagnostics *unheard = NEW_ARRAY(Diagnostics, 1);
    Draft draft = {0};
    bool built = true;
    for (int i = 0; i < stored->triangle_count && built; i++) {
        built = draft_add_triangle(&draft, stored->triangles[i], (Origin){0}, unheard);
    }
    built = built && world_build(&level->world, draft.triangles, draft.triangle_count,
                                 &level->tiles, level->bounds);
    draft_free(&draft);
    free(unheard);
    return built;
}

bool scenery_read(Level *level, const Bytes *input)
{
    Coder coder = coder_reader(input);
    *level = (Level){0};
    carry_level(&coder, level);
    const bool sound = !coder.failed && is_sound(level);
    const World stored = level->world;
    level->world = (World){0};
    const bool built = sound && build_rock(level, &stored);
    free(stored.triangles);
    if (!built) {
        level_free(level);
        return false;
    }
    text_make_printable(level->info.name, LEVEL_TEXT_SIZE);
    text_make_printable(level->info.author, LEVEL_TEXT_SIZE);
    grid_build(&level->fixtures, level->bounds, 2 * MAX_COORDINATE, (GridItems){0});
    return true;
}
