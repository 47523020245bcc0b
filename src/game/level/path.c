#include "game/level/path.h"

#include "base/geometry.h"

static const float PLATFORM_SPEED = 4;

int path_leg_count(const Placement *placement)
{
    return placement->kind == ENTITY_PLATFORM ? maxi(placement->bends.count, 1)
                                              : placement->bends.count;
}

Vec2 path_point(const Placement *placement, int index)
{
    if (index == 0) {
        return vec2(0, 0);
    }
    return placement->bends.count > 0 ? placement->bends.offsets[index - 1]
                                      : vec2_sub(placement->end, placement->position);
}

static Segment leg_of(const Placement *placement, int leg)
{
    return (Segment){path_point(placement, leg), path_point(placement, leg + 1)};
}

bool path_exists(const Placement *placement)
{
    return path_length(placement) > 0;
}

bool path_is_closed(const Placement *placement)
{
    const Vec2 last = path_point(placement, placement->bends.count);
    return placement->bends.count > 1 && last.x == 0 && last.y == 0;
}

float path_length(const Placement *placement)
{
    float length = 0;
    for (int leg = 0; leg < path_leg_count(placement); leg++) {
        length += vec2_distance(path_point(placement, leg), path_point(placement, leg + 1));
    }
    return length;
}

/* It stops at the end. */
static Vec2 offset_along(const Placement *placement, float distance)
{
    const int legs = path_leg_count(placement);
    for (int i = 0; i < legs; i++) {
        const Segment leg = leg_of(placement, i);
        const Vec2 way = vec2_sub(leg.to, leg.from);
        if (distance < vec2_length(way)) {
            return vec2_add(leg.from, vec2_limit(way, distance));
        }
        distance -= vec2_length(way);
    }
    return path_point(placement, legs);
}

Vec2 path_offset(const Placement *placement, float distance)
{
    const float length = path_length(placement);
    if (placement->attributes.once || length < 1) {
        return offset_along(placement, maxf(distance, 0));
    }
    const float lap = path_is_closed(placement) ? length : 2 * length;
    const float part = distance - lap * (float)floor_to_int(distance / lap);
    return offset_along(placement, maxf(minf(part, 2 * length - part), 0));
}

float path_nearest(const Placement *placement, Vec2 offset)
{
    float gone = 0;
    float best = 0;
    float least_gap = vec2_length(offset);
    for (int i = 0; i < path_leg_count(placement); i++) {
        const Segment leg = leg_of(placement, i);
        const Vec2 nearest = segment_nearest(leg, offset);
        if (vec2_distance(nearest, offset) < least_gap) {
            least_gap = vec2_distance(nearest, offset);
            best = gone + vec2_distance(leg.from, nearest);
        }
        gone += vec2_distance(leg.from, leg.to);
    }
    return best;
}

float placement_speed(const Placement *placement, float usual)
{
    const float speed = placement->attributes.speed;
    return speed > 0 ? speed * TILE_SIZE / TICKS_PER_SECOND : usual;
}

int platform_phase_at(const Placement *placement, float distance)
{
    return -floor_to_int(-distance / placement_speed(placement, PLATFORM_SPEED));
}

int platform_period(const Placement *placement)
{
    const int one_way = maxi(1, platform_phase_at(placement, path_length(placement)));
    return path_is_closed(placement) ? one_way : 2 * one_way;
}

Rect platform_box(const Placement *placement, int phase)
{
    const int period = platform_period(placement);
    const int part = (phase % period + period) % period;
    const int outward = path_is_closed(placement) ? part : mini(part, period - part);
    const float distance = (float)outward * placement_speed(placement, PLATFORM_SPEED);
    return rect_move(placement_box(placement), offset_along(placement, distance));
}
