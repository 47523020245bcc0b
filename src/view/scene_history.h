/* The scenes around a match's end, kept for the kill cam. */
#pragma once

#include "game/scene/scene.h"

enum {
    HISTORY_BEFORE = SECONDS(1.2),
    HISTORY_AFTER = SECONDS(0.5),
    HISTORY_SCENES = HISTORY_BEFORE + HISTORY_AFTER
};

/* Start it zeroed. It is very large, though mostly never touched. */
typedef struct {
    Scene scenes[HISTORY_SCENES];
    int next, count;
    int scenes_over; /* how many of the last are from after the end */
} SceneHistory;

/* Keeps the latest, until HISTORY_AFTER scenes past the end. The next match starts it afresh. */
void scene_history_add(SceneHistory *history, const Scene *scene);

void scene_history_clear(SceneHistory *history);

/* Whether it holds a scene from before the match's end. It does not after joining at the results.
 */
bool scene_history_has_play(const SceneHistory *history);

/* From 0, the oldest, to below `count`. */
const Scene *scene_history_scene(const SceneHistory *history, int index);

/* The goal, capture or kill that ended the match, or NULL if something else did. */
const Event *scene_history_decider(const SceneHistory *history);
