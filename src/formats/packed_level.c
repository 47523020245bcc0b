#include "formats/packed_level.h"

#include "base/memory.h"
#include "nav/auto_place.h"

_Static_assert(LEVEL_TEXT_SIZE == 64 && LEVEL_DESCRIPTION_SIZE == 128 &&
                   LEVEL_BRIEFING_SIZE == 400 && NAMES_SIZE == 64 && ENTITY_TEXT_SIZE == 120 &&
                   MAX_BENDS == 31,
               "replays store text and paths of these sizes");

/* Bit for bit, and with no range: the validator judges them. */
#define FLOATS(type, member, count) FIELD(type, member, STORED_U32, count)

/* As in replay/frame_tables.c, a new field goes at the end of its table, and none may change. */
static const RowField HEADING[] = {
    TEXT_FIELD(Level, info.name),
    TEXT_FIELD(Level, info.author),
    CHOICE(Level, info.theme, THEME_COUNT),
    CHOICE(Level, kind, LEVEL_MIXED + 1),
    WIDE(Level, hash),
    FLOATS(Level, bounds, 4),
    WHOLE(Level, world.triangle_count, 0, MAX_TRIANGLES),
    WHOLE(Level, tiles.columns, 0, MAX_TILES_ACROSS),
    WHOLE(Level, tiles.rows, 0, MAX_TILES_ACROSS),
    WHOLE(Level, placement_count, 0, MAX_PLACED + MAX_AUTOMATIC),
    BYTES(Level, info.landmark, 1),
    BYTES(Level, info.light, 1),
    FLOATS(Level, gravity, 1),
    TEXT_FIELD(Level, info.description),
    TEXT_FIELD(Level, info.briefing),
};

static const RowField TRIANGLE[] = {FLOATS(Triangle, corners, 6)};

static const RowField TILE[] = {{.offset = 0, STORED_I8, 1, -TILE_LOOKS, TILE_LOOKS}};

static const RowField PLACEMENT[] = {
    CHOICE(Placement, kind, ENTITY_KIND_COUNT),
    FLOATS(Placement, position, 2),
    FLOATS(Placement, end, 2),
    FLOATS(Placement, width, 1),
    FLAG(Placement, faces_left),
    BYTES(Placement, variant, 1),
    FLAG(Placement, automatic),
    BYTES(Placement, direction, 1),
    FLOATS(Placement, height, 1),
    FLOATS(Placement, amount, 1),
    TEXT_FIELD(Placement, attributes.lists[ATTRIBUTE_NAME]),
    TEXT_FIELD(Placement, attributes.lists[ATTRIBUTE_TARGET]),
    TEXT_FIELD(Placement, attributes.lists[ATTRIBUTE_STOP]),
    TEXT_FIELD(Placement, attributes.lists[ATTRIBUTE_ALARM]),
    TEXT_FIELD(Placement, attributes.text),
    FLOATS(Placement, attributes.speed, 1),
    WHOLE(Placement, attributes.delay_ticks, 0, SECONDS(LONGEST_DELAY_SECONDS)),
    WHOLE(Placement, attributes.count, 0, MOST_COUNT),
    WHOLE(Placement, attributes.order, 0, MOST_COUNT),
    WHOLE(Placement, attributes.limit, 0, MOST_BROOD),
    CHOICE(Placement, attributes.start, BEGINNING_COUNT),
    FLAG(Placement, attributes.repeat),
    FLAG(Placement, attributes.once),
    WHOLE(Placement, bends.count, 0, MAX_BENDS),
    FLOATS(Placement, bends.offsets, 2 * MAX_BENDS),
};

static const RowField MATERIAL[] = {{.offset = 0, STORED_U8, 1, 0, MATERIAL_COUNT - 1}};

enum {
    HEADING_TABLE,
    TRIANGLE_TABLE,
    TILE_TABLE,
    PLACEMENT_TABLE,
    TRIANGLE_MATERIAL_TABLE,
    TILE_MATERIAL_TABLE,
    LEVEL_TABLE_COUNT,
};

Schema level_schema(void)
{
    return (Schema){
        {[HEADING_TABLE] = ROW_FORMAT(HEADING, 1),
         [TRIANGLE_TABLE] = ROW_FORMAT(TRIANGLE, MAX_TRIANGLES),
         [TILE_TABLE] = ROW_FORMAT(TILE, MAX_TILES_ACROSS * MAX_TILES_ACROSS),
         [PLACEMENT_TABLE] = ROW_FORMAT(PLACEMENT, MAX_PLACED + MAX_AUTOMATIC),
         [TRIANGLE_MATERIAL_TABLE] = ROW_FORMAT(MATERIAL, MAX_TRIANGLES),
         [TILE_MATERIAL_TABLE] = ROW_FORMAT(MATERIAL, MAX_TILES_ACROSS * MAX_TILES_ACROSS)},
        LEVEL_TABLE_COUNT};
}

/* Reading allocates the arrays, and gives a Level that is not yet checked or indexed. */
static void carry_level(Coder *coder, const Schema *schema, Level *level)
{
    const RowFormat *tables = schema->tables;
    records_carry(coder, &tables[HEADING_TABLE], level, 1, sizeof *level);
    const int cells = level->tiles.columns * level->tiles.rows;
    if (!coder->output) {
        level->world.triangles = NEW_ARRAY(Triangle, level->world.triangle_count);
        level->world.materials = NEW_ARRAY(uint8_t, level->world.triangle_count);
        level->tiles.cells = NEW_ARRAY(Tile, cells);
        level->tiles.materials = NEW_ARRAY(uint8_t, cells);
        level->placements = NEW_ARRAY(Placement, level->placement_count);
    }
    records_carry(coder, &tables[TRIANGLE_TABLE], level->world.triangles,
                  level->world.triangle_count, sizeof(Triangle));
    records_carry(coder, &tables[TILE_TABLE], level->tiles.cells, cells, sizeof(Tile));
    records_carry(coder, &tables[PLACEMENT_TABLE], level->placements, level->placement_count,
                  sizeof(Placement));
    records_carry(coder, &tables[TRIANGLE_MATERIAL_TABLE], level->world.materials,
                  level->world.triangle_count, 1);
    records_carry(coder, &tables[TILE_MATERIAL_TABLE], level->tiles.materials, cells, 1);
}

void level_pack(const Level *level, Bytes *packed)
{
    const Schema schema = level_schema();
    Coder coder = coder_writer(packed);
    Level copy = *level;
    carry_level(&coder, &schema, &copy);
    coder_flush(&coder);
}

static bool draft_rock(Draft *draft, const Level *stored, Origin origin, Diagnostics *diagnostics)
{
    for (int i = 0; i < stored->world.triangle_count; i++) {
        draft->material = stored->world.materials[i];
        if (!draft_add_triangle(draft, stored->world.triangles[i], origin, diagnostics)) {
            return false;
        }
    }
    const Tilemap *tiles = &stored->tiles;
    if (tiles->columns + tiles->rows > 0 &&
        !draft_add_tilemap(draft, tiles->columns, tiles->rows, origin, diagnostics)) {
        return false;
    }
    for (int cell = 0; cell < tiles->columns * tiles->rows; cell++) {
        draft->material = tiles->materials[cell];
        draft_set_tile(draft, cell % tiles->columns, cell / tiles->columns, tiles->cells[cell]);
    }
    return true;
}

/* What has been read, and held to the limits. Start it zeroed. */
typedef struct {
    Level stored;
    Draft draft;     /* what the level's author gave */
    Draft automatic; /* only the automatic placements */
} Unpacked;

static bool unpack(Unpacked *unpacked, Coder coder, const Schema *schema, const char *source,
                   Diagnostics *diagnostics)
{
    const Origin origin = {source, 0};
    const Level *stored = &unpacked->stored;
    carry_level(&coder, schema, &unpacked->stored);
    if (!coder_finished(&coder)) {
        return FAIL_AT(&diagnostics->error, origin, "the zone is damaged at byte %d", coder.at);
    }
    unpacked->draft = (Draft){.info = stored->info,
                              .has_kind = true,
                              .has_bounds = true,
                              .kind = stored->kind,
                              .bounds = stored->bounds,
                              .gravity = stored->gravity};
    bool valid = draft_rock(&unpacked->draft, stored, origin, diagnostics);
    for (int i = 0; valid && i < stored->placement_count; i++) {
        const Placement *placement = &stored->placements[i];
        valid = draft_place(placement->automatic ? &unpacked->automatic : &unpacked->draft,
                            *placement, origin, diagnostics);
    }
    return valid && (unpacked->automatic.placement_count <= MAX_AUTOMATIC ||
                     FAIL_AT(&diagnostics->error, origin,
                             "the zone is past the limit of %d automatic entities", MAX_AUTOMATIC));
}

static void unpacked_free(Unpacked *unpacked)
{
    level_free(&unpacked->stored);
    draft_free(&unpacked->draft);
    draft_free(&unpacked->automatic);
}

bool level_unpack(Level *level, const uint8_t *packed, int size, const char *source,
                  Diagnostics *diagnostics)
{
    const Schema schema = level_schema();
    Unpacked unpacked = {0};
    const bool built =
        unpack(&unpacked, coder_reader(packed, size), &schema, source, diagnostics) &&
        level_build_playable(level, &unpacked.draft, source, diagnostics);
    unpacked_free(&unpacked);
    return built;
}

static bool build_as_played(Level *level, Unpacked *unpacked, const char *source,
                            Diagnostics *diagnostics)
{
    if (!level_build(level, &unpacked->draft, source, diagnostics)) {
        return false;
    }
    level->hash = unpacked->stored.hash;
    for (int i = 0; i < unpacked->automatic.placement_count; i++) {
        Placement *placement = &level->placements[level->placement_count++];
        *placement = unpacked->automatic.placements[i];
        placement->automatic = true;
    }
    return true;
}

bool level_unpack_as_played(Level *level, const Bytes *packed, const Schema *schema,
                            const char *source, Diagnostics *diagnostics)
{
    Unpacked unpacked = {0};
    const bool built =
        unpack(&unpacked, coder_reader(packed->data, packed->size), schema, source, diagnostics) &&
        build_as_played(level, &unpacked, source, diagnostics);
    unpacked_free(&unpacked);
    return built;
}
