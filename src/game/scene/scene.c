#include "game/scene/scene.h"

#include <stdlib.h>

static int compare_id(const void *id, const void *thing)
{
    const uint32_t wanted = *(const uint32_t *)id;
    const uint32_t found = ((const Thing *)thing)->id;
    return (wanted > found) - (wanted < found);
}

const Thing *scene_find_thing(const Scene *scene, uint32_t id)
{
    return bsearch(&id, scene->things, (size_t)scene->thing_count, sizeof(Thing), compare_id);
}

const Thing *scene_focus(const Scene *scene)
{
    for (int i = 0; i < scene->thing_count && kind_appears_in(ENTITY_BALL, scene->rules.mode);
         i++) {
        if (scene->things[i].kind == ENTITY_BALL) {
            return &scene->things[i];
        }
    }
    return scene_find_thing(scene, scene->boss.thing_id);
}

const Placement *scene_placement(const Level *level, int number)
{
    return level && number > 0 && number <= level->placement_count ? &level->placements[number - 1]
                                                                   : NULL;
}

int scene_seats_taken(const Scene *scene)
{
    int taken = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        taken += scene->seats[seat].status != STATUS_ABSENT;
    }
    return taken;
}
