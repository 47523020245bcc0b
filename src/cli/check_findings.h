/* What --check finds wrong with the things that a level places. */
#pragma once

#include "game/level/level.h"

typedef struct {
    const Placement *placement;
    Vec2 position;     /* to mark in the picture */
    const char *fault; /* ends a sentence about the placement */
    const char *label; /* for the picture */
} Finding;

typedef struct {
    Finding *items; /* release with free() */
    int count;
} Findings;

Findings check_findings(const Level *level);
