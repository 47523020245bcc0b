/* Heist: a core that only a pilot can take, and that scores when a ship brings it to its base. */
#pragma once

#include "game/entities/entities.h"
#include "game/level/level.h"
#include "game/modes/guide.h"

enum {
    CORE_RETURN_TICKS = SECONDS(15) /* a dropped core goes home after this long */
};

/* A ship that carries a core has this share of its top speed, so that it can be caught. */
#define CORE_BURDEN 0.85f

/* A core's `seat` is its carrier, and its `timer` runs while it lies dropped. */
void core_tick(const Step *step, Entity *self);
void core_touch(const Step *step, Entity *self, Entity *body);

/* The core that a seat carries, or NULL. */
Entity *core_carried_by(const Zone *zone, int seat);

/* A base's `variant` has a bit for each seat whose home it is. Bases are dealt to sides in turn,
 * from one that the seed picks, so sides share when there are too few. */
void base_tick(const Step *step, Entity *self);
void base_touch(const Step *step, Entity *self, Entity *body);

const char *heist_lacks(const Level *level);
void heist_guide(const Zone *zone, Guide *guide);
