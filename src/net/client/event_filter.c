#include "net/client/event_filter.h"

#include <stdbool.h>
#include <stddef.h>

/* A press that reaches the host late drops out of the prediction, and is confirmed up to a round
 * trip later. An event that is missing for longer than this is taken not to have happened. */
enum {
    LONGEST_DOUBT_TICKS = 20
};

static const bool IS_OWN_ACTION[EVENT_KIND_COUNT] = {
    [EVENT_SHOT] = true,        [EVENT_SHOT_STOPPED] = true, [EVENT_SHOT_BOUNCED] = true,
    [EVENT_CHARGE] = true,      [EVENT_BEAM] = true,         [EVENT_BLAST] = true,
    [EVENT_OUT_OF_AMMO] = true, [EVENT_DASH] = true,         [EVENT_JUMP] = true,
    [EVENT_LAND] = true,        [EVENT_BOUNCE] = true,       [EVENT_EJECT] = true,
    [EVENT_BOARD] = true,       [EVENT_HOOK_THROWN] = true,  [EVENT_HOOK_CAUGHT] = true,
    [EVENT_DITCH] = true,       [EVENT_WALL_JUMP] = true,
};

/* NULL for an event that is never predicted. */
static EventCounts *counts_of(EventFilter *filter, const Event *event)
{
    const bool own = event->seat != NO_SEAT && filter->own_seats >> event->seat & 1;
    return own && IS_OWN_ACTION[event->kind] ? &filter->counts[event->seat][event->kind] : NULL;
}

void event_filter_confirm(EventFilter *filter, const Events *events, Events *heard)
{
    for (int i = 0; i < events->count; i++) {
        EventCounts *counts = counts_of(filter, &events->items[i]);
        if (counts && counts->played > 0) {
            counts->played--;
        } else {
            events_add(heard, events->items[i]);
        }
    }
}

void event_filter_predict(EventFilter *filter, const Events *events, Events *heard)
{
    for (int i = 0; i < events->count; i++) {
        EventCounts *counts = counts_of(filter, &events->items[i]);
        if (counts && ++counts->predicted > counts->played) {
            counts->played++;
            events_add(heard, events->items[i]);
        }
    }
}

void event_filter_end_prediction(EventFilter *filter)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        for (int kind = 0; kind < EVENT_KIND_COUNT; kind++) {
            EventCounts *counts = &filter->counts[seat][kind];
            counts->doubt_ticks = counts->predicted < counts->played ? counts->doubt_ticks + 1 : 0;
            if (counts->doubt_ticks > LONGEST_DOUBT_TICKS) {
                counts->played = counts->predicted;
            }
            counts->predicted = 0;
        }
    }
}
