#include "game/level/theme.h"

#include "base/letter_case.h"

static const char *const NAMES[THEME_COUNT] = {
    [THEME_NONE] = "random", [THEME_DUSK] = "dusk", [THEME_GLACIER] = "glacier",
    [THEME_EMBER] = "ember", [THEME_MOSS] = "moss", [THEME_DUNES] = "dunes",
    [THEME_ORBIT] = "orbit", [THEME_CITY] = "city",
};

/* Replays store a choice's number, so none may move. */
static const char *const CHOICES[THEME_COUNT][ASPECT_COUNT][ASPECT_CHOICES] = {
    [THEME_DUSK] = {{"planet", "moons", "spire"}, {"twilight", "sunset", "midnight"}},
    [THEME_GLACIER] = {{"peak", "lighthouse", "dish"}, {"aurora", "dawn", "day"}},
    [THEME_EMBER] = {{"volcano", "foundry", "falls"}, {"blaze", "ash", "sulphur"}},
    [THEME_MOSS] = {{"mushrooms", "temple", "tree"}, {"day", "mist", "night"}},
    [THEME_DUNES] = {{"arch", "pyramids", "ribs"}, {"noon", "sunset", "night"}},
    [THEME_ORBIT] = {{"station", "wreck", "array"}, {"ocean", "desert", "nebula"}},
    [THEME_CITY] = {{"tower", "bridge", "wheel"}, {"neon", "smog", "storm"}},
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

const char *aspect_choice_name(Theme theme, Aspect aspect, int choice)
{
    return CHOICES[theme == THEME_NONE ? THEME_DUSK : theme][aspect][choice - 1];
}

bool aspect_choice_named(Theme theme, Aspect aspect, const char *name, uint8_t *choice)
{
    for (int each = 1; each <= ASPECT_CHOICES; each++) {
        if (equal_ignoring_case(name, aspect_choice_name(theme, aspect, each)) ||
            (name[0] == '0' + each && !name[1])) {
            *choice = (uint8_t)each;
            return true;
        }
    }
    return false;
}

int aspect_choice_for(Aspect aspect, int choice, const char *level_name)
{
    if (choice >= 1 && choice <= ASPECT_CHOICES) {
        return choice;
    }
    unsigned sum = 0;
    for (const char *letter = level_name; *letter; letter++) {
        sum = sum * 31 + (unsigned char)*letter;
    }
    return 1 + (int)((aspect == ASPECT_LIGHT ? sum / ASPECT_CHOICES : sum) % ASPECT_CHOICES);
}
