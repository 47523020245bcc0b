#include "net/client/smoothing.h"

#include <string.h>

static const float KEPT_A_TICK = 0.8f;
static const float SMALLEST_ERROR = 0.05f;
static const float LARGEST_ERROR = 4 * TILE_SIZE;

static Vec2 offset_of(uint32_t id, const Scene *shown, const Scene *revised)
{
    const Thing *drawn = scene_find_thing(shown, id);
    const Thing *truer = scene_find_thing(revised, id);
    if (!drawn || !truer) {
        return vec2(0, 0);
    }
    const Vec2 error = vec2_sub(drawn->position, truer->position);
    const float size = vec2_length(error);
    return size < SMALLEST_ERROR || size > LARGEST_ERROR ? vec2(0, 0)
                                                         : vec2_scale(error, KEPT_A_TICK);
}

void smooth_corrections(Scene *scene, Scene *shown, const Scene *revised)
{
    for (int i = 0; i < scene->thing_count; i++) {
        Thing *thing = &scene->things[i];
        thing->position = vec2_add(thing->position, offset_of(thing->id, shown, revised));
    }
    for (int i = 0; i < scene->cone_count; i++) {
        Cone *cone = &scene->cones[i];
        cone->eye = vec2_add(cone->eye, offset_of(cone->thing_id, shown, revised));
    }
    for (int i = 0; i < MAX_SEATS; i++) {
        SceneSeat *seat = &scene->seats[i];
        seat->position = vec2_add(seat->position, offset_of(seat->thing_id, shown, revised));
    }
    shown->shot_count = revised->shot_count;
    memcpy(shown->shots, revised->shots, (size_t)revised->shot_count * sizeof(Shot));
}
