#include "cli/server/server_file.h"

#include <limits.h>
#include <string.h>

#include "base/letter_case.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "game/modes/modes.h"
#include "platform/storage/json_fields.h"

typedef struct Key Key;
struct Key {
    /* `why` goes on from the key: "must be a number". */
    bool (*read)(const Key *key, const cJSON *item, void *record, Error *why);
    JsonField field;
    const char *option; /* that reads an entry's text */
};

static bool read_field(const Key *key, const cJSON *item, void *record, Error *why)
{
    const JsonField *field = &key->field;
    if (field->type == &JSON_TEXT && cJSON_IsString(item) &&
        strlen(item->valuestring) >= field->size) {
        return FAIL(why, "must be at most %d bytes long", (int)field->size - 1);
    }
    return field->type->read(field, item, (char *)record + field->offset, why);
}

static bool read_option(const Key *key, const cJSON *item, void *options, Error *why)
{
    Error error;
    if (!cJSON_IsString(item)) {
        return FAIL(why, "must be text in quotes");
    }
    /* Its message starts with the option's name, for which the key's stands. */
    return options_set(options, key->option, item->valuestring, &error) ||
           FAIL(why, "%s", strchr(error.text, ' ') + 1);
}

static bool read_option_list(const Key *key, const cJSON *item, void *options, Error *why)
{
    if (!cJSON_IsArray(item)) {
        return read_option(key, item, options, why);
    }
    bool read = true;
    for (const cJSON *member = item->child; member && read; member = member->next) {
        read = read_option(key, member, options, why);
    }
    return read;
}

static bool read_version(const Key *key, const cJSON *item, void *record, Error *why)
{
    (void)key, (void)record;
    return (cJSON_IsNumber(item) && item->valuedouble == SERVER_FILE_VERSION) ||
           FAIL(why, "must be %d, which is the version that this game reads", SERVER_FILE_VERSION);
}

static bool read_replays(const Key *key, const cJSON *item, void *record, Error *why)
{
    ServerFile *file = record;
    (void)key;
    file->saves_replays = !cJSON_IsFalse(item);
    if (cJSON_IsString(item) && item->valuestring[0]) {
        file->replays = path_beside(file->store.path.text, item->valuestring);
    }
    return cJSON_IsBool(item) || file->replays.text[0] ||
           FAIL(why, "must be true, false, or a folder's path in quotes");
}

static bool check_rotation(const Key *key, const cJSON *item, void *record, Error *why)
{
    (void)key, (void)record;
    bool sound = cJSON_IsArray(item) && cJSON_GetArraySize(item) <= MAX_ROTATION;
    for (const cJSON *entry = item->child; entry && sound; entry = entry->next) {
        sound = cJSON_IsObject(entry);
    }
    return sound || FAIL(why, "must be a list of up to %d matches: [{...}, {...}]", MAX_ROTATION);
}

/* Each ends with a row that has no reader. */
static const Key FILE_KEYS[] = {
    {read_version, .field.key = "version"},
    {read_field, .field = {"name", &JSON_TEXT, JSON_MEMBER(ServerFile, name)}},
    {read_field,
     .field = {"port", &JSON_INT, JSON_MEMBER(ServerFile, port), .low = 1, .high = USHRT_MAX}},
    {read_field, .field = {"code", &JSON_TEXT, JSON_MEMBER(ServerFile, code)}},
    {read_field, .field = {"fill", &JSON_INT, JSON_MEMBER(ServerFile, fill), .high = MAX_SEATS}},
    {read_replays, .field.key = "replays"},
    {check_rotation, .field.key = "rotation"},
    {0},
};

static const Key ENTRY_KEYS[] = {
    {read_option, .field.key = "mode", .option = "mode"},
    {read_option, .field.key = "zone", .option = "zone"},
    {read_option_list, .field.key = "variants", .option = "variant"},
    {read_field, .field = {"teams", &JSON_BOOL, JSON_MEMBER(Options, rules.teams)}},
    {read_field,
     .field = {"score", &JSON_INT, JSON_MEMBER(Options, rules.score), .high = MAX_SCORE_GOAL}},
    {read_field,
     .field = {"lives", &JSON_INT, JSON_MEMBER(Options, rules.lives), .high = MAX_LIVES}},
    {read_field,
     .field = {"time", &JSON_INT, JSON_MEMBER(Options, rules.seconds), .high = MAX_TIME_LIMIT}},
    {0},
};

static bool refuse_key(const Key *keys, Error *why)
{
    char known[MESSAGE_SIZE / 2] = "";
    for (const Key *key = keys; key->read; key++) {
        const size_t used = strlen(known);
        snprintf(known + used, sizeof known - used, "%s%s", used > 0 ? ", " : "", key->field.key);
    }
    return FAIL(why, "is not one of the keys that go here: %s", known);
}

static bool read_member(const cJSON *object, const cJSON *item, const Key *keys, void *record,
                        Error *why)
{
    if (cJSON_GetObjectItem(object, item->string) != item) {
        return FAIL(why, "is given twice");
    }
    for (const Key *key = keys; key->read; key++) {
        if (equal_ignoring_case(key->field.key, item->string)) {
            return key->read(key, item, record, why);
        }
    }
    return refuse_key(keys, why);
}

/* An unknown key is an error, since a misspelt "code" would leave a server open to all. */
static bool read_object(const JsonStore *store, const cJSON *object, const Key *keys, void *record,
                        Error *error)
{
    for (const cJSON *item = object->child; item; item = item->next) {
        Error why;
        if (!read_member(object, item, keys, record, &why)) {
            return FAIL_AT(error, json_store_origin(store, item), "\"%.40s\" %s", item->string,
                           why.text);
        }
    }
    return true;
}

static bool read_entry(ServerFile *file, const cJSON *object, RotationEntry *entry, Error *error)
{
    const cJSON *zone = cJSON_GetObjectItem(object, "zone");
    const cJSON *marker = zone ? zone : object->child;
    entry->line = marker ? json_store_origin(&file->store, marker).line : 0;
    return read_object(&file->store, object, ENTRY_KEYS, &entry->options, error) &&
           (!MODES[entry->options.rules.mode].is_course ||
            FAIL_AT(error, json_store_origin(&file->store, cJSON_GetObjectItem(object, "mode")),
                    "a server cannot play the training course"));
}

static bool read_rotation(ServerFile *file, const Options *options, Error *error)
{
    const cJSON *list = cJSON_GetObjectItem(file->store.root, "rotation");
    file->rotation_count = maxi(cJSON_GetArraySize(list), 1);
    file->rotation = NEW_ARRAY(RotationEntry, file->rotation_count);
    for (int i = 0; i < file->rotation_count; i++) {
        const cJSON *object = cJSON_GetArrayItem(list, i);
        file->rotation[i].options = *options;
        if (object && !read_entry(file, object, &file->rotation[i], error)) {
            return false;
        }
    }
    return true;
}

bool server_file_read(ServerFile *file, Source source, const Options *options, Error *error)
{
    *file = (ServerFile){.port = options->port};
    utf8_copy_printable(file->name, sizeof file->name, options->name ? options->name : "");
    utf8_copy_printable(file->code, sizeof file->code, options->code ? options->code : "");
    return json_store_parse(&file->store, source, error) &&
           read_object(&file->store, file->store.root, FILE_KEYS, file, error) &&
           read_rotation(file, options, error);
}

void server_file_free(ServerFile *file)
{
    json_store_close(&file->store);
    free(file->rotation);
    file->rotation = NULL;
}
