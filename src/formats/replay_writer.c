#include "formats/replay_writer.h"

#include <string.h>

#include "base/memory.h"
#include "formats/packed_level.h"
#include "formats/replay/chunks.h"
#include "formats/replay/frames.h"
#include "formats/replay/opening.h"

enum {
    FULL_CHUNK_SIZE = MAX_CHUNK_SIZE / 4, /* no frame adds more than 150 KB */
    SPARE_CHUNKS = 4, /* for the unfinished scenes, a level, its first scenes and the end */
};

_Static_assert((int)MAX_PACKED_LEVEL <= MAX_CHUNK_SIZE, "a level is one chunk");

/* A piece is a chunk's body and then its ChunkHead, as it is in memory. */
struct ReplayWriter {
    ReplaySink *sink;
    void *context;
    Opening opening;
    int level_serial;
    int chunks; /* handed over so far */
    ChunkHead head;
    Bytes body;
    Coder coder;
    Frames frames;
    ReplayFrame frame;
};

ReplayWriter *replay_writer_create(int64_t date, ReplaySink *sink, void *context)
{
    ReplayWriter *writer = NEW_ARRAY(ReplayWriter, 1);
    writer->sink = sink;
    writer->context = context;
    writer->opening = opening_default();
    writer->opening.date = date;
    writer->coder = coder_writer(&writer->body);
    frames_init(&writer->frames, &writer->opening.frame_schema);
    return writer;
}

static void end_chunk(ReplayWriter *writer, ChunkKind kind)
{
    coder_flush(&writer->coder);
    writer->head.kind = (uint8_t)kind;
    bytes_append(&writer->body, &writer->head, sizeof writer->head);
    writer->sink(writer->context, writer->body);
    writer->body = (Bytes){0};
    writer->head = (ChunkHead){0};
    writer->chunks++;
}

static void end_scenes(ReplayWriter *writer)
{
    if (writer->head.frames > 0) {
        end_chunk(writer, CHUNK_SCENES);
        frames_restart(&writer->frames);
    }
}

static void begin_level(ReplayWriter *writer, const Level *level)
{
    if (writer->chunks == 0) {
        memcpy(writer->opening.level_name, level->info.name, LEVEL_TEXT_SIZE);
        opening_write(&writer->opening, &writer->body);
        end_chunk(writer, CHUNK_START);
    }
    end_scenes(writer);
    level_pack(level, &writer->body);
    end_chunk(writer, CHUNK_LEVEL);
}

static bool has_kill(const Scene *scene)
{
    for (int i = 0; i < scene->events.count; i++) {
        if (scene->events.items[i].kind == EVENT_KILL) {
            return true;
        }
    }
    return false;
}

bool replay_writer_add(ReplayWriter *writer, const Level *level, int level_serial,
                       const Scene *scene, const Roster *roster)
{
    if (writer->chunks > MAX_CHUNKS - SPARE_CHUNKS) {
        return false;
    }
    if (writer->chunks == 0 || level_serial != writer->level_serial) {
        begin_level(writer, level);
        writer->level_serial = level_serial;
    }
    writer->frame.scene = *scene;
    writer->frame.roster = *roster;
    frames_carry(&writer->frames, &writer->coder, &writer->frame);
    const int number = writer->head.frames++;
    writer->head.kills[number / 8] |= (uint8_t)(has_kill(scene) << number % 8);
    if (writer->head.frames == CHUNK_FRAMES || writer->body.size >= FULL_CHUNK_SIZE) {
        end_scenes(writer);
    }
    return true;
}

void replay_writer_finish(ReplayWriter *writer)
{
    if (writer->chunks > 0) {
        end_scenes(writer);
        end_chunk(writer, CHUNK_END);
    }
    frames_free(&writer->frames);
    free(writer);
}

bool replay_pack_piece(const Bytes *piece, Bytes *output)
{
    ChunkHead head;
    const int size = piece->size - (int)sizeof head;
    memcpy(&head, piece->data + size, sizeof head);
    return chunk_pack(head, piece->data, size, output);
}
