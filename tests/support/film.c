#include "support/film.h"

#include <stdio.h>

#include "base/memory.h"
#include "bots/bots.h"
#include "game/modes/cup.h"
#include "session/recorder.h"

static void film_round(const Film *film, const Rules *rules, ReplayFrame *shown,
                       FrameViewer *viewer, void *context)
{
    Zone *zone = NEW_ARRAY(Zone, 1);
    Bots *bots = bots_create(shown->level, rules->seed);
    Frame frame = {.seated = (uint8_t)((1 << film->seats) - 1)};
    zone_start(zone, shown->level, rules);
    while (zone->phase != PHASE_OVER) {
        for (int seat = 0; seat < film->seats; seat++) {
            frame.inputs[seat] = bots_input(bots, zone, seat, SKILL_HARD);
        }
        zone_step(zone, shown->level, &frame);
        zone_capture(zone, shown->level, &shown->scene);
        viewer(context, shown);
    }
    bots_destroy(bots);
    free(zone);
}

void film_bots(const Film *film, FrameViewer *viewer, void *context)
{
    ReplayFrame *shown = NEW_ARRAY(ReplayFrame, 1);
    for (int seat = 0; seat < film->seats; seat++) {
        snprintf(shown->roster.seats[seat].name, PLAYER_NAME_SIZE, "Bot %d", seat + 1);
        shown->roster.seats[seat].is_bot = true;
    }
    Rules rules = film->rules;
    do {
        shown->level = &film->levels[shown->level_serial++ % film->level_count];
        film_round(film, &rules, shown, viewer, context);
    } while (cup_next_round(&shown->scene, &rules));
    free(shown);
}

void film_record(void *recorder, const ReplayFrame *frame)
{
    recorder_add(recorder, frame->level, frame->level_serial, &frame->scene, &frame->roster);
}
