/* Landing pads. Each starts with a ship, and calls another when it is bare and someone is on foot.
 * Among rivals the class is drawn by lot from all but the dart. */
#pragma once

#include "game/level/placement.h"
#include "game/units.h"

/* The centre of a ship that stands on the pad. */
Vec2 pad_berth(const Placement *pad);

const char *pad_class_name(int variant);
void pad_tick(const Step *step, Entity *self);
void pad_show(const Zone *zone, const Entity *self, Thing *thing);

bool pad_is_under(const Step *step, const Entity *ship);
