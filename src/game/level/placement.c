#include "game/level/placement.h"

#include "base/letter_case.h"
#include "game/level/path.h"

static const float FLOOD_SPEED = (float)TILE_SIZE / TICKS_PER_SECOND;

const char *direction_name(int direction)
{
    static const char *const NAMES[DIRECTION_COUNT] = {"UP", "RIGHT", "DOWN", "LEFT"};
    return direction < DIRECTION_COUNT ? NAMES[direction] : NULL;
}

bool direction_named(const char *name, Direction *direction)
{
    for (Direction each = 0; each < DIRECTION_COUNT; each++) {
        if (equal_ignoring_case(name, direction_name((int)each))) {
            *direction = each;
            return true;
        }
    }
    return false;
}

Direction direction_usual(EntityKind kind)
{
    return kind == ENTITY_GRAVITY ? DIRECTION_DOWN : DIRECTION_UP;
}

Vec2 direction_vector(Direction direction)
{
    static const Vec2 VECTORS[DIRECTION_COUNT] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    return VECTORS[direction];
}

static Vec2 with_span(const Placement *placement, Vec2 size)
{
    if (kind_fills_a_box(placement->kind)) {
        return vec2(placement->width, placement->height);
    }
    const bool spans =
        ENTITY_KINDS[placement->kind].form == FORM_SPAN || placement->kind == ENTITY_PLATFORM;
    return vec2(spans && placement->width > 0 ? placement->width : size.x, size.y);
}

Rect placement_footprint(const Placement *placement)
{
    return rect_at(placement->position,
                   with_span(placement, ENTITY_KINDS[placement->kind].footprint));
}

/* What stands on a floor is turned to stand on the side of its footprint that it points away from.
 */
Rect placement_box(const Placement *placement)
{
    const Rect footprint = placement_footprint(placement);
    const Vec2 size = with_span(placement, ENTITY_KINDS[placement->kind].size);
    if (!kind_is(placement->kind, KIND_ON_FLOOR)) {
        return rect_around(rect_centre(footprint), size);
    }
    const Vec2 up = direction_vector(placement->direction);
    const Vec2 centre =
        vec2_along(rect_centre(footprint), up, (size.y - rect_size(footprint).y) / 2);
    return rect_around(centre, up.x == 0 ? size : vec2(size.y, size.x));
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

Rect area_box(const Placement *placement, int tick)
{
    /* Low for three eighths of the time, rising for two, high for one, and falling for two. */
    const float eighths = 8 * (float)(tick % TIDE_TICKS) / TIDE_TICKS;
    const float tide = clampf(minf(eighths - 3, 8 - eighths) / 2, 0, 1);
    Rect box = placement_footprint(placement);
    box.min.y -=
        kind_is(placement->kind, KIND_PUSHES) || placement->wired ? 0 : placement->amount * tide;
    return box;
}

bool area_floods(const Placement *placement)
{
    return placement->wired && placement->amount > 0 && !kind_is(placement->kind, KIND_PUSHES);
}

int flood_ticks(const Placement *liquid)
{
    return -floor_to_int(-liquid->amount / placement_speed(liquid, FLOOD_SPEED));
}

Rect flood_box(const Placement *liquid, int ticks)
{
    Rect box = placement_footprint(liquid);
    box.min.y -= clampf((float)ticks * placement_speed(liquid, FLOOD_SPEED), 0, liquid->amount);
    return box;
}

Rect area_extent(const Placement *placement)
{
    return area_floods(placement) ? flood_box(placement, flood_ticks(placement))
                                  : area_box(placement, TIDE_TICKS * 3 / 4);
}
