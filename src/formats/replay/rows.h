/* A struct as a row of whole numbers. A RowFormat says how each member is rounded, what it is held
 * to and how it is predicted, and the same RowFormat serves for writing and for reading. */
#pragma once

#include <stddef.h>

#include "formats/replay/coder.h"

typedef enum {
    STORED_BOOL,
    STORED_I8,
    STORED_U8,
    STORED_U16,
    STORED_I32, /* an int or an enum */
    STORED_REAL,
    STORED_FLOAT_BITS, /* a float, exactly */
    STORED_U32,        /* these three have no range */
    STORED_LOW_HALF,   /* of 64 bits */
    STORED_HIGH_HALF,
} Storage;

typedef enum {
    PREDICT_SAME,
    PREDICT_TREND, /* it changes as it last did */
    /* It moves by the cell two before it, a velocity on the same scale, and is corrected only in
     * steps of MOTION_STEP. So a bullet in flight costs almost nothing. */
    PREDICT_MOTION,
} Predictor;

enum {
    MOTION_STEP = 8
};

typedef struct {
    size_t offset;
    Storage storage;
    int count;     /* of an array's items */
    int low, high; /* values beyond them are clamped, on the way in and on the way out */
    float scale;   /* STORED_REAL: the number that stands for 1 */
    Predictor prediction;
} RowField;

typedef struct {
    const RowField *fields;
    int field_count;
} RowFormat;

typedef struct {
    int32_t value, change;
} RowCell;

/* For tables of Fields. */
#define LAYOUT(fields)                                                                             \
    {                                                                                              \
        fields, (int)(sizeof(fields) / sizeof(RowField))                                           \
    }
#define FIELD(type, member, storage, ...)                                                          \
    {                                                                                              \
        .offset = offsetof(type, member), storage, __VA_ARGS__                                     \
    }
#define FLAG(type, member) FIELD(type, member, STORED_BOOL, 1, 0, 1)
#define WHOLE(type, member, low, high) FIELD(type, member, STORED_I32, 1, low, high)
#define CHOICE(type, member, count) WHOLE(type, member, 0, (count)-1)
#define BYTES(type, member, count) FIELD(type, member, STORED_U8, count, 0, UINT8_MAX)
#define WIDE(type, member)                                                                         \
    FIELD(type, member, STORED_LOW_HALF, 1), FIELD(type, member, STORED_HIGH_HALF, 1)

/* The cells in a row. */
int layout_width(const RowFormat *layout);

/* Fills in the values of a row. */
void row_from_record(const RowFormat *layout, RowCell *row, const void *record);
void row_to_record(const RowFormat *layout, const RowCell *row, void *record);

/* Writes or reads a row as its difference from what `before` predicts: the same record's row a
 * frame ago. Writing leaves the row as a reader will have it. */
void row_carry_next(Coder *coder, const RowFormat *layout, RowCell *row, const RowCell *before);

/* The same for a record with no past, against the row of a `neighbour`, which may be NULL. */
void row_carry_new(Coder *coder, const RowFormat *layout, RowCell *row, const RowCell *neighbour);

/* Writes or reads an array of records, `stride` bytes apart, each against the one before it. */
void records_carry(Coder *coder, const RowFormat *layout, void *records, int count, size_t stride);

/* For text that was read as bytes: terminates it, and makes it printable. `size` is up to 256. */
void text_make_printable(char *text, size_t size);
