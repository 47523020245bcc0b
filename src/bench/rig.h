/* The real window and the real loop, driven by a benchmark. */
#pragma once

#include "bench/bench.h"

enum {
    MOST_FRAMES = 16384
};

/* It is large: keep it off the stack. */
typedef struct {
    LevelLibrary *library;
    const char *settings_folder;
    Turn *turn;

    Options options;
    App *app; /* while it is open */
    Pacer pacer;

    /* Of the last rig_run(). */
    double gaps[MOST_FRAMES]; /* between frames, in seconds, the shortest first */
    int frames;
    double seconds, cpu_seconds;
    double triangles; /* in all of those frames */
} Rig;

typedef struct {
    const char *zone;
    int views, bots;
} Casting;

/* Opens a window at high detail, whatever the settings say, and shows the title's first frame. Call
 * rig_close() even if it fails. */
bool rig_open(Rig *rig, int width, int height, Error *error);

/* Starts an endless match in which all rock is soft, and skips its first seconds. If there are
 * bots, they drive every seat. */
bool rig_play(Rig *rig, Casting casting, Error *error);

/* These fail if the window is closed meanwhile. The first shows one frame at most. */
bool rig_turn(Rig *rig, Error *error);
bool rig_run(Rig *rig, double seconds, Error *error);

void rig_close(Rig *rig);

/* For qsort(). */
int compare_seconds(const void *a, const void *b);

/* latency.c: takes an open rig. */
bool bench_latency(cJSON *report, Rig *rig, Error *error);
