/* A stream of 32-bit differences, most of them zero. Like a Wire, a Coder either writes or reads,
 * so that one function describes both directions. A read past the end, or of a malformed number,
 * fails the Coder for good and gives zeros. */
#pragma once

#include "base/bytes.h"

typedef struct {
    Bytes *output; /* NULL when reading */
    const uint8_t *input;
    int size, at;   /* of the input */
    uint32_t zeros; /* of a run: not yet written, or not yet handed out */
    bool failed;
} Coder;

/* Appends to `output`. Call coder_flush() after the last number. */
Coder coder_writer(Bytes *output);
Coder coder_reader(const uint8_t *input, int size);

void coder_flush(Coder *coder);

/* Whether a reader has used all of its input, and found nothing wrong. */
bool coder_finished(const Coder *coder);

/* For coder_carry(). */
int32_t coder_carry_token(Coder *coder, int32_t number);

/* Writes `number` and returns it, or ignores it and returns the one read. */
static inline int32_t coder_carry(Coder *coder, int32_t number)
{
    if (coder->output && number == 0) {
        coder->zeros++;
        return 0;
    }
    if (!coder->output && coder->zeros > 0) {
        coder->zeros--;
        return 0;
    }
    return coder_carry_token(coder, number);
}

/* The same for a number that must lie in a range. Any other fails the Coder, and gives `least`. */
int coder_carry_within(Coder *coder, int number, int least, int most);
