/* What moving things leave behind them from tick to tick: wakes, embers, smoke and sparks. */
#pragma once

#include "view/effects/effects.h"

void trails_step(Effects *effects, const Scene *scene);
