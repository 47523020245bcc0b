/* How much scenery is drawn, and the governor that sheds some when frames take too long. */
#pragma once

#include <stdbool.h>

typedef enum {
    DETAIL_HIGH,   /* as much as each view's size can show */
    DETAIL_MEDIUM, /* every view is drawn as a small one is */
    DETAIL_LOW,    /* and without haze, soft light or weather */
    DETAIL_AUTO,   /* only as a setting: whichever of those the governor picks */
} Detail;

/* Shares of the time that there is for a frame. */
typedef struct {
    double work;  /* leaving out any wait for the display */
    double whole; /* with that wait, which also hides a GPU that is behind */
} FrameLoad;

/* Start it zeroed. */
typedef struct {
    Detail detail;
    int frames, strained, busy; /* in the batch of frames that is being counted */
    int easy_batches;           /* in a row */
    int relapses;               /* times that it regained detail, and had to shed it again */
    bool has_regained;
} Governor;

/* Sheds a level within half a second of strain, but not for a few slow frames. It takes one back
 * after ten easy seconds, and waits twice as long each time that this has proved a mistake. */
void governor_count_frame(Governor *governor, FrameLoad load);
