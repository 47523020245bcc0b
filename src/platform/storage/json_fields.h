/* Keeps the members of a struct in a JsonStore, one table row for each:
 *
 *     static const JsonField FIELDS[] = {
 *         {"window.width", &JSON_INT, JSON_MEMBER(Settings, width), .low = 320, .high = 16384},
 *     };
 */
#pragma once

#include "platform/storage/json_store.h"

typedef struct JsonField JsonField;

typedef struct {
    /* On failure it leaves `value` alone, and `why` goes on from the key: "must be a number". */
    bool (*read)(const JsonField *field, const cJSON *item, void *value, Error *why);
    cJSON *(*write)(const JsonField *field, const void *value);
} JsonType;

extern const JsonType JSON_BOOL;
extern const JsonType JSON_INT;    /* from `low` to `high` */
extern const JsonType JSON_TEXT;   /* a char array; the text is cut to fit, and made printable */
extern const JsonType JSON_CHOICE; /* an int or an enum, written as one of `choices` */

struct JsonField {
    const char *key; /* dots go down through objects */
    const JsonType *type;
    size_t offset, size;
    int low, high;
    const char *const *choices; /* ends with NULL */
};

#define JSON_MEMBER(type, member)                                                                  \
    .offset = offsetof(type, member), .size = sizeof(((type *)0)->member)

/* Fill `record` with its defaults first. A missing value leaves one; a bad value also warns. */
void json_fields_read(const JsonStore *store, const JsonField *fields, int count, void *record,
                      Diagnostics *diagnostics);

/* Three structs of the kind that the fields describe. */
typedef struct {
    const void *before, *after, *defaults;
} JsonChange;

/* Puts in the store each field that differs between `before` and `after`, and the default of any
 * other that it lacks. A bad value stays where it is while its field is at the default, and after
 * that is kept as "KEY_rejected". A value that would not be read back is left out. */
void json_fields_write(JsonStore *store, const JsonField *fields, int count, JsonChange change);
