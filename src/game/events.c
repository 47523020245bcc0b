#include "game/events.h"

bool event_names_weapon(EventKind kind)
{
    return kind == EVENT_KILL || kind == EVENT_SHOT || kind == EVENT_SHOT_STOPPED ||
           kind == EVENT_SHOT_BOUNCED || kind == EVENT_DEFLECT || kind == EVENT_BEAM ||
           kind == EVENT_BLAST || kind == EVENT_TOOK_EFFECT || kind == EVENT_SHATTERED;
}

static bool is_vital(EventKind kind)
{
    return kind == EVENT_KILL || kind == EVENT_COUNTDOWN || kind == EVENT_GO ||
           kind == EVENT_SUDDEN_DEATH || kind == EVENT_MATCH_OVER || kind == EVENT_ROUND_OVER ||
           kind == EVENT_GOAL || kind == EVENT_CORE_CAPTURED || kind == EVENT_HIJACK_BEGUN ||
           kind == EVENT_HIJACKED;
}

void events_add(Events *events, Event event)
{
    if (events->count < MAX_EVENTS) {
        events->items[events->count++] = event;
        return;
    }
    for (int i = MAX_EVENTS - 1; i >= 0 && is_vital(event.kind); i--) {
        if (!is_vital(events->items[i].kind)) {
            events->items[i] = event;
            return;
        }
    }
}
