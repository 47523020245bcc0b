#include "session/recorder.h"

#include <time.h>

#include "base/filesystem.h"
#include "base/memory.h"
#include "base/path.h"
#include "formats/replay_writer.h"
#include "platform/storage/spool.h"

enum {
    QUEUE_SIZE = 16 << 20 /* many minutes of play, or four of the largest levels */
};

struct Recorder {
    Path path;
    Spool *spool;
    ReplayWriter *writer; /* NULL once finished */
    bool too_long;
    bool warned;
    bool discarded;
};

static void queue_piece(void *spool, Bytes piece)
{
    spool_add(spool, piece);
}

Recorder *recorder_start(const char *path, RecorderPace pace)
{
    Spool *spool =
        spool_open(path, (SpoolOptions){replay_pack_piece, QUEUE_SIZE, pace == RECORD_FLAT_OUT});
    Recorder *recorder = NEW_ARRAY(Recorder, 1);
    *recorder = (Recorder){path_from(path), spool,
                           .writer = replay_writer_create(time(NULL), queue_piece, spool)};
    return recorder;
}

void recorder_add(Recorder *recorder, const Level *level, int level_serial, const Scene *scene,
                  const Roster *roster)
{
    if (!recorder || !recorder->writer) {
        return;
    }
    Error cause;
    recorder->too_long = !replay_writer_add(recorder->writer, level, level_serial, scene, roster);
    if (recorder->too_long || spool_has_failed(recorder->spool, &cause)) {
        recorder_finish(recorder);
    }
}

void recorder_finish(Recorder *recorder)
{
    if (recorder && recorder->writer) {
        replay_writer_finish(recorder->writer);
        recorder->writer = NULL;
        spool_finish(recorder->spool);
    }
}

void recorder_discard(Recorder *recorder)
{
    recorder_finish(recorder);
    if (recorder) {
        recorder->discarded = true;
    }
}

bool recorder_is_done(const Recorder *recorder)
{
    return !recorder || spool_is_done(recorder->spool);
}

/* `cause` is the spool's, or NULL if that is well. */
static void warn_once(Recorder *recorder, const Error *cause, Diagnostics *diagnostics)
{
    if (!recorder->warned && (cause || recorder->too_long)) {
        recorder->warned = true;
        diagnostics_warn(diagnostics, (Origin){recorder->path.text, 0}, "recording has stopped: %s",
                         cause ? cause->text : "the replay is as long as one may be");
    }
}

void recorder_report(Recorder *recorder, Diagnostics *diagnostics)
{
    if (recorder) {
        Error cause;
        warn_once(recorder, spool_has_failed(recorder->spool, &cause) ? &cause : NULL, diagnostics);
    }
}

bool recorder_close(Recorder *recorder, Diagnostics *diagnostics)
{
    if (!recorder) {
        return true;
    }
    Error cause;
    recorder_finish(recorder);
    warn_once(recorder, spool_close(recorder->spool, &cause) ? NULL : &cause, diagnostics);
    if (recorder->discarded) {
        file_remove(recorder->path.text);
    }
    const bool whole = !recorder->warned;
    free(recorder);
    return whole;
}
