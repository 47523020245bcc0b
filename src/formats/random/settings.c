#include "formats/random/settings.h"

#include <stdio.h>

#include "base/scalar.h"

/* clang-format off */
static const Setting SETTINGS[] = {
    {THEME_DUSK, ENTITY_WATER, MATERIAL_SOFT, 1, true,
     {"Violet", "Evening", "Lonely", "Hollow", "Moonlit", "Silent"}},
    {THEME_GLACIER, ENTITY_WATER, MATERIAL_ICE, 1, true,
     {"Frozen", "White", "Bitter", "Northern", "Winter", "Brittle"}},
    {THEME_EMBER, ENTITY_LAVA, MATERIAL_VOLATILE, 1, true,
     {"Burning", "Ashen", "Molten", "Smoking", "Scorched", "Red"}},
    {THEME_MOSS, ENTITY_WATER, MATERIAL_SOFT, 1, false,
     {"Green", "Tangled", "Forgotten", "Misty", "Ancient", "Sleeping"}},
    {THEME_DUNES, ENTITY_WATER, MATERIAL_SOFT, 1, false,
     {"Golden", "Buried", "Dusty", "Amber", "Sunbaked", "Lost"}},
    {THEME_ORBIT, ENTITY_WATER, MATERIAL_BOUNCY, 0.75f, false,
     {"Drifting", "Outer", "Derelict", "Lunar", "Distant", "Silver"}},
    {THEME_CITY, ENTITY_WATER, MATERIAL_BOUNCY, 1, false,
     {"Neon", "Midnight", "Rainy", "Electric", "Uptown", "Chrome"}},
};
/* clang-format on */

const Setting *setting_pick(unsigned themes, Rng *rng)
{
    const Setting *picked = &SETTINGS[0];
    int seen = 0;
    for (int i = 0; i < COUNT_OF(SETTINGS); i++) {
        if ((themes == 0 || themes & THEME_BIT(SETTINGS[i].theme)) && rng_below(rng, ++seen) == 0) {
            picked = &SETTINGS[i];
        }
    }
    return picked;
}

void setting_describe(const Setting *setting, const Piece *landmark, Rng *rng, LevelInfo *info)
{
    const char *adjective = setting->adjectives[rng_below(rng, COUNT_OF(setting->adjectives))];
    const char *noun = landmark->nouns[rng_below(rng, COUNT_OF(landmark->nouns))];
    snprintf(info->name, sizeof info->name, "%s %s", adjective, noun);
    snprintf(info->description, sizeof info->description, "%s", landmark->sentence);
    info->theme = setting->theme;
    info->landmark = (uint8_t)(1 + rng_below(rng, ASPECT_CHOICES));
    info->light = (uint8_t)(1 + rng_below(rng, ASPECT_CHOICES));
}
