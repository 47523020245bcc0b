#include "session/progress.h"

#include <limits.h>
#include <stdio.h>

#include "base/scalar.h"

enum {
    PROGRESS_VERSION = 2
};

static const char FILE_NAME[] = "progress.json";
static const char TIMES[] = "missions";
static const char TIMES_BY_TITLE[] = "best_ticks";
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
        char new_key[PATH_SIZE + sizeof REJECTED];
        snprintf(new_key, sizeof new_key, "%s%s", key, REJECTED);
        cJSON_DeleteItemFromObjectCaseSensitive(object, new_key);
        cJSON_AddItemToObject(object, new_key, bad);
    }
}

static void warn_of_bad_times(const JsonStore *store, const char *key, Diagnostics *diagnostics)
{
    const cJSON *times = member_of(store->root, key);
    if (times && !cJSON_IsObject(times)) {
        diagnostics_warn(diagnostics, json_store_origin(store, times), "\"%s\" must be an object",
                         key);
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
    warn_of_bad_times(&progress->store, TIMES_BY_TITLE, diagnostics);
    warn_of_bad_times(&progress->store, TIMES, diagnostics);
    progress->earned = cJSON_CreateObject();
    return read;
}

void progress_close(Progress *progress)
{
    json_store_close(&progress->store);
    cJSON_Delete(progress->earned);
    progress->earned = NULL;
}

static bool beats(int ticks, int best)
{
    return ticks != NOT_FINISHED && (best == NOT_FINISHED || ticks < best);
}

int progress_best_ticks(const Progress *progress, const Mission *mission)
{
    const cJSON *root = progress->store.root;
    const int own = ticks_of(member_of(member_of(root, TIMES), mission->key.text));
    const int old = mission->old_title[0]
                        ? ticks_of(member_of(member_of(root, TIMES_BY_TITLE), mission->old_title))
                        : NOT_FINISHED;
    return beats(old, own) ? old : own;
}

static void keep_if_better(cJSON *root, const char *key, int ticks)
{
    cJSON *times = member_of(root, TIMES);
    const int best = ticks_of(member_of(times, key));
    if (!beats(ticks, best)) {
        return;
    }
    if (!cJSON_IsObject(times)) {
        set_aside(root, TIMES);
        times = cJSON_AddObjectToObject(root, TIMES);
    }
    if (best == NOT_FINISHED) {
        set_aside(times, key);
        cJSON_AddNumberToObject(times, key, ticks);
    } else {
        cJSON_SetNumberHelper(member_of(times, key), ticks);
    }
}

bool progress_record_finish(Progress *progress, const Mission *mission, int ticks)
{
    ticks = maxi(ticks, 1);
    if (!beats(ticks, progress_best_ticks(progress, mission))) {
        return false;
    }
    keep_if_better(progress->store.root, mission->key.text, ticks);
    keep_if_better(progress->earned, mission->key.text, ticks);
    return true;
}

static void add_earned_times(JsonStore *latest, const void *earned)
{
    const cJSON *times = member_of(earned, TIMES);
    for (const cJSON *time = times ? times->child : NULL; time; time = time->next) {
        keep_if_better(latest->root, time->string, ticks_of(time));
    }
}

void progress_refresh(Progress *progress)
{
    JsonStore latest;
    Diagnostics already_told = {0};
    if (json_store_open(&latest, progress->store.path.text, PROGRESS_VERSION, &already_told)) {
        add_earned_times(&latest, progress->earned);
        json_store_close(&progress->store);
        progress->store = latest;
    } else {
        json_store_close(&latest);
    }
}

bool progress_save(const Progress *progress, Error *error)
{
    return json_store_save(&progress->store, add_earned_times, progress->earned, error);
}
