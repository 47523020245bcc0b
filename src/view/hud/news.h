/* Which kills and deeds are worth a line in the feed, and what the last few lines say. */
#pragma once

#include "game/scene/scene.h"
#include "view/gfx/shapes.h"

enum {
    FEED_LINES = 4,
    REMARKABLE_CHAIN = 4 /* swings and wall jumps, without touching the ground */
};

typedef enum {
    NEWS_SMALL, /* it goes sooner, and never takes the place of greater news */
    NEWS_GREAT,
    NEWS_KILL,
} NewsRank;

typedef void NewsIcon(Canvas *canvas, Pose pose, Colour colour);

/* Read from left to right. Any part may be missing: NO_SEAT, NULL or 0. */
typedef struct {
    NewsRank rank;
    int doer;
    NewsIcon *icon;
    const char *deed;
    int victim;
    int times; /* shown from 2 up */
    int ticks_left;
} News;

/* Start it zeroed. When it is full, the oldest makes way, small news first. */
typedef struct {
    News lines[FEED_LINES]; /* newest first */
    int count;
    int chains[MAX_SEATS];
    bool had_core[MAX_SEATS]; /* in the last scene */
} KillFeed;

/* Call it once for each scene. */
void kill_feed_step(KillFeed *feed, const Scene *scene);
