/* Values as bytes, most significant first. Each call writes its value or reads it, as the Wire was
 * made to, so one function describes a structure in both directions. A read that runs out of bytes
 * or is out of range fails the Wire for good and gives a value that is in range, so it is enough to
 * check once, at the end. */
#pragma once

#include <stdbool.h>

#include "base/bytes.h"
#include "base/vec2.h"

typedef struct {
    Bytes *output; /* NULL when reading */
    const uint8_t *input;
    int size, at; /* of the input */
    bool failed;
    const char *reason; /* if it has failed, and one is known that a player could act on */
} Wire;

/* Appends to `output`. */
Wire wire_writer(Bytes *output);
Wire wire_reader(const uint8_t *input, int size);

/* Whether a reader has used all of its input, and found nothing wrong. */
bool wire_finished(const Wire *wire);

/* Fails the Wire unless `condition` holds. */
void wire_require(Wire *wire, bool condition);

void wire_raw(Wire *wire, void *data, int size);
void wire_u8(Wire *wire, uint8_t *value);
void wire_u16(Wire *wire, uint16_t *value);
void wire_u64(Wire *wire, uint64_t *value);
void wire_bool(Wire *wire, bool *value);

/* As its distance from `least`, in the fewest whole bytes that hold the range. */
void wire_int(Wire *wire, int *value, int least, int most);

/* Bit for bit. Only finite numbers are read. */
void wire_float(Wire *wire, float *value);
void wire_vec2(Wire *wire, Vec2 *value);

/* A length and the characters, for an array of `size` up to 256. It is read as printable UTF-8. */
void wire_text(Wire *wire, char *text, int size);

/* For a field of an enumerated type whose values run from 0 to count - 1. */
#define WIRE_ENUM(wire, field, count) ((field) = wire_choice(wire, field, count))
unsigned wire_choice(Wire *wire, unsigned value, int count);
