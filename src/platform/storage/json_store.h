/* A JSON file that the game keeps and a player may edit. Nothing in it is ever lost: saving keeps
 * unknown keys and bad values, and a file that could not be understood is not saved over.
 * json_fields.h moves values between a store and a struct. */
#pragma once

#include <cJSON.h>

#include "base/path.h"
#include "base/source.h"

typedef struct {
    Path path;
    cJSON *root;   /* an object, never NULL; edit it freely */
    Source source; /* the text that was read */
    int version;
    bool writable;
} JsonStore;

/* A missing or blank file gives an empty store. So does one that cannot be read, but then the
 * result is false, with diagnostics->error set, and the store is not writable. A file with a later
 * "version" is read, with a warning, and is not writable either. Close the store in every case.
 * Drafts of the file that a crash left behind are deleted. */
bool json_store_open(JsonStore *store, const char *path, int version, Diagnostics *diagnostics);

/* For a file that the game only reads. It takes over the source, and does not look at "version".
 * Close the store in every case. */
bool json_store_parse(JsonStore *store, Source source, Error *error);

/* Reads the file afresh, lets `edit` change that, and saves it, while other copies of the game wait
 * their turn. So whatever they or the player have saved since `store` was opened is kept. `store`
 * itself stays as it is. */
bool json_store_save(const JsonStore *store, void (*edit)(JsonStore *latest, const void *context),
                     const void *context, Error *error);

void json_store_close(JsonStore *store);

/* Where a member of one of the store's objects is in the file. Exact until the store is edited. */
Origin json_store_origin(const JsonStore *store, const cJSON *member);
