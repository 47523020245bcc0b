#include "platform/detail.h"

#include "base/scalar.h"

enum {
    BATCH_FRAMES = 30,
    TOO_MANY_FRAMES = BATCH_FRAMES / 3,
    EASY_BATCHES = 20,
    MOST_DOUBLINGS = 6
};

/* Work strains short of a whole frame, so that scenery goes before any frame does. A level costs up
 * to half as much again as the one below, so one is regained only with that much to spare. */
static const double STRAINING_WORK = 0.85;
static const double EASY_WORK = 0.5;
static const double LATE = 1.3;

static void shed(Governor *governor)
{
    if (governor->detail != DETAIL_LOW) {
        governor->detail++;
        governor->relapses += governor->has_regained;
        governor->has_regained = false;
    }
}

static void judge_batch(Governor *governor)
{
    const bool was_easy = governor->busy < TOO_MANY_FRAMES;
    governor->easy_batches = was_easy ? governor->easy_batches + 1 : 0;
    if (governor->strained >= TOO_MANY_FRAMES) {
        shed(governor);
    } else if (governor->easy_batches >= EASY_BATCHES << mini(governor->relapses, MOST_DOUBLINGS)) {
        governor->easy_batches = 0;
        if (governor->detail != DETAIL_HIGH) {
            governor->detail--;
            governor->has_regained = true;
        }
    }
}

void governor_count_frame(Governor *governor, FrameLoad load)
{
    const bool strained = load.work > STRAINING_WORK || load.whole > LATE;
    governor->strained += strained;
    governor->busy += strained || load.work > EASY_WORK;
    if (++governor->frames == BATCH_FRAMES) {
        judge_batch(governor);
        governor->frames = governor->strained = governor->busy = 0;
    }
}
