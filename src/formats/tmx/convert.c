#include "formats/tmx/convert.h"

#include "base/letter_case.h"
#include "formats/tmx/triangulate.h"

EntityKind object_kind(const MapObject *object)
{
    if (object->traits.class_name) {
        return object->traits.kind;
    }
    /* Such as "Spawn Point" and "spawn2". */
    return starts_with_ignoring_case(object->name, "spawn") ? ENTITY_SPAWN : ENTITY_NONE;
}

ObjectUse object_use(const Layer *layer, const MapObject *object)
{
    const Traits *traits = &object->traits;
    if (object->shape == SHAPE_TEXT) {
        return OBJECT_NOTE;
    }
    if (layer->solid && object->shape != SHAPE_POINT &&
        (traits->kind == ENTITY_NONE || traits->names_a_wall)) {
        return OBJECT_TERRAIN;
    }
    return object_kind(object) == ENTITY_NONE ? OBJECT_UNKNOWN : OBJECT_ENTITY;
}

void doubt_hidden(const Conversion *conversion, const Layer *layer, Origin origin, EntityKind kind)
{
    if (layer->hidden) {
        doubt(conversion->doubts, origin, "%s is on the hidden layer \"%.48s\", but is played",
              ENTITY_KINDS[kind].name, layer->name);
    }
}

void choose_material(const Conversion *conversion, const Layer *layer, const Traits *traits)
{
    conversion->draft->material = traits->has_material ? traits->material : layer->material;
}

/* Tiled swaps the axes first, and then mirrors. */
Direction direction_as_drawn(Direction direction, unsigned flips, double degrees)
{
    static const double QUARTER = 90;
    int turns = (int)(flips & FLIP_DIAGONAL ? DIRECTION_LEFT - direction : direction);
    const bool sideways = turns % 2 != 0;
    turns += flips & (sideways ? FLIP_ACROSS : FLIP_DOWN) ? 2 : 0;
    turns += (int)lround(fmod(degrees, DIRECTION_COUNT * QUARTER) / QUARTER) + DIRECTION_COUNT;
    return (Direction)(turns % DIRECTION_COUNT);
}

/* Rounding takes out the error of a rotation, so that a quarter turn leaves a floor level. */
static float to_units(double tiles)
{
    return (float)(round(tiles * TILE_SIZE * POLYGON_PRECISION) / POLYGON_PRECISION) + 0.0f;
}

Vec2 convert_point(const Conversion *conversion, Point point)
{
    const Point origin = conversion->extent.min;
    return vec2(to_units(point.x - origin.x), to_units(point.y - origin.y));
}

Placement placement_in(Rect box, EntityKind kind, const Traits *traits, bool flipped)
{
    const KindInfo *info = &ENTITY_KINDS[kind];
    Vec2 position = box.min;
    if (info->form != FORM_SPAN && info->form != FORM_PATH && !kind_fills_a_box(kind)) {
        const Vec2 spare = vec2_sub(rect_size(box), info->footprint);
        const Vec2 up =
            kind_is(kind, KIND_ON_FLOOR) ? direction_vector(traits->direction) : vec2(0, 0);
        position.x += spare.x * (1 - up.x) / 2;
        position.y += spare.y * (1 - up.y) / 2;
    }
    const Vec2 travel = {to_units(traits->travel.x), to_units(traits->travel.y)};
    return (Placement){.kind = kind,
                       .position = position,
                       .end = vec2_add(position, travel),
                       .width = kind == ENTITY_PLATFORM ? traits->width : rect_size(box).x,
                       .faces_left = traits->faces_left != flipped,
                       .variant = traits->variant,
                       .direction = (uint8_t)traits->direction,
                       .height = rect_size(box).y,
                       .amount = traits->amount};
}
