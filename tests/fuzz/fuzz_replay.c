/* Whatever plays must be safe to draw. Seed it with tests/fixtures/replay-v1.replay. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/rng.h"
#include "formats/replay.h"
#include "formats/replay/chunks.h"
#include "support/frame_safety.h"

enum {
    MOST_CHUNKS = 32,
    MOST_FRAMES = 1000,
    STRIDE = 37,
    GROWTH = 64, /* the bytes that one mutation may add to a body */
};

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);

/* Where the chunks that are whole start, and then where the last of them ends. */
static int find_chunks(const uint8_t *data, size_t size, size_t starts[MOST_CHUNKS + 1])
{
    int count = 0;
    ChunkHead head;
    starts[0] = SIGNATURE_SIZE;
    while (count < MOST_CHUNKS && starts[count] + CHUNK_HEAD_SIZE <= size &&
           chunk_head_read(&head, data + starts[count]) &&
           starts[count] + CHUNK_HEAD_SIZE + head.size <= size) {
        starts[count + 1] = starts[count] + CHUNK_HEAD_SIZE + head.size;
        count++;
    }
    return count;
}

static bool append_mutated(const uint8_t *chunk, Rng *rng, Bytes *output)
{
    ChunkHead head;
    Bytes body = {0};
    bool done =
        chunk_head_read(&head, chunk) && chunk_unpack(&head, chunk + CHUNK_HEAD_SIZE, &body);
    if (done) {
        RESERVE(body.data, body.capacity, body.size + GROWTH);
        body.size = (int)LLVMFuzzerMutate(body.data, (size_t)body.size, (size_t)body.size + GROWTH);
        if (head.kind == CHUNK_SCENES && rng_next(rng) % 2 == 0) {
            head.frames = (uint8_t)(1 + rng_next(rng) % head.frames);
        }
        done = chunk_pack(head, body.data, body.size, output);
    }
    bytes_free(&body);
    return done;
}

/* A changed byte would only fail a checksum, so most mutations are made inside a chunk. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed)
{
    Rng rng = rng_seeded(seed);
    size_t starts[MOST_CHUNKS + 1];
    const int count = find_chunks(data, size, starts);
    if (count == 0 || rng_next(&rng) % 8 == 0) {
        return LLVMFuzzerMutate(data, size, max_size);
    }
    const uint32_t chosen = rng_next(&rng) % (uint32_t)count;
    Bytes output = {0};
    bytes_append(&output, data,
                 chosen > 0 ? (int)starts[chosen] : 0); /* the first brings its own signature */
    const bool mutated = append_mutated(data + starts[chosen], &rng, &output);
    bytes_append(&output, data + starts[chosen + 1], (int)(size - starts[chosen + 1]));
    if (mutated && (size_t)output.size <= max_size) {
        size = (size_t)output.size;
        memcpy(data, output.data, size);
    }
    bytes_free(&output);
    return size;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Diagnostics diagnostics;
    static ReplayFrame frame;
    FILE *stream = fmemopen((void *)data, size, "rb");
    Replay *replay = stream ? replay_open_stream(stream, "fuzz", &diagnostics) : NULL;
    if (!replay) {
        return 0;
    }
    const int length = mini(replay_length(replay), MOST_FRAMES);
    for (int number = 0; number < length + STRIDE; number += STRIDE) {
        const int kill = replay_next_kill(replay, number);
        if ((kill != -1 && (kill <= number || kill >= replay_length(replay))) ||
            (replay_read(replay, number, &frame, &diagnostics.error) && !frame_is_safe(&frame))) {
            abort();
        }
    }
    replay_close(replay);
    return 0;
}
