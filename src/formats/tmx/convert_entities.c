/* The objects that stand for entities. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "formats/tmx/convert.h"
#include "formats/tmx/spelling.h"

enum {
    LABEL_SIZE = 64,
    LABELS_SIZE = 400
};

/* A point that was meant to be on the floor may be this far into it. */
static const float POINT_SLACK = TILE_SIZE / 4.0f;

typedef struct {
    int count;
    Origin first;
    char labels[LABELS_SIZE]; /* their classes, each once, as far as there is room */
} Skipped;

static bool touches_a_wall(const Tilemap *tiles, Rect box)
{
    const Rect inside = rect_grow(box, -0.5f);
    for (int row = tile_index(inside.min.y); row <= tile_index(inside.max.y); row++) {
        for (int column = tile_index(inside.min.x); column <= tile_index(inside.max.x); column++) {
            if (tilemap_solid(tiles, column, row)) {
                return true;
            }
        }
    }
    return false;
}

/* An entity stands on its point, or is centred on it. A point has no size to show that it is too
 * near a wall, so one that is moves into the middle of its tile. */
static Placement at_point(const Tilemap *tiles, Vec2 point, const MapObject *object)
{
    const EntityKind kind = object_kind(object);
    const bool flies = kind == ENTITY_SPAWN && !tiles->cells;
    const Vec2 size = ENTITY_KINDS[kind].footprint;
    const Vec2 up = direction_vector(object->traits.direction);
    const Rect box = kind_is(kind, KIND_ON_FLOOR) && !flies
                         ? rect_around(vec2_along(point, up, size.y / 2), size)
                         : rect_around(point, size);
    const Placement exact = placement_in(box, kind, &object->traits, false);
    if (!tiles->cells || maxf(absf(point.x), absf(point.y)) > MAX_COORDINATE) {
        return exact;
    }
    const int column = tile_index(point.x);
    const int row = tile_index(point.y - POINT_SLACK);
    return touches_a_wall(tiles, placement_box(&exact)) && !tilemap_solid(tiles, column, row)
               ? placement_in(tile_box(column, row), kind, &object->traits, false)
               : exact;
}

static bool place(const Conversion *conversion, const MapObject *object, Placement placement)
{
    placement.attributes = *conversion->attributes;
    return draft_place(conversion->draft, placement, object->element->origin,
                       conversion->map->diagnostics);
}

static int copies_along(float length, float footprint)
{
    return (int)clampf(length / footprint + 0.5f, 1, MAX_PLACED + 1);
}

/* Blocks fill a box that has room for several, and hazards line the side that they stand on. */
static bool fill_box(const Conversion *conversion, const MapObject *object, Rect box)
{
    const EntityKind kind = object_kind(object);
    const KindInfo *info = &ENTITY_KINDS[kind];
    const Vec2 size = rect_size(box);
    const bool repeats = info->form != FORM_PATH && info->form != FORM_AREA &&
                         kind_is(kind, KIND_SOLID | KIND_HAZARD);
    const bool on_a_wall = direction_vector(object->traits.direction).x != 0;
    const int columns = repeats && !on_a_wall ? copies_along(size.x, info->footprint.x) : 1;
    const int rows = repeats && (on_a_wall || kind_is(kind, KIND_SOLID))
                         ? copies_along(size.y, info->footprint.y)
                         : 1;
    const Vec2 share = {size.x / (float)columns, size.y / (float)rows};
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            const Vec2 offset = {share.x * (float)column, share.y * (float)row};
            const Rect part = rect_at(vec2_add(box.min, offset), share);
            if (!place(conversion, object,
                       placement_in(part, kind, &object->traits, object->flips & FLIP_ACROSS))) {
                return false;
            }
        }
    }
    return true;
}

/* A `direction` other than its picture's says where it points, however it is turned. */
static Direction direction_of(const MapObject *object)
{
    const Traits *traits = &object->traits;
    const bool turns = ENTITY_KINDS[traits->kind].form == FORM_POINTING ||
                       (object->tile && kind_is(traits->kind, KIND_PUSHES));
    const Direction pictured = object->tile ? object->tile->traits.direction : DIRECTION_UP;
    return turns && traits->direction == pictured
               ? direction_as_drawn(pictured, object->flips, object->rotation)
               : traits->direction;
}

static bool place_area(const Conversion *conversion, const MapObject *object, Rect box)
{
    const Origin origin = object->element->origin;
    const char *name = ENTITY_KINDS[object->traits.kind].name;
    if (rect_size(box).x < 1 || rect_size(box).y < 1) {
        doubt(conversion->doubts, origin, "%s has no size, and is left out: draw it as a rectangle",
              name);
        return true;
    }
    if (object->shape != SHAPE_RECTANGLE) {
        doubt(conversion->doubts, origin, "%s is played as the rectangle around its shape", name);
    }
    return place(conversion, object,
                 placement_in(box, object->traits.kind, &object->traits, false));
}

/* A polygon comes back to its first point. Of too many points, it keeps an even choice. */
static Bends bends_of(const Conversion *conversion, const MapObject *object, const Outline *outline)
{
    const Vec2 start = convert_point(conversion, outline->points[0]);
    const int legs = outline->count - (object->shape == SHAPE_POLYLINE);
    Bends bends = {.count = (uint8_t)mini(legs, MAX_BENDS)};
    for (int i = 0; i < bends.count; i++) {
        const int point = (i + 1) * legs / bends.count % outline->count;
        bends.offsets[i] = vec2_sub(convert_point(conversion, outline->points[point]), start);
    }
    if (legs > MAX_BENDS) {
        doubt(conversion->doubts, object->element->origin,
              "the path of %s is past the limit of %d points, and some are left out",
              ENTITY_KINDS[object_kind(object)].name, MAX_BENDS + 1);
    }
    return bends;
}

/* The path is that of a platform's top-left corner, and of anything else's middle. */
static Placement on_path(const Conversion *conversion, const MapObject *object,
                         const Outline *outline)
{
    const EntityKind kind = object_kind(object);
    const Vec2 start = convert_point(conversion, outline->points[0]);
    const Vec2 size = ENTITY_KINDS[kind].footprint;
    const bool by_corner = ENTITY_KINDS[kind].form == FORM_PATH;
    Placement placement = placement_in(by_corner ? rect_at(start, size) : rect_around(start, size),
                                       kind, &object->traits, false);
    const bool is_closed = object->shape == SHAPE_POLYGON;
    placement.end = convert_point(conversion, outline->points[is_closed ? 0 : outline->count - 1]);
    if (kind_is(kind, KIND_FOLLOWS_PATH) && (!by_corner || outline->count > 2)) {
        placement.bends = bends_of(conversion, object, outline);
    }
    return placement;
}

static bool place_object(const Conversion *conversion, const MapObject *given,
                         const Outline *outline)
{
    MapObject turned = *given;
    turned.traits.direction = direction_of(given);
    const MapObject *object = &turned;
    const EntityKind kind = object_kind(object);
    const Vec2 start = convert_point(conversion, outline->points[0]);
    const Bounds bounds = outline_bounds(outline);
    const Rect box = {convert_point(conversion, bounds.min), convert_point(conversion, bounds.max)};
    if (kind_fills_a_box(kind)) {
        return place_area(conversion, object, box);
    }
    if (object->shape == SHAPE_POINT) {
        return place(conversion, object, at_point(&conversion->draft->tiles, start, object));
    }
    const bool follows = kind_is(kind, KIND_FOLLOWS_PATH);
    if ((object->shape == SHAPE_POLYLINE && (follows || ENTITY_KINDS[kind].form == FORM_PATH)) ||
        (object->shape == SHAPE_POLYGON && follows)) {
        return place(conversion, object, on_path(conversion, object, outline));
    }
    /* With no size, its position is the top-left corner, as in an entity list. */
    const bool sized = box.max.x > box.min.x || box.max.y > box.min.y;
    return fill_box(conversion, object, sized ? box : rect_at(start, ENTITY_KINDS[kind].footprint));
}

static void doubt_platform(const Conversion *conversion, const MapObject *object,
                           const Outline *outline)
{
    const Origin origin = object->element->origin;
    const KindInfo *info = &ENTITY_KINDS[object_kind(object)];
    const Bounds bounds = outline_bounds(outline);
    if (object->points[0] && info->flags & KIND_FOLLOWS_PATH) {
        return;
    }
    if (object->shape == SHAPE_POLYGON) {
        doubt(conversion->doubts, origin,
              "%s does not follow a polygon: draw its path as a "
              "polyline of two points",
              info->name);
    } else if (object->shape == SHAPE_POLYLINE && outline->count > 2) {
        doubt(conversion->doubts, origin,
              "%s leads straight from the first point of its path to the last: the points between "
              "are left out",
              info->name);
    } else if (object->shape != SHAPE_POLYLINE && object->traits.width == 0 &&
               (bounds.max.x - bounds.min.x - 0.5) * TILE_SIZE > info->footprint.x) {
        doubt(conversion->doubts, origin,
              "%s is drawn wider than the %d units that it is played at", info->name,
              (int)info->footprint.x);
    }
}

static void doubt_entity(const Conversion *conversion, const Layer *layer, const MapObject *object,
                         const Outline *outline)
{
    static const double UPSIDE_DOWN = 180;
    const Origin origin = object->element->origin;
    const EntityKind kind = object_kind(object);
    doubt_traits(conversion->doubts, origin, &object->traits, true);
    doubt_hidden(conversion, layer, origin, kind);
    if (object->hidden && !layer->hidden) {
        doubt(conversion->doubts, origin, "%s is hidden, but is played", ENTITY_KINDS[kind].name);
    }
    if (object->shape != SHAPE_POINT && object->shape != SHAPE_POLYLINE) {
        doubt_turn(conversion->doubts, origin, kind,
                   object->rotation + (object->flips & FLIP_DOWN ? UPSIDE_DOWN : 0));
    }
    const Bounds bounds = outline_bounds(outline);
    if (ENTITY_KINDS[kind].form == FORM_PATH) {
        doubt_platform(conversion, object, outline);
    } else if (ENTITY_KINDS[kind].form == FORM_SPAN && object->points[0] &&
               (bounds.max.y - bounds.min.y) * TILE_SIZE > ENTITY_KINDS[kind].size.y) {
        doubt(conversion->doubts, origin, "%s is drawn sloping, but is played level",
              ENTITY_KINDS[kind].name);
    }
}

static void skip(Skipped *skipped, const MapObject *object)
{
    if (skipped->count++ == 0) {
        skipped->first = object->element->origin;
    }
    char label[LABEL_SIZE] = "no class";
    const char *name = object->traits.class_name;
    const size_t used = strlen(skipped->labels);
    if (name) {
        snprintf(label, sizeof label, "\"%.32s\"", name);
    }
    if (strstr(skipped->labels, label) || used + LABEL_SIZE >= LABELS_SIZE) {
        return;
    }
    const char *meant = name ? class_like(name, is_reminiscent) : NULL;
    if (meant && !object->traits.is_backdrop) {
        snprintf(label, sizeof label, "\"%.32s\" (did you mean %s?)", name, meant);
    }
    snprintf(skipped->labels + used, LABELS_SIZE - used, "%s%s", used > 0 ? ", " : "", label);
}

bool convert_entities(const Conversion *conversion)
{
    const Map *map = conversion->map;
    Outline outline = {0};
    Skipped skipped = {0};
    const References references = references_in(map);
    bool placed = true;
    for (int i = 0; i < map->layer_count; i++) {
        const Layer *layer = &map->layers[i];
        for (int index = 0; placed && index < layer->object_count; index++) {
            const MapObject *object = &layer->objects[index];
            const ObjectUse use = object_use(layer, object);
            if (use == OBJECT_UNKNOWN) {
                skip(&skipped, object);
            } else if (use == OBJECT_NOTE) {
                doubt(conversion->doubts, object->element->origin, "a text object is left out");
            } else if (use == OBJECT_TERRAIN) {
                doubt_traits(conversion->doubts, object->element->origin, &object->traits, false);
            } else if (outline_trace(&outline, map, layer, object)) {
                doubt_entity(conversion, layer, object, &outline);
                const Attributes attributes = attributes_of_object(conversion, object, &references);
                Conversion placing = *conversion;
                placing.attributes = &attributes;
                placed = place_object(&placing, object, &outline);
            } else {
                placed = false;
            }
        }
    }
    free(outline.points);
    free(references.ids);
    if (skipped.count > 0) {
        diagnostics_warn(map->diagnostics, skipped.first,
                         "skipped %d unknown object%s, neither wall nor entity: %s", skipped.count,
                         skipped.count == 1 ? "" : "s", skipped.labels);
    }
    return placed;
}
