#include "bots/routes/target.h"

#include "game/links/devices.h"
#include "game/physics/sight.h"

static const float HANG_TICKS = 20; /* for which a long jump is still high */
static const float APEX_RISE = 14;  /* gained by floating at the top of a held jump */
static const float GUN_RANGE = 560;
static const float GUN_RISE = 330;      /* further above or below, a mark is off the screen */
static const float GUN_HEIGHT = 12;     /* above a pilot's centre */
static const float JUMP_SHOT_MISS = 40; /* a shot that needs a jump is as bad as this miss */
/* So that it stands well inside a region, which it may have to hold. */
static const float INWARD_PULL = 1.5f;
static const float OUTSIDE_TICKS = 60;
static const float SHIP_FIRING_REACH = 300;
static const float SHIP_TOUCHING_REACH = 30;
static const float REGION_SLACK = 8;

Target target_of(EntityKind kind, int variant, Rect box)
{
    static const Approach OF_TRIGGERS[TRIGGER_USE_COUNT] = {
        [TRIGGER_ANY] = APPROACH_TOUCH,
        [TRIGGER_PILOT] = APPROACH_TOUCH_ON_FOOT,
        [TRIGGER_SHIP] = APPROACH_TOUCH_BY_SHIP,
        [TRIGGER_REACTOR] = APPROACH_TOUCH_BY_SHIP};
    if (kind == ENTITY_TRIGGER) {
        return (Target){OF_TRIGGERS[variant], box, true};
    }
    if (ENTITY_KINDS[kind].health > 0 && !(kind == ENTITY_SWITCH && variant == SWITCH_TOUCH)) {
        return (Target){APPROACH_SHOOT, .box = box};
    }
    if (kind == ENTITY_CORE) {
        return (Target){APPROACH_TOUCH_ON_FOOT, .box = box};
    }
    if (kind == ENTITY_REACTOR) {
        return (Target){APPROACH_TOUCH_BY_SHIP, .box = rect_grow(box, TILE_SIZE)};
    }
    return (Target){kind == ENTITY_BASE ? APPROACH_TOUCH_BY_SHIP : APPROACH_TOUCH, .box = box};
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
    const int parked = footholds->parked[item->fixture];
    const Vec2 home = vec2_add(
        item->position,
        vec2_sub(platform->position, platform_box(platform, platform_period(platform) / 4).min));
    return vec2_add(
        home, parked > 0 ? vec2_sub(platform_box(platform, parked - 1).min, platform->position)
                         : path_offset(platform, path_nearest(platform, vec2_sub(place, home))));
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
    if (target.is_region && rect_contains(target.box, stance)) {
        return vec2_distance(stance, rect_centre(target.box)) / move->run_speed * INWARD_PULL;
    }
    if (target.is_region) {
        const Vec2 nearest = rect_nearest(target.box, stance);
        const float ticks = touching_ticks(rect_around(nearest, vec2(0, 0)), stance,
                                           jump_height_of(move), solids, move);
        return ticks + OUTSIDE_TICKS + vec2_length(rect_size(target.box)) / move->run_speed;
    }
    if (target.approach != APPROACH_SHOOT) {
        return touching_ticks(target.box, stance,
                              springs ? rise_of(move, move->spring_speed) : jump_height_of(move),
                              solids, move);
    }
    return springs ? NO_WAY : shooting_ticks(target.box, stance, solids, move);
}

static int cell_within(const Clearance *air, Rect box, int region)
{
    const CellRange range = lattice_range(&air->lattice, box);
    int nearest = NO_CELL;
    float least = FLT_MAX;
    for (int row = range.top; row <= range.bottom; row++) {
        for (int column = range.left; column <= range.right; column++) {
            const int cell = row * air->lattice.columns + column;
            const float distance =
                vec2_distance(lattice_centre(&air->lattice, cell), rect_centre(box));
            if (air->regions[cell] != 0 && (region == 0 || air->regions[cell] == region) &&
                distance < least) {
                nearest = cell;
                least = distance;
            }
        }
    }
    return nearest;
}

int target_cell(Target target, const NavMap *navmap, int region)
{
    if (target.approach == APPROACH_TOUCH_ON_FOOT) {
        return NO_CELL;
    }
    if (target.is_region) {
        return cell_within(&navmap->air, rect_grow(target.box, REGION_SLACK), region);
    }
    const float reach = target.approach == APPROACH_SHOOT
                            ? SHIP_FIRING_REACH + rect_size(target.box).y
                            : SHIP_TOUCHING_REACH + rect_size(target.box).y / 2;
    return clearance_cell_near(&navmap->air, navmap->level, rect_centre(target.box), reach, region);
}
