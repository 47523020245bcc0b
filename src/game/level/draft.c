#include "game/level/draft.h"

#include <string.h>

#include "base/memory.h"

/* Anything thinner has no reliable normal. */
static const float SMALLEST_AREA = 1e-3f;

static bool check_point(Vec2 point, Origin origin, Diagnostics *diagnostics)
{
    const float values[] = {point.x, point.y};
    for (int i = 0; i < COUNT_OF(values); i++) {
        /* Written so that a NaN fails. */
        if (!(values[i] >= -MAX_COORDINATE && values[i] <= MAX_COORDINATE)) {
            return FAIL_AT(&diagnostics->error, origin,
                           "the coordinate %g is outside the limits of -%d to %d",
                           (double)values[i], MAX_COORDINATE, MAX_COORDINATE);
        }
    }
    return true;
}

bool draft_add_triangle(Draft *draft, Triangle triangle, Origin origin, Diagnostics *diagnostics)
{
    for (int corner = 0; corner < 3; corner++) {
        if (!check_point(triangle.corners[corner], origin, diagnostics)) {
            return false;
        }
    }
    if (absf(triangle_signed_area(&triangle)) < SMALLEST_AREA) {
        diagnostics_warn(diagnostics, origin, "this triangle has zero area, and is dropped");
        return true;
    }
    if (draft->triangle_count == MAX_TRIANGLES) {
        return FAIL_AT(&diagnostics->error, origin, "the zone is past the limit of %d triangles",
                       MAX_TRIANGLES);
    }
    RESERVE(draft->triangles, draft->triangle_capacity, draft->triangle_count + 1);
    RESERVE(draft->materials, draft->material_capacity, draft->triangle_count + 1);
    draft->materials[draft->triangle_count] = (uint8_t)draft->material;
    draft->triangles[draft->triangle_count++] = triangle;
    return true;
}

bool draft_add_tilemap(Draft *draft, int columns, int rows, Origin origin, Diagnostics *diagnostics)
{
    if (draft->tiles.cells) {
        return FAIL_AT(&diagnostics->error, origin,
                       "this is a second tile map, and a zone may have only one");
    }
    if (columns < 1 || rows < 1 || columns > MAX_TILES_ACROSS || rows > MAX_TILES_ACROSS) {
        return FAIL_AT(&diagnostics->error, origin,
                       "a map of %dx%d tiles is outside the limits of 1x1 to %dx%d", columns, rows,
                       MAX_TILES_ACROSS, MAX_TILES_ACROSS);
    }
    draft->tiles = (Tilemap){columns, rows, NEW_ARRAY(Tile, columns * rows),
                             NEW_ARRAY(uint8_t, columns * rows)};
    return true;
}

void draft_set_tile(Draft *draft, int column, int row, int64_t value)
{
    const int64_t sign = (value > 0) - (value < 0);
    draft->tiles.cells[row * draft->tiles.columns + column] =
        (Tile)((value - sign) % TILE_LOOKS + sign);
    draft->tiles.materials[row * draft->tiles.columns + column] =
        (uint8_t)(value > 0 ? draft->material : MATERIAL_HARD);
}

void draft_apply_rock(Draft *draft)
{
    for (int i = 0; i < draft->triangle_count; i++) {
        if (draft->materials[i] == MATERIAL_HARD) {
            draft->materials[i] = (uint8_t)draft->rock;
        }
    }
    for (int cell = 0; cell < draft->tiles.columns * draft->tiles.rows; cell++) {
        if (draft->tiles.cells[cell] > 0 && draft->tiles.materials[cell] == MATERIAL_HARD) {
            draft->tiles.materials[cell] = (uint8_t)draft->rock;
        }
    }
}

static Placement without_unused_fields(Placement given)
{
    const KindInfo *kind = &ENTITY_KINDS[given.kind];
    Placement clean = {.kind = given.kind,
                       .position = given.position,
                       .attributes = attributes_for_kind(&given.attributes, given.kind)};
    if (kind->flags & KIND_FOLLOWS_PATH) {
        clean.bends.count = (uint8_t)mini(given.bends.count, MAX_BENDS);
        memcpy(clean.bends.offsets, given.bends.offsets, clean.bends.count * sizeof(Vec2));
    }
    if (kind->form == FORM_PATH) {
        clean.end = given.end;
        clean.width = given.kind == ENTITY_PLATFORM ? given.width : 0;
    } else if (kind->form == FORM_REGION) {
        clean.width = given.width;
        clean.height = given.height;
        clean.variant = given.variant;
    } else if (kind->form == FORM_SPAN) {
        clean.width = given.width == 0 ? kind->footprint.x : given.width;
    } else if (kind->form == FORM_FACING) {
        clean.faces_left = given.faces_left;
    } else if (kind->form == FORM_CHOICE) {
        clean.variant = given.variant;
    } else if (kind->form == FORM_POINTING) {
        clean.direction = given.direction;
    } else if (kind->form == FORM_AREA) {
        const bool pushes = kind->flags & KIND_PUSHES;
        clean.width = given.width;
        clean.height = given.height;
        clean.direction = pushes ? given.direction : DIRECTION_UP;
        clean.amount = pushes && given.amount == 0 ? 1 : given.amount;
    }
    return clean;
}

static bool check_area(const Placement *area, Origin origin, Error *error)
{
    const char *name = ENTITY_KINDS[area->kind].name;
    const float most = kind_is(area->kind, KIND_PUSHES) ? MOST_STRENGTH : MAX_COORDINATE;
    if (!(area->width >= 1 && area->width <= MAX_COORDINATE && area->height >= 1 &&
          area->height <= MAX_COORDINATE)) {
        return FAIL_AT(error, origin, "the width and height of %s must be from 1 to %d", name,
                       MAX_COORDINATE);
    }
    return (area->amount >= 0 && area->amount <= most) ||
           FAIL_AT(error, origin, "the %s of %s must be from 0 to %g",
                   kind_is(area->kind, KIND_PUSHES) ? "strength" : "rise", name, (double)most);
}

static bool check_attributes(const Placement *placement, Origin origin, Diagnostics *diagnostics)
{
    for (int i = 0; i < placement->bends.count; i++) {
        if (!check_point(vec2_add(placement->position, placement->bends.offsets[i]), origin,
                         diagnostics)) {
            return false;
        }
    }
    return attributes_are_in_range(&placement->attributes) ||
           FAIL_AT(&diagnostics->error, origin, "an attribute of %s is out of range",
                   ENTITY_KINDS[placement->kind].name);
}

bool draft_place(Draft *draft, Placement placement, Origin origin, Diagnostics *diagnostics)
{
    if ((unsigned)placement.kind >= ENTITY_KIND_COUNT || !ENTITY_KINDS[placement.kind].name) {
        return FAIL_AT(&diagnostics->error, origin, "entity kind %u cannot be placed",
                       (unsigned)placement.kind);
    }
    const Placement clean = without_unused_fields(placement);
    if (!check_point(clean.position, origin, diagnostics) ||
        !check_point(clean.end, origin, diagnostics) ||
        !check_attributes(&clean, origin, diagnostics)) {
        return false;
    }
    if (!kind_fills_a_box(clean.kind) && clean.width != 0 &&
        !(clean.width >= 1 && clean.width <= MAX_COORDINATE)) {
        return FAIL_AT(&diagnostics->error, origin, "the width must be from 1 to %d",
                       MAX_COORDINATE);
    }
    if (kind_fills_a_box(clean.kind) && !check_area(&clean, origin, &diagnostics->error)) {
        return false;
    }
    if (clean.direction >= DIRECTION_COUNT) {
        return FAIL_AT(&diagnostics->error, origin, "there is no direction numbered %d",
                       clean.direction);
    }
    if (clean.variant >= kind_variant_count(clean.kind)) {
        return FAIL_AT(&diagnostics->error, origin, "%s has no variant %d",
                       ENTITY_KINDS[clean.kind].name, clean.variant);
    }
    if (draft->placement_count == MAX_PLACED) {
        return FAIL_AT(&diagnostics->error, origin, "the zone is past the limit of %d entities",
                       MAX_PLACED);
    }
    RESERVE(draft->placements, draft->placement_capacity, draft->placement_count + 1);
    RESERVE(draft->lines, draft->line_capacity, draft->placement_count + 1);
    draft->lines[draft->placement_count] = origin.line;
    draft->placements[draft->placement_count++] = clean;
    return true;
}

void draft_unplace(Draft *draft, int index)
{
    const size_t after = (size_t)(--draft->placement_count - index);
    memmove(draft->placements + index, draft->placements + index + 1, after * sizeof(Placement));
    memmove(draft->lines + index, draft->lines + index + 1, after * sizeof(int));
}

void draft_free(Draft *draft)
{
    free(draft->triangles);
    free(draft->materials);
    free(draft->tiles.materials);
    free(draft->tiles.cells);
    free(draft->placements);
    free(draft->lines);
    *draft = (Draft){0};
}
