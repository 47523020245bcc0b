/* Turns frames into the pieces of a replay file. It does no I/O, and leaves the slow work to
 * replay_pack_piece(), which another thread can do. */
#pragma once

#include "base/bytes.h"
#include "formats/replay.h"

typedef struct ReplayWriter ReplayWriter;

/* Takes over `piece`. */
typedef void ReplaySink(void *context, Bytes piece);

/* `date` is in seconds since 1970. No piece is made before the first frame. */
ReplayWriter *replay_writer_create(int64_t date, ReplaySink *sink, void *context);

/* The level is stored with the first frame, and again whenever its serial changes. False, with
 * nothing added, once the replay is as long as one may be. */
bool replay_writer_add(ReplayWriter *writer, const Level *level, int level_serial,
                       const Scene *scene, const Roster *roster);

/* Makes the last pieces, and frees the writer. */
void replay_writer_finish(ReplayWriter *writer);

/* Appends what the file holds for a piece. */
bool replay_pack_piece(const Bytes *piece, Bytes *output);
