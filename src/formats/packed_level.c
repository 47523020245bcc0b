#include "formats/packed_level.h"

#include "base/wire.h"
#include "nav/auto_place.h"

/* What comes before the triangles, the tiles and the placements. */
typedef struct {
    LevelInfo info;
    int triangle_count;
    int columns, rows;
    int placement_count;
} Heading;

static void wire_heading(Wire *wire, Heading *heading)
{
    wire_text(wire, heading->info.name, LEVEL_TEXT_SIZE);
    wire_text(wire, heading->info.author, LEVEL_TEXT_SIZE);
    WIRE_ENUM(wire, heading->info.theme, THEME_COUNT);
    wire_int(wire, &heading->triangle_count, 0, MAX_TRIANGLES);
    wire_int(wire, &heading->columns, 0, MAX_TILES_ACROSS);
    wire_int(wire, &heading->rows, 0, MAX_TILES_ACROSS);
    wire_int(wire, &heading->placement_count, 0, MAX_PLACED);
    wire_require(wire, (heading->columns == 0) == (heading->rows == 0));
}

static void wire_triangle(Wire *wire, Triangle *triangle)
{
    for (int corner = 0; corner < 3; corner++) {
        wire_vec2(wire, &triangle->corners[corner]);
    }
}

static int wire_tile(Wire *wire, int tile)
{
    wire_int(wire, &tile, -TILE_LOOKS, TILE_LOOKS);
    return tile;
}

static void wire_placement(Wire *wire, Placement *placement)
{
    WIRE_ENUM(wire, placement->kind, ENTITY_KIND_COUNT);
    wire_vec2(wire, &placement->position);
    wire_vec2(wire, &placement->end);
    wire_float(wire, &placement->width);
    wire_bool(wire, &placement->faces_left);
    wire_u8(wire, &placement->variant);
}

void level_pack(const Level *level, Bytes *packed)
{
    Wire wire = wire_writer(packed);
    Heading heading = {level->info, level->world.triangle_count, level->tiles.columns,
                       level->tiles.rows, 0};
    for (int i = 0; i < level->placement_count; i++) {
        heading.placement_count += !level->placements[i].automatic;
    }
    wire_heading(&wire, &heading);
    for (int i = 0; i < heading.triangle_count; i++) {
        Triangle triangle = level->world.triangles[i];
        wire_triangle(&wire, &triangle);
    }
    for (int cell = 0; cell < heading.columns * heading.rows; cell++) {
        wire_tile(&wire, level->tiles.cells[cell]);
    }
    for (int i = 0; i < heading.placement_count; i++) {
        Placement placement = level->placements[i];
        wire_placement(&wire, &placement);
    }
}

static bool read_draft(Wire *wire, Draft *draft, Origin origin, Diagnostics *diagnostics)
{
    Heading heading = {0};
    wire_heading(wire, &heading);
    draft->info = heading.info;
    for (int i = 0; i < heading.triangle_count && !wire->failed; i++) {
        Triangle triangle = {0};
        wire_triangle(wire, &triangle);
        if (!wire->failed && !draft_add_triangle(draft, triangle, origin, diagnostics)) {
            return false;
        }
    }
    if (!wire->failed && heading.columns > 0 &&
        !draft_add_tilemap(draft, heading.columns, heading.rows, origin, diagnostics)) {
        return false;
    }
    for (int cell = 0; cell < heading.columns * heading.rows && !wire->failed; cell++) {
        draft_set_tile(draft, cell % heading.columns, cell / heading.columns, wire_tile(wire, 0));
    }
    for (int i = 0; i < heading.placement_count && !wire->failed; i++) {
        Placement placement = {0};
        wire_placement(wire, &placement);
        if (!wire->failed && !draft_place(draft, placement, origin, diagnostics)) {
            return false;
        }
    }
    return wire_finished(wire) ||
           FAIL_AT(&diagnostics->error, origin, "the zone is damaged at byte %d", wire->at);
}

bool level_unpack(Level *level, const uint8_t *packed, int size, const char *source,
                  Diagnostics *diagnostics)
{
    Wire wire = wire_reader(packed, size);
    Draft draft = {0};
    const bool built = read_draft(&wire, &draft, (Origin){source, 0}, diagnostics) &&
                       level_build_playable(level, &draft, source, diagnostics);
    draft_free(&draft);
    return built;
}
