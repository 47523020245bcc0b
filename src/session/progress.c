#include "session/progress.h"

#include <limits.h>
#include <stdio.h>

#include "base/scalar.h"

enum {
    PROGRESS_VERSION = 3
};

static const char FILE_NAME[] = "progress.json";
static const char TIMES_BY_TITLE[] = "best_ticks";
static const char REJECTED[] = "_rejected";

static int fewer(int a, int b)
{
    return a == NOT_FINISHED || b == NOT_FINISHED ? a + b : mini(a, b);
}

static int more(int a, int b)
{
    return maxi(a, b);
}

static int both(int a, int b)
{
    return a | b;
}

typedef struct {
    const char *noun, *unit;     /* for warnings */
    int (*merged)(int a, int b); /* what is kept of two values, either of which may be 0 */
} Measure;

static const Measure TIME = {"time", " of ticks", fewer};
static const Measure MEDALS = {"medals", "", both};
static const Measure WAVE = {"wave", "", more};

static const struct {
    const char *name;
    const Measure *measure;
} RECORDS[RECORD_COUNT] = {
    [RECORD_TIME + DIFFICULTY_NORMAL] = {"missions", &TIME},
    [RECORD_TIME + DIFFICULTY_EASY] = {"missions_easy", &TIME},
    [RECORD_TIME + DIFFICULTY_HARD] = {"missions_hard", &TIME},
    [RECORD_MEDALS + DIFFICULTY_NORMAL] = {"medals", &MEDALS},
    [RECORD_MEDALS + DIFFICULTY_EASY] = {"medals_easy", &MEDALS},
    [RECORD_MEDALS + DIFFICULTY_HARD] = {"medals_hard", &MEDALS},
    [RECORD_RACE] = {"races", &TIME},
    [RECORD_WAVE] = {"waves", &WAVE},
};

static int value_of(const cJSON *item)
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

static void warn_of_bad_values(const JsonStore *store, const char *key, const Measure *measure,
                               Diagnostics *diagnostics)
{
    const cJSON *table = member_of(store->root, key);
    if (table && !cJSON_IsObject(table)) {
        diagnostics_warn(diagnostics, json_store_origin(store, table), "\"%s\" must be an object",
                         key);
        return;
    }
    for (const cJSON *item = table ? table->child : NULL; item; item = item->next) {
        if (value_of(item) == NOT_FINISHED && !path_ends_with(item->string, REJECTED)) {
            /* Finding a line takes a pass over the file, so spare the warnings that are left out.
             */
            const bool shown = diagnostics->warning_count < MAX_WARNINGS;
            diagnostics_warn(diagnostics,
                             shown ? json_store_origin(store, item) : (Origin){store->path.text, 0},
                             "the %s for \"%s\" must be a whole number%s, from 1", measure->noun,
                             item->string, measure->unit);
        }
    }
}

bool progress_load(Progress *progress, const char *settings_folder, Diagnostics *diagnostics)
{
    const bool read = json_store_open(&progress->store, path_join(settings_folder, FILE_NAME).text,
                                      PROGRESS_VERSION, diagnostics);
    warn_of_bad_values(&progress->store, TIMES_BY_TITLE, &TIME, diagnostics);
    for (Record record = 0; record < RECORD_COUNT; record++) {
        warn_of_bad_values(&progress->store, RECORDS[record].name, RECORDS[record].measure,
                           diagnostics);
    }
    progress->earned = cJSON_CreateObject();
    return read;
}

void progress_close(Progress *progress)
{
    json_store_close(&progress->store);
    cJSON_Delete(progress->earned);
    progress->earned = NULL;
}

int progress_best(const Progress *progress, Record record, const Mission *mission)
{
    const cJSON *root = progress->store.root;
    const int own = value_of(member_of(member_of(root, RECORDS[record].name), mission->key.text));
    if (record != record_of_time(DIFFICULTY_NORMAL) || !mission->old_title[0]) {
        return own;
    }
    return fewer(own, value_of(member_of(member_of(root, TIMES_BY_TITLE), mission->old_title)));
}

int progress_best_ticks(const Progress *progress, const Mission *mission)
{
    int best = NOT_FINISHED;
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        best = fewer(best, progress_best(progress, record_of_time(difficulty), mission));
    }
    return best;
}

static void keep_if_better(cJSON *root, Record record, const char *key, int value)
{
    const char *name = RECORDS[record].name;
    cJSON *table = member_of(root, name);
    const int old = value_of(member_of(table, key));
    const int best = RECORDS[record].measure->merged(old, value);
    if (best == old) {
        return;
    }
    if (!cJSON_IsObject(table)) {
        set_aside(root, name);
        table = cJSON_AddObjectToObject(root, name);
    }
    if (old == NOT_FINISHED) {
        set_aside(table, key);
        cJSON_AddNumberToObject(table, key, best);
    } else {
        cJSON_SetNumberHelper(member_of(table, key), best);
    }
}

bool progress_record(Progress *progress, Record record, const Mission *mission, int value)
{
    const int old = progress_best(progress, record, mission);
    if (value < 1 || RECORDS[record].measure->merged(old, value) == old) {
        return false;
    }
    keep_if_better(progress->store.root, record, mission->key.text, value);
    keep_if_better(progress->earned, record, mission->key.text, value);
    return true;
}

static void add_earned(JsonStore *latest, const void *earned)
{
    for (Record record = 0; record < RECORD_COUNT; record++) {
        const cJSON *table = member_of(earned, RECORDS[record].name);
        for (const cJSON *item = table ? table->child : NULL; item; item = item->next) {
            keep_if_better(latest->root, record, item->string, value_of(item));
        }
    }
}

void progress_refresh(Progress *progress)
{
    JsonStore latest;
    Diagnostics already_told = {0};
    if (json_store_open(&latest, progress->store.path.text, PROGRESS_VERSION, &already_told)) {
        add_earned(&latest, progress->earned);
        json_store_close(&progress->store);
        progress->store = latest;
    } else {
        json_store_close(&latest);
    }
}

bool progress_save(const Progress *progress, Error *error)
{
    return json_store_save(&progress->store, add_earned, progress->earned, error);
}
