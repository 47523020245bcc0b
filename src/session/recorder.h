/* Records a match to a replay file. Compression and the disk are left to a thread, and whatever
 * goes wrong costs only the recording, with one warning. Every call takes NULL for the recorder. */
#pragma once

#include "formats/replay.h"

typedef struct Recorder Recorder;

typedef enum {
    RECORD_LIVE,     /* never waits; if the disk falls far behind, the recording stops there */
    RECORD_FLAT_OUT, /* waits for the disk instead */
} RecorderPace;

/* Never NULL. The file, and its folder if need be, is made once there is a frame for it. */
Recorder *recorder_start(const char *path, RecorderPace pace);

/* Call it once a tick, but not while paused. The level is stored again when its serial changes. */
void recorder_add(Recorder *recorder, const Level *level, int level_serial, const Scene *scene,
                  const Roster *roster);

/* Ends the recording; later frames are ignored. With RECORD_LIVE it does not wait. */
void recorder_finish(Recorder *recorder);

/* The same, and recorder_close() will delete the file. */
void recorder_discard(Recorder *recorder);

/* Whether the file is closed, so that recorder_close() would not wait. */
bool recorder_is_done(const Recorder *recorder);

/* Adds the warning, if the recording has failed and that has not been said yet. */
void recorder_report(Recorder *recorder, Diagnostics *diagnostics);

/* Finishes, waits for the file, reports as above and frees the recorder. False if the recording
 * failed, now or earlier. */
bool recorder_close(Recorder *recorder, Diagnostics *diagnostics);
