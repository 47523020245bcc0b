#include "platform/audio/track.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <errno.h>
#include <string.h>
#include <vorbis/vorbisfile.h>

#include "base/memory.h"
#include "base/scalar.h"
#include "platform/audio/mixer.h"

/* Lossy coding leaves a step between a loop's ends, which would tick. It is spread over these. */
enum {
    SEAM_FRAMES = 128
};

struct Track {
    OggVorbis_File file;
    int channels;
    int64_t length;
    StereoFrame last;
    StereoFrame seam_step;
    int seam_frames_left;
};

Track *track_open(const char *path, Error *error)
{
    const Origin origin = {path, 0};
    Track *track = NEW_ARRAY(Track, 1);
    const int status = ov_fopen(path, &track->file);
    if (status != 0) {
        /* Only a failure to open the file gives -1. */
        (void)FAIL_AT(error, origin, "cannot play this music: %s",
                      status == -1 ? strerror(errno) : "it is not a whole Ogg Vorbis file");
        free(track);
        return NULL;
    }
    const vorbis_info *format = ov_info(&track->file, 0);
    track->channels = format->channels;
    track->length = ov_pcm_total(&track->file, 0);
    if (format->rate != MIXER_RATE || track->channels > 2 || track->length <= 0 ||
        ov_streams(&track->file) != 1) {
        (void)FAIL_AT(error, origin,
                      "cannot play this music: it must hold one mono or stereo sound at %d Hz",
                      MIXER_RATE);
        track_close(track);
        return NULL;
    }
    return track;
}

void track_close(Track *track)
{
    if (track) {
        ov_clear(&track->file);
        free(track);
    }
}

int64_t track_position(Track *track)
{
    return ov_pcm_tell(&track->file);
}

void track_seek(Track *track, int64_t position)
{
    ov_pcm_seek(&track->file, position % track->length);
}

/* Up to `count` frames, going back to the start at the end. 0 or less if the file is damaged. */
static int decode(Track *track, float ***channels, int count)
{
    long decoded = ov_read_float(&track->file, channels, count, NULL);
    if (decoded == 0) {
        track_seek(track, 0);
        track->seam_frames_left = SEAM_FRAMES;
        decoded = ov_read_float(&track->file, channels, count, NULL);
    }
    return (int)decoded;
}

static StereoFrame smooth_seam(Track *track, StereoFrame frame)
{
    if (track->seam_frames_left == SEAM_FRAMES) {
        track->seam_step =
            (StereoFrame){track->last.left - frame.left, track->last.right - frame.right};
    }
    const float share = (float)track->seam_frames_left / SEAM_FRAMES;
    track->seam_frames_left = maxi(track->seam_frames_left - 1, 0);
    track->last = frame;
    return (StereoFrame){frame.left + share * track->seam_step.left,
                         frame.right + share * track->seam_step.right};
}

void track_add(Track *track, StereoFrame *frames, int count, float gain_from, float gain_to)
{
    for (int done = 0; done < count;) {
        float **channels = NULL;
        const int decoded = decode(track, &channels, count - done);
        if (decoded <= 0) {
            return;
        }
        for (int i = 0; i < decoded; i++, done++) {
            const float gain = lerpf(gain_from, gain_to, (float)done / (float)count);
            /* A damaged file can decode to anything, and one NaN would spoil the whole mix. */
            const StereoFrame frame =
                smooth_seam(track, (StereoFrame){clampf(channels[0][i], -1, 1),
                                                 clampf(channels[track->channels - 1][i], -1, 1)});
            frames[done].left += gain * frame.left;
            frames[done].right += gain * frame.right;
        }
    }
}
