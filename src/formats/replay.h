/* Reads replays, whose format is in docs/developing/formats.md. Nothing in a file is trusted:
 * whatever these calls return is safe to draw. A Replay takes a few megabytes besides its Level. */
#pragma once

#include <stdio.h>

#include "game/level/level.h"
#include "game/roster.h"
#include "game/scene/scene.h"

typedef struct Replay Replay;

/* It is large: keep it off the stack. */
typedef struct {
    Scene scene;
    Roster roster;
    /* For drawing only. It lasts until a frame with another serial is
     * read, or the replay is closed. */
    const Level *level;
    int level_serial; /* from 1; a cup's rounds each have their own */
} ReplayFrame;

/* How a replay ends. */
typedef struct {
    char zone[LEVEL_TEXT_SIZE]; /* of a cup, the first */
    int64_t date;               /* when it began, in seconds since 1970 */
    int frames;                 /* one a tick, and at least 1 */
    bool cut_short;             /* the file stops before the recording did */
    Mode mode;
    bool teams;
    SeatChoices sides, colours; /* as in Rules */
    bool decided; /* the match was played to its end, so the next two mean what a Scene's do */
    int8_t winner;
    bool mission_won;
    uint8_t seated; /* a bit for each seat */
    int scores[MAX_SEATS];
    Roster roster;
} ReplaySummary;

/* Checks the whole file. NULL, with diagnostics->error set, for one that is damaged or newer than
 * this release. One that was cut short opens with a warning, and ends at the cut. */
Replay *replay_open(const char *path, Diagnostics *diagnostics);

/* The same for a stream that can seek, which it takes over even on failure. */
Replay *replay_open_stream(FILE *stream, const char *name, Diagnostics *diagnostics);

/* Takes NULL. */
void replay_close(Replay *replay);

const ReplaySummary *replay_summary(const Replay *replay);

/* In frames. */
int replay_length(const Replay *replay);

/* Frames count from 0, and `number` is clamped to them. The frame that was read last, the one
 * before it and those soon after it are the quickest. On failure frame->level is NULL. */
bool replay_read(Replay *replay, int number, ReplayFrame *frame, Error *error);

/* The first frame after `number` in which a player is killed, or -1. */
int replay_next_kill(const Replay *replay, int number);

/* For lists. It reads little of the file, and so may miss damage that replay_open() finds. */
bool replay_summarise(const char *path, ReplaySummary *summary, Error *error);
