/* Where players come in. */
#pragma once

#include "game/entities/entities.h"
#include "game/physics/solids.h"

/* What a spawn point brings in, and exactly where. */
typedef struct {
    EntityKind kind; /* a ship, a pilot, or ENTITY_NONE if the point is buried */
    Body body;
} Arrival;

/* In a mixed zone, a point on a floor or with no room for a ship brings in a pilot. */
Arrival spawn_arrival(const Solids *solids, const Placement *spawn);

/* A new ship or pilot at a point that is well away from rivals, or at a raid's last checkpoint, or
 * where the rules start the seat. If someone is there it comes in beside them. NULL if every point
 * is blocked just now. */
Entity *spawn_body(const Step *step, int seat);
