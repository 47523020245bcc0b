#include "formats/tmx/outline.h"

#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"

enum {
    MAX_POINTS = 4 * MAX_OBJECTS,
    FEWEST_ARC_STEPS = 3, /* in a quarter turn */
    MOST_ARC_STEPS = 16
};

static const double QUARTER_TURN = 1.5707963267948966;
static const double DEGREES_IN_A_QUARTER = 90;

/* Times the root of its radius in tiles, this keeps an arc within about a unit of the curve. */
static const double ARC_STEPS = 4;

static void add(Outline *outline, double x, double y)
{
    RESERVE(outline->points, outline->capacity, outline->count + 1);
    outline->points[outline->count++] = (Point){x, y};
    outline->total++;
}

static bool read_coordinate(const char **text, double *value)
{
    static const char BETWEEN[] = ", \t\r\n";
    const char *start = *text + strspn(*text, BETWEEN);
    const size_t length = strcspn(start, BETWEEN);
    *text = start + length + strspn(start + length, BETWEEN);
    return number_parse(start, length, value) && fabs(*value) <= UINT32_MAX;
}

static bool add_listed(Outline *outline, const char *text)
{
    outline->text_total += strlen(text);
    do {
        Point point;
        if (!read_coordinate(&text, &point.x) || !read_coordinate(&text, &point.y)) {
            return false;
        }
        add(outline, point.x, point.y);
    } while (*text && outline->total <= MAX_POINTS);
    return true;
}

/* Clockwise round a box whose corners are quarters of an ellipse, or square if that has no size. */
static void add_box(Outline *outline, const MapObject *object, Point radius, Point tile_size)
{
    const double tiles = fmax(fabs(radius.x) / tile_size.x, fabs(radius.y) / tile_size.y);
    const int arc = (int)fmin(fmax(ARC_STEPS * sqrt(tiles), FEWEST_ARC_STEPS), MOST_ARC_STEPS);
    const int steps = tiles > 0 ? arc : 0;
    const Point size = object->size;
    for (int corner = 0; corner < 4; corner++) {
        const Point centre = {corner == 0 || corner == 3 ? size.x - radius.x : radius.x,
                              corner < 2 ? size.y - radius.y : radius.y};
        for (int step = 0; step <= steps; step++) {
            const double angle = (corner + (double)step / arc) * QUARTER_TURN;
            add(outline, centre.x + radius.x * cos(angle) - object->anchor.x * size.x,
                centre.y + radius.y * sin(angle) - object->anchor.y * size.y);
        }
    }
}

static Point corner_radius(const MapObject *object)
{
    const double shorter = fmin(object->size.x, object->size.y);
    switch (object->shape) {
    case SHAPE_ELLIPSE:
        return (Point){object->size.x / 2, object->size.y / 2};
    case SHAPE_CAPSULE:
        return (Point){shorter / 2, shorter / 2};
    default:
        return (Point){0, 0};
    }
}

static void move_onto_map(Outline *outline, const Map *map, const Layer *layer,
                          const MapObject *object)
{
    const double angle = object->rotation / DEGREES_IN_A_QUARTER * QUARTER_TURN;
    const Point turn = {cos(angle), sin(angle)};
    const Point pivot = {object->position.x + layer->offset.x,
                         object->position.y + layer->offset.y};
    for (int i = 0; i < outline->count; i++) {
        const Point local = outline->points[i];
        outline->points[i] =
            (Point){(pivot.x + local.x * turn.x - local.y * turn.y) / map->tile_size.x,
                    (pivot.y + local.x * turn.y + local.y * turn.x) / map->tile_size.y};
    }
}

bool outline_is_spent(const Outline *outline)
{
    return outline->total > MAX_POINTS || outline->text_total > MAX_FILE_SIZE;
}

bool outline_trace(Outline *outline, const Map *map, const Layer *layer, const MapObject *object)
{
    outline->count = 0;
    if (object->shape == SHAPE_POINT) {
        add(outline, 0, 0);
    } else if (object->shape != SHAPE_POLYGON && object->shape != SHAPE_POLYLINE) {
        add_box(outline, object, corner_radius(object), map->tile_size);
    } else if (!add_listed(outline, object->points)) {
        const Error title = object_title(object);
        return MAP_FAIL(map, object->element, "point %d of %s is not two numbers",
                        outline->count + 1, title.text);
    }
    move_onto_map(outline, map, layer, object);
    return !outline_is_spent(outline) ||
           MAP_FAIL(map, object->element,
                    "the map's shapes are past the limit of %d points or %d MB", MAX_POINTS,
                    MAX_FILE_SIZE >> 20);
}

Bounds bounds_union(Bounds a, Bounds b)
{
    return (Bounds){{fmin(a.min.x, b.min.x), fmin(a.min.y, b.min.y)},
                    {fmax(a.max.x, b.max.x), fmax(a.max.y, b.max.y)}};
}

Bounds outline_bounds(const Outline *outline)
{
    Bounds bounds = {outline->points[0], outline->points[0]};
    for (int i = 1; i < outline->count; i++) {
        bounds = bounds_union(bounds, (Bounds){outline->points[i], outline->points[i]});
    }
    return bounds;
}
