/* The cameras of a split screen: whom each follows, and how they merge into one and part. */
#pragma once

#include "view/group_camera.h"

typedef struct {
    int seat;     /* whose view it is */
    int followed; /* someone else, once that seat is out */
    int ticks_followed;
    Camera camera;
    int frozen_ticks;
} Pane;

/* Start it zeroed. */
typedef struct {
    Pane panes[MAX_VIEWS];
    int count;
    GroupCamera group;
    bool together;
    int ticks_close;           /* for which views that are apart could have been one */
    float merge, merge_before; /* from 0, apart, to 1 */
} Split;

/* Call it once for each scene. */
void split_step(Split *split, const Moment *moment, const Audience *audience, ViewOptions options);

/* What one frame is seen through. */
typedef struct {
    Vec2 screen;
    Rect bounds; /* the level's */
    float blend, time, shake;
    Rect stage; /* the pixels that the HUD leaves clear when the views are one picture */
} Lens;

/* From the world to the screen, for one pane. Once merged, every pane's is the same. */
Transform split_transform(const Split *split, int index, Lens lens);

/* From 0 to 1, eased. */
float split_merged(const Split *split, float blend);
