#include "platform/audio/limiter.h"

#include "base/scalar.h"

/* What is left of a cut one block later: it takes about 150 ms to ease off. */
static const float RELEASE = 0.99f;
static const float INAUDIBLE_CUT = 1e-4f;

/* Both ends of a block's ramp cut at least as much as that block needs. */
static void plan_next_block(Limiter *limiter)
{
    const float needed = 1 - LIMITER_CEILING / maxf(limiter->peak, LIMITER_CEILING);
    const float eased = limiter->cut_to > INAUDIBLE_CUT ? limiter->cut_to * RELEASE : 0;
    limiter->cut_from = limiter->cut_to;
    limiter->cut_to = maxf(maxf(needed, limiter->cut_needed), eased);
    limiter->cut_needed = needed;
    limiter->peak = 0;
}

void limiter_apply(Limiter *limiter, StereoFrame *frames, int count)
{
    for (int i = 0; i < count; i++) {
        const StereoFrame in = frames[i];
        const StereoFrame out = limiter->delayed[limiter->position];
        const float along = (float)(limiter->position % LIMITER_BLOCK) / LIMITER_BLOCK;
        const float gain = 1 - lerpf(limiter->cut_from, limiter->cut_to, along);
        frames[i] = (StereoFrame){out.left * gain, out.right * gain};

        limiter->delayed[limiter->position] = in;
        limiter->peak = maxf(limiter->peak, maxf(absf(in.left), absf(in.right)));
        limiter->position = (limiter->position + 1) % LIMITER_DELAY;
        if (limiter->position % LIMITER_BLOCK == 0) {
            plan_next_block(limiter);
        }
    }
}
