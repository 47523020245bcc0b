#include "game/physics/gait.h"

#include "game/frame.h"
#include "game/physics/motion.h"

enum {
    DROP_TICKS = 3
};

static const float APEX_SPEED = 3.5f; /* slower than this, a held jump has half gravity */
static const float DUCKED_HEIGHT = 36;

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

static void run(const Gait *gait, Body *body, int direction, const MoveTuning *tuning)
{
    const float speed = (gait->ducking ? tuning->crawl_speed : tuning->run_speed) *
                        (gait->hasted ? tuning->haste : 1);
    const float grip =
        body->grounded ? tuning->run_acceleration : tuning->run_acceleration * tuning->air_control;
    body->velocity.x = approachf(body->velocity.x, speed * (float)direction, grip);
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

static void fall(Gait *gait, Body *body, bool jump_held, bool just_jumped, const MoveTuning *tuning)
{
    if (gait->boost_ticks > 0 && body->velocity.y < 0 &&
        (jump_held || just_jumped || gait->launched)) {
        gait->boost_ticks--;
        return;
    }
    gait->boost_ticks = 0;
    const bool floats = jump_held && !body->grounded && absf(body->velocity.y) < APEX_SPEED;
    body->velocity.y = minf(body->velocity.y + (floats ? tuning->gravity / 2 : tuning->gravity),
                            tuning->fastest_fall);
}

bool gait_step(Gait *gait, Body *body, Controls controls, float dash_speed, const Solids *solids,
               const MoveTuning *tuning)
{
    const int direction = buttons_steering(controls.held);
    if (direction != 0) {
        gait->faces_left = direction < 0;
    }
    set_ducking(gait, body, body->grounded && controls.held & BUTTON_DOWN, solids);
    const bool jumped = try_jump(gait, body, controls, solids, tuning);
    if (dash_speed != 0 && gait->boost_ticks == 0) {
        body->velocity = vec2(dash_speed, 0);
    } else {
        run(gait, body, direction, tuning);
        fall(gait, body, controls.held & BUTTON_JUMP, jumped, tuning);
    }

    Solids underfoot = *solids;
    if (gait->drop_ticks > 0) {
        gait->drop_ticks--;
        underfoot.ignored_kinds |= KIND_BIT(ENTITY_LEDGE);
    }
    body_walk(body, &underfoot);
    return jumped;
}

void gait_launch(Gait *gait, Body *body, const MoveTuning *tuning)
{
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
