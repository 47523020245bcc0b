#include "view/scene_history.h"

#include "view/blend.h"

/* A client may learn of the end a few scenes after the kill. */
enum {
    LONGEST_DELAY = 16
};

void scene_history_clear(SceneHistory *history)
{
    history->count = history->scenes_over = 0;
}

void scene_history_add(SceneHistory *history, const Scene *scene)
{
    if (scene->phase != PHASE_OVER && history->scenes_over > 0) {
        scene_history_clear(history);
    }
    if (history->scenes_over < HISTORY_AFTER) {
        scene_copy(&history->scenes[history->next], scene);
        history->next = (history->next + 1) % HISTORY_SCENES;
        history->count = mini(history->count + 1, HISTORY_SCENES);
        history->scenes_over += scene->phase == PHASE_OVER;
    }
}

bool scene_history_has_play(const SceneHistory *history)
{
    return history->count > history->scenes_over;
}

const Scene *scene_history_scene(const SceneHistory *history, int index)
{
    return &history->scenes[(history->next - history->count + index + HISTORY_SCENES) %
                            HISTORY_SCENES];
}

static const Event *last_near_the_end(const SceneHistory *history, EventKind kind)
{
    const int end = history->count - history->scenes_over;
    for (int index = end; history->scenes_over > 0 && index >= maxi(end - LONGEST_DELAY, 0);
         index--) {
        const Events *events = &scene_history_scene(history, index)->events;
        for (int i = events->count - 1; i >= 0; i--) {
            if (events->items[i].kind == kind && events->items[i].seat != NO_SEAT) {
                return &events->items[i];
            }
        }
    }
    return NULL;
}

const Event *scene_history_decider(const SceneHistory *history)
{
    static const EventKind DECIDERS[] = {EVENT_GOAL, EVENT_CORE_CAPTURED, EVENT_KILL};
    const Event *decider = NULL;
    for (int i = 0; i < COUNT_OF(DECIDERS) && !decider; i++) {
        decider = last_near_the_end(history, DECIDERS[i]);
    }
    return decider;
}
