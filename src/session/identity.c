#include "session/identity.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "platform/storage/json_store.h"
#include "session/game.h"

enum {
    IDENTITY_VERSION = 1,
    HEXADECIMAL = 16,
};

/* 0 if there is none. */
static uint64_t stored_token(const JsonStore *store)
{
    const char *digits = cJSON_GetStringValue(cJSON_GetObjectItem(store->root, "token"));
    return digits ? strtoull(digits, NULL, HEXADECIMAL) : 0;
}

static void store_token(JsonStore *latest, const void *token)
{
    char digits[2 * sizeof(uint64_t) + 1];
    snprintf(digits, sizeof digits, "%016" PRIx64, *(const uint64_t *)token);
    if (stored_token(latest) == 0) {
        cJSON_DeleteItemFromObject(latest->root, "token");
        cJSON_AddStringToObject(latest->root, "token", digits);
    }
}

Identity identity_load(const char *settings_folder)
{
    static uint64_t run;
    run = run ? run : fresh_seed();
    const Path path = path_join(settings_folder, "lan.json");
    if (!path.text[0]) {
        return (Identity){run, run};
    }
    JsonStore store;
    Diagnostics unheard = {0};
    json_store_open(&store, path.text, IDENTITY_VERSION, &unheard);
    uint64_t owner = stored_token(&store);
    if (owner == 0) {
        owner = run;
        json_store_save(&store, store_token, &owner, &unheard.error);
    }
    json_store_close(&store);
    return (Identity){run, owner};
}
