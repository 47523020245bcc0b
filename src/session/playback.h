/* A replay that is being watched: where it has got to, how fast it goes, and where its kills are.
 */
#pragma once

#include "formats/replay.h"

enum {
    SLOWEST_GEAR = -3, /* the speed is 2 to the power of the gear */
    FASTEST_GEAR = 3,
    KILL_LEAD_FRAMES = SECONDS(2), /* a jump to a kill lands this long before it */
    NO_KILL = -1,
};

typedef struct {
    Replay *replay;
    ReplayFrame frame;
    Scene previous;
    int number; /* of `frame` */
    int *kills; /* the frames in which a player is killed, in order */
    int kill_count;
    float owed; /* frames that are due and have not been stepped to */

    /* Whoever is watching may set these two. */
    int gear;
    bool paused;
} Playback;

/* On its first frame. It fails and warns as replay_open() does. */
Playback *playback_open(const char *path, Diagnostics *diagnostics);

/* Takes NULL. */
void playback_close(Playback *playback);

/* Goes to a frame, which is clamped. After a failure of this or of playback_step() the frame has no
 * level, and cannot be drawn. */
bool playback_seek(Playback *playback, int number, Error *error);

/* Goes on by one frame. */
bool playback_step(Playback *playback, Error *error);

/* Lets one tick of the watcher's time pass, and says how many frames to step. */
int playback_frames_due(Playback *playback);

/* How far to draw from `previous` to the frame, when `blend` of the watcher's tick has passed. */
float playback_blend(const Playback *playback, float blend);

bool playback_is_at_end(const Playback *playback);

/* Whether the match has been shown up to this tick, counting a cup's earlier rounds. Never for 0.
 */
bool playback_has_reached(const Playback *playback, int tick);

/* How many of `kills` are at or before a frame. */
int playback_kills_until(const Playback *playback, int number);

/* The frame of the kill to jump to, or NO_KILL: for 1 the first that is not already about to be
 * shown, and for -1 the last whose lead-up has not only just begun. */
int playback_find_kill(const Playback *playback, int way);
