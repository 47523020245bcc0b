#include "formats/tmx/painted_areas.h"
#include "game/level/wiring.h"

/* Grows `area` over `piece` if the two are alike and make one box. */
static bool join(Placement *area, const Placement *piece)
{
    if (area->kind != piece->kind || area->amount != piece->amount ||
        wiring_hash(area) != wiring_hash(piece) ||
        (kind_is(area->kind, KIND_PUSHES) && area->direction != piece->direction)) {
        return false;
    }
    const Rect a = placement_footprint(area);
    const Rect b = placement_footprint(piece);
    const bool beside =
        a.min.y == b.min.y && a.max.y == b.max.y && a.min.x <= b.max.x && b.min.x <= a.max.x;
    const bool stacked =
        a.min.x == b.min.x && a.max.x == b.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
    if (!beside && !stacked) {
        return false;
    }
    const Rect both = rect_union(a, b);
    area->position = both.min;
    area->width = rect_size(both).x;
    area->height = rect_size(both).y;
    return true;
}

void painted_areas_add(PaintedAreas *areas, Placement tile)
{
    if (areas->overflowed) {
        return;
    }
    /* A tile lengthens its row, and then the row may deepen the box above it. */
    for (int i = areas->count - 1; i >= 0; i--) {
        if (join(&tile, &areas->pieces[i])) {
            areas->pieces[i] = areas->pieces[--areas->count];
            i = areas->count;
        }
    }
    areas->overflowed = areas->count == MOST_PAINTED_PIECES;
    if (!areas->overflowed) {
        areas->pieces[areas->count++] = tile;
    }
}

bool painted_areas_place(const PaintedAreas *areas, Draft *draft, Origin origin,
                         Diagnostics *diagnostics)
{
    int total = areas->count;
    for (int i = 0; i < draft->placement_count; i++) {
        total += ENTITY_KINDS[draft->placements[i].kind].form == FORM_AREA;
    }
    if (areas->count > 0 && total > MAX_AREAS) {
        diagnostics_warn(diagnostics, origin,
                         "the WATER, LAVA, WIND and GRAVITY tiles are left out, since they are "
                         "past the limit of %d boxes: draw them as rectangles",
                         MAX_AREAS);
        return true;
    }
    for (int i = 0; i < areas->count; i++) {
        if (!draft_place(draft, areas->pieces[i], origin, diagnostics)) {
            return false;
        }
    }
    return true;
}
