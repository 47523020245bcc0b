#include "session/progress.h"

#include <limits.h>
#include <stdio.h>

#include "base/scalar.h"

enum {
    PROGRESS_VERSION = 1
};

static const char FILE_NAME[] = "progress.json";
static const char TIMES[] = "best_ticks";
static const char REJECTED[] = "_rejected";

static int ticks_of(const cJSON *item)
{
    const bool valid = cJSON_IsNumber(item) && item->valuedouble >= 1 &&
                       item->valuedouble <= INT_MAX && item->valuedouble == item->valueint;
    return valid ? item->valueint : NOT_FINISHED;
}

static cJSON *member_of(const cJSON *object, const char *key)
{
    return cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, key) : NULL;
}

/* As in config.json, a bad value that has to make way is kept as KEY_rejected. */
static void set_aside(cJSON *object, const char *key)
{
    cJSON *bad = cJSON_DetachItemFromObjectCaseSensitive(object, key);
    if (bad) {
        char new_key[MESSAGE_SIZE];
        snprintf(new_key, sizeof new_key, "%s%s", key, REJECTED);
        cJSON_DeleteItemFromObjectCaseSensitive(object, new_key);
        cJSON_AddItemToObject(object, new_key, bad);
    }
}

static void warn_of_bad_times(const JsonStore *store, Diagnostics *diagnostics)
{
    const cJSON *times = member_of(store->root, TIMES);
    if (times && !cJSON_IsObject(times)) {
        diagnostics_warn(diagnostics, json_store_origin(store, times), "\"%s\" must be an object",
                         TIMES);
        return;
    }
    for (const cJSON *time = times ? times->child : NULL; time; time = time->next) {
        if (ticks_of(time) == NOT_FINISHED && !path_ends_with(time->string, REJECTED)) {
            /* Finding a line takes a pass over the file, so spare the warnings that are left out.
             */
            const bool shown = diagnostics->warning_count < MAX_WARNINGS;
            diagnostics_warn(
                diagnostics, shown ? json_store_origin(store, time) : (Origin){store->path.text, 0},
                "the time for \"%s\" must be a whole number of ticks, from 1", time->string);
        }
    }
}

bool progress_load(Progress *progress, const char *settings_folder, Diagnostics *diagnostics)
{
    const bool read = json_store_open(&progress->store, path_join(settings_folder, FILE_NAME).text,
                                      PROGRESS_VERSION, diagnostics);
    warn_of_bad_times(&progress->store, diagnostics);
    return read;
}

void progress_close(Progress *progress)
{
    json_store_close(&progress->store);
}

int progress_best_ticks(const Progress *progress, const char *mission)
{
    return ticks_of(member_of(member_of(progress->store.root, TIMES), mission));
}

bool progress_record_finish(Progress *progress, const char *mission, int ticks)
{
    const int best = progress_best_ticks(progress, mission);
    ticks = maxi(ticks, 1);
    if (best != NOT_FINISHED && ticks >= best) {
        return false;
    }
    cJSON *times = member_of(progress->store.root, TIMES);
    if (!cJSON_IsObject(times)) {
        set_aside(progress->store.root, TIMES);
        times = cJSON_AddObjectToObject(progress->store.root, TIMES);
    }
    if (best == NOT_FINISHED) {
        set_aside(times, mission);
        cJSON_AddNumberToObject(times, mission, ticks);
    } else {
        cJSON_SetNumberHelper(member_of(times, mission), ticks);
    }
    return true;
}

static void keep_better_times(JsonStore *latest, const void *context)
{
    const Progress *progress = context;
    Progress merged = {*latest};
    const cJSON *times = member_of(progress->store.root, TIMES);
    for (const cJSON *time = cJSON_IsObject(times) ? times->child : NULL; time; time = time->next) {
        if (ticks_of(time) != NOT_FINISHED) {
            progress_record_finish(&merged, time->string, ticks_of(time));
        }
    }
}

bool progress_save(const Progress *progress, Error *error)
{
    return json_store_save(&progress->store, keep_better_times, progress, error);
}
