/* A struct as a row of whole numbers. A RowFormat gives each member's rounding, range and
 * prediction, and serves for both writing and reading. To "carry" is to do whichever of the two the
 * Coder was made for. */
#pragma once

#include <stddef.h>

#include "formats/packed/coder.h"

typedef enum {
    STORED_BOOL,
    STORED_I8,
    STORED_U8,
    STORED_U16,
    STORED_I32, /* an int or an enum; the last of the whole numbers that have a range */
    STORED_REAL,
    STORED_FLOAT_BITS, /* a float, exactly */
    STORED_U32,        /* these three have no range */
    STORED_LOW_HALF,   /* of 64 bits */
    STORED_HIGH_HALF,
} Storage;

typedef enum {
    PREDICT_SAME,
    PREDICT_TREND, /* it changes as it last did */
    /* A position. It moves by the velocity stored two cells earlier, on the same scale, and is
     * corrected only in steps of MOTION_STEP, so a bullet in flight costs almost nothing. */
    PREDICT_MOTION,
} Predictor;

enum {
    MOTION_STEP = 8
};

typedef enum {
    HOLDS_QUANTITY,
    HOLDS_NAME, /* an enum or a set of flags: a release that knows fewer must not read it */
    HOLDS_TEXT, /* it is read as terminated, printable UTF-8 */
} FieldMeaning;

typedef struct {
    size_t offset;
    Storage storage;
    int count;     /* of an array's items */
    int low, high; /* values beyond them are clamped, on the way in and on the way out */
    float scale;   /* STORED_REAL: the number that stands for 1 */
    Predictor prediction;
    FieldMeaning holds;
} RowField;

typedef struct {
    const RowField *fields;
    int field_count;
    int capacity; /* the most rows that its table has */
} RowFormat;

typedef struct {
    int32_t value, change;
} RowCell;

/* For arrays of RowField. */
#define ROW_FORMAT(fields, capacity)                                                               \
    {                                                                                              \
        fields, (int)(sizeof(fields) / sizeof(RowField)), capacity                                 \
    }
#define MEMBER_OF(type, member) (((type *)0)->member)
#define STORAGE_OF(type, member)                                                                   \
    _Generic(MEMBER_OF(type, member), int8_t                                                       \
             : STORED_I8, uint8_t                                                                  \
             : STORED_U8, uint16_t                                                                 \
             : STORED_U16, int32_t                                                                 \
             : STORED_I32, uint32_t                                                                \
             : STORED_I32)
#define FIELD(type, member, storage, ...)                                                          \
    {                                                                                              \
        .offset = offsetof(type, member), storage, __VA_ARGS__                                     \
    }
#define FLAG(type, member) FIELD(type, member, STORED_BOOL, 1, 0, 1)
#define WHOLE(type, member, low, high) FIELD(type, member, STORAGE_OF(type, member), 1, low, high)
#define CHOICE(type, member, count)                                                                \
    FIELD(type, member, STORAGE_OF(type, member), 1, 0, (count)-1, .holds = HOLDS_NAME)
#define BYTES(type, member, count) FIELD(type, member, STORED_U8, count, 0, UINT8_MAX)
#define TEXT_FIELD(type, member)                                                                   \
    FIELD(type, member, STORED_U8, (int)sizeof MEMBER_OF(type, member), 0, UINT8_MAX,              \
          .holds = HOLDS_TEXT)
#define WIDE(type, member)                                                                         \
    FIELD(type, member, STORED_LOW_HALF, 1), FIELD(type, member, STORED_HIGH_HALF, 1)

/* The cells in a row. */
int row_width(const RowFormat *format);

/* Fills in the values of a row. */
void row_from_record(const RowFormat *format, RowCell *row, const void *record);
void row_to_record(const RowFormat *format, const RowCell *row, void *record);

/* Writes or reads a row as its difference from what `before` predicts: the same record's row a
 * frame ago. Writing leaves the row as a reader will have it. */
void row_carry_next(Coder *coder, const RowFormat *format, RowCell *row, const RowCell *before);

/* The same for a record with no past, against the row of a `neighbour`, which may be NULL. */
void row_carry_new(Coder *coder, const RowFormat *format, RowCell *row, const RowCell *neighbour);

/* Writes or reads an array of records, `stride` bytes apart, each against the one before it.
 * Reading a whole number that is out of its range fails the Coder. */
void records_carry(Coder *coder, const RowFormat *format, void *records, int count, size_t stride);
