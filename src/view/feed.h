/* The last few kills and deeds, in the screen's corner. */
#pragma once

#include "view/hud.h"

enum {
    FEED_LINES = 4
};

/* Start it zeroed. When it is full, the oldest makes way. */
typedef struct {
    struct {
        Event event;
        int ticks_left;
    } lines[FEED_LINES]; /* newest first */
} Feed;

void feed_step(Feed *feed, const Scene *scene);
void draw_feed(const Hud *hud, const Feed *feed);
