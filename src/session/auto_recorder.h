/* Decides what is recorded: one replay for each match, or for a whole cup, from its countdown to a
 * second after its end. Until it is closed it never waits for the disk, unless told to. */
#pragma once

#include "session/game.h"
#include "session/recorder.h"

enum {
    AFTERMATH_TICKS = SECONDS(1),
    FALSE_START_TICKS = SECONDS(10), /* a match abandoned sooner is not stored */
};

/* Set the first four fields, and zero the rest. The strings must outlive it. */
typedef struct {
    const char *settings_folder; /* whose library takes every match, or NULL */
    const char *asked_path;      /* a file that takes the first match, or NULL */
    RecorderPace pace;
    /* A folder that takes the library's place, or NULL. It keeps for good each match that begins
     * with a guest there. */
    const char *archive;

    Recorder *asked, *stored;
    Recorder **closing; /* of the library, finished but still being written */
    int closing_count, closing_capacity;
    bool recording, between_rounds, prune_due;
    int round_serial; /* the last that was seen, or 0 */
    int reloads;      /* the game's, when this recording began */
    int ticks, ticks_over;
} AutoRecorder;

/* Call it after each game_tick(), even with no game. Trouble goes to the game's news. Old replays
 * are deleted only while no match is on. */
void auto_recorder_tick(AutoRecorder *auto_recorder, Game *game);

/* Ticks a match that has just ended through its last second, then waits for the files. False, with
 * the cause in the game's news now or earlier, if the file that was asked for is not whole. */
bool auto_recorder_close(AutoRecorder *auto_recorder, Game *game);
