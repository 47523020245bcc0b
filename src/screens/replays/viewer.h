/* The parts of the replay screens. */
#pragma once

#include "app/app.h"
#include "session/playback.h"
#include "session/replay_library.h"

/* Whom the camera follows: one of these, or a seat. */
enum {
    FOLLOW_ACTION = -1,
    FOLLOW_SPLIT = MAX_SEATS, /* a view each for four seats, people before bots */
};

/* The rows of its controls. */
enum {
    VIEWER_SEEK,
    VIEWER_KILL,
    VIEWER_SPEED,
    VIEWER_FOLLOW
};

/* For pointer_part(). */
enum {
    VIEWER_TIMELINE
};

typedef struct {
    Playback *playback; /* NULL unless one is being watched */
    int followed;
    int idle_ticks; /* since the last press */
    View view;
} Viewer;

Viewer *viewer_of(App *app);

/* Opens the viewer over the current screen, or says why the file cannot be played. */
void viewer_open(App *app, const char *path);

/* The viewer's controls, whose rows are the VIEWER_ constants, and their picture. */
const Menu *viewer_rows(App *app);
void viewer_panel_draw(App *app);

/* The replay under the cursor, while the list is up and not empty. */
StoredReplay *replays_selected(App *app);
