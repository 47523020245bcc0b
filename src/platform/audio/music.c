#include "platform/audio/music.h"

#include <string.h>

#include "base/scalar.h"
#include "platform/audio/mixer.h"

static const float RISE_SECONDS = 1;
static const float FALL_SECONDS = 2.5f;

bool music_files_equal(const MusicFiles *a, const MusicFiles *b)
{
    return strcmp(a->piece.text, b->piece.text) == 0 && strcmp(a->lift.text, b->lift.text) == 0 &&
           strcmp(a->ambience.text, b->ambience.text) == 0;
}

static bool open_layer(Track **track, const Path *path, Error *error)
{
    *track = path->text[0] ? track_open(path->text, error) : NULL;
    return *track || !path->text[0];
}

bool music_open(Music *music, const MusicFiles *files, Error *error)
{
    *music = (Music){0};
    const bool opened = open_layer(&music->piece, &files->piece, error) &&
                        open_layer(&music->lift, &files->lift, error) &&
                        open_layer(&music->ambience, &files->ambience, error);
    if (!opened) {
        music_close(music);
    }
    return opened;
}

void music_close(Music *music)
{
    track_close(music->piece);
    track_close(music->lift);
    track_close(music->ambience);
    *music = (Music){0};
}

int64_t music_position(const Music *music)
{
    return music->piece ? track_position(music->piece) : 0;
}

void music_seek(Music *music, int64_t position)
{
    if (music->piece) {
        track_seek(music->piece, position);
    }
    if (music->lift) {
        track_seek(music->lift, position);
    }
}

void music_render(Music *music, bool lifted, StereoFrame *frames, int count)
{
    const float from = music->lift_gain;
    const float step = (float)count / MIXER_RATE / (lifted ? RISE_SECONDS : FALL_SECONDS);
    music->lift_gain = approachf(from, lifted ? 1 : 0, step);
    memset(frames, 0, (size_t)count * sizeof *frames);
    if (music->piece) {
        track_add(music->piece, frames, count, 1, 1);
    }
    /* It runs on while it is not heard, which keeps it in time. */
    if (music->lift) {
        track_add(music->lift, frames, count, from, music->lift_gain);
    }
    if (music->ambience) {
        track_add(music->ambience, frames, count, 1, 1);
    }
}
