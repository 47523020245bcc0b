/* The variant that stands for others, drawn by the match's seed. Every machine draws the same, and
 * each round of a cup has a seed of its own. */
#pragma once

#include "game/level/level.h"
#include "game/rules.h"

enum {
    SURPRISES = 2
};

/* None unless the rules ask for it. Those that it draws suit the mode and the level, are of
 * different groups, and clash with nothing that was chosen. */
VariantSet surprise_draw(const Rules *rules, LevelKind level);
