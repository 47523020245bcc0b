#include "formats/packed/coder.h"

/* A token is a LEB128 number. An odd one is a run of token / 2 + 1 zeros, and an even one is twice
 * a number in zigzag order: 0, -1, 1, -2... */
enum {
    TOKEN_BYTES = 5,
    GROUP_BITS = 7,
    MORE = 1 << GROUP_BITS,
};

Coder coder_writer(Bytes *output)
{
    return (Coder){.output = output};
}

Coder coder_reader(const uint8_t *input, int size)
{
    return (Coder){.input = input, .size = size};
}

bool coder_finished(const Coder *coder)
{
    return !coder->failed && coder->at == coder->size && coder->zeros == 0;
}

static void put_token(Coder *coder, uint64_t token)
{
    uint8_t bytes[TOKEN_BYTES];
    int size = 0;
    for (; token >= MORE; token >>= GROUP_BITS) {
        bytes[size++] = (uint8_t)(token | MORE);
    }
    bytes[size++] = (uint8_t)token;
    bytes_append(coder->output, bytes, size);
}

static uint64_t take_token(Coder *coder)
{
    uint64_t token = 0;
    for (int i = 0; i < TOKEN_BYTES && coder->at < coder->size && !coder->failed; i++) {
        const uint8_t byte = coder->input[coder->at++];
        token |= (uint64_t)(byte % MORE) << GROUP_BITS * i;
        if (byte < MORE) {
            return token;
        }
    }
    coder->failed = true;
    return 0;
}

void coder_flush(Coder *coder)
{
    if (coder->zeros > 0) {
        put_token(coder, (uint64_t)coder->zeros * 2 - 1);
        coder->zeros = 0;
    }
}

int32_t coder_carry_token(Coder *coder, int32_t number)
{
    if (coder->output) {
        coder_flush(coder);
        put_token(coder,
                  2 * (uint64_t)(number < 0 ? -2 * (int64_t)number - 1 : 2 * (int64_t)number));
        return number;
    }
    const uint64_t token = take_token(coder);
    const uint32_t half = (uint32_t)(token / 2);
    if (token % 2 == 1) {
        coder->zeros = half;
        return 0;
    }
    return half % 2 == 1 ? -(int32_t)(half / 2) - 1 : (int32_t)(half / 2);
}

int coder_carry_within(Coder *coder, int number, int least, int most)
{
    const int carried = coder_carry(coder, number);
    coder->failed |= carried < least || carried > most;
    return coder->failed ? least : carried;
}
