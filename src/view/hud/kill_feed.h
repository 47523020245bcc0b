/* The last few kills and deeds, in the screen's corner. */
#pragma once

#include "view/hud/hud.h"

enum {
    FEED_LINES = 4
};

/* Start it zeroed. When it is full, the oldest makes way. */
typedef struct {
    struct {
        Event event;
        int ticks_left;
    } lines[FEED_LINES]; /* newest first */
} KillFeed;

void kill_feed_step(KillFeed *feed, const Scene *scene);
void draw_kill_feed(const Hud *hud, const KillFeed *feed);
