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
    if (info->form != FORM_SPAN && info->form != FORM_PATH) {
        const Vec2 spare = vec2_sub(rect_size(box), info->footprint);
        position.x += spare.x / 2;
        position.y += kind_is(kind, KIND_ON_FLOOR) ? spare.y : spare.y / 2;
    }
    const Vec2 travel = {to_units(traits->travel.x), to_units(traits->travel.y)};
    return (Placement){.kind = kind,
                       .position = position,
                       .end = vec2_add(position, travel),
                       .width = rect_size(box).x,
                       .faces_left = traits->faces_left != flipped,
                       .variant = traits->variant};
}
