#include "game/level/theme.h"

#include "base/letter_case.h"

static const char *const NAMES[THEME_COUNT] = {
    [THEME_NONE] = "random", [THEME_DUSK] = "dusk", [THEME_GLACIER] = "glacier",
    [THEME_EMBER] = "ember", [THEME_MOSS] = "moss",
};

const char *theme_name(Theme theme)
{
    return NAMES[theme];
}

bool theme_named(const char *name, Theme *theme)
{
    for (Theme candidate = 0; candidate < THEME_COUNT; candidate++) {
        if (equal_ignoring_case(name, NAMES[candidate])) {
            *theme = candidate;
            return true;
        }
    }
    return false;
}
