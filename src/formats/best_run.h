/* A run of a race, as its ghost retraces it, and the file that keeps one. See "Ghosts" in
 * docs/developing/formats.md. */
#pragma once

#include "base/bytes.h"
#include "base/hash.h"
#include "base/source.h"
#include "game/modes/race/racer.h"
#include "game/scene/scene.h"

enum {
    BEST_RUN_VERSION = 1,
    TICKS_PER_FOOTPRINT = 4,
    LONGEST_RUN_TICKS = SECONDS(600),
    MOST_FOOTPRINTS = LONGEST_RUN_TICKS / TICKS_PER_FOOTPRINT + 1
};

typedef enum {
    STANCE_DEAD,
    STANCE_FLYING,
    STANCE_STANDING,
    STANCE_LEAPING,
    STANCE_COUNT,
} Stance;

typedef struct {
    Stance stance;
    int x, y;
    uint8_t heading;
} Footprint;

/* Start it zeroed. It is large: keep it off the stack. */
typedef struct {
    Hash level;
    int ship_class;
    int gate_count; /* passed */
    int splits[MAX_GATES];
    int footprint_count;
    Footprint footprints[MOST_FOOTPRINTS];
} BestRun;

/* On the clock at its last gate; 0 for an empty run. */
int best_run_ticks(const BestRun *run);

/* Adds what a scene shows of the seat, and fills in for scenes that were missed. */
void best_run_follow(BestRun *run, const Scene *scene, int seat);

/* How the runner was at that time on the clock. False if it was dead, or had finished. */
bool best_run_pose(const BestRun *run, float ticks, Thing *pose);

/* It leaves the run as it is, which must be no longer than LONGEST_RUN_TICKS. The caller frees the
 * result. */
Bytes best_run_pack(BestRun *run);

/* On failure the run is empty. Whatever it gives is safe to draw. */
bool best_run_unpack(BestRun *run, const Source *file, Error *error);
