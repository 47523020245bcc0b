/* Watching a replay. */
#pragma once

#include "session/playback.h"
#include "session/replay_library.h"
#include "view/moment.h"

typedef struct App App;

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

typedef struct {
    Playback *playback; /* NULL unless one is being watched */
    int followed;
    int idle_ticks;  /* since the last press */
    ReplayList list; /* while the list is open, or under another screen */
    int first_listed;
} Viewer;

/* Over the current screen. */
void replays_open(App *app);

/* Opens the viewer over the current screen, or says why the file cannot be played. */
void viewer_open(App *app, const char *path);

/* The same for a file that was dropped on the window, whatever is on it. */
void viewer_open_dropped(App *app, const char *path);

/* Opens the viewer on a playback, which it takes over. */
void viewer_show(App *app, Playback *playback);

/* Releases the playback and the list once their screens have gone. */
void viewer_settle(App *app);
void viewer_close(Viewer *viewer);
