/* The tile layers: walls, backdrop, and entities that are painted like tiles. */
#include "formats/tmx/cells.h"
#include "formats/tmx/convert.h"

static void paint(const Conversion *conversion, const Cell *cell)
{
    const int column = (int)(cell->column - (long long)conversion->extent.min.x);
    const int row = (int)(cell->row - (long long)conversion->extent.min.y);
    const int64_t look = cell->tile.id + 1;
    if (cell->use == CELL_SOLID) {
        draft_set_tile(conversion->draft, column, row, look);
    } else if (!tilemap_solid(&conversion->draft->tiles, column, row)) {
        draft_set_tile(conversion->draft, column, row, -look);
    }
}

/* A row of tiles is one span, even where it runs from one chunk into the next. */
static bool lengthen_span(Draft *draft, int first, const Placement *piece)
{
    for (int i = draft->placement_count - 1; i >= first; i--) {
        Placement *span = &draft->placements[i];
        if (span->kind == piece->kind && span->position.y == piece->position.y &&
            span->position.x + span->width == piece->position.x) {
            span->width += piece->width;
            return true;
        }
    }
    return false;
}

/* `first` is the first placement that came from this layer. */
static bool place(const Conversion *conversion, const Cell *cell, int first)
{
    const Traits *traits = &cell->tile.traits;
    const Vec2 corner = convert_point(conversion, (Point){(double)cell->column, (double)cell->row});
    const Placement placement = placement_in(rect_at(corner, vec2(TILE_SIZE, TILE_SIZE)),
                                             traits->kind, traits, cell->gid & GID_FLIPPED_ACROSS);
    return (ENTITY_KINDS[traits->kind].form == FORM_SPAN &&
            lengthen_span(conversion->draft, first, &placement)) ||
           draft_place(conversion->draft, placement, cell->layer->element->origin,
                       conversion->map->diagnostics);
}

static bool is_off_grid(const Map *map, const Layer *layer)
{
    return fmod(layer->offset.x, map->tile_size.x) != 0 ||
           fmod(layer->offset.y, map->tile_size.y) != 0;
}

static bool convert_layer(const Conversion *conversion, const Layer *layer, bool has_tilemap)
{
    const int first = conversion->draft->placement_count;
    bool has_walls = false;
    Cell cell = {.map = conversion->map, .layer = layer};
    while (cell_next(&cell)) {
        has_walls |= cell.use == CELL_SOLID;
        if (cell.use == CELL_ENTITY && !place(conversion, &cell, first)) {
            return false;
        }
        if (has_tilemap && (cell.use == CELL_SOLID || cell.use == CELL_BACKDROP)) {
            paint(conversion, &cell);
        }
    }
    if (has_walls && is_off_grid(conversion->map, layer)) {
        diagnostics_warn(conversion->map->diagnostics, layer->element->origin,
                         "the offset of the layer \"%.48s\" is rounded to whole tiles",
                         layer->name);
    }
    return true;
}

bool convert_tiles(const Conversion *conversion)
{
    const Map *map = conversion->map;
    const Bounds extent = conversion->extent;
    /* Any tile map would put pilots on foot, so a map whose walls are all shapes gets none. */
    const bool has_tilemap = conversion->has_solid_tiles || conversion->draft->triangle_count == 0;
    bool converted =
        !has_tilemap ||
        draft_add_tilemap(conversion->draft, (int)(extent.max.x - extent.min.x),
                          (int)(extent.max.y - extent.min.y), map->root->origin, map->diagnostics);
    for (int i = 0; converted && i < map->layer_count; i++) {
        converted = convert_layer(conversion, &map->layers[i], has_tilemap);
    }
    return converted;
}
