#include "game/physics/gait.h"

#include "game/frame.h"
#include "game/physics/motion.h"

enum {
    DROP_TICKS = 3
};

static const float CRAWL_SPEED = 2.5f;
static const float RUN_ACCELERATION = 1.3f;
static const float AIR_CONTROL = 0.65f;
static const float JUMP_SPEED = 10;
static const float LAUNCH_SPEED = 19;
static const float APEX_SPEED = 3.5f; /* slower than this, a held jump has half gravity */
static const float DUCKED_HEIGHT = 36;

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

static void run(const Gait *gait, Body *body, int direction)
{
    const float speed = (gait->ducking ? CRAWL_SPEED : RUN_SPEED) * (gait->hasted ? HASTE : 1);
    const float grip = body->grounded ? RUN_ACCELERATION : RUN_ACCELERATION * AIR_CONTROL;
    body->velocity.x = approachf(body->velocity.x, speed * (float)direction, grip);
}

static bool stands_on_ledge(const Body *body, const Solids *solids)
{
    return body->grounded && body->floor != NO_PLACEMENT &&
           kind_is(solids->level->placements[body->floor].kind, KIND_ONE_WAY);
}

static bool try_jump(Gait *gait, Body *body, Controls controls, const Solids *solids)
{
    const bool pressed = controls.pressed & BUTTON_JUMP;
    const bool wanted = pressed || gait->buffer_ticks > 0;
    const bool able = body->grounded || gait->coyote_ticks > 0;
    gait->buffer_ticks = pressed ? JUMP_BUFFER_TICKS : maxi(gait->buffer_ticks - 1, 0);
    gait->coyote_ticks = body->grounded ? COYOTE_TICKS : maxi(gait->coyote_ticks - 1, 0);
    if (!wanted || !able) {
        return false;
    }
    gait->buffer_ticks = 0;
    gait->coyote_ticks = 0;
    if (controls.held & BUTTON_DOWN && stands_on_ledge(body, solids)) {
        gait->drop_ticks = DROP_TICKS;
        return false;
    }
    gait->boost_ticks = JUMP_BOOST_TICKS;
    gait->launched = false;
    body->velocity.y = -JUMP_SPEED;
    return true;
}

static void fall(Gait *gait, Body *body, bool jump_held, bool just_jumped)
{
    if (gait->boost_ticks > 0 && body->velocity.y < 0 &&
        (jump_held || just_jumped || gait->launched)) {
        gait->boost_ticks--;
        return;
    }
    gait->boost_ticks = 0;
    const bool floats = jump_held && !body->grounded && absf(body->velocity.y) < APEX_SPEED;
    body->velocity.y = minf(body->velocity.y + (floats ? GRAVITY / 2 : GRAVITY), FASTEST_FALL);
}

bool gait_step(Gait *gait, Body *body, Controls controls, float dash_speed, const Solids *solids)
{
    const int direction = buttons_steering(controls.held);
    if (direction != 0) {
        gait->faces_left = direction < 0;
    }
    set_ducking(gait, body, body->grounded && controls.held & BUTTON_DOWN, solids);
    const bool jumped = try_jump(gait, body, controls, solids);
    if (dash_speed != 0 && gait->boost_ticks == 0) {
        body->velocity = vec2(dash_speed, 0);
    } else {
        run(gait, body, direction);
        fall(gait, body, controls.held & BUTTON_JUMP, jumped);
    }

    Solids underfoot = *solids;
    if (gait->drop_ticks > 0) {
        gait->drop_ticks--;
        underfoot.ignored_kinds |= KIND_BIT(ENTITY_LEDGE);
    }
    body_walk(body, &underfoot);
    return jumped;
}

void gait_launch(Gait *gait, Body *body)
{
    gait->boost_ticks = JUMP_BOOST_TICKS;
    gait->launched = true;
    gait->coyote_ticks = 0;
    body->velocity.y = -LAUNCH_SPEED;
    body->grounded = false;
}

Vec2 gait_aim(const Gait *gait, const Body *body, unsigned held)
{
    const int vertical = (held & BUTTON_DOWN && !body->grounded) - ((held & BUTTON_UP) != 0);
    const int facing = gait->faces_left ? -1 : 1;
    return vec2_unit(
        vec2((float)(vertical != 0 ? buttons_steering(held) : facing), (float)vertical));
}
