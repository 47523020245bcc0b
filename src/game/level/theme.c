#include "game/level/theme.h"

#include <strings.h>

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
        if (strcasecmp(name, NAMES[candidate]) == 0) {
            *theme = candidate;
            return true;
        }
    }
    return false;
}
