/* The ship of whoever has not picked one: one class for every seat, or the classes dealt by seat.
 */
#pragma once

#include "game/rules.h"
#include "game/ship_classes.h"

/* A ShipClass, or one of these. */
typedef int Fleet;
enum {
    FLEET_ONE_OF_EACH = SHIP_CLASS_COUNT,
    FLEET_COUNT,
    FLEET_CUSTOM = FLEET_COUNT, /* a list from --ship, which the row shows but does not offer */
};

Fleet fleet_of(const Rules *rules);

/* `fleet` is below FLEET_COUNT. */
void fleet_deal(Fleet fleet, Rules *rules);

/* In lower case, as it is kept in the settings. */
const char *fleet_name(Fleet fleet);

/* One sentence. */
const char *fleet_summary(Fleet fleet);
