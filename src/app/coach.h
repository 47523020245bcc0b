/* Chooses when to tell a player of a move: the first few times that it is possible, one at a time,
 * and never again once they have made it. */
#pragma once

#include "game/scene/scene.h"
#include "platform/storage/settings.h"

/* Start it zeroed. */
typedef struct {
    bool showing;
    Tip tip;
    uint32_t thing_id; /* the body that it is about */
    int ticks;         /* for which it has been shown */
    int rest_ticks;    /* until another may be */
} Coach;

/* Call it once for each scene. Returns whether it changed `seen`, the player's own counts. */
bool coach_step(Coach *coach, int seen[TIP_COUNT], const Scene *scene, int seat);

/* The move to tell of now, or 0. */
Chance coach_tip(const Coach *coach);
