/* Fixtures that act on whoever steps on them. */
#pragma once

#include "game/kinds.h"

enum {
    SPRING_RECOIL_TICKS = 16
};

void spring_tick(const Step *step, Entity *self);
void spring_touch(const Step *step, Entity *self, Entity *body);
void spikes_touch(const Step *step, Entity *self, Entity *body);
