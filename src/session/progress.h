/* The best that has been done in each mission, race and arena, in the settings folder's
 * progress.json:
 *
 *     {"version": 3, "missions": {"game/raid-1-first-light": 5400}, "medals": {...}, ...}
 *
 * Version 2 had only "missions", from before there were difficulties, and those times count as the
 * normal difficulty's. Version 1 kept times by title, in "best_ticks". Those stay in the file, and
 * are never written.
 */
#pragma once

#include "platform/storage/json_store.h"
#include "session/mission.h"

enum {
    NOT_FINISHED = 0
};

/* Each is an object in the file, with a whole number from 1 for each level. */
typedef enum {
    RECORD_TIME, /* ticks, and fewer is better; add a Difficulty, or see record_of_time() */
    RECORD_MEDALS = RECORD_TIME + DIFFICULTY_COUNT, /* a MedalSet, which only gains; likewise */
    RECORD_RACE = RECORD_MEDALS + DIFFICULTY_COUNT, /* ticks, and fewer is better */
    RECORD_WAVE,                                    /* more is better */
    RECORD_COUNT,
} Record;

static inline Record record_of_time(Difficulty difficulty)
{
    return (Record)(RECORD_TIME + (int)difficulty);
}

static inline Record record_of_medals(Difficulty difficulty)
{
    return (Record)(RECORD_MEDALS + (int)difficulty);
}

typedef struct {
    JsonStore store;
    cJSON *earned; /* the new bests since it was loaded, laid out as in the file */
} Progress;

/* A missing file gives no progress. So does one that cannot be understood, but then the result is
 * false and it is never saved over. A bad value warns. Close the progress in every case. */
bool progress_load(Progress *progress, const char *settings_folder, Diagnostics *diagnostics);
void progress_close(Progress *progress);

/* NOT_FINISHED, which is 0, if there is none. */
int progress_best(const Progress *progress, Record record, const Mission *mission);

/* A mission's best time on any difficulty, or NOT_FINISHED. */
int progress_best_ticks(const Progress *progress, const Mission *mission);

/* Whether that betters the record, as any first value from 1 does. It does not save. */
bool progress_record(Progress *progress, Record record, const Mission *mission, int value);

/* Takes in the better records that another copy of the game has saved since this one loaded. */
void progress_refresh(Progress *progress);

/* Saves each new best, unless the file now has a better one. */
bool progress_save(const Progress *progress, Error *error);
