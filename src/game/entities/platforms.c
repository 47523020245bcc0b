#include "game/entities/platforms.h"

#include "game/physics/motion.h"
#include "game/step.h"

static const float PLATFORM_SPEED = 4;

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

/* One tick's move. */
typedef struct {
    int placement;
    Rect destination;
    Vec2 offset;
    Solids others;
} Shift;

/* Where a body goes with the platform; false if it is neither riding nor in the way. */
static inline bool shifted(const Shift *shift, const Entity *entity, Body *body)
{
    const bool riding = entity->body.grounded && entity->body.floor == shift->placement;
    if (!(riding || body_is_near(&entity->body, shift->destination)) || !entity_present(entity) ||
        !kind_is(entity->kind, KIND_MOBILE) ||
        !(riding || entity_overlaps(entity, rect_grow(shift->destination, SKIN / 2)))) {
        return false;
    }
    *body = entity->body;
    body_shove(body, kind_is(entity->kind, KIND_ROUND), &shift->others, shift->offset);
    return true;
}

static bool would_crush(const Shift *shift, const Entities *entities)
{
    for (int slot = 0; slot < entities->count; slot++) {
        Body body;
        if (shifted(shift, &entities->slots[slot], &body)) {
            const Entity moved = {.kind = entities->slots[slot].kind, .body = body};
            if (entity_overlaps(&moved, shift->destination)) {
                return true;
            }
        }
    }
    return false;
}

void platform_tick(const Step *step, Entity *self)
{
    Entities *entities = &step->zone->entities;
    Shift shift = {.placement = entity_placement(step, self), .others = step->solids};
    const Placement *placement = &step->level->placements[shift.placement];
    const int period = platform_period(placement);
    shift.destination = platform_box(placement, self->timer + 1);
    shift.offset = vec2_sub(shift.destination.min, platform_box(placement, self->timer).min);
    shift.others.ignored_placement = shift.placement;

    if (would_crush(&shift, entities)) {
        self->timer = (period - self->timer) % period;
        self->body.velocity = vec2(0, 0);
        return;
    }
    for (int slot = 0; slot < entities->count; slot++) {
        Body body;
        if (shifted(&shift, &entities->slots[slot], &body)) {
            entities->slots[slot].body = body;
        }
    }
    self->timer = (self->timer + 1) % period;
    self->body.position = rect_centre(shift.destination);
    self->body.velocity = shift.offset;
}
