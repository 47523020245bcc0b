#include "game/level/placement.h"

static const float PLATFORM_SPEED = 4;

static Vec2 with_span(const Placement *placement, Vec2 size)
{
    const bool spans = ENTITY_KINDS[placement->kind].form == FORM_SPAN && placement->width > 0;
    return vec2(spans ? placement->width : size.x, size.y);
}

Rect placement_footprint(const Placement *placement)
{
    return rect_at(placement->position,
                   with_span(placement, ENTITY_KINDS[placement->kind].footprint));
}

Rect placement_box(const Placement *placement)
{
    const Rect footprint = placement_footprint(placement);
    const Vec2 size = with_span(placement, ENTITY_KINDS[placement->kind].size);
    Vec2 centre = rect_centre(footprint);
    if (kind_is(placement->kind, KIND_ON_FLOOR)) {
        centre.y = footprint.max.y - size.y / 2;
    }
    return rect_around(centre, size);
}

Placement placement_named(const char *name)
{
    const int weapon = kind_variant_named(ENTITY_WEAPON, name);
    return weapon > 0 ? (Placement){ENTITY_WEAPON, .variant = (uint8_t)weapon}
                      : (Placement){.kind = kind_named(name)};
}

const char *placement_name(const Placement *placement)
{
    const KindInfo *kind = &ENTITY_KINDS[placement->kind];
    return placement->kind == ENTITY_WEAPON && placement->variant > 0
               ? kind->variant_name(placement->variant)
               : kind->name;
}

int platform_period(const Placement *placement)
{
    const float length = vec2_distance(placement->position, placement->end);
    return 2 * maxi(1, -floor_to_int(-length / PLATFORM_SPEED));
}

Rect platform_box(const Placement *placement, int phase)
{
    const int period = platform_period(placement);
    const int outward = mini(phase % period, period - phase % period);
    const Vec2 path = vec2_sub(placement->end, placement->position);
    return rect_move(placement_box(placement), vec2_limit(path, (float)outward * PLATFORM_SPEED));
}
