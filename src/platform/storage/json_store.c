#include "platform/storage/json_store.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/filesystem.h"
#include "base/memory.h"
#include "base/scalar.h"
#include "platform/storage/files.h"
#include "platform/storage/locks.h"

static const char BLANKS[] = " \t\r\n";

enum {
    LONGEST_EXCERPT = 24
};

static bool fail_to_parse(const Source *source, const char *stop, Error *error)
{
    const Origin origin = {source->path, source_line_at(source, (size_t)(stop - source->text))};
    if (*stop == '\0') {
        return FAIL_AT(error, origin, "the JSON ends too soon; a bracket or quote is not closed");
    }
    /* cJSON often stops one character late, so show the word from its start. */
    const char *start = stop;
    while (start > source->text && stop - start < LONGEST_EXCERPT / 2 &&
           !strchr(BLANKS, start[-1])) {
        start--;
    }
    return FAIL_AT(error, origin, "this is not valid JSON; check the commas and quotes near '%.*s'",
                   mini((int)strcspn(start, "\r\n"), LONGEST_EXCERPT), start);
}

/* Both leave the root NULL if there is nothing to read. */
static bool parse_root(JsonStore *store, Error *error)
{
    Source *source = &store->source;
    if (!source_decode(source, error)) {
        return false;
    }
    const size_t start = strspn(source->text, BLANKS);
    if (start == source->size) {
        return true;
    }
    if (source->text[start] != '{') {
        return FAIL_AT(error, ((Origin){source->path, source_line_at(source, start)}),
                       "the file must be one JSON object, starting with '{'");
    }
    const char *stop = source->text;
    store->root = cJSON_ParseWithOpts(source->text, &stop, true);
    return store->root || fail_to_parse(source, stop, error);
}

static bool read_root(JsonStore *store, Error *error)
{
    if (!file_exists(store->path.text) && errno == ENOENT) {
        return true;
    }
    return source_read(&store->source, store->path.text, error) && parse_root(store, error);
}

bool json_store_parse(JsonStore *store, Source source, Error *error)
{
    *store = (JsonStore){.path = path_from(source.path), .source = source};
    const bool understood = parse_root(store, error);
    store->root = store->root ? store->root : cJSON_CreateObject();
    return understood;
}

static void check_version(JsonStore *store, int version, Diagnostics *diagnostics)
{
    cJSON *stated = cJSON_GetObjectItemCaseSensitive(store->root, "version");
    if (!stated) {
        cJSON_AddNumberToObject(store->root, "version", version);
    } else if (cJSON_IsNumber(stated) && stated->valuedouble <= version) {
        cJSON_SetNumberValue(stated, version);
    } else {
        store->writable = false;
        diagnostics_warn(diagnostics, json_store_origin(store, stated),
                         "%s (this game writes version %d), so changes will not be saved",
                         cJSON_IsNumber(stated) ? "the file is from a newer version"
                                                : "\"version\" is not a number",
                         version);
    }
}

static bool read_store(JsonStore *store, const char *path, int version, Diagnostics *diagnostics)
{
    *store = (JsonStore){.path = path_from(path), .version = version};
    const bool understood = read_root(store, &diagnostics->error);
    store->source.path = NULL; /* it points into the store, which may be moved */
    store->writable = understood;
    if (!store->root) {
        store->root = cJSON_CreateObject();
    }
    check_version(store, version, diagnostics);
    return understood;
}

bool json_store_open(JsonStore *store, const char *path, int version, Diagnostics *diagnostics)
{
    /* The lock protects a copy whose process cannot be seen from here, as in a container. */
    const Path folder = files_folder_of(path);
    FolderLock lock;
    if (folder_lock(&lock, folder.text)) {
        files_clear_drafts(path);
    }
    folder_unlock(&lock);
    return read_store(store, path, version, diagnostics);
}

static bool write_store(const JsonStore *store, Error *error)
{
    const Origin origin = {store->path.text, 0};
    if (!store->writable) {
        return FAIL_AT(error, origin,
                       "not saved, because the file was not understood; mend it or delete it");
    }
    char *text = cJSON_Print(store->root);
    if (!text) {
        return FAIL_AT(error, origin, "cannot save: out of memory");
    }
    const size_t length = strlen(text);
    text[length] = '\n';
    const bool saved = files_write_atomically(store->path.text, text, length + 1, error);
    cJSON_free(text);
    return saved;
}

bool json_store_save(const JsonStore *store, void (*edit)(JsonStore *latest, const void *context),
                     const void *context, Error *error)
{
    const Path folder = files_folder_of(store->path.text);
    if (folder.text[0] && !files_make_folder(folder.text, error)) {
        return false;
    }
    FolderLock lock;
    bool saved = folder_lock(&lock, folder.text) ||
                 FAIL_AT(error, ((Origin){store->path.text, 0}),
                         "not saved, because another copy of the game is still saving");
    if (saved) {
        JsonStore latest;
        Diagnostics unheard = {0};
        read_store(&latest, store->path.text, store->version, &unheard);
        edit(&latest, context);
        saved = write_store(&latest, error);
        json_store_close(&latest);
    }
    folder_unlock(&lock);
    return saved;
}

void json_store_close(JsonStore *store)
{
    cJSON_Delete(store->root);
    source_free(&store->source);
    store->root = NULL;
}

/* How many keys there are up to and including the member's, in the order of the text. */
static int keys_up_to(const cJSON *root, const cJSON *member)
{
    const cJSON **postponed = NULL;
    int capacity = 0;
    int depth = 0;
    int count = 0;
    for (const cJSON *item = root; item && item != member;) {
        count += item->string != NULL;
        if (item->child && item->next) {
            postponed = memory_reserve(postponed, &capacity, depth + 1, sizeof(const cJSON *));
            postponed[depth++] = item->next;
        }
        item = item->child ? item->child : item->next;
        if (!item && depth > 0) {
            item = postponed[--depth];
        }
    }
    free(postponed);
    return count + 1;
}

/* cJSON keeps no positions, but each key is followed by the only kind of colon outside a string. */
Origin json_store_origin(const JsonStore *store, const cJSON *member)
{
    const Source *source = &store->source;
    int colons_left = keys_up_to(store->root, member);
    bool in_string = false;
    for (size_t i = 0; i < source->size; i++) {
        const char byte = source->text[i];
        if (byte == '\\') {
            i++;
        } else if (byte == '"') {
            in_string = !in_string;
        } else if (byte == ':' && !in_string && --colons_left == 0) {
            return (Origin){store->path.text, source_line_at(source, i)};
        }
    }
    return (Origin){store->path.text, 0};
}
