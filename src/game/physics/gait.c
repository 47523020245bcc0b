#include "game/physics/gait.h"

#include "game/frame.h"
#include "game/physics/forces.h"
#include "game/physics/motion.h"

enum {
    DROP_TICKS = 3
};

static const float APEX_SPEED = 3.5f; /* slower than this, a held jump has half gravity */
static const float DUCKED_HEIGHT = 36;
static const float ICE_GRIP = 0.12f; /* as a share of the usual */
static const float SWIMMING_PACE = 0.7f;
static const float FLOATING_SPEED = 3.5f; /* upward, or downward with down held */
static const float BUOYANCY = 1.1f;
static const float FASTEST_LIFT = 13;
static const float SIDEWAYS_SPRING_LIFT = 9;
static const float WALL_REACH = 6;
static const float FLUNG_DRAG = 0.99f;
static const float SHORTEST_ROPE = 56;
static const float HANGING_DRAG = 0.85f; /* at the top of the rope, where it would otherwise spin */

const MoveTuning USUAL_MOVEMENT = {
    .gravity = 1.5f,
    .fastest_fall = 18,
    .haste = 1.35f,
    .run_speed = 6.5f,
    .crawl_speed = 2.5f,
    .run_acceleration = 1.3f,
    .air_control = 0.65f,
    .dash_speed = 14,
    .jump_speed = 10,
    .spring_speed = 19,
    .coyote_ticks = 6,
    .jump_buffer_ticks = 5,
    .jump_boost_ticks = 12,
    .wall_jump_speed = 6,
    .wall_jump_ticks = 5,
    .swing_pull = 9,
    .swing_reel_speed = 7.5f,
    .swing_steering = 0.45f,
    .swing_top_speed = 19,
};

/* The feet stay where they are. Under a low ceiling there is no standing up. */
static void set_ducking(Gait *gait, Body *body, bool ducking, const Solids *solids)
{
    if (ducking == gait->ducking) {
        return;
    }
    Body changed = *body;
    changed.size.y = ducking ? DUCKED_HEIGHT : ENTITY_KINDS[ENTITY_PILOT].size.y;
    const float growth = changed.size.y - body->size.y;
    changed.position.y -= growth / 2;
    if (ducking || !solids_sweep_box(solids, body_box(body), vec2(0, -growth)).blocked) {
        *body = changed;
        gait->ducking = ducking;
    }
}

static void run(const Gait *gait, Body *body, int direction, const Forces *forces,
                const MoveTuning *tuning)
{
    const float speed = (gait->ducking ? tuning->crawl_speed : tuning->run_speed) *
                        (gait->hasted ? tuning->haste : 1) * (forces->in_water ? SWIMMING_PACE : 1);
    const float footing = body->footing == MATERIAL_ICE ? ICE_GRIP : 1;
    const float grip = tuning->run_acceleration * (body->grounded ? footing : tuning->air_control);
    const bool coasts =
        gait->flung && direction != -sign_of(body->velocity.x) && absf(body->velocity.x) > speed;
    if (coasts) {
        body->velocity.x *= FLUNG_DRAG;
    } else if (gait->kick_ticks == 0) {
        body->velocity.x =
            approachf(body->velocity.x, speed * (float)direction + forces_drift(forces), grip);
    }
}

static bool stands_on_ledge(const Body *body, const Solids *solids)
{
    return body->grounded && body->floor != NO_PLACEMENT &&
           kind_is(solids->level->placements[body->floor].kind, KIND_ONE_WAY);
}

static bool try_jump(Gait *gait, Body *body, Controls controls, const Solids *solids,
                     const MoveTuning *tuning)
{
    const bool pressed = controls.pressed & BUTTON_JUMP;
    const bool wanted = pressed || gait->buffer_ticks > 0;
    const bool able = body->grounded || gait->coyote_ticks > 0;
    gait->buffer_ticks = pressed ? tuning->jump_buffer_ticks : maxi(gait->buffer_ticks - 1, 0);
    gait->coyote_ticks = body->grounded ? tuning->coyote_ticks : maxi(gait->coyote_ticks - 1, 0);
    if (!wanted || !able) {
        return false;
    }
    gait->buffer_ticks = 0;
    gait->coyote_ticks = 0;
    if (controls.held & BUTTON_DOWN && stands_on_ledge(body, solids)) {
        gait->drop_ticks = DROP_TICKS;
        return false;
    }
    gait->boost_ticks = tuning->jump_boost_ticks;
    gait->launched = false;
    body->velocity.y = -tuning->jump_speed;
    return true;
}

static void fall(Gait *gait, Body *body, bool jump_held, bool just_jumped, const Forces *forces,
                 const MoveTuning *tuning)
{
    if (gait->boost_ticks > 0 && body->velocity.y < 0 &&
        (jump_held || just_jumped || gait->launched)) {
        gait->boost_ticks--;
        return;
    }
    gait->boost_ticks = 0;
    const bool floats = jump_held && !body->grounded && absf(body->velocity.y) < APEX_SPEED;
    const float gravity = forces_fall(forces, floats ? tuning->gravity / 2 : tuning->gravity);
    const float fastest_rise = maxf(FASTEST_LIFT, -body->velocity.y);
    body->velocity.y = clampf(body->velocity.y + gravity, -fastest_rise, tuning->fastest_fall);
}

/* The rope winds in, unless down is held, and never pays out. What is left of the speed is across
 * it, so the pilot swings. */
static void swing(Gait *gait, Body *body, unsigned held, const MoveTuning *tuning)
{
    const Vec2 rope = vec2_sub(gait->anchor, body->position);
    const Vec2 inward = vec2_unit(rope);
    const float slack = vec2_length(rope) - SHORTEST_ROPE;
    const float reel = clampf(slack / 2, 0, held & BUTTON_DOWN ? 0 : tuning->swing_reel_speed);
    Vec2 velocity =
        vec2_add(body->velocity,
                 vec2(tuning->swing_steering * (float)buttons_steering(held), tuning->gravity));
    velocity = vec2_scale(velocity, slack < SHORTEST_ROPE / 2 ? HANGING_DRAG : 1);
    velocity = vec2_along(velocity, inward,
                          clampf(reel - vec2_dot(velocity, inward), 0, tuning->swing_pull));
    gait_fling(gait, body, vec2_limit(velocity, tuning->swing_top_speed));
}

int gait_wall_side(const Body *body, const Solids *solids)
{
    for (int side = -1; side <= 1 && !body->grounded; side += 2) {
        const Hit hit = solids_sweep_box(solids, body_box(body), vec2((float)side * WALL_REACH, 0));
        if (hit.blocked && !is_floor(hit.normal) && !is_floor(vec2_scale(hit.normal, -1))) {
            return side;
        }
    }
    return 0;
}

/* Whether a press now would still be buffered on landing. */
static bool lands_in_time(Gait gait, Body body, unsigned held, const Solids *solids,
                          const MoveTuning *tuning)
{
    const Forces forces = forces_at(solids, body.position);
    for (int tick = 0; tick < tuning->jump_buffer_ticks && !body.grounded; tick++) {
        run(&gait, &body, buttons_steering(held), &forces, tuning);
        fall(&gait, &body, true, false, &forces, tuning);
        body_walk(&body, solids);
    }
    return body.grounded;
}

static GaitResult press_in_air(Gait *gait, Body *body, unsigned held, const Solids *solids,
                               const MoveTuning *tuning)
{
    if (lands_in_time(*gait, *body, held, solids, tuning)) {
        return GAIT_MOVED;
    }
    const int side = gait_wall_side(body, solids);
    gait->buffer_ticks = 0;
    if (side == 0) {
        return GAIT_PRESSED_IN_AIR;
    }
    body->velocity = vec2((float)-side * tuning->wall_jump_speed, -tuning->jump_speed);
    gait->boost_ticks = tuning->jump_boost_ticks;
    gait->kick_ticks = tuning->wall_jump_ticks;
    gait->launched = false;
    gait->faces_left = side > 0;
    return GAIT_WALL_JUMPED;
}

GaitResult gait_step(Gait *gait, Body *body, Controls controls, float dash_speed,
                     const Solids *solids, const MoveTuning *tuning)
{
    const int direction = buttons_steering(controls.held);
    gait->kick_ticks = body->grounded ? 0 : maxi(gait->kick_ticks - 1, 0);
    const Forces forces = forces_at(solids, body->position);
    gait->flung &= !body->grounded && dash_speed == 0 && !forces.in_water;
    body->swimming = forces.in_water;
    /* A swimmer can jump, and for a moment after bobbing out. */
    gait->coyote_ticks = forces.in_water ? tuning->coyote_ticks : gait->coyote_ticks;
    if (direction != 0 && gait->kick_ticks == 0) {
        gait->faces_left = direction < 0;
    }
    set_ducking(gait, body, body->grounded && controls.held & BUTTON_DOWN, solids);
    const bool in_air = !body->grounded && gait->coyote_ticks == 0;
    GaitResult result = try_jump(gait, body, controls, solids, tuning) ? GAIT_JUMPED : GAIT_MOVED;
    if (in_air && controls.pressed & BUTTON_JUMP) {
        result = press_in_air(gait, body, controls.held, solids, tuning);
    }
    if (dash_speed != 0 && gait->boost_ticks == 0) {
        body->velocity = vec2(dash_speed, 0);
    } else if (gait->swinging) {
        swing(gait, body, controls.held, tuning);
    } else if (forces.in_water && gait->boost_ticks == 0) {
        run(gait, body, direction, &forces, tuning);
        body->velocity.y =
            approachf(body->velocity.y,
                      controls.held & BUTTON_DOWN ? FLOATING_SPEED : -FLOATING_SPEED, BUOYANCY);
    } else {
        run(gait, body, direction, &forces, tuning);
        fall(gait, body, controls.held & BUTTON_JUMP, result == GAIT_JUMPED, &forces, tuning);
    }
    Solids underfoot = *solids;
    if (gait->drop_ticks > 0) {
        gait->drop_ticks--;
        underfoot.ignored_kinds |= KIND_BIT(ENTITY_LEDGE);
    }
    body_walk(body, &underfoot);
    return result;
}

void gait_fling(Gait *gait, Body *body, Vec2 velocity)
{
    gait->boost_ticks = 0;
    gait->coyote_ticks = 0;
    gait->kick_ticks = 0;
    gait->flung = true;
    body->velocity = velocity;
    body->grounded = false;
}

void gait_launch(Gait *gait, Body *body, Vec2 direction, const MoveTuning *tuning)
{
    if (direction.y >= 0) {
        gait_fling(gait, body,
                   vec2_along(vec2(0, direction.x != 0 ? -SIDEWAYS_SPRING_LIFT : 0), direction,
                              tuning->spring_speed));
        return;
    }
    gait->boost_ticks = tuning->jump_boost_ticks;
    gait->launched = true;
    gait->coyote_ticks = 0;
    body->velocity.y = -tuning->spring_speed;
    body->grounded = false;
}

Vec2 gait_aim(const Gait *gait, const Body *body, unsigned held)
{
    const int vertical = (held & BUTTON_DOWN && !body->grounded) - ((held & BUTTON_UP) != 0);
    const int facing = gait->faces_left ? -1 : 1;
    return vec2_unit(
        vec2((float)(vertical != 0 ? buttons_steering(held) : facing), (float)vertical));
}
