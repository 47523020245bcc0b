#include "formats/tmx/tile_shapes.h"

#include "base/memory.h"
#include "formats/tmx/triangulate.h"

enum {
    MAX_TRIANGLES_IN_A_TILE = 64,
    MAX_TILE_TRIANGLES = 40000, /* in the whole zone */
    CUTTING_EFFORT = 4000000,
    FURTHEST_REACH = 16 /* from a tile's corner, in its own sizes */
};

/* Shapes are drawn by hand. A corner this near a side of its tile is taken to be on it, so that no
 * crack opens between neighbours. */
static const float SNAP = 2;

static const float SLIVER_AREA = 0.01f;

/* As if the tile were one of the game's, at the origin. */
typedef struct {
    bool cut;
    int first, count; /* none for a whole tile */
} TileShape;

struct TileShapes {
    TileShape *by_number;
    Triangle *triangles;
    int triangle_count, triangle_capacity;
    int added, effort;
    Outline outline;
    Diagnostics faults; /* of the latest shape */
};

TileShapes *tile_shapes_create(const Map *map)
{
    TileShapes *shapes = NEW_ARRAY(TileShapes, 1);
    shapes->by_number = NEW_ARRAY(TileShape, map->links.shaped_tile_count);
    shapes->effort = CUTTING_EFFORT;
    return shapes;
}

void tile_shapes_destroy(TileShapes *shapes)
{
    free(shapes->by_number);
    free(shapes->triangles);
    free(shapes->outline.points);
    free(shapes);
}

static float snapped(double share)
{
    const float units = (float)(share * TILE_SIZE);
    if (absf(units) <= SNAP) {
        return 0;
    }
    return absf(units - TILE_SIZE) <= SNAP ? TILE_SIZE : units;
}

/* Each of these gives what is wrong with the shape, or NULL. */
static const char *cut_outline(TileShapes *shapes, bool is_line, bool *fills)
{
    const Outline *outline = &shapes->outline;
    Vec2 corners[MAX_TRIANGLES_IN_A_TILE + 2];
    if (outline->count > COUNT_OF(corners)) {
        return "have too many points";
    }
    bool inside = true;
    for (int i = 0; i < outline->count; i++) {
        const Point point = outline->points[i];
        if (fabs(point.x) > FURTHEST_REACH || fabs(point.y) > FURTHEST_REACH) {
            return "reach far outside it";
        }
        corners[i] = vec2(snapped(point.x), snapped(point.y));
        inside &=
            minf(corners[i].x, corners[i].y) >= 0 && maxf(corners[i].x, corners[i].y) <= TILE_SIZE;
    }
    if (is_line &&
        (outline->count < 4 || vec2_distance(corners[0], corners[outline->count - 1]) > 0)) {
        return "include a line that encloses nothing";
    }
    const Triangulation cut = triangulate(corners, outline->count, &shapes->effort);
    float area = 0;
    for (int i = 0; i < cut.count; i++) {
        area += absf(triangle_signed_area(&cut.triangles[i]));
        RESERVE(shapes->triangles, shapes->triangle_capacity, shapes->triangle_count + 1);
        shapes->triangles[shapes->triangle_count++] = cut.triangles[i];
    }
    free(cut.triangles);
    *fills |= inside && area >= TILE_SIZE * TILE_SIZE - SLIVER_AREA;
    if (cut.outcome == POLYGON_TOO_INTRICATE) {
        return "have too many points";
    }
    return cut.outcome == POLYGON_CUT ? NULL : "include a polygon that crosses itself";
}

static const char *cut_shapes(TileShapes *shapes, const Map *tile_as_map, const Element *group,
                              bool *fills)
{
    const int first = shapes->triangle_count;
    Error *error = &shapes->faults.error;
    Layer layer = {0};
    if (!xml_number(group, "offsetx", &layer.offset.x, error) ||
        !xml_number(group, "offsety", &layer.offset.y, error)) {
        return "cannot be read";
    }
    FOR_CHILDREN (element, group, "object") {
        MapObject object;
        if (!object_read_shape(&object, element, error) ||
            !outline_trace(&shapes->outline, tile_as_map, &layer, &object)) {
            return "cannot be read";
        }
        const bool has_area = object.shape != SHAPE_POINT && object.shape != SHAPE_TEXT;
        const char *fault =
            has_area ? cut_outline(shapes, object.shape == SHAPE_POLYLINE, fills) : NULL;
        if (fault || shapes->triangle_count - first > MAX_TRIANGLES_IN_A_TILE) {
            return fault ? fault : "have too many points";
        }
    }
    return NULL;
}

bool tile_is_shaped(const Conversion *conversion, const TileInfo *tile)
{
    if (!tile->shapes) {
        return false;
    }
    TileShapes *shapes = conversion->shapes;
    TileShape *shape = &shapes->by_number[tile->shape_number];
    if (!shape->cut) {
        const Map tile_as_map = {.diagnostics = &shapes->faults,
                                 .tile_size = tile_size_on(conversion->map, tile)};
        const int first = shapes->triangle_count;
        bool fills = false;
        const char *fault = cut_shapes(shapes, &tile_as_map, tile->shapes, &fills);
        if (fault) {
            doubt(conversion->doubts, tile->shapes->origin,
                  "a tile is played as a full block, since its collision shapes %s", fault);
        }
        shapes->triangle_count = fault || fills ? first : shapes->triangle_count;
        *shape = (TileShape){true, first, shapes->triangle_count - first};
    }
    return shape->count > 0;
}

/* Tiled swaps the axes first, and then mirrors. */
static Vec2 place_corner(const Conversion *conversion, Vec2 corner, const TileFrame *frame)
{
    const bool swapped = frame->flips & FLIP_DIAGONAL;
    Point share = {(double)(swapped ? corner.y : corner.x) / TILE_SIZE,
                   (double)(swapped ? corner.x : corner.y) / TILE_SIZE};
    share.x = frame->flips & FLIP_ACROSS ? 1 - share.x : share.x;
    share.y = frame->flips & FLIP_DOWN ? 1 - share.y : share.y;
    return convert_point(
        conversion, (Point){frame->corner.x + share.x * frame->across.x + share.y * frame->down.x,
                            frame->corner.y + share.x * frame->across.y + share.y * frame->down.y});
}

bool tile_shape_add(const Conversion *conversion, const TileInfo *tile, TileFrame frame)
{
    TileShapes *shapes = conversion->shapes;
    Draft *draft = conversion->draft;
    const TileShape *shape = &shapes->by_number[tile->shape_number];
    const int before = draft->triangle_count;
    shapes->added += shapes->added <= MAX_TILE_TRIANGLES ? shape->count : 0;
    bool added = shapes->added <= MAX_TILE_TRIANGLES;
    for (int i = 0; added && i < shape->count; i++) {
        Triangle triangle = shapes->triangles[shape->first + i];
        for (int corner = 0; corner < 3; corner++) {
            triangle.corners[corner] = place_corner(conversion, triangle.corners[corner], &frame);
        }
        added = absf(triangle_signed_area(&triangle)) < SLIVER_AREA ||
                draft_add_triangle(draft, triangle, tile->shapes->origin, &shapes->faults);
    }
    draft->triangle_count = added ? draft->triangle_count : before;
    return added;
}
