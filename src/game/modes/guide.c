#include "game/modes/guide.h"

#include "game/links/objectives.h"
#include "game/modes/modes.h"
#include "game/zone.h"

void guide_build(Guide *guide, const Zone *zone)
{
    *guide = (Guide){0};
    if (zone->phase != PHASE_OVER) {
        MODES[zone->rules.mode].guide(zone, guide);
        countdown_guide(zone, guide);
    }
}

void guide_mark(Guide *guide, Marker marker)
{
    if (guide->marker_count < MAX_MARKERS) {
        guide->markers[guide->marker_count++] = marker;
    }
}

void guide_tell_everyone(Guide *guide, Objective objective)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        guide->objectives[seat] = objective;
    }
}
