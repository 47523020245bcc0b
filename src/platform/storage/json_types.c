/* The kinds of value that a JsonField can be. */
#include <stdio.h>
#include <string.h>

#include "base/letter_case.h"
#include "base/utf8.h"
#include "platform/storage/json_fields.h"

static bool read_bool(const JsonField *field, const cJSON *item, void *value, Error *why)
{
    (void)field;
    if (!cJSON_IsBool(item)) {
        return FAIL(why, "must be true or false, without quotes");
    }
    *(bool *)value = cJSON_IsTrue(item);
    return true;
}

static cJSON *write_bool(const JsonField *field, const void *value)
{
    (void)field;
    return cJSON_CreateBool(*(const bool *)value);
}

static bool read_int(const JsonField *field, const cJSON *item, void *value, Error *why)
{
    if (!cJSON_IsNumber(item) || item->valuedouble != item->valueint ||
        item->valueint < field->low || item->valueint > field->high) {
        return FAIL(why, "must be a whole number from %d to %d%s", field->low, field->high,
                    cJSON_IsString(item) ? ", without quotes" : "");
    }
    *(int *)value = item->valueint;
    return true;
}

static cJSON *write_int(const JsonField *field, const void *value)
{
    (void)field;
    return cJSON_CreateNumber(*(const int *)value);
}

static bool read_text(const JsonField *field, const cJSON *item, void *value, Error *why)
{
    if (!cJSON_IsString(item)) {
        return FAIL(why, "must be text in quotes");
    }
    utf8_copy_printable(value, field->size, item->valuestring);
    return true;
}

static cJSON *write_text(const JsonField *field, const void *value)
{
    (void)field;
    return cJSON_CreateString(value);
}

static bool read_choice(const JsonField *field, const cJSON *item, void *value, Error *why)
{
    char listed[MESSAGE_SIZE] = "";
    for (int i = 0; field->choices[i]; i++) {
        if (cJSON_IsString(item) && equal_ignoring_case(item->valuestring, field->choices[i])) {
            *(int *)value = i;
            return true;
        }
        const size_t used = strlen(listed);
        snprintf(listed + used, sizeof listed - used, "%s\"%s\"", i ? " or " : "",
                 field->choices[i]);
    }
    return FAIL(why, "must be %s", listed);
}

static cJSON *write_choice(const JsonField *field, const void *value)
{
    return cJSON_CreateString(field->choices[*(const int *)value]);
}

const JsonType JSON_BOOL = {read_bool, write_bool};
const JsonType JSON_INT = {read_int, write_int};
const JsonType JSON_TEXT = {read_text, write_text};
const JsonType JSON_CHOICE = {read_choice, write_choice};
