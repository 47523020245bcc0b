/* The scenes around a match's end, kept for the kill cam. */
#pragma once

#include "game/scene.h"

enum {
    REEL_BEFORE = SECONDS(1.2),
    REEL_AFTER = SECONDS(0.5),
    REEL_SCENES = REEL_BEFORE + REEL_AFTER
};

/* Start it zeroed. It is very large, though mostly never touched. */
typedef struct {
    Scene scenes[REEL_SCENES];
    int next, count;
    int scenes_over; /* how many of the last are from after the end */
} Reel;

/* Keeps the latest, until REEL_AFTER scenes past the end. The next match starts it afresh. */
void reel_add(Reel *reel, const Scene *scene);

void reel_clear(Reel *reel);

/* Whether it has a scene from before the end, which one that began at the results does not. */
bool reel_has_play(const Reel *reel);

/* From 0, the oldest, to below `count`. */
const Scene *reel_scene(const Reel *reel, int index);

/* The kill that ended the match, or NULL if something else did. */
const Event *reel_winning_kill(const Reel *reel);
