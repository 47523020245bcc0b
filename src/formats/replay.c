#include "formats/replay.h"

#include <errno.h>
#include <string.h>

#include "base/filesystem.h"
#include "base/memory.h"
#include "formats/packed_level.h"
#include "formats/replay/contents.h"
#include "formats/replay/frames.h"
#include "formats/replay/opening.h"

struct Replay {
    Contents contents;
    Opening opening;
    ReplaySummary summary;
    Level level;
    int level_chunk, scenes_chunk; /* which are loaded; 0 for none */
    Bytes scenes;
    Coder coder;
    Frames frames;
    int decoded; /* frames of that chunk */
};

static bool unpack_level(const Replay *replay, int chunk, const Bytes *body, Level *level,
                         Error *error)
{
    Diagnostics *diagnostics = NEW_ARRAY(Diagnostics, 1);
    const bool built = level_unpack_as_played(level, body, &replay->opening.level_schema,
                                              "its zone is not valid", diagnostics) ||
                       contents_reject(&replay->contents, chunk, diagnostics->error.text, error);
    free(diagnostics);
    return built;
}

static bool load_level(Replay *replay, int chunk, Error *error)
{
    if (chunk == replay->level_chunk) {
        return true;
    }
    Bytes body = {0};
    Level level;
    const bool loaded = contents_load(&replay->contents, chunk, &body, error) &&
                        unpack_level(replay, chunk, &body, &level, error);
    bytes_free(&body);
    if (loaded) {
        level_free(&replay->level);
        replay->level = level;
        replay->level_chunk = chunk;
    }
    return loaded;
}

static bool read_scene(Replay *replay, int chunk, int number, ReplayFrame *frame, Error *error)
{
    const int wanted = number - replay->contents.chunks[chunk].first_frame + 1;
    if (chunk != replay->scenes_chunk || wanted < replay->decoded - 1) {
        replay->scenes_chunk = 0;
        if (!contents_load(&replay->contents, chunk, &replay->scenes, error)) {
            return false;
        }
        replay->coder = coder_reader(replay->scenes.data, replay->scenes.size);
        replay->decoded = 0;
        frames_restart(&replay->frames);
    }
    for (; replay->decoded < wanted && !replay->coder.failed; replay->decoded++) {
        frames_carry(&replay->frames, &replay->coder, NULL);
    }
    replay->scenes_chunk = replay->coder.failed ? 0 : chunk;
    if (replay->coder.failed) {
        return contents_reject(&replay->contents, chunk, "its data is not valid", error);
    }
    sample_restore(wanted == replay->decoded ? &replay->frames.latest : &replay->frames.previous,
                   frame);
    return true;
}

bool replay_read(Replay *replay, int number, ReplayFrame *frame, Error *error)
{
    number = clampi(number, 0, replay_length(replay) - 1);
    const int chunk = contents_find(&replay->contents, number);
    const bool read = read_scene(replay, chunk, number, frame, error) &&
                      load_level(replay, replay->contents.chunks[chunk].level, error);
    frame->level = read ? &replay->level : NULL;
    frame->level_serial = replay->level_chunk;
    return read;
}

static bool read_opening(Contents *contents, Opening *opening, Error *error)
{
    Bytes body = {0};
    if (!contents_load(contents, 0, &body, error)) {
        bytes_free(&body);
        return false;
    }
    const OpeningCheck check = opening_read(opening, &body, contents->version);
    bytes_free(&body);
    if (check == OPENING_NEWER) {
        return FAIL_AT(error, ((Origin){contents->name.text, 0}),
                       "the replay is from a newer Versus, which has things that this one lacks, "
                       "so update the game to play it");
    }
    return check == OPENING_VALID || contents_reject(contents, 0, "its data is not valid", error);
}

static ReplaySummary summary_of(const Contents *contents, const Opening *opening,
                                const ReplayFrame *last)
{
    const Scene *scene = &last->scene;
    ReplaySummary summary = {.date = opening->date,
                             .frames = contents->frames,
                             .cut_short = contents->cut_short,
                             .mode = scene->rules.mode,
                             .teams = scene->rules.teams,
                             .decided = scene->phase == PHASE_OVER && !scene->more_rounds,
                             .winner = NO_SEAT,
                             .mission_won = scene->mission_won,
                             .roster = last->roster};
    memcpy(summary.zone, opening->level_name, sizeof summary.zone);
    memcpy(summary.sides, scene->rules.sides, sizeof summary.sides);
    memcpy(summary.colours, scene->rules.colours, sizeof summary.colours);
    if (summary.decided) {
        summary.winner = scene->winner;
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        summary.seated |= (uint8_t)((scene->seats[seat].status != STATUS_ABSENT) << seat);
        summary.scores[seat] = scene->seats[seat].tally.score;
    }
    return summary;
}

/* Reads the opening and the last frame, which make the summary. */
static bool read_ends(Replay *replay, Error *error)
{
    Contents *contents = &replay->contents;
    if (!read_opening(contents, &replay->opening, error)) {
        return false;
    }
    frames_init(&replay->frames, &replay->opening.frame_schema);
    const int number = contents->frames - 1;
    ReplayFrame *last = NEW_ARRAY(ReplayFrame, 1);
    const bool read = read_scene(replay, contents_find(contents, number), number, last, error);
    replay->summary = summary_of(contents, &replay->opening, last);
    free(last);
    return read;
}

static Replay *open_stream(FILE *stream, const char *name, bool thorough, Error *error)
{
    Replay *replay = NEW_ARRAY(Replay, 1);
    if (!contents_open(&replay->contents, stream, name, thorough, error) ||
        !read_ends(replay, error)) {
        replay_close(replay);
        return NULL;
    }
    return replay;
}

/* Opening a pipe would wait for a writer. */
static FILE *open_file(const char *path, Error *error)
{
    const FileKind kind = file_info(path).kind;
    if (kind != FILE_REGULAR && kind != FILE_MISSING) {
        error_set(error, (Origin){path, 0}, "this is not a file");
        return NULL;
    }
    FILE *stream = file_open(path);
    if (!stream) {
        error_set(error, (Origin){path, 0}, "cannot open the replay: %s", strerror(errno));
    }
    return stream;
}

Replay *replay_open_stream(FILE *stream, const char *name, Diagnostics *diagnostics)
{
    Replay *replay = open_stream(stream, name, true, &diagnostics->error);
    if (replay && replay->summary.cut_short) {
        const int seconds = replay_length(replay) / TICKS_PER_SECOND;
        diagnostics_warn(diagnostics, (Origin){name, 0},
                         "the replay was cut short, and plays up to %d:%02d", seconds / 60,
                         seconds % 60);
    }
    return replay;
}

Replay *replay_open(const char *path, Diagnostics *diagnostics)
{
    FILE *stream = open_file(path, &diagnostics->error);
    return stream ? replay_open_stream(stream, path, diagnostics) : NULL;
}

bool replay_summarise(const char *path, ReplaySummary *summary, Error *error)
{
    FILE *stream = open_file(path, error);
    Replay *replay = stream ? open_stream(stream, path, false, error) : NULL;
    if (!replay) {
        return false;
    }
    *summary = replay->summary;
    replay_close(replay);
    return true;
}

void replay_close(Replay *replay)
{
    if (replay) {
        contents_close(&replay->contents);
        level_free(&replay->level);
        bytes_free(&replay->scenes);
        frames_free(&replay->frames);
        free(replay);
    }
}

const ReplaySummary *replay_summary(const Replay *replay)
{
    return &replay->summary;
}

int replay_length(const Replay *replay)
{
    return replay->contents.frames;
}

int replay_next_kill(const Replay *replay, int number)
{
    const Contents *contents = &replay->contents;
    const int from = clampi(number, -1, contents->frames - 1) + 1;
    for (int i = contents_find(contents, from); i < contents->count; i++) {
        const Chunk *chunk = &contents->chunks[i];
        for (int frame = maxi(from - chunk->first_frame, 0); frame < chunk->head.frames; frame++) {
            if (chunk->head.kills[frame / 8] >> frame % 8 & 1) {
                return chunk->first_frame + frame;
            }
        }
    }
    return -1;
}
