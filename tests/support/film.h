/* Frames to record: from a match between bots, or made up. */
#pragma once

#include "formats/replay.h"
#include "game/zone.h"

typedef void FrameViewer(void *context, const ReplayFrame *frame);

typedef struct {
    const Level *levels; /* a cup goes round them, and other modes play the first */
    int level_count;
    Rules rules; /* something in them must end the match */
    int seats;
} Film;

/* Plays hard bots flat out, and shows every tick to `viewer`. */
void film_bots(const Film *film, FrameViewer *viewer, void *context);

/* A FrameViewer whose context is a Recorder. */
void film_record(void *recorder, const ReplayFrame *frame);

/* The made-up film uses every field and every kind that version 1 of the format has, and owes
 * nothing to the rules. The replays in tests/fixtures are recordings of it, so it cannot change: it
 * leaves every later field zero, as those files must read. */
enum {
    MADE_UP_FRAMES = 300,
    MADE_UP_SECOND_LEVEL = 260, /* the frame at which the level changes */
    MADE_UP_KILL_PERIOD = 39,   /* frame EVENT_KILL has a kill, and so on at this interval */
};

/* It lasts until the next call. */
const ReplayFrame *made_up_frame(int number);

/* Fails the test unless `played` is `recorded`, give or take the format's rounding. */
void assert_frames_alike(const ReplayFrame *played, const ReplayFrame *recorded);

void assert_levels_alike(const Level *played, const Level *recorded);
