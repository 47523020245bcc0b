/* Which Raid missions have been finished, and how fast, in the settings folder's progress.json:
 *
 *     {"version": 1, "best_ticks": {"First Light": 5400}}
 */
#pragma once

#include "platform/storage/json_store.h"

enum {
    NOT_FINISHED = 0
};

typedef struct {
    JsonStore store;
} Progress;

/* A missing file gives no progress. So does one that cannot be understood, but then the result is
 * false and it is never saved over. A bad time warns. Close the progress in every case. */
bool progress_load(Progress *progress, const char *settings_folder, Diagnostics *diagnostics);
void progress_close(Progress *progress);

/* Of the level with this name, or NOT_FINISHED. */
int progress_best_ticks(const Progress *progress, const char *mission);

/* Whether that is a new best, as a first finish is. It does not save. */
bool progress_record_finish(Progress *progress, const char *mission, int ticks);

bool progress_save(const Progress *progress, Error *error);
