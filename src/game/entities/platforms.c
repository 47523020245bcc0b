#include "game/entities/behaviours.h"

#include "game/links/links.h"
#include "game/physics/motion.h"
#include "game/step.h"

enum {
    BOARDING_TICKS = SECONDS(0.7), /* so that two can get on */
    RECALL_TICKS = SECONDS(2)
};

static const float CALLING_DISTANCE = 6 * TILE_SIZE;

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

/* At its start a lift waits for a rider, and at the far end for someone who is back at its start.
 */
static bool is_called(const Step *step, const Entity *self, bool at_start)
{
    const Vec2 start = rect_centre(placement_box(entity_post(step, self)));
    bool ridden = false;
    bool awaited = false;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Entity *body = player_body(step->zone, seat);
        if (body) {
            const float distance = vec2_distance(body->body.position, start);
            ridden |= body->body.grounded && body->body.floor == entity_placement(step, self);
            awaited |= body->kind == ENTITY_PILOT && distance < CALLING_DISTANCE &&
                       distance < vec2_distance(body->body.position, self->body.position);
        }
    }
    return at_start ? ridden : awaited && !ridden;
}

/* One that a link starts makes its first trip at once. */
static bool lift_rests(const Step *step, Entity *self)
{
    const Placement *placement = entity_post(step, self);
    PlatformState *state = &self->platform;
    const bool at_start = state->phase == 0;
    const int period = platform_period(placement);
    const bool at_end = state->phase == (path_is_closed(placement) ? period - 1 : period / 2);
    if (at_end && !self->link.spent) {
        self->link.spent = true;
        links_go_off(step, self);
    }
    if ((at_start && self->link.wired && !self->link.spent) ||
        !(at_start || (at_end && !path_is_closed(placement)))) {
        state->rest_ticks = 0;
        return false;
    }
    state->rest_ticks = is_called(step, self, at_start) ? state->rest_ticks + 1 : 0;
    return state->rest_ticks < (at_start ? BOARDING_TICKS : RECALL_TICKS);
}

void platform_tick(const Step *step, Entity *self)
{
    Entities *entities = &step->zone->entities;
    Shift shift = {.placement = entity_placement(step, self), .others = step->solids};
    const Placement *placement = &step->level->placements[shift.placement];
    const bool still = self->link.off || (placement->attributes.once && lift_rests(step, self));
    entities->fixtures[shift.placement].still = still;
    if (still) {
        self->body.velocity = vec2(0, 0);
        return;
    }
    const int period = platform_period(placement);
    shift.destination = platform_box(placement, self->platform.phase + 1);
    shift.offset =
        vec2_sub(shift.destination.min, platform_box(placement, self->platform.phase).min);
    shift.others.ignored_placement = shift.placement;

    if (would_crush(&shift, entities)) {
        if (!path_is_closed(placement)) {
            set_phase(step, self, (period - self->platform.phase) % period);
        }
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
