/* Which Raid missions have been finished, and how fast, in the settings folder's progress.json:
 *
 *     {"version": 2, "missions": {"game/raid-1-first-light": 5400}}
 *
 * Version 1 kept times by title, in "best_ticks". Those stay in the file, and are never written.
 */
#pragma once

#include "platform/storage/json_store.h"
#include "session/mission.h"

enum {
    NOT_FINISHED = 0
};

typedef struct {
    JsonStore store;
    cJSON *earned; /* the new bests since it was loaded, laid out as in the file */
} Progress;

/* A missing file gives no progress. So does one that cannot be understood, but then the result is
 * false and it is never saved over. A bad time warns. Close the progress in every case. */
bool progress_load(Progress *progress, const char *settings_folder, Diagnostics *diagnostics);
void progress_close(Progress *progress);

/* NOT_FINISHED if it has no time. */
int progress_best_ticks(const Progress *progress, const Mission *mission);

/* Whether that is a new best, as a first finish is. It does not save. */
bool progress_record_finish(Progress *progress, const Mission *mission, int ticks);

/* Takes in the better times that another copy of the game has saved since this one loaded. */
void progress_refresh(Progress *progress);

/* Saves each new best, unless the file now has a better one. */
bool progress_save(const Progress *progress, Error *error);
