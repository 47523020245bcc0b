#include "view/effects/postures.h"

#include "base/trig.h"
#include "game/physics/solids.h"

enum {
    KICK_TICKS = 14,
    YANK_TICKS = 22,
    TUMBLE_TICKS = 28 /* for one somersault */
};

static const float TILT_EASING = 0.3f;
static const float FURTHEST_SWING_TILT = 1.1f;

static void begin(Posture *postures, int seat, Act act, int ticks, Vec2 direction)
{
    if (seat != NO_SEAT) {
        postures[seat] = (Posture){act, ticks, direction, postures[seat].tilt};
    }
}

static void react(Posture *postures, const Event *event)
{
    if (event->kind == EVENT_WALL_JUMP) {
        begin(postures, event->seat, ACT_WALL_JUMP, KICK_TICKS, event->direction);
    } else if (event->kind == EVENT_STOMP) {
        begin(postures, event->seat, ACT_STOMP, KICK_TICKS, event->direction);
    } else if (event->kind == EVENT_YANK) {
        begin(postures, event->other, ACT_YANKED, YANK_TICKS, event->direction);
    } else if (event->kind == EVENT_HIJACKED) {
        begin(postures, event->other, ACT_TUMBLING, TUMBLE_TICKS, event->direction);
    } else if (event->kind == EVENT_SHAKEN_OFF || event->kind == EVENT_DITCH) {
        begin(postures, event->seat, ACT_TUMBLING, TUMBLE_TICKS, event->direction);
    }
}

static const SceneSeat *tug_of(const Scene *scene, const Thing *pilot)
{
    for (const SceneSeat *seat = scene->seats; seat < scene->seats + MAX_SEATS; seat++) {
        if (seat->hook.state == HOOK_TOWING && seat->hook.thing_id == pilot->id) {
            return seat;
        }
    }
    return NULL;
}

/* A scene says that a wall is near, but not on which side. */
static Vec2 toward_wall(const Level *level, const Thing *pilot)
{
    const Solids solids = solids_as_placed(level);
    const Vec2 ahead = {pilot->flags & THING_FACES_LEFT ? -1 : 1, 0};
    const Rect box = rect_around(pilot->position, vec2_scale(pilot->size, 0.9f));
    const bool behind = solids_sweep_box(&solids, box, vec2_scale(ahead, -pilot->size.x)).blocked;
    return behind ? vec2_scale(ahead, -1) : ahead;
}

static Posture next_posture(Posture last, const Level *level, const Scene *scene,
                            const Thing *pilot)
{
    static const Act HOOK_ACTS[HOOK_STATE_COUNT] = {[HOOK_FLYING] = ACT_THROWING,
                                                    [HOOK_SWINGING] = ACT_SWINGING,
                                                    [HOOK_REELING] = ACT_REELED,
                                                    [HOOK_RIDING] = ACT_PRYING};
    const SceneHook *hook = &scene->seats[pilot->seat].hook;
    const SceneSeat *tug = tug_of(scene, pilot);
    const bool grounded = pilot->flags & THING_GROUNDED;
    if (HOOK_ACTS[hook->state]) {
        const Act act =
            grounded && hook->state == HOOK_SWINGING ? ACT_THROWING : HOOK_ACTS[hook->state];
        return (Posture){act, 0, vec2_toward(pilot->position, hook->tip), last.tilt};
    }
    if (tug && !grounded) {
        return (Posture){ACT_REELED, 0, vec2_toward(pilot->position, tug->position), last.tilt};
    }
    if (last.ticks_left > 0 && (!grounded || last.act == ACT_YANKED)) {
        last.ticks_left--;
        return last;
    }
    if (pilot->flags & THING_ON_WALL) {
        return (Posture){ACT_ON_WALL, 0, toward_wall(level, pilot), last.tilt};
    }
    return (Posture){.tilt = last.tilt};
}

static float next_tilt(const Posture *posture, const Thing *pilot)
{
    const float head_first = angle_wrap(vec2_angle(posture->direction) + PI / 2);
    float goal = 0;
    if (posture->act == ACT_TUMBLING) {
        return angle_wrap(posture->tilt +
                          (pilot->flags & THING_FACES_LEFT ? TAU : -TAU) / TUMBLE_TICKS);
    }
    if (posture->act == ACT_SWINGING) {
        goal = clampf(0.85f * head_first, -FURTHEST_SWING_TILT, FURTHEST_SWING_TILT);
    } else if (posture->act == ACT_REELED) {
        goal = head_first;
    } else if (posture->act == ACT_WALL_JUMP) {
        goal = 0.6f * posture->direction.x;
    } else if (posture->act == ACT_YANKED) {
        goal = -1.0f * posture->direction.x;
    }
    return angle_wrap(posture->tilt + TILT_EASING * angle_wrap(goal - posture->tilt));
}

void postures_step(Posture postures[MAX_SEATS], const Level *level, const Scene *scene)
{
    for (int i = 0; i < scene->events.count; i++) {
        react(postures, &scene->events.items[i]);
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Thing *body = scene_find_thing(scene, scene->seats[seat].thing_id);
        if (body && body->kind == ENTITY_PILOT && body->seat == seat) {
            postures[seat] = next_posture(postures[seat], level, scene, body);
            postures[seat].tilt = next_tilt(&postures[seat], body);
        } else {
            postures[seat] = (Posture){0};
        }
    }
}
