/* The few things worth saying about how each seat played. */
#pragma once

#include "game/scene/scene.h"

/* Each is NULL for a seat with no award. */
typedef struct {
    const char *title, *reason;
} Award;

/* An award goes only to a seat that beats all others in it, so never to a lone player, and a seat
 * gets at most one. */
void awards_give(const Scene *scene, Award awards[MAX_SEATS]);

/* Hits as a percentage of shots. */
int tally_accuracy(const Tally *tally);
