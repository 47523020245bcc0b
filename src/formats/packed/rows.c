#include "formats/packed/rows.h"

#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "base/scalar.h"
#include "base/utf8.h"

typedef union {
    bool flag;
    int8_t i8;
    uint8_t u8;
    uint16_t u16;
    int32_t i32;
    float real;
    uint64_t wide;
} Member;

static const size_t SIZES[] = {
    [STORED_BOOL] = sizeof(bool),
    [STORED_I8] = 1,
    [STORED_U8] = 1,
    [STORED_U16] = 2,
    [STORED_I32] = 4,
    [STORED_REAL] = 4,
    [STORED_FLOAT_BITS] = 4,
    [STORED_U32] = 4,
    [STORED_LOW_HALF] = 8,
    [STORED_HIGH_HALF] = 8,
};

/* Sums wrap round, so that no file can make one overflow. */
static int32_t plus(int32_t a, int32_t b)
{
    return (int32_t)((uint32_t)a + (uint32_t)b);
}

static int32_t minus(int32_t a, int32_t b)
{
    return (int32_t)((uint32_t)a - (uint32_t)b);
}

/* A NaN becomes the low end. */
static float clamped(const RowField *field, float value)
{
    return clampf(value, (float)field->low, (float)field->high);
}

static int32_t number_of(const RowField *field, const Member *member)
{
    switch (field->storage) {
    case STORED_BOOL:
        return member->u8 != 0;
    case STORED_I8:
        return member->i8;
    case STORED_U8:
        return member->u8;
    case STORED_U16:
        return member->u16;
    case STORED_REAL:
        return floor_to_int(clamped(field, member->real) * field->scale + 0.5f);
    case STORED_LOW_HALF:
        return (int32_t)(uint32_t)member->wide;
    case STORED_HIGH_HALF:
        return (int32_t)(uint32_t)(member->wide >> 32);
    default:
        return member->i32;
    }
}

static void set_member(const RowField *field, Member *member, int32_t number)
{
    const int whole = clampi(number, field->low, field->high);
    switch (field->storage) {
    case STORED_BOOL:
        member->flag = whole;
        break;
    case STORED_I8:
        member->i8 = (int8_t)whole;
        break;
    case STORED_U8:
        member->u8 = (uint8_t)whole;
        break;
    case STORED_U16:
        member->u16 = (uint16_t)whole;
        break;
    case STORED_I32:
        member->i32 = whole;
        break;
    case STORED_REAL:
        member->real = clamped(field, (float)number / field->scale);
        break;
    case STORED_FLOAT_BITS:
        member->i32 = number;
        member->real = clamped(field, member->real);
        break;
    case STORED_U32:
        member->i32 = number;
        break;
    case STORED_LOW_HALF:
        member->wide = (uint32_t)number;
        break;
    case STORED_HIGH_HALF:
        member->wide |= (uint64_t)(uint32_t)number << 32;
        break;
    }
}

/* Nearly every member is four bytes, and a copy of a constant size needs no call. */
static void copy_member(void *to, const void *from, size_t size)
{
    if (size == sizeof(int32_t)) {
        memcpy(to, from, sizeof(int32_t));
    } else {
        memcpy(to, from, size);
    }
}

int row_width(const RowFormat *format)
{
    int width = 0;
    for (int i = 0; i < format->field_count; i++) {
        width += format->fields[i].count;
    }
    return width;
}

void row_from_record(const RowFormat *format, RowCell *row, const void *record)
{
    for (int i = 0; i < format->field_count; i++) {
        const RowField *field = &format->fields[i];
        const size_t size = SIZES[field->storage];
        const char *from = (const char *)record + field->offset;
        for (int item = 0; item < field->count; item++, from += size) {
            Member member = {.wide = 0};
            copy_member(&member, from, size);
            (row++)->value = number_of(field, &member);
        }
    }
}

static void make_printable(char *text, size_t size)
{
    char *raw = NEW_ARRAY(char, size);
    memcpy(raw, text, size - 1);
    memset(text, 0, size);
    utf8_copy_printable(text, size, raw);
    free(raw);
}

void row_to_record(const RowFormat *format, const RowCell *row, void *record)
{
    Member member = {.wide = 0}; /* a high half is added to the low one just before it */
    for (int i = 0; i < format->field_count; i++) {
        const RowField *field = &format->fields[i];
        const size_t size = SIZES[field->storage];
        char *to = (char *)record + field->offset;
        for (int item = 0; item < field->count; item++, to += size) {
            set_member(field, &member, (row++)->value);
            copy_member(to, &member, size);
        }
        if (field->holds == HOLDS_TEXT) {
            make_printable((char *)record + field->offset, (size_t)field->count);
        }
    }
}

static int32_t carry_value(Coder *coder, const RowField *field, int32_t value, int32_t predicted)
{
    const int32_t miss = minus(value, predicted);
    if (field->prediction != PREDICT_MOTION) {
        return plus(predicted, coder_carry(coder, miss));
    }
    const int32_t steps =
        plus(miss, miss < 0 ? -MOTION_STEP / 2 + 1 : MOTION_STEP / 2) / MOTION_STEP;
    return plus(predicted, (int32_t)((uint32_t)coder_carry(coder, steps) * MOTION_STEP));
}

void row_carry_next(Coder *coder, const RowFormat *format, RowCell *row, const RowCell *before)
{
    for (int i = 0; i < format->field_count; i++) {
        const RowField *field = &format->fields[i];
        for (int item = 0; item < field->count; item++, row++, before++) {
            int32_t predicted = before->value;
            if (field->prediction != PREDICT_SAME) {
                predicted = plus(predicted, field->prediction == PREDICT_TREND ? before->change
                                                                               : row[-2].value);
            }
            row->value = carry_value(coder, field, row->value, predicted);
            row->change = minus(row->value, before->value);
        }
    }
}

void row_carry_new(Coder *coder, const RowFormat *format, RowCell *row, const RowCell *neighbour)
{
    int cell = 0;
    for (int i = 0; i < format->field_count; i++) {
        const RowField *field = &format->fields[i];
        for (int item = 0; item < field->count; item++, cell++) {
            int32_t predicted = neighbour ? neighbour[cell].value : 0;
            /* Starting on a whole step keeps whatever lines up with the tiles exactly in line. */
            predicted -= field->prediction == PREDICT_MOTION ? predicted % MOTION_STEP : 0;
            row[cell] = (RowCell){carry_value(coder, field, row[cell].value, predicted), 0};
        }
    }
}

static bool is_in_range(const RowFormat *format, const RowCell *row)
{
    bool in_range = true;
    for (int i = 0; i < format->field_count; i++) {
        const RowField *field = &format->fields[i];
        for (int item = 0; item < field->count; item++, row++) {
            in_range &= field->storage > STORED_I32 ||
                        (row->value >= field->low && row->value <= field->high);
        }
    }
    return in_range;
}

void records_carry(Coder *coder, const RowFormat *format, void *records, int count, size_t stride)
{
    const int width = row_width(format);
    RowCell *rows = NEW_ARRAY(RowCell, 2 * width);
    for (int i = 0; i < count && !coder->failed; i++) {
        void *record = (char *)records + (size_t)i * stride;
        RowCell *row = &rows[i % 2 * width];
        if (coder->output) {
            row_from_record(format, row, record);
        }
        row_carry_new(coder, format, row, &rows[(i + 1) % 2 * width]);
        if (!coder->output) {
            coder->failed |= !is_in_range(format, row);
            row_to_record(format, row, record);
        }
    }
    free(rows);
}
