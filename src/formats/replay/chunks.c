#include "formats/replay/chunks.h"

#include <string.h>
#include <zlib.h>
#include <zstd.h>

#include "base/memory.h"

/* Like PNG's, it reveals a transfer that changed line endings or dropped the eighth bit. */
static const uint8_t MAGIC[] = {0x89, 'V', 'S', 'R', '\r', '\n', 0x1a, '\n'};

enum {
    COMPRESSION_LEVEL = 9,
    VERSION_SIZE = 2,
    WORD_SIZE = 4,
    KILLS_AT = 2,
    SIZE_AT = KILLS_AT + CHUNK_FRAMES / 8,
    CHECKSUM_AT = SIZE_AT + WORD_SIZE,
};

static void put_number(uint8_t *bytes, int size, uint32_t number)
{
    for (int i = size - 1; i >= 0; i--, number >>= 8) {
        bytes[i] = (uint8_t)number;
    }
}

static uint32_t get_number(const uint8_t *bytes, int size)
{
    uint32_t number = 0;
    for (int i = 0; i < size; i++) {
        number = number << 8 | bytes[i];
    }
    return number;
}

static uint32_t checksum(const uint8_t *bytes, size_t size)
{
    return (uint32_t)crc32(0, bytes, (uInt)size);
}

/* The last word of a signature or a head is the checksum of the rest. */
static void append_with_checksum(Bytes *output, uint8_t *bytes, int size)
{
    put_number(bytes + size - WORD_SIZE, WORD_SIZE, checksum(bytes, (size_t)size - WORD_SIZE));
    bytes_append(output, bytes, size);
}

static bool checksum_matches(const uint8_t *bytes, int size)
{
    return get_number(bytes + size - WORD_SIZE, WORD_SIZE) ==
           checksum(bytes, (size_t)size - WORD_SIZE);
}

static void append_signature(Bytes *output)
{
    uint8_t bytes[SIGNATURE_SIZE];
    memcpy(bytes, MAGIC, sizeof MAGIC);
    put_number(bytes + sizeof MAGIC, VERSION_SIZE, REPLAY_VERSION);
    append_with_checksum(output, bytes, SIGNATURE_SIZE);
}

SignatureCheck signature_read(const uint8_t bytes[SIGNATURE_SIZE], int *version)
{
    *version = (int)get_number(bytes + sizeof MAGIC, VERSION_SIZE);
    if (memcmp(bytes, MAGIC, sizeof MAGIC) != 0) {
        return SIGNATURE_FOREIGN;
    }
    return checksum_matches(bytes, SIGNATURE_SIZE) && *version > 0 ? SIGNATURE_VALID
                                                                   : SIGNATURE_DAMAGED;
}

bool chunk_pack(ChunkHead head, const uint8_t *body, int size, Bytes *output)
{
    const size_t room = ZSTD_compressBound((size_t)size);
    uint8_t *packed = NEW_ARRAY(uint8_t, room);
    const size_t packed_size = ZSTD_compress(packed, room, body, (size_t)size, COMPRESSION_LEVEL);
    const bool done = !ZSTD_isError(packed_size);
    if (done) {
        uint8_t bytes[CHUNK_HEAD_SIZE] = {head.kind, head.frames};
        memcpy(bytes + KILLS_AT, head.kills, sizeof head.kills);
        put_number(bytes + SIZE_AT, WORD_SIZE, (uint32_t)packed_size);
        put_number(bytes + CHECKSUM_AT, WORD_SIZE, checksum(packed, packed_size));
        if (head.kind == CHUNK_START) {
            append_signature(output);
        }
        append_with_checksum(output, bytes, CHUNK_HEAD_SIZE);
        bytes_append(output, packed, (int)packed_size);
    }
    free(packed);
    return done;
}

bool chunk_head_read(ChunkHead *head, const uint8_t bytes[CHUNK_HEAD_SIZE])
{
    *head = (ChunkHead){bytes[0], bytes[1], .size = get_number(bytes + SIZE_AT, WORD_SIZE),
                        .checksum = get_number(bytes + CHECKSUM_AT, WORD_SIZE)};
    memcpy(head->kills, bytes + KILLS_AT, sizeof head->kills);
    return checksum_matches(bytes, CHUNK_HEAD_SIZE) && head->size > 0 &&
           head->size <= MAX_CHUNK_SIZE && head->frames <= CHUNK_FRAMES &&
           (head->frames > 0) == (head->kind == CHUNK_SCENES);
}

bool chunk_is_intact(const ChunkHead *head, const uint8_t *packed)
{
    return checksum(packed, head->size) == head->checksum;
}

bool chunk_unpack(const ChunkHead *head, const uint8_t *packed, Bytes *body)
{
    /* zstd's "unknown" and "error" are both past the limit. */
    const unsigned long long size = ZSTD_getFrameContentSize(packed, head->size);
    if (size > MAX_CHUNK_SIZE) {
        return false;
    }
    RESERVE(body->data, body->capacity, (int)size + 1);
    body->size = (int)size;
    return ZSTD_decompress(body->data, (size_t)size, packed, head->size) == size;
}
