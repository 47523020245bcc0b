#include "bots/routes/target.h"

#include "game/physics/sight.h"

static const float HANG_TICKS = 20; /* for which a long jump is still high */
static const float APEX_RISE = 14;  /* gained by floating at the top of a held jump */
static const float GUN_RANGE = 560;
static const float GUN_RISE = 330;      /* further above or below, a mark is off the screen */
static const float GUN_HEIGHT = 12;     /* above a pilot's centre */
static const float JUMP_SHOT_MISS = 40; /* a shot that needs a jump is as bad as this miss */
static const float SHIP_FIRING_REACH = 300;
static const float SHIP_TOUCHING_REACH = 30;

Target target_of(EntityKind kind, Rect box)
{
    if (ENTITY_KINDS[kind].health > 0) {
        return (Target){APPROACH_SHOOT, box};
    }
    if (kind == ENTITY_CORE) {
        return (Target){APPROACH_TOUCH_ON_FOOT, box};
    }
    return (Target){kind == ENTITY_BASE ? APPROACH_TOUCH_BY_SHIP : APPROACH_TOUCH, box};
}

/* Of a pilot who takes off at this speed. */
static float rise_of(const MoveTuning *move, float speed)
{
    return speed * ((float)move->jump_boost_ticks + speed / (2 * move->gravity));
}

static float jump_height_of(const MoveTuning *move)
{
    return rise_of(move, move->jump_speed) + APEX_RISE;
}

/* Where a pilot on that foothold gets nearest to a place. */
static Vec2 stance_toward(const Footholds *footholds, int foothold, Vec2 place)
{
    const Foothold *item = &footholds->items[foothold];
    if (foothold_kind(footholds, foothold) != ENTITY_PLATFORM) {
        return item->position;
    }
    const Placement *platform = &footholds->level->placements[item->fixture];
    const Vec2 path = vec2_sub(platform->end, platform->position);
    return segment_nearest(
        (Segment){vec2_along(item->position, path, -0.5f), vec2_along(item->position, path, 0.5f)},
        place);
}

/* In sight from where it stands, or from the top of a jump. */
static bool in_view(const Solids *solids, Vec2 stance, Vec2 place, float jump_height)
{
    const Vec2 top = {stance.x, maxf(place.y, stance.y - jump_height)};
    return sight_is_clear(solids, stance, place) ||
           (top.y < stance.y && sight_is_clear(solids, stance, top) &&
            sight_is_clear(solids, top, place));
}

static float touching_ticks(Rect box, Vec2 stance, float jump_height, const Solids *solids,
                            const MoveTuning *move)
{
    const Vec2 half = vec2_scale(ENTITY_KINDS[ENTITY_PILOT].size, 0.5f);
    const Rect contact = {vec2_sub(box.min, half), vec2_add(box.max, half)};
    const Vec2 gap = vec2_sub(rect_nearest(contact, stance), stance);
    if (absf(gap.x) > move->run_speed * HANG_TICKS || gap.y < -jump_height ||
        gap.y > 2 * TILE_SIZE || !in_view(solids, stance, rect_centre(box), jump_height)) {
        return NO_WAY;
    }
    return 2 * absf(gap.x) + absf(gap.y) / 2 + absf(rect_centre(box).x - stance.x) / 4;
}

/* How far the best of the gun's eight directions would miss by. */
static float least_miss(Vec2 offset, Vec2 size, float jump_height)
{
    const Vec2 off = {maxf(absf(offset.x) - size.x / 3, 0), maxf(absf(offset.y) - size.y / 3, 0)};
    const float slant = maxf(absf(absf(offset.x) - absf(offset.y)) - size.y / 3, 0);
    if (offset.y > 0) {
        return minf(off.y, minf(off.x, slant) + JUMP_SHOT_MISS);
    }
    return minf(minf(minf(off.x, slant), off.y), maxf(off.y - jump_height, 0) + JUMP_SHOT_MISS);
}

static float shooting_ticks(Rect box, Vec2 stance, const Solids *solids, const MoveTuning *move)
{
    const Vec2 gun = {stance.x, stance.y - GUN_HEIGHT};
    const Vec2 offset = vec2_sub(rect_centre(box), gun);
    const float distance = vec2_length(offset);
    if (distance > GUN_RANGE || absf(offset.y) - rect_size(box).y / 2 > GUN_RISE ||
        solids_ray(solids, gun, offset).blocked) {
        return NO_WAY;
    }
    /* A little more than it takes to walk, so that a nearer place is the better. */
    const float room = 2 * rect_size(box).x;
    return 2 * least_miss(offset, rect_size(box), jump_height_of(move)) +
           absf(distance - room) / move->run_speed * 1.2f;
}

float target_ticks_from(Target target, const Footholds *footholds, int foothold,
                        const Solids *solids)
{
    const Vec2 stance = stance_toward(footholds, foothold, rect_centre(target.box));
    const MoveTuning *move = &footholds->tuning;
    const bool springs = foothold_kind(footholds, foothold) == ENTITY_SPRING;
    if (target.approach == APPROACH_TOUCH_BY_SHIP) {
        return NO_WAY;
    }
    if (target.approach != APPROACH_SHOOT) {
        return touching_ticks(target.box, stance,
                              springs ? rise_of(move, move->spring_speed) : jump_height_of(move),
                              solids, move);
    }
    return springs ? NO_WAY : shooting_ticks(target.box, stance, solids, move);
}

int target_cell(Target target, const NavMap *navmap, int region)
{
    if (target.approach == APPROACH_TOUCH_ON_FOOT) {
        return NO_CELL;
    }
    const float reach = target.approach == APPROACH_SHOOT
                            ? SHIP_FIRING_REACH + rect_size(target.box).y
                            : SHIP_TOUCHING_REACH + rect_size(target.box).y / 2;
    return clearance_cell_near(&navmap->air, navmap->level, rect_centre(target.box), reach, region);
}
