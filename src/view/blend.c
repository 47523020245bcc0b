#include "view/blend.h"

#include <stddef.h>
#include <string.h>

#include "base/trig.h"

/* A longer move in one tick is a teleport, and is not interpolated. */
static const float LONGEST_MOVE = 120;

static Vec2 between(Vec2 from, Vec2 to, float t)
{
    return vec2_distance(from, to) > LONGEST_MOVE ? to : vec2_lerp(from, to, t);
}

static void blend_things(Scene *blended, const Scene *from, float t)
{
    for (Thing *thing = blended->things; thing < blended->things + blended->thing_count; thing++) {
        const Thing *before = scene_find_thing(from, thing->id);
        if (before && before->size.y == thing->size.y) {
            thing->position = between(before->position, thing->position, t);
        }
        if (before && kind_is(thing->kind, KIND_ROUND)) {
            thing->angle = before->angle + angle_wrap(thing->angle - before->angle) * t;
        }
    }
}

static void blend_shots(Scene *blended, const Scene *from, float t)
{
    const Shot *before = from->shots;
    const Shot *end = from->shots + from->shot_count;
    for (Shot *shot = blended->shots; shot < blended->shots + blended->shot_count; shot++) {
        while (before < end && before->id < shot->id) {
            before++;
        }
        if (before < end && before->id == shot->id) {
            shot->position = between(before->position, shot->position, t);
        }
    }
}

/* A hook that was stowed starts from its owner. */
static void blend_seat(SceneSeat *seat, const SceneSeat *before, float t)
{
    const Vec2 tip = before->hook.state == HOOK_STOWED ? before->position : before->hook.tip;
    seat->position = between(before->position, seat->position, t);
    seat->hook.tip = between(tip, seat->hook.tip, t);
    seat->hijack = lerpf(minf(before->hijack, seat->hijack), seat->hijack, t);
}

void scene_copy(Scene *copy, const Scene *scene)
{
    memcpy(copy, scene, offsetof(Scene, things));
    memcpy(copy->things, scene->things, (size_t)scene->thing_count * sizeof(Thing));
    memcpy(copy->shots, scene->shots, (size_t)scene->shot_count * sizeof(Shot));
    memcpy(copy->cones, scene->cones, (size_t)scene->cone_count * sizeof(Cone));
}

void scene_blend(Scene *blended, const Scene *from, const Scene *to, float t)
{
    scene_copy(blended, to);
    blend_things(blended, from, t);
    blend_shots(blended, from, t);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        blend_seat(&blended->seats[seat], &from->seats[seat], t);
    }
}
