#include "platform/storage/json_fields.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"

enum {
    KEY_SIZE = 256
};

/* How far a dotted key can be followed. */
typedef struct {
    cJSON *parent;
    char name[KEY_SIZE]; /* the part of the key that was last looked for */
    cJSON *item;         /* what has that name in `parent`, if anything */
    bool whole;          /* that part was the last */
} Lookup;

static Lookup look_up(cJSON *root, const char *key)
{
    Lookup found = {.item = root};
    while (!found.whole && cJSON_IsObject(found.item)) {
        const size_t length = strcspn(key, ".");
        snprintf(found.name, sizeof found.name, "%.*s", (int)length, key);
        found.parent = found.item;
        found.item = cJSON_GetObjectItemCaseSensitive(found.parent, found.name);
        found.whole = key[length] == '\0';
        key += length + 1;
    }
    return found;
}

/* Every field of a group finds the same fault with it. */
static void warn_once(Diagnostics *diagnostics, const Error *warning)
{
    for (int i = 0; i < diagnostics->warning_count; i++) {
        if (strcmp(diagnostics->warnings[i].text, warning->text) == 0) {
            return;
        }
    }
    diagnostics_warn(diagnostics, (Origin){0}, "%s", warning->text);
}

void json_fields_read(const JsonStore *store, const JsonField *fields, int count, void *record,
                      Diagnostics *diagnostics)
{
    for (const JsonField *field = fields; field < fields + count; field++) {
        const Lookup found = look_up(store->root, field->key);
        Error why;
        if (!found.item) {
            continue;
        }
        if (!found.whole) {
            error_set(&why, json_store_origin(store, found.item),
                      "\"%s\" must be an object in braces; using the defaults", found.name);
            warn_once(diagnostics, &why);
        } else if (!field->type->read(field, found.item, (char *)record + field->offset, &why)) {
            diagnostics_warn(diagnostics, json_store_origin(store, found.item),
                             "\"%s\" %s; using the default", field->key, why.text);
        }
    }
}

/* The item as the game would write it after reading it, or NULL if it is bad. */
static cJSON *as_understood(const JsonField *field, const cJSON *item)
{
    Error why;
    char *value = NEW_ARRAY(char, field->size);
    cJSON *understood =
        field->type->read(field, item, value, &why) ? field->type->write(field, value) : NULL;
    free(value);
    return understood;
}

static void set_aside(const Lookup *found)
{
    char name[KEY_SIZE + sizeof "_rejected"];
    snprintf(name, sizeof name, "%s_rejected", found->name);
    cJSON_DeleteItemFromObjectCaseSensitive(found->parent, name);
    cJSON_AddItemToObject(found->parent, name,
                          cJSON_DetachItemViaPointer(found->parent, found->item));
}

/* Takes over `value`. Whatever is in its way is bad, and is set aside. */
static void insert(cJSON *root, const char *key, cJSON *value)
{
    for (;;) {
        const Lookup found = look_up(root, key);
        if (found.item) {
            set_aside(&found);
        } else if (found.whole) {
            cJSON_AddItemToObject(found.parent, found.name, value);
            return;
        } else if (!cJSON_AddObjectToObject(found.parent, found.name)) {
            cJSON_Delete(value);
            return;
        }
    }
}

static void write_field(cJSON *root, const JsonField *field, const void *value, const void *usual)
{
    const Lookup found = look_up(root, field->key);
    cJSON *written = field->type->write(field, value);
    cJSON *wanted = as_understood(field, written);
    cJSON *stored = found.item && found.whole ? as_understood(field, found.item) : NULL;
    cJSON *fallback = field->type->write(field, usual);
    const bool unchanged = found.item && cJSON_Compare(wanted, stored ? stored : fallback, true);
    if (!wanted || unchanged) {
        cJSON_Delete(wanted);
    } else if (stored) {
        cJSON_ReplaceItemInObjectCaseSensitive(found.parent, found.name, wanted);
    } else {
        insert(root, field->key, wanted);
    }
    cJSON_Delete(written);
    cJSON_Delete(stored);
    cJSON_Delete(fallback);
}

static bool are_equal(const JsonField *field, const void *first, const void *second)
{
    cJSON *a = field->type->write(field, first);
    cJSON *b = field->type->write(field, second);
    const bool equal = cJSON_Compare(a, b, true);
    cJSON_Delete(a);
    cJSON_Delete(b);
    return equal;
}

void json_fields_write(JsonStore *store, const JsonField *fields, int count, JsonChange change)
{
    for (const JsonField *field = fields; field < fields + count; field++) {
        const char *after = (const char *)change.after + field->offset;
        const char *usual = (const char *)change.defaults + field->offset;
        if (!are_equal(field, (const char *)change.before + field->offset, after)) {
            write_field(store->root, field, after, usual);
        } else if (!look_up(store->root, field->key).item) {
            write_field(store->root, field, usual, usual);
        }
    }
}
