#include "game/physics/forces.h"

enum {
    RISING_LAVA_NOTICE_TICKS = SECONDS(8)
};

/* At a strength of 1. A ship's thrust beats either, and an updraught lifts a pilot. */
static const float FLIER_WIND = 0.22f;
static const float FLIER_GRAVITY = 0.16f;
static const float WALKER_LIFT = 1.9f;
static const float WALKER_DRIFT = 3.5f;

static const float WATER_DRAG = 0.945f;
static const float WATER_WEIGHT = 0.3f; /* the share of its fall that is left to what sinks */

static bool is_under_rising_lava(const Solids *solids, float y, int tick)
{
    return solids->elements && solids->elements->lava_rises &&
           y > solids->level->bounds.max.y - elements_lava_depth(solids->elements, tick);
}

/* Outside a match, whatever is wired is taken at its least, so that no way seems shut for good. */
static bool area_covers(const Solids *solids, int index, Vec2 point)
{
    const Placement *area = &solids->level->placements[index];
    const Fixture *live = solids->fixtures ? &solids->fixtures[index] : NULL;
    if (!area_floods(area)) {
        return (!area->wired || (live && live->present)) &&
               rect_contains(area_box(area, solids->tick + solids->lookahead), point);
    }
    return rect_contains(flood_box(area, live ? live->phase + live->flow * solids->lookahead : 0),
                         point);
}

Forces forces_at(const Solids *solids, Vec2 point)
{
    const Level *level = solids->level;
    const int tick = solids->tick + solids->lookahead;
    Forces forces = {.in_lava = is_under_rising_lava(solids, point.y, tick)};
    if (solids->elements && solids->elements->gale > 0) {
        forces.wind.x = elements_wind(solids->elements, tick);
    }
    for (int i = 0; i < level->area_count; i++) {
        const Placement *area = &level->placements[level->areas[i]];
        if (point.x < area->position.x || point.x > area->position.x + area->width ||
            !area_covers(solids, level->areas[i], point)) {
            continue;
        }
        const Vec2 push = vec2_scale(direction_vector(area->direction), area->amount);
        forces.in_water |= area->kind == ENTITY_WATER;
        forces.in_lava |= area->kind == ENTITY_LAVA;
        if (area->kind == ENTITY_WIND) {
            forces.wind = vec2_add(forces.wind, push);
        } else if (area->kind == ENTITY_GRAVITY) {
            forces.has_gravity = true;
            forces.gravity = vec2_add(forces.gravity, push);
        }
    }
    return forces;
}

Vec2 forces_on_flier(const Forces *forces, Vec2 velocity, float fall)
{
    const bool in_liquid = forces->in_water || forces->in_lava;
    const Vec2 weight = forces->has_gravity ? vec2_scale(forces->gravity, maxf(fall, FLIER_GRAVITY))
                                            : vec2(0, fall);
    velocity = vec2_along(vec2_along(velocity, weight, in_liquid ? WATER_WEIGHT : 1), forces->wind,
                          FLIER_WIND);
    return in_liquid ? vec2_scale(velocity, WATER_DRAG) : velocity;
}

float forces_fall(const Forces *forces, float gravity)
{
    const bool replaced = forces->has_gravity && forces->gravity.y != 0;
    return gravity * (replaced ? forces->gravity.y : 1) + forces->wind.y * WALKER_LIFT;
}

float forces_drift(const Forces *forces)
{
    return (forces->wind.x + forces->gravity.x) * WALKER_DRIFT;
}

bool liquid_ever_reaches(const Level *level, EntityKind liquid, Rect box)
{
    for (int i = 0; i < level->area_count; i++) {
        const Placement *area = &level->placements[level->areas[i]];
        if (area->kind == liquid && (!area->wired || area_floods(area)) &&
            rect_overlaps(area->wired ? placement_footprint(area) : area_extent(area), box)) {
            return true;
        }
    }
    return false;
}

bool lava_threatens(const Solids *solids, Rect box)
{
    return liquid_ever_reaches(solids->level, ENTITY_LAVA, box) ||
           is_under_rising_lava(solids, box.max.y, solids->tick) ||
           is_under_rising_lava(solids, box.max.y, solids->tick + RISING_LAVA_NOTICE_TICKS);
}
