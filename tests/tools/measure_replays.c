/* Records bots in every mode that each zone supports, and in a cup over all of them. It checks that
 * every frame plays back as it was, and prints sizes and times. Times are this thread's CPU time.
 *
 *     measure_replays SEATS SECONDS ZONE...
 */
#include <stdio.h>
#include <sys/stat.h>
#include <time.h>

#include "base/memory.h"
#include "game/modes/modes.h"
#include "session/recorder.h"
#include "support/film.h"
#include "support/zone_files.h"

enum {
    SEEKS = 200
};

typedef struct {
    Recorder *recorder;
    Replay *replay;
    ReplayFrame played;
    int frames;
    double total_add, worst_add; /* in milliseconds */
} Trial;

static double now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double worst_since(double start, double worst)
{
    const double taken = now_ms() - start;
    return taken > worst ? taken : worst;
}

static void record_frame(void *context, const ReplayFrame *frame)
{
    Trial *trial = context;
    const double start = now_ms();
    film_record(trial->recorder, frame);
    trial->total_add += now_ms() - start;
    trial->worst_add = worst_since(start, trial->worst_add);
}

static void check_frame(void *context, const ReplayFrame *frame)
{
    Trial *trial = context;
    assert_true(replay_read(trial->replay, trial->frames++, &trial->played, &(Error){0}));
    assert_frames_alike(&trial->played, frame);
}

static double worst_seek(Trial *trial)
{
    Rng rng = rng_seeded(1);
    double worst = 0;
    for (int i = 0; i < SEEKS; i++) {
        const int number = (int)(rng_next(&rng) % (uint32_t)trial->frames);
        const double start = now_ms();
        assert_true(replay_read(trial->replay, number, &trial->played, &(Error){0}));
        worst = worst_since(start, worst);
    }
    return worst;
}

static void measure(Film film, Mode mode, const char *name)
{
    static Diagnostics diagnostics;
    const Path path = scratch_path("trial.replay");
    Trial *trial = NEW_ARRAY(Trial, 1);
    film.rules.mode = mode;
    trial->recorder = recorder_start(path.text, RECORD_LIVE);
    film_bots(&film, record_frame, trial);
    assert_true(recorder_close(trial->recorder, &diagnostics));

    const double start = now_ms();
    trial->replay = replay_open(path.text, &diagnostics);
    const double opening = now_ms() - start;
    assert_non_null(trial->replay);
    film_bots(&film, check_frame, trial);

    struct stat status;
    assert_int_equal(stat(path.text, &status), 0);
    const double minutes = (double)trial->frames / SECONDS(60);
    printf("%-16s %-10s %7.1f %9.0f %8.3f %9.2f %7.1f %10.1f\n", name, mode_name(mode), minutes,
           (double)status.st_size / 1000 / minutes, trial->total_add / trial->frames,
           trial->worst_add, opening, worst_seek(trial));
    fflush(stdout);
    replay_close(trial->replay);
    free(trial);
}

int main(int argc, char **argv)
{
    const int count = argc - 3;
    const long seats = count > 0 ? strtol(argv[1], NULL, 10) : 0;
    const long seconds = count > 0 ? strtol(argv[2], NULL, 10) : 0;
    if (seats < 2 || seats > MAX_SEATS || seconds < 1 || seconds > MAX_TIME_LIMIT) {
        fputs("usage: measure_replays SEATS SECONDS ZONE...\n", stderr);
        return 2;
    }
    const Rules rules = {.tick_limit = SECONDS(seconds), .seed = 1};
    Level *levels = NEW_ARRAY(Level, count);
    puts("zone             mode       minutes KB/minute   add ms  worst ms open ms worst seek");
    for (int i = 0; i < count; i++) {
        Reading reading = {0};
        if (!zone_file_load(&levels[i], argv[3 + i], &reading)) {
            fprintf(stderr, "%s\n", reading.diagnostics.error.text);
            exit(1);
        }
        reading_free(&reading);
        for (Mode mode = 0; mode < MODE_COUNT; mode++) {
            if (!MODES[mode].in_rounds && level_supports(&levels[i], mode)) {
                measure((Film){&levels[i], 1, rules, (int)seats}, mode, levels[i].info.name);
            }
        }
    }
    measure((Film){levels, count, rules, (int)seats}, MODE_CUP, "all");
    for (int i = 0; i < count; i++) {
        level_free(&levels[i]);
    }
    free(levels);
    return 0;
}
