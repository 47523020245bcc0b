#include "game/variants.h"

_Static_assert((int)VARIANT_COUNT <= MAX_VARIANTS, "replays have no room for more");

static void no_hook(Tuning *tuning, uint8_t seats)
{
    tuning->hookless_seats |= seats;
}

static void stay_aboard(Tuning *tuning, uint8_t seats)
{
    no_hook(tuning, seats);
    tuning->aboard_seats |= seats;
}

static void crumble(Tuning *tuning, uint8_t seats)
{
    (void)seats;
    tuning->all_rock_soft = true;
}

const VariantInfo VARIANTS[VARIANT_COUNT] = {
    [VARIANT_NO_HOOK] = {"no-hook", "There is no hook to throw, and no tow line.", true, no_hook},
    [VARIANT_STAY_ABOARD] = {"stay-aboard", "No ejecting by choice, and no hook.", true,
                             stay_aboard},
    [VARIANT_CRUMBLE] = {"crumble", "All rock but the bounds is soft.", false, crumble},
};
