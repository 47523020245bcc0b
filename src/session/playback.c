#include "session/playback.h"

#include "base/memory.h"

/* Without it, going back twice while playing would land on the same kill twice. */
enum {
    JUST_BEGUN_FRAMES = SECONDS(1)
};

static void list_kills(Playback *playback)
{
    int capacity = 0;
    for (int kill = -1; (kill = replay_next_kill(playback->replay, kill)) >= 0;) {
        RESERVE(playback->kills, capacity, playback->kill_count + 1);
        playback->kills[playback->kill_count++] = kill;
    }
}

Playback *playback_open(const char *path, Diagnostics *diagnostics)
{
    Playback *playback = NEW_ARRAY(Playback, 1);
    playback->replay = replay_open(path, diagnostics);
    if (!playback->replay || !playback_seek(playback, 0, &diagnostics->error)) {
        playback_close(playback);
        return NULL;
    }
    list_kills(playback);
    return playback;
}

void playback_close(Playback *playback)
{
    if (playback) {
        replay_close(playback->replay);
        free(playback->kills);
        free(playback);
    }
}

static bool read_frame(Playback *playback, int number, Error *error)
{
    playback->number = clampi(number, 0, replay_length(playback->replay) - 1);
    return replay_read(playback->replay, playback->number, &playback->frame, error);
}

bool playback_seek(Playback *playback, int number, Error *error)
{
    const bool read = read_frame(playback, number, error);
    playback->previous = playback->frame.scene;
    playback->owed = 0;
    return read;
}

bool playback_step(Playback *playback, Error *error)
{
    const int level_serial = playback->frame.level_serial;
    playback->previous = playback->frame.scene;
    const bool read = read_frame(playback, playback->number + 1, error);
    if (playback->frame.level_serial != level_serial) {
        playback->previous = playback->frame.scene;
    }
    return read;
}

static float playback_speed(const Playback *playback)
{
    return ldexpf(1, playback->gear);
}

static int frames_left(const Playback *playback)
{
    return replay_length(playback->replay) - 1 - playback->number;
}

bool playback_is_at_end(const Playback *playback)
{
    return frames_left(playback) == 0;
}

int playback_frames_due(Playback *playback)
{
    if (playback->paused) {
        return 0;
    }
    playback->owed += playback_speed(playback);
    const int due = (int)playback->owed;
    playback->owed = playback->gear < 0 ? playback->owed - (float)due : 0;
    return mini(due, frames_left(playback));
}

float playback_blend(const Playback *playback, float blend)
{
    if (playback_is_at_end(playback)) {
        return 1;
    }
    const float stride = minf(playback_speed(playback), 1);
    return minf(playback->owed + stride * (playback->paused ? 1 : blend), 1);
}

bool playback_has_reached(const Playback *playback, int tick)
{
    const Scene *scene = &playback->frame.scene;
    return tick > 0 && scene->tick >= tick - scene->rules.carried.ticks;
}

int playback_kills_until(const Playback *playback, int number)
{
    int low = 0;
    for (int high = playback->kill_count; low < high;) {
        const int middle = low + (high - low) / 2;
        if (playback->kills[middle] <= number) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

int playback_find_kill(const Playback *playback, int way)
{
    const int aimed_at = playback->number + KILL_LEAD_FRAMES;
    const int margin = playback->paused ? 1 : JUST_BEGUN_FRAMES;
    const int index = way > 0 ? playback_kills_until(playback, aimed_at)
                              : playback_kills_until(playback, aimed_at - margin) - 1;
    return index >= 0 && index < playback->kill_count ? playback->kills[index] : NO_KILL;
}
