/* Which palette a zone is drawn in. It has no effect on play. */
#pragma once

#include <stdbool.h>

typedef enum {
    THEME_NONE, /* a hue drawn from the match's seed */
    THEME_DUSK,
    THEME_GLACIER,
    THEME_EMBER,
    THEME_MOSS,
    THEME_COUNT,
} Theme;

/* As in zone files: "dusk". */
const char *theme_name(Theme theme);

/* Reads a name in any letter case; false if there is no such theme. */
bool theme_named(const char *name, Theme *theme);
