/* The shapes on solid object layers: areas become triangles, and level lines become ledges. */
#include "base/memory.h"
#include "formats/tmx/tile_shapes.h"
#include "formats/tmx/triangulate.h"

enum {
    TRIANGULATION_EFFORT = 40000000 /* for a whole map: a fraction of a second */
};

/* A line that was meant to be level may be off by this much of its length. */
static const float LEVEL_SLOPE = 0.02f;

/* Corners that are nearly in line leave slivers, which are no fault of the map's. */
static const float SLIVER_AREA = 0.01f;

typedef struct {
    const Conversion *conversion;
    Diagnostics *diagnostics;
    const MapObject *object;
    Outline outline;
    Vec2 *corners; /* the outline, in the zone */
    int corner_capacity;
    int effort;
} Shaper;

static bool refuse(const Shaper *shaper, const char *fault)
{
    const Error title = object_title(shaper->object);
    return FAIL_AT(&shaper->diagnostics->error, shaper->object->element->origin, "%s %s",
                   title.text, fault);
}

static void warn(const Shaper *shaper, const char *fault)
{
    const Error title = object_title(shaper->object);
    diagnostics_warn(shaper->diagnostics, shaper->object->element->origin, "%s %s", title.text,
                     fault);
}

static bool find_corners(Shaper *shaper)
{
    RESERVE(shaper->corners, shaper->corner_capacity, shaper->outline.count);
    for (int i = 0; i < shaper->outline.count; i++) {
        const Vec2 corner = convert_point(shaper->conversion, shaper->outline.points[i]);
        if (maxf(absf(corner.x), absf(corner.y)) > MAX_COORDINATE) {
            const Error title = object_title(shaper->object);
            return FAIL_AT(&shaper->diagnostics->error, shaper->object->element->origin,
                           "%s reaches past the limit of %d tiles from the origin", title.text,
                           MAX_COORDINATE / TILE_SIZE);
        }
        shaper->corners[i] = corner;
    }
    return true;
}

static bool add_area(Shaper *shaper)
{
    const Triangulation cut = triangulate(shaper->corners, shaper->outline.count, &shaper->effort);
    bool added = (cut.outcome != POLYGON_CROSSES_ITSELF ||
                  refuse(shaper, "is a polygon that crosses itself")) &&
                 (cut.outcome != POLYGON_TOO_INTRICATE ||
                  refuse(shaper, "has too many points to cut into triangles: split it up"));
    for (int i = 0; added && i < cut.count; i++) {
        added = absf(triangle_signed_area(&cut.triangles[i])) < SLIVER_AREA ||
                draft_add_triangle(shaper->conversion->draft, cut.triangles[i],
                                   shaper->object->element->origin, shaper->diagnostics);
    }
    if (added && cut.count == 0) {
        warn(shaper, "has zero area, and is dropped");
    }
    free(cut.triangles);
    return added;
}

static bool add_ledges(const Shaper *shaper)
{
    bool sloped = false;
    for (int i = 1; i < shaper->outline.count; i++) {
        const Rect span = rect_between(shaper->corners[i - 1], shaper->corners[i]);
        const Vec2 size = rect_size(span);
        const Placement ledge = {.kind = ENTITY_LEDGE, .position = span.min, .width = size.x};
        if (size.y > size.x * LEVEL_SLOPE) {
            sloped = true;
        } else if (size.x >= 1 &&
                   !draft_place(shaper->conversion->draft, ledge, shaper->object->element->origin,
                                shaper->diagnostics)) {
            return false;
        }
    }
    if (sloped) {
        warn(shaper, "is a line with parts that are not level, which are skipped: draw a slope "
                     "as a polygon");
    }
    return true;
}

/* A line that ends where it began encloses an area. */
static bool is_open_line(const Shaper *shaper)
{
    const int last = shaper->outline.count - 1;
    return shaper->object->shape == SHAPE_POLYLINE &&
           (last < 3 || vec2_distance(shaper->corners[0], shaper->corners[last]) > 0);
}

/* A tile object's outline starts at its bottom right, and goes clockwise. */
static bool add_tile_shapes(const Shaper *shaper)
{
    const MapObject *object = shaper->object;
    if (!object->tile || object->shape != SHAPE_RECTANGLE ||
        !tile_is_shaped(shaper->conversion, object->tile)) {
        return false;
    }
    const Point *box = shaper->outline.points;
    const TileFrame frame = {box[2],
                             {box[3].x - box[2].x, box[3].y - box[2].y},
                             {box[1].x - box[2].x, box[1].y - box[2].y},
                             object->flips};
    const bool added = tile_shape_add(shaper->conversion, object->tile, frame);
    if (!added) {
        doubt(shaper->conversion->doubts, object->element->origin,
              "a tile object is played as a full block: its collision shapes are past a limit");
    }
    return added;
}

static bool shape_object(Shaper *shaper, const Layer *layer)
{
    choose_material(shaper->conversion, layer, &shaper->object->traits);
    return outline_trace(&shaper->outline, shaper->conversion->map, layer, shaper->object) &&
           find_corners(shaper) &&
           (is_open_line(shaper) ? add_ledges(shaper)
                                 : add_tile_shapes(shaper) || add_area(shaper));
}

static bool shape_layer(Shaper *shaper, const Layer *layer)
{
    for (int i = 0; i < layer->object_count; i++) {
        shaper->object = &layer->objects[i];
        if (object_use(layer, shaper->object) != OBJECT_TERRAIN || shape_object(shaper, layer)) {
            continue;
        }
        if (!layer->solid_by_guess || shaper->effort <= 0 || outline_is_spent(&shaper->outline)) {
            return false;
        }
        Error *fault = &shaper->diagnostics->error;
        diagnostics_warn(shaper->diagnostics, (Origin){0}, "%s, and is left out", fault->text);
        fault->text[0] = '\0';
    }
    return true;
}

bool convert_terrain(const Conversion *conversion)
{
    const Map *map = conversion->map;
    Shaper shaper = {conversion, map->diagnostics, .effort = TRIANGULATION_EFFORT};
    bool shaped = true;
    for (int i = 0; shaped && i < map->layer_count; i++) {
        shaped = shape_layer(&shaper, &map->layers[i]);
    }
    free(shaper.outline.points);
    free(shaper.corners);
    return shaped;
}
