#include "net/client/event_filter.h"

#include <stdbool.h>
#include <stddef.h>

/* A press that reaches the host late drops out of the prediction, and is confirmed up to a round
 * trip later. Whatever stays out for longer than this never happened. */
enum {
    LONGEST_DOUBT_TICKS = 20
};

static const bool IS_OWN_ACTION[EVENT_KIND_COUNT] = {
    [EVENT_SHOT] = true,        [EVENT_SHOT_STOPPED] = true, [EVENT_SHOT_BOUNCED] = true,
    [EVENT_CHARGE] = true,      [EVENT_BEAM] = true,         [EVENT_BLAST] = true,
    [EVENT_OUT_OF_AMMO] = true, [EVENT_DASH] = true,         [EVENT_JUMP] = true,
    [EVENT_LAND] = true,        [EVENT_BOUNCE] = true,       [EVENT_EJECT] = true,
    [EVENT_BOARD] = true,
};

/* NULL for an event that is never predicted. */
static PlayedEvent *played_event_of(EventFilter *event_filter, const Event *event)
{
    const bool own = event->seat != NO_SEAT && event_filter->own_seats >> event->seat & 1;
    return own && IS_OWN_ACTION[event->kind] ? &event_filter->event_filter[event->seat][event->kind]
                                             : NULL;
}

void event_filter_confirm(EventFilter *event_filter, const Events *events, Events *heard)
{
    for (int i = 0; i < events->count; i++) {
        PlayedEvent *echo = played_event_of(event_filter, &events->items[i]);
        if (echo && echo->played > 0) {
            echo->played--;
        } else {
            events_add(heard, events->items[i]);
        }
    }
}

void event_filter_predict(EventFilter *event_filter, const Events *events, Events *heard)
{
    for (int i = 0; i < events->count; i++) {
        PlayedEvent *echo = played_event_of(event_filter, &events->items[i]);
        if (echo && ++echo->predicted > echo->played) {
            echo->played++;
            events_add(heard, events->items[i]);
        }
    }
}

void event_filter_end_prediction(EventFilter *event_filter)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        for (int kind = 0; kind < EVENT_KIND_COUNT; kind++) {
            PlayedEvent *echo = &event_filter->event_filter[seat][kind];
            echo->doubt_ticks = echo->predicted < echo->played ? echo->doubt_ticks + 1 : 0;
            if (echo->doubt_ticks > LONGEST_DOUBT_TICKS) {
                echo->played = echo->predicted;
            }
            echo->predicted = 0;
        }
    }
}
