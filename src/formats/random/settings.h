/* What each theme brings to an arena: its liquid, its rock, and words for its name. */
#pragma once

#include "formats/random/pieces.h"
#include "game/level/draft.h"

typedef struct {
    Theme theme;
    EntityKind liquid;
    Material local_rock;
    float gravity;
    bool has_stalactites;
    const char *adjectives[6];
} Setting;

/* One whose THEME_BIT() is among `themes`, or any if that is 0. */
const Setting *setting_pick(unsigned themes, Rng *rng);

/* Fills in the name, the sentence and the look. */
void setting_describe(const Setting *setting, const Piece *landmark, Rng *rng, LevelInfo *info);
