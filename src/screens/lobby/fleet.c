#include "screens/lobby/fleet.h"

#include <string.h>

void fleet_deal(Fleet fleet, Rules *rules)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        /* Teams are alternate seats, so the second deal is shifted to give each team every class.
         */
        const int dealt = (seat + seat / SHIP_CLASS_COUNT) % SHIP_CLASS_COUNT;
        rules->ships[seat] = (uint8_t)(fleet == FLEET_ONE_OF_EACH ? dealt : fleet);
    }
}

Fleet fleet_of(const Rules *rules)
{
    Rules dealt;
    for (Fleet fleet = 0; fleet < FLEET_COUNT; fleet++) {
        fleet_deal(fleet, &dealt);
        if (memcmp(dealt.ships, rules->ships, sizeof dealt.ships) == 0) {
            return fleet;
        }
    }
    return FLEET_CUSTOM;
}

const char *fleet_name(Fleet fleet)
{
    if (fleet < SHIP_CLASS_COUNT) {
        return SHIP_CLASSES[fleet].name;
    }
    return fleet == FLEET_ONE_OF_EACH ? "one of each" : "by seat";
}

const char *fleet_summary(Fleet fleet)
{
    if (fleet < SHIP_CLASS_COUNT) {
        return SHIP_CLASSES[fleet].summary;
    }
    return fleet == FLEET_ONE_OF_EACH
               ? "The classes are dealt by seat. Steal the one that you like."
               : "Each seat has the class that --ship gave it.";
}
