#include "game/entities/guards/moving.h"

#include "base/trig.h"
#include "game/entities/guards/guard_ai.h"
#include "game/physics/forces.h"
#include "game/physics/motion.h"
#include "game/step.h"

enum {
    PAUSE_TICKS = 50,
    UNWATCHED_TICKS = 5 /* less than half a body's width takes at SEARCH_SPEED */
};

static const float GRIP = 0.6f;
static const float SINKING_SPEED = 3;
static const float LEAP_SPEED = 20; /* a little over two tiles */
static const float LONGEST_DROP = 16 * TILE_SIZE;
static const float HOVERING_AGILITY = 0.06f;
static const float FEELER_LENGTH = 150;

static bool stride_is_safe(const Step *step, Body *ahead)
{
    body_walk(ahead, &step->solids);
    return ahead->grounded && ahead->velocity.x != 0 &&
           solids_find_fixture(&step->solids, body_box(ahead), KIND_HAZARD) == NO_PLACEMENT &&
           !forces_at(&step->solids, body_feet(ahead)).in_lava;
}

/* Looking is most of what a soldier costs, so where there is half a width more to spare, it
 * does not look again for a few ticks. */
bool guard_has_footing(const Step *step, Entity *self, float direction)
{
    if (self->soldier.safe_ticks > 0 && self->body.velocity.x * direction > 0) {
        self->soldier.safe_ticks--;
        return true;
    }
    Body ahead = self->body;
    self->soldier.safe_ticks = 0;
    ahead.velocity = vec2(direction * ahead.size.x / 2, step->tuning->move.gravity);
    for (int half = 0; half < 2; half++) {
        if (!stride_is_safe(step, &ahead)) {
            return false;
        }
    }
    self->soldier.safe_ticks = stride_is_safe(step, &ahead) ? UNWATCHED_TICKS : 0;
    self->soldier.pause_ticks = 0;
    return true;
}

static bool is_safe_to_drop(const Step *step, Body ahead)
{
    const Hit ground = solids_sweep_box(&step->solids, body_box(&ahead), vec2(0, LONGEST_DROP));
    ahead.position.y += LONGEST_DROP * ground.t;
    return ground.blocked && !forces_at(&step->solids, body_feet(&ahead)).in_lava &&
           solids_find_fixture(&step->solids, body_box(&ahead), KIND_HAZARD) == NO_PLACEMENT;
}

/* Over its quarry's head it keeps on until the floor ends. It drops off ledges, leaps at walls
 * that are low enough, and turns at the rest. */
static float hunting_pace(const Step *step, Entity *self)
{
    Body *body = &self->body;
    const Vec2 way = vec2_sub(self->watch.suspect, body->position);
    const bool below = way.y > 1.5f * TILE_SIZE;
    const bool leftward = below || absf(way.x) < body->size.x ? watch_gaze(self) != 0 : way.x < 0;
    const Vec2 stride = {leftward ? -body->size.x : body->size.x, 0};
    const float pace = leftward ? -SEARCH_SPEED : SEARCH_SPEED;
    self->angle = leftward ? PI : 0;
    if (guard_has_footing(step, self, leftward ? -1 : 1)) {
        return pace;
    }
    Body ahead = *body;
    if (solids_sweep_box(&step->solids, body_box(body), stride).blocked) {
        body_shove(&ahead, false, &step->solids, vec2(0, -2.1f * TILE_SIZE));
        if (!solids_sweep_box(&step->solids, body_box(&ahead), stride).blocked) {
            body->velocity.y = -LEAP_SPEED;
            return pace;
        }
    } else {
        ahead.position = vec2_add(ahead.position, stride);
        if (way.y > -TILE_SIZE && is_safe_to_drop(step, ahead)) {
            return pace;
        }
    }
    self->angle = below != leftward ? PI : 0;
    return 0;
}

float guard_pace(const Step *step, Entity *self)
{
    if (self->watch.hunts) {
        return hunting_pace(step, self);
    }
    const float to_suspect = self->watch.suspect.x - self->body.position.x;
    const bool searching = self->watch.state == WATCH_SEARCH;
    const bool arrived = searching && absf(to_suspect) < self->body.size.x;
    const bool leftward = searching && !arrived ? to_suspect < 0 : watch_gaze(self) != 0;
    const float direction = leftward ? -1 : 1;
    self->angle = leftward ? PI : 0;
    if (!arrived && guard_has_footing(step, self, direction)) {
        return direction * (searching ? SEARCH_SPEED : PATROL_SPEED);
    }
    if (self->soldier.safe_ticks > 0) {
        self->soldier.safe_ticks--;
    } else if (++self->soldier.pause_ticks >= PAUSE_TICKS && (arrived || !searching)) {
        self->soldier.pause_ticks = 0;
        self->angle = leftward ? 0 : PI;
    }
    return 0;
}

void guard_walk(const Step *step, Entity *self, float pace)
{
    Body *body = &self->body;
    const Forces forces = forces_at(&step->solids, body->position);
    body->velocity.x =
        approachf(body->velocity.x, pace + (body->grounded ? 0 : forces_drift(&forces)), GRIP);
    body->velocity.y = clampf(body->velocity.y + forces_fall(&forces, step->tuning->move.gravity),
                              -step->tuning->move.fastest_fall,
                              forces.in_water ? SINKING_SPEED : step->tuning->move.fastest_fall);
    body_walk(body, &step->solids);
}

Vec2 guard_way_to(const Step *step, const Entity *self, Vec2 goal)
{
    static const float SWERVES[] = {0, 0.5f, -0.5f, 1, -1, 1.6f, -1.6f, 2.3f, -2.3f};
    const Body *body = &self->body;
    const Vec2 straight = vec2_toward(body->position, goal);
    const float length = minf(vec2_distance(body->position, goal), FEELER_LENGTH);
    /* Keeping to the side that it is already going takes it along a wall instead of to and fro. */
    const float side = vec2_cross(straight, body->velocity) < 0 ? -1 : 1;
    for (int i = 0; i < COUNT_OF(SWERVES); i++) {
        const Vec2 way = vec2_rotate(straight, vec2_from_angle(side * SWERVES[i]));
        const Vec2 feeler = vec2_scale(way, length);
        if (!solids_sweep_circle(&step->solids, body_circle(body), feeler).blocked &&
            !forces_at(&step->solids, vec2_add(body->position, feeler)).in_lava) {
            return way;
        }
    }
    return straight;
}

void guard_hover(const Step *step, Entity *self, Vec2 wanted)
{
    Body *body = &self->body;
    const Forces forces = forces_at(&step->solids, body->position);
    body->velocity =
        forces_on_flier(&forces, vec2_lerp(body->velocity, wanted, HOVERING_AGILITY), 0);
    body_fly(body, &step->solids, 0);
}
