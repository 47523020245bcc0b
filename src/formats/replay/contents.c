#include "formats/replay/contents.h"

#include <errno.h>
#include <string.h>

#include "base/filesystem.h"
#include "base/memory.h"
#include "game/units.h"

static Origin origin_of(const Contents *contents)
{
    return (Origin){contents->name.text, 0};
}

static bool damaged(const Contents *contents, const Chunk *chunk, const char *cause, Error *error)
{
    const int seconds = chunk->first_frame / TICKS_PER_SECOND;
    return FAIL_AT(error, origin_of(contents), "the replay is damaged at %d:%02d (byte %lld): %s",
                   seconds / 60, seconds % 60, (long long)chunk->offset, cause);
}

bool contents_reject(const Contents *contents, int chunk, const char *cause, Error *error)
{
    return damaged(contents, &contents->chunks[chunk], cause, error);
}

static bool read_at(const Contents *contents, int64_t offset, void *bytes, size_t size,
                    Error *error)
{
    if (file_seek(contents->stream, offset) && fread(bytes, 1, size, contents->stream) == size) {
        return true;
    }
    return FAIL_AT(error, origin_of(contents), "cannot read the replay: %s",
                   feof(contents->stream) ? "the file has shrunk" : strerror(errno));
}

static bool read_packed(Contents *contents, const Chunk *chunk, Error *error)
{
    Bytes *packed = &contents->packed;
    RESERVE(packed->data, packed->capacity, (int)chunk->head.size);
    return read_at(contents, chunk->offset + CHUNK_HEAD_SIZE, packed->data, chunk->head.size,
                   error) &&
           (chunk_is_intact(&chunk->head, packed->data) ||
            damaged(contents, chunk, "a checksum does not match", error));
}

static bool check_signature(Contents *contents, int64_t size, Error *error)
{
    uint8_t bytes[SIGNATURE_SIZE];
    if (size < SIGNATURE_SIZE) {
        return FAIL_AT(error, origin_of(contents), "the file is too short to be a replay");
    }
    if (!read_at(contents, 0, bytes, sizeof bytes, error)) {
        return false;
    }
    const SignatureCheck check = signature_read(bytes, &contents->version);
    if (check == SIGNATURE_FOREIGN) {
        return FAIL_AT(error, origin_of(contents), "this is not a Versus replay");
    }
    if (check == SIGNATURE_DAMAGED) {
        return damaged(contents, &(Chunk){0}, "a checksum does not match", error);
    }
    return contents->version <= REPLAY_VERSION ||
           FAIL_AT(error, origin_of(contents),
                   "the replay is from a newer Versus (format %d; this one reads up to %d), so "
                   "update the game to play it",
                   contents->version, REPLAY_VERSION);
}

static bool is_in_order(const Contents *contents, const Chunk *chunk)
{
    switch (chunk->head.kind) {
    case CHUNK_START:
        return contents->count == 0;
    case CHUNK_LEVEL:
        return contents->count > 0;
    case CHUNK_SCENES:
    case CHUNK_END:
        return chunk->level > 0;
    default:
        return false;
    }
}

/* Stops at CHUNK_END, or at the first chunk that is not all there. */
static bool walk(Contents *contents, int64_t size, bool thorough, Error *error)
{
    Chunk chunk = {.offset = SIGNATURE_SIZE};
    while (contents->cut_short && size - chunk.offset >= CHUNK_HEAD_SIZE) {
        uint8_t bytes[CHUNK_HEAD_SIZE];
        if (!read_at(contents, chunk.offset, bytes, sizeof bytes, error)) {
            return false;
        }
        if (!chunk_head_read(&chunk.head, bytes) || !is_in_order(contents, &chunk)) {
            return damaged(contents, &chunk, "a block's heading is not valid", error);
        }
        const int64_t end = chunk.offset + CHUNK_HEAD_SIZE + (int64_t)chunk.head.size;
        if (end > size) {
            break;
        }
        if (contents->count == MAX_CHUNKS) {
            return FAIL_AT(error, origin_of(contents), "the replay is past the limit of %d blocks",
                           MAX_CHUNKS);
        }
        if (thorough && !read_packed(contents, &chunk, error)) {
            return false;
        }
        chunk.level = chunk.head.kind == CHUNK_LEVEL ? contents->count : chunk.level;
        RESERVE(contents->chunks, contents->capacity, contents->count + 1);
        contents->chunks[contents->count++] = chunk;
        contents->frames += chunk.head.frames;
        contents->cut_short = chunk.head.kind != CHUNK_END;
        chunk.first_frame = contents->frames;
        chunk.offset = end;
    }
    return true;
}

bool contents_open(Contents *contents, FILE *stream, const char *name, bool thorough, Error *error)
{
    *contents = (Contents){stream, path_from(name), .cut_short = true};
    const int64_t size = file_seek_end(stream);
    if (size < 0) {
        return FAIL_AT(error, origin_of(contents), "cannot read the replay: %s", strerror(errno));
    }
    return check_signature(contents, size, error) && walk(contents, size, thorough, error) &&
           (contents->frames > 0 ||
            FAIL_AT(error, origin_of(contents), "the replay was cut short before its first frame"));
}

void contents_close(Contents *contents)
{
    fclose(contents->stream);
    free(contents->chunks);
    bytes_free(&contents->packed);
}

int contents_find(const Contents *contents, int frame)
{
    int low = 0;
    int high = contents->count - 1;
    while (low < high) {
        const int middle = (low + high + 1) / 2;
        if (contents->chunks[middle].first_frame <= frame) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

bool contents_load(Contents *contents, int chunk, Bytes *body, Error *error)
{
    const Chunk *wanted = &contents->chunks[chunk];
    return read_packed(contents, wanted, error) &&
           (chunk_unpack(&wanted->head, contents->packed.data, body) ||
            contents_reject(contents, chunk, "its data is not valid", error));
}
