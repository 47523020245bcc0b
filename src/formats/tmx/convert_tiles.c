/* The tile layers: walls, backdrop, and entities that are painted like tiles. */
#include "base/memory.h"
#include "formats/tmx/cells.h"
#include "formats/tmx/tile_shapes.h"
#include "game/level/level.h"

enum {
    MOST_DOUBTED_TILES = 8, /* in one layer */
    /* So few triangles can be told apart however they crowd. */
    NEVER_CROWDED = 2000
};

/* What one layer has to be warned of. */
typedef struct {
    int first_placement;
    int left_out, misfits;
    bool has_walls;
    const TileInfo *doubted[MOST_DOUBTED_TILES];
    int doubted_count;
} Tally;

static int column_of(const Conversion *conversion, const Cell *cell)
{
    return (int)(cell->column - (long long)conversion->extent.min.x);
}

static int row_of(const Conversion *conversion, const Cell *cell)
{
    return (int)(cell->row - (long long)conversion->extent.min.y);
}

static void paint(const Conversion *conversion, const Cell *cell)
{
    const int column = column_of(conversion, cell);
    const int row = row_of(conversion, cell);
    if (cell->use == CELL_SOLID) {
        choose_material(conversion, cell->layer, &cell->tile->traits);
        draft_set_tile(conversion->draft, column, row, cell->look);
    } else if (!tilemap_solid(&conversion->draft->tiles, column, row)) {
        draft_set_tile(conversion->draft, column, row, -cell->look);
    }
}

/* A row of tiles is one span, even where it runs from one chunk into the next. */
static bool lengthen_span(Draft *draft, int first, const Placement *piece)
{
    for (int i = draft->placement_count - 1; i >= first; i--) {
        Placement *span = &draft->placements[i];
        const float reach = piece->position.x + piece->width - span->position.x;
        if (span->position.y == piece->position.y && span->kind == piece->kind &&
            reach > span->width && span->position.x + span->width >= piece->position.x &&
            span->position.x <= piece->position.x && reach <= MAX_COORDINATE) {
            span->width = reach;
            return true;
        }
    }
    return false;
}

/* A picture smaller than a cell stands for the whole of it. */
static Rect entity_box(const Conversion *conversion, const Cell *cell)
{
    const Bounds picture = cell_picture(cell);
    const Point corner = {(double)cell->column, (double)cell->row};
    const bool small = picture.max.x - picture.min.x < 1 || picture.max.y - picture.min.y < 1;
    return small ? rect_at(convert_point(conversion, corner), vec2(TILE_SIZE, TILE_SIZE))
                 : (Rect){convert_point(conversion, picture.min),
                          convert_point(conversion, picture.max)};
}

static bool place(const Conversion *conversion, const Cell *cell, int first)
{
    static const double UPSIDE_DOWN = 180;
    const Traits *traits = &cell->tile->traits;
    const Origin origin = cell->layer->element->origin;
    Traits drawn = *traits;
    drawn.direction = direction_as_drawn(traits->direction, cell->flips, 0);
    Placement placement =
        placement_in(entity_box(conversion, cell), traits->kind, &drawn, cell->flips & FLIP_ACROSS);
    if (ENTITY_KINDS[traits->kind].form == FORM_SPAN &&
        lengthen_span(conversion->draft, first, &placement)) {
        return true;
    }
    const StatedAttributes stated = properties_attributes(&cell->tile->properties);
    placement.attributes = attributes_stated(conversion, &stated, traits->kind, origin);
    doubt_traits(conversion->doubts, origin, traits, true);
    doubt_turn(conversion->doubts, origin, traits->kind,
               cell->flips & (FLIP_DOWN | FLIP_DIAGONAL) ? UPSIDE_DOWN : 0);
    doubt_hidden(conversion, cell->layer, origin, traits->kind);
    if (ENTITY_KINDS[traits->kind].form == FORM_AREA) {
        painted_areas_add(conversion->areas, placement);
        return true;
    }
    return draft_place(conversion->draft, placement, origin, conversion->map->diagnostics);
}

static void doubt_tile(const Conversion *conversion, const Cell *cell, Tally *tally)
{
    if (!cell->marks.is_doubtful || tally->doubted_count == MOST_DOUBTED_TILES) {
        return;
    }
    for (int i = 0; i < tally->doubted_count; i++) {
        if (tally->doubted[i] == cell->tile) {
            return;
        }
    }
    tally->doubted[tally->doubted_count++] = cell->tile;
    doubt_traits(conversion->doubts, cell->tile->origin, &cell->tile->traits, false);
}

static void doubt_layer(const Conversion *conversion, const Layer *layer, const Tally *tally)
{
    const Point grid = conversion->map->tile_size;
    const Origin origin = layer->element->origin;
    if (tally->has_walls &&
        (fmod(layer->offset.x, grid.x) != 0 || fmod(layer->offset.y, grid.y) != 0)) {
        doubt(conversion->doubts, origin,
              "the offset of the layer \"%.48s\" is rounded to whole tiles", layer->name);
    }
    if (tally->misfits > 0) {
        doubt(conversion->doubts, origin,
              "the layer \"%.48s\" has %d wall tile%s drawn at another size or off the grid: each "
              "is played as one whole cell",
              layer->name, tally->misfits, tally->misfits == 1 ? "" : "s");
    }
    if (tally->left_out > 0) {
        doubt(conversion->doubts, origin, "left out %d tile%s of the layer \"%.48s\": %s",
              tally->left_out, tally->left_out == 1 ? "" : "s", layer->name,
              layer->roles & ROLE_BACKDROP ? "a zone with no solid tiles has no backdrop"
                                           : "neither wall, backdrop nor entity");
    }
}

static bool is_shaped(const Conversion *conversion, const Cell *cell)
{
    return cell->use == CELL_SOLID && cell->marks.has_shapes &&
           tile_is_shaped(conversion, cell->tile);
}

/* Leaves the tiles that have shapes for later, when it is known which cells are full. */
static bool convert_layer(const Conversion *conversion, const Layer *layer, bool has_tilemap)
{
    Tally tally = {.first_placement = conversion->draft->placement_count};
    Cell cell = {.map = conversion->map, .layer = layer};
    while (cell_next(&cell)) {
        if (cell.use == CELL_ENTITY) {
            if (!place(conversion, &cell, tally.first_placement)) {
                return false;
            }
            continue;
        }
        const bool solid = cell.use == CELL_SOLID;
        tally.has_walls |= solid;
        doubt_tile(conversion, &cell, &tally);
        if (!has_tilemap || cell.use == CELL_SCENERY) {
            tally.left_out++;
        } else if (!is_shaped(conversion, &cell)) {
            tally.misfits += solid && !cell.marks.fits;
            paint(conversion, &cell);
        }
    }
    doubt_layer(conversion, layer, &tally);
    return true;
}

static bool next_shaped(const Conversion *conversion, Cell *cell)
{
    while (cell_next(cell)) {
        if (is_shaped(conversion, cell)) {
            return true;
        }
    }
    return false;
}

/* `taken` marks the cells that have a shape and are not full. False if there are too many. */
static bool shape_layer(Conversion *conversion, const Layer *layer, bool *taken)
{
    const Tilemap *tiles = &conversion->draft->tiles;
    Cell cell = {.map = conversion->map, .layer = layer};
    while (next_shaped(conversion, &cell)) {
        const int column = column_of(conversion, &cell);
        const int row = row_of(conversion, &cell);
        const bool full = tilemap_solid(tiles, column, row);
        if (full && cell.marks.fits) {
            continue;
        }
        const Bounds box = cell_picture(&cell);
        const TileFrame frame = {
            box.min, {box.max.x - box.min.x, 0}, {0, box.max.y - box.min.y}, cell.flips};
        choose_material(conversion, layer, &cell.tile->traits);
        if (!tile_shape_add(conversion, cell.tile, frame)) {
            return false;
        }
        conversion->shaped_cells += !full && !taken[row * tiles->columns + column];
        taken[row * tiles->columns + column] = true;
    }
    return true;
}

static bool can_be_built(const Draft *draft)
{
    Level level;
    Diagnostics *unheard = NEW_ARRAY(Diagnostics, 1);
    const bool built = level_build(&level, draft, "", unheard);
    level_free(&level);
    free(unheard);
    return built;
}

/* Shapes never get a map refused: if there are too many, their tiles are full blocks. */
static void shape_tiles(Conversion *conversion)
{
    const Map *map = conversion->map;
    Draft *draft = conversion->draft;
    const int before = draft->triangle_count;
    bool *taken = NEW_ARRAY(bool, draft->tiles.columns * draft->tiles.rows);
    bool shaped = true;
    for (int i = 0; shaped && i < map->layer_count; i++) {
        shaped = shape_layer(conversion, &map->layers[i], taken);
    }
    free(taken);
    if (shaped && (draft->triangle_count - before <= NEVER_CROWDED || can_be_built(draft))) {
        draft->tile_triangle_count = draft->triangle_count - before;
        return;
    }
    doubt(conversion->doubts, map->root->origin,
          "the tiles' collision shapes make too many triangles, so all are played as full blocks");
    draft->triangle_count = before;
    conversion->shaped_cells = 0;
    for (int i = 0; i < map->layer_count; i++) {
        Cell cell = {.map = map, .layer = &map->layers[i]};
        while (next_shaped(conversion, &cell)) {
            paint(conversion, &cell);
        }
    }
}

bool convert_tiles(Conversion *conversion)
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
    if (converted && conversion->has_solid_tiles && map->links.shaped_tile_count > 0) {
        shape_tiles(conversion);
    }
    return converted;
}
