#include "base/wire.h"

#include <limits.h>
#include <math.h>
#include <string.h>

#include "base/utf8.h"

Wire wire_writer(Bytes *output)
{
    return (Wire){.output = output};
}

Wire wire_reader(const uint8_t *input, int size)
{
    return (Wire){.input = input, .size = size};
}

bool wire_finished(const Wire *wire)
{
    return !wire->failed && wire->at == wire->size;
}

void wire_require(Wire *wire, bool condition)
{
    wire->failed |= !condition;
}

void wire_raw(Wire *wire, void *data, int size)
{
    if (wire->output) {
        bytes_append(wire->output, data, size);
    } else if (wire->failed || size > wire->size - wire->at) {
        wire->failed = true;
        memset(data, 0, (size_t)size);
    } else if (size > 0) {
        memcpy(data, wire->input + wire->at, (size_t)size);
        wire->at += size;
    }
}

/* `*value` is not looked at when reading, so it need not be initialised. */
#define GIVEN(wire, value) ((wire)->output ? *(value) : 0)

static uint64_t carry(Wire *wire, uint64_t value, int size)
{
    uint8_t bytes[sizeof value];
    for (int i = 0; i < size; i++) {
        bytes[i] = (uint8_t)(value >> CHAR_BIT * (size - 1 - i));
    }
    wire_raw(wire, bytes, size);
    uint64_t carried = 0;
    for (int i = 0; i < size; i++) {
        carried = carried << CHAR_BIT | bytes[i];
    }
    return carried;
}

void wire_u8(Wire *wire, uint8_t *value)
{
    wire_raw(wire, value, 1);
}

void wire_u16(Wire *wire, uint16_t *value)
{
    *value = (uint16_t)carry(wire, GIVEN(wire, value), sizeof *value);
}

void wire_u64(Wire *wire, uint64_t *value)
{
    *value = carry(wire, GIVEN(wire, value), sizeof *value);
}

void wire_bool(Wire *wire, bool *value)
{
    *value = wire_choice(wire, GIVEN(wire, value), 2);
}

void wire_int(Wire *wire, int *value, int least, int most)
{
    const uint64_t range = (uint64_t)((int64_t)most - least);
    int size = 1;
    while (range >> CHAR_BIT * size) {
        size++;
    }
    const int given = wire->output ? *value : least;
    const uint64_t distance = carry(wire, (uint64_t)((int64_t)given - least), size);
    wire_require(wire, given >= least && given <= most && distance <= range);
    if (!wire->output) {
        *value = distance <= range ? (int)(least + (int64_t)distance) : least;
    }
}

unsigned wire_choice(Wire *wire, unsigned value, int count)
{
    int choice = (int)value;
    wire_int(wire, &choice, 0, count - 1);
    return (unsigned)choice;
}

void wire_float(Wire *wire, float *value)
{
    union {
        float number;
        uint32_t bits;
    } both = {GIVEN(wire, value)};
    both.bits = (uint32_t)carry(wire, both.bits, sizeof both.bits);
    wire_require(wire, isfinite(both.number));
    *value = isfinite(both.number) ? both.number : 0;
}

void wire_vec2(Wire *wire, Vec2 *value)
{
    wire_float(wire, &value->x);
    wire_float(wire, &value->y);
}

void wire_text(Wire *wire, char *text, int size)
{
    char raw[UINT8_MAX + 1] = "";
    int length = wire->output ? (int)strnlen(text, (size_t)size - 1) : 0;
    wire_int(wire, &length, 0, size - 1);
    wire_raw(wire, wire->output ? text : raw, length);
    if (!wire->output) {
        utf8_copy_printable(text, (size_t)size, raw);
    }
}
