#include "game/physics/elements.h"

#include "base/scalar.h"
#include "game/units.h"

enum {
    GUST_TICKS = SECONDS(9), /* a lull, and then a blow one way */
    LULL_TICKS = SECONDS(3),
    GUST_EASING_TICKS = SECONDS(1),

    LAVA_CYCLE_TICKS = SECONDS(60),
    LAVA_WAIT_TICKS = SECONDS(5),
    LAVA_RISE_TICKS = SECONDS(32),
    LAVA_EBB_TICKS = SECONDS(12),
};

float elements_wind(const Elements *elements, int tick)
{
    const int phase = tick % GUST_TICKS;
    const float eased = (float)mini(phase - LULL_TICKS, GUST_TICKS - phase) / GUST_EASING_TICKS;
    return elements->gale * clampf(eased, 0, 1) * (tick / GUST_TICKS % 2 == 0 ? 1.0f : -1.0f);
}

float elements_lava_depth(const Elements *elements, int tick)
{
    const int phase = tick % LAVA_CYCLE_TICKS;
    const float risen = (float)(phase - LAVA_WAIT_TICKS) / LAVA_RISE_TICKS;
    const float left = (float)(LAVA_CYCLE_TICKS - phase) / LAVA_EBB_TICKS;
    return elements->lava_rises ? elements->lava_peak * clampf(minf(risen, left), 0, 1) : 0;
}
