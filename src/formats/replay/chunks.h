/* The container: a signature, and then chunks that are each compressed and checksummed alone. */
#pragma once

#include "base/bytes.h"

enum {
    REPLAY_VERSION = 2,
    SIGNATURE_SIZE = 14, /* eight bytes of magic, the version, and a checksum of both */
    CHUNK_FRAMES = 240,
    CHUNK_HEAD_SIZE = 14 + CHUNK_FRAMES / 8,
    MAX_CHUNK_SIZE = 4 << 20, /* compressed or not */
    MAX_CHUNKS = 1 << 16,     /* three days of play */
};

typedef enum {
    CHUNK_START = 'S', /* an Opening; it is the first chunk, and there is only one */
    CHUNK_LEVEL = 'L',
    CHUNK_SCENES = 'F',
    CHUNK_END = 'E',
} ChunkKind;

typedef struct {
    uint8_t kind;
    uint8_t frames;
    uint8_t kills[CHUNK_FRAMES / 8]; /* a bit for each frame that has one, the lowest first */
    uint32_t size, checksum;         /* of the packed body */
} ChunkHead;

typedef enum {
    SIGNATURE_VALID,
    SIGNATURE_FOREIGN,
    SIGNATURE_DAMAGED,
} SignatureCheck;

SignatureCheck signature_read(const uint8_t bytes[SIGNATURE_SIZE], int *version);

/* Appends a chunk as it is in a file, after the signature if it is CHUNK_START. The head's size and
 * checksum are worked out here. This is the slow part of recording. */
bool chunk_pack(ChunkHead head, const uint8_t *body, int size, Bytes *output);

/* False if its checksum is wrong or a field is out of range. */
bool chunk_head_read(ChunkHead *head, const uint8_t bytes[CHUNK_HEAD_SIZE]);

/* `packed` has head->size bytes. */
bool chunk_is_intact(const ChunkHead *head, const uint8_t *packed);

/* Replaces what `body` holds. */
bool chunk_unpack(const ChunkHead *head, const uint8_t *packed, Bytes *body);
