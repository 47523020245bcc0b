#include "game/entities/behaviours.h"

#include "base/trig.h"
#include "game/entities/guard_ai.h"
#include "game/physics/forces.h"
#include "game/physics/motion.h"
#include "game/step.h"

enum {
    PAUSE_TICKS = 50,
    UNWATCHED_TICKS = 5, /* less than half a body's width takes at SEARCH_SPEED */
    SWEEP_TICKS = SECONDS(6)
};

static const float PATROL_SPEED = 1.6f;
static const float SEARCH_SPEED = 2.6f;
static const float SOLDIER_GRIP = 0.6f;
static const float SINKING_SPEED = 3;
static const float SWEEP_ARC = 0.7f;
static const float SWIVEL_RATE = 0.04f;
static const float DRONE_BEAT = 280; /* how far it patrols to either side of its post */
static const float DRONE_LEASH = 700;
static const float DRONE_AGILITY = 0.06f;

static float angle_to(const Entity *guard, Vec2 place)
{
    return vec2_angle(vec2_sub(place, guard->body.position));
}

static bool stride_is_safe(const Step *step, Body *ahead)
{
    body_walk(ahead, &step->solids);
    return ahead->grounded && ahead->velocity.x != 0 &&
           solids_find_fixture(&step->solids, body_box(ahead), KIND_HAZARD) == NO_PLACEMENT &&
           !forces_at(&step->solids, body_feet(ahead)).in_lava;
}

/* Whether a soldier that went a body's width this way would still have safe ground under it.
 * Looking is most of what a soldier costs, so where there is half a width more to spare, it
 * does not look again for a few ticks. */
static bool footing_ahead(const Step *step, Entity *self, float direction)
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

/* Faces the way it means to go, and returns its velocity that way. */
static float soldier_pace(const Step *step, Entity *self)
{
    const float to_suspect = self->watch.suspect.x - self->body.position.x;
    const bool searching = self->watch.state == WATCH_SEARCH;
    const bool arrived = searching && absf(to_suspect) < self->body.size.x;
    const bool leftward = searching && !arrived ? to_suspect < 0 : watch_gaze(self) != 0;
    const float direction = leftward ? -1 : 1;
    self->angle = leftward ? PI : 0;
    if (!arrived && footing_ahead(step, self, direction)) {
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

void soldier_tick(const Step *step, Entity *self)
{
    Body *body = &self->body;
    watch_step(step, self);
    const bool free_to_walk = body->grounded && !watch_is_engaged(&self->watch);
    const float pace = free_to_walk ? soldier_pace(step, self) : 0;
    const Forces forces = forces_at(&step->solids, body->position);
    body->velocity.x = approachf(body->velocity.x,
                                 pace + (body->grounded ? 0 : forces_drift(&forces)), SOLDIER_GRIP);
    body->velocity.y = clampf(body->velocity.y + forces_fall(&forces, step->tuning->move.gravity),
                              -step->tuning->move.fastest_fall,
                              forces.in_water ? SINKING_SPEED : step->tuning->move.fastest_fall);
    body_walk(body, &step->solids);
}

void turret_tick(const Step *step, Entity *self)
{
    watch_step(step, self);
    if (watch_is_engaged(&self->watch)) {
        return;
    }
    self->turret.sweep_ticks = (self->turret.sweep_ticks + 1) % SWEEP_TICKS;
    const float sweep = SWEEP_ARC * trig_sin(TAU * (float)self->turret.sweep_ticks / SWEEP_TICKS);
    const float goal = self->watch.state == WATCH_SEARCH
                           ? angle_to(self, self->watch.suspect)
                           : (entity_post(step, self)->faces_left ? PI : 0) + sweep;
    self->angle = angle_approach(self->angle, goal, SWIVEL_RATE);
}

static Vec2 drone_goal(const Step *step, Entity *self)
{
    const Placement *placement = entity_post(step, self);
    const Vec2 post = rect_centre(placement_box(placement));
    if (self->watch.state == WATCH_SEARCH) {
        return vec2_add(post, vec2_limit(vec2_sub(self->watch.suspect, post), DRONE_LEASH));
    }
    self->drone.patrol_ticks = (self->drone.patrol_ticks + 1) % (2 * SWEEP_TICKS);
    const bool leftward = (self->drone.patrol_ticks < SWEEP_TICKS) == placement->faces_left;
    return vec2(post.x + (leftward ? -DRONE_BEAT : DRONE_BEAT), post.y);
}

void drone_tick(const Step *step, Entity *self)
{
    Body *body = &self->body;
    Vec2 wanted = {0, 0};
    watch_step(step, self);
    if (!watch_is_engaged(&self->watch)) {
        const bool searching = self->watch.state == WATCH_SEARCH;
        const Vec2 goal = drone_goal(step, self);
        if (vec2_distance(goal, body->position) > body->size.x) {
            self->angle = angle_approach(self->angle, angle_to(self, goal), SWIVEL_RATE);
            wanted = vec2_scale(vec2_toward(body->position, goal),
                                searching ? SEARCH_SPEED : PATROL_SPEED);
        }
    }
    const Forces forces = forces_at(&step->solids, body->position);
    body->velocity = forces_on_flier(&forces, vec2_lerp(body->velocity, wanted, DRONE_AGILITY), 0);
    body_fly(body, &step->solids, 0);
}
