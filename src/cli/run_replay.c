#include "cli/commands.h"

#include <stdlib.h>

#include "app/report.h"
#include "cli/snapshot.h"
#include "session/moments.h"

/* `view` may be NULL. */
static bool play(Playback *playback, View *view, int tick_limit, Error *error)
{
    do {
        if (view) {
            const Moment moment = playback_moment(playback);
            view_step(view, &moment, &(Audience){0}, SNAPSHOT_VIEW_OPTIONS);
        }
        if (playback_is_at_end(playback) || playback_has_reached(playback, tick_limit)) {
            return true;
        }
    } while (playback_step(playback, error));
    return false;
}

static int finish(const Playback *playback, View *view, const Options *options)
{
    const Moment moment = playback_moment(playback);
    Error error;
    if (options->report) {
        report_print(report_playback(playback));
    } else {
        report_print_table(report_playback(playback));
    }
    return !view || snapshot_save(view, &moment, options, &error) ? EXIT_SUCCESS
                                                                  : report_failure(&error);
}

int run_replay(const Options *options)
{
    Diagnostics diagnostics = {0};
    Playback *playback = playback_open(options->replay, &diagnostics);
    View *view = snapshot_view_create(options);
    report_warnings(&diagnostics);
    const int status =
        playback && play(playback, view, options->rules.tick_limit, &diagnostics.error)
            ? finish(playback, view, options)
            : report_failure(&diagnostics.error);
    snapshot_view_destroy(view);
    playback_close(playback);
    return status;
}
