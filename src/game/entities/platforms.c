#include "game/entities/behaviours.h"

#include "game/physics/motion.h"
#include "game/step.h"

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

static void set_phase(const Step *step, Entity *self, int phase)
{
    self->platform.phase = phase;
    step->zone->entities.fixtures[entity_placement(step, self)].phase = phase;
}

void platform_tick(const Step *step, Entity *self)
{
    Entities *entities = &step->zone->entities;
    Shift shift = {.placement = entity_placement(step, self), .others = step->solids};
    const Placement *placement = &step->level->placements[shift.placement];
    const int period = platform_period(placement);
    shift.destination = platform_box(placement, self->platform.phase + 1);
    shift.offset =
        vec2_sub(shift.destination.min, platform_box(placement, self->platform.phase).min);
    shift.others.ignored_placement = shift.placement;

    if (would_crush(&shift, entities)) {
        set_phase(step, self, (period - self->platform.phase) % period);
        self->body.velocity = vec2(0, 0);
        return;
    }
    for (int slot = 0; slot < entities->count; slot++) {
        Body body;
        if (shifted(&shift, &entities->slots[slot], &body)) {
            entities->slots[slot].body = body;
        }
    }
    set_phase(step, self, (self->platform.phase + 1) % period);
    self->body.position = rect_centre(shift.destination);
    self->body.velocity = shift.offset;
}
