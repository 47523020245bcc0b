#include "net/client/pacing.h"

enum {
    LEAST_MARGIN = 1, /* 0 is just in time, and leaves nothing for jitter */
    MOST_MARGIN = 2,
    WORTH_A_JUMP = 4,
};

static const float LEAN_A_TICK = 0.01f;
static const float STEEPEST_LEAN = 0.02f;

void pacing_take_margins(Pacing *pacing, Margins margins)
{
    if (!margins.measured || margins.first_frame < pacing->trusted_from) {
        return;
    }
    if (LEAST_MARGIN - margins.most >= WORTH_A_JUMP) {
        pacing->leap = LEAST_MARGIN - margins.most;
    }
    const int shortfall = clampi(margins.least, LEAST_MARGIN, MOST_MARGIN) - margins.least;
    pacing->lean = clampf((float)shortfall * LEAN_A_TICK, -STEEPEST_LEAN, STEEPEST_LEAN);
}

bool pacing_prepare(Pacing *pacing, int confirmed, int round_trip)
{
    /* One short of the limit, so that a frame that comes a tick late is no reason to wait. */
    const int furthest = confirmed + MAX_PREDICTION - 2;
    const int usual = mini(confirmed + round_trip + LEAST_MARGIN, furthest);
    const bool behind = pacing->frame < confirmed || usual - pacing->frame >= WORTH_A_JUMP;
    const int goal = behind ? usual : mini(pacing->frame + pacing->leap, furthest);
    if (goal > pacing->frame) {
        *pacing = (Pacing){goal, .trusted_from = goal};
    }
    pacing->leap = 0;
    if (pacing->frame >= furthest) {
        pacing->lean = minf(pacing->lean, 0);
    }
    return pacing->frame - confirmed < MAX_PREDICTION;
}
