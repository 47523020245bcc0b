/* Decides when a client's events are played. What its own people do is played as soon as it is
 * predicted, and not again when it is predicted anew, perhaps for another tick, or confirmed.
 * Everything else waits to be confirmed. Start it zeroed for each round. */
#pragma once

#include "game/events.h"
#include "game/units.h"

/* Of one kind of event, for one seat. */
typedef struct {
    int played;      /* and not confirmed yet */
    int predicted;   /* in this tick's prediction, so far */
    int doubt_ticks; /* in a row, in which fewer have been predicted than were played */
} EventCounts;

typedef struct {
    uint8_t own_seats;
    EventCounts counts[MAX_SEATS][EVENT_KIND_COUNT];
} EventFilter;

/* Each takes the events of one step, and adds those that should be played to `heard`. */
void event_filter_confirm(EventFilter *filter, const Events *events, Events *heard);
void event_filter_predict(EventFilter *filter, const Events *events, Events *heard);

/* After the last step of a prediction. */
void event_filter_end_prediction(EventFilter *filter);
