#include "view/reel.h"

#include "view/blend.h"

/* A client may learn of the end a few scenes after the kill. */
enum {
    LONGEST_DELAY = 16
};

void reel_clear(Reel *reel)
{
    reel->count = reel->scenes_over = 0;
}

void reel_add(Reel *reel, const Scene *scene)
{
    if (scene->phase != PHASE_OVER && reel->scenes_over > 0) {
        reel_clear(reel);
    }
    if (reel->scenes_over < REEL_AFTER) {
        scene_copy(&reel->scenes[reel->next], scene);
        reel->next = (reel->next + 1) % REEL_SCENES;
        reel->count = mini(reel->count + 1, REEL_SCENES);
        reel->scenes_over += scene->phase == PHASE_OVER;
    }
}

bool reel_has_play(const Reel *reel)
{
    return reel->count > reel->scenes_over;
}

const Scene *reel_scene(const Reel *reel, int index)
{
    return &reel->scenes[(reel->next - reel->count + index + REEL_SCENES) % REEL_SCENES];
}

const Event *reel_winning_kill(const Reel *reel)
{
    const int end = reel->count - reel->scenes_over;
    for (int index = end; reel->scenes_over > 0 && index >= maxi(end - LONGEST_DELAY, 0); index--) {
        const Events *events = &reel_scene(reel, index)->events;
        for (int i = events->count - 1; i >= 0; i--) {
            if (events->items[i].kind == EVENT_KILL && events->items[i].seat != NO_SEAT) {
                return &events->items[i];
            }
        }
    }
    return NULL;
}
