#include "view/gfx/palette.h"

#include "base/rng.h"
#include "game/entities/doors.h"

static const float RANDOM_ROCK_VALUE = 0.55f;
static const float RANDOM_CORNER_SHADE = 0.15f;

/* clang-format off */
static const Palette PALETTES[THEME_COUNT] = {
    [THEME_DUSK] = {HEX(0x5a4596), HEX(0x191430), HEX(0xcdbfff),
        HEX(0x93609a), HEX(0xf5c4ec), HEX(0x1f5fa8), HEX(0x9fdcff),
        HEX(0x44547a), HEX(0xbfe4ff), HEX(0x151b38), HEX(0x5c9dff), 0},
    [THEME_GLACIER] = {HEX(0x4f7fb0), HEX(0x132440), HEX(0xe9fbff),
        HEX(0x86bcdc), HEX(0xffffff), HEX(0x14689a), HEX(0xc4f4ff),
        HEX(0x8a3640), HEX(0xeaf6ff), HEX(0x33221f), HEX(0xffbe6a), 0},
    [THEME_EMBER] = {HEX(0x55445c), HEX(0x150f1c), HEX(0xffa066),
        HEX(0x8a5a48), HEX(0xffd09a), HEX(0x2a6a70), HEX(0xa8e8dc),
        HEX(0x785040), HEX(0xffc68a), HEX(0x281a1c), HEX(0xff8a4a), 0},
    [THEME_MOSS] = {HEX(0x5e5236), HEX(0x17170f), HEX(0xa6d45e),
        HEX(0x8c6c3e), HEX(0xe6cf8e), HEX(0x17786c), HEX(0xaaf5d8),
        HEX(0x66745a), HEX(0xa8dc5e), HEX(0x182a24), HEX(0x6ff0c0), 0},
    [THEME_DUNES] = {HEX(0x9a4a2c), HEX(0x34161a), HEX(0xffd2a0),
        HEX(0xc8843c), HEX(0xffecc0), HEX(0x1a8a96), HEX(0xc4fff0),
        HEX(0xc08c50), HEX(0xffe8b8), HEX(0x3a2420), HEX(0xffb45a), 0},
    [THEME_ORBIT] = {HEX(0x6a6878), HEX(0x1a1a26), HEX(0xe6e8f4),
        HEX(0x94826c), HEX(0xffeccc), HEX(0x3a5cc0), HEX(0xc0d4ff),
        HEX(0x98a2b8), HEX(0xffffff), HEX(0x161d32), HEX(0x9cd4ff), 0},
    [THEME_CITY] = {HEX(0x464460), HEX(0x13111f), HEX(0xa8b4e0),
        HEX(0x7a5a5c), HEX(0xf0c8b8), HEX(0x24488c), HEX(0x9cc8ff),
        HEX(0x4c507a), HEX(0x6af0f0), HEX(0x1c1932), HEX(0xffd08a), 0},
};

/* The first eight are the seats' own. They differ in lightness as well as hue, which keeps them
 * apart for the colour-blind. */
static const Colour SEAT_COLOURS[COLOUR_COUNT] = {
    HEX(0x35d0ff), HEX(0xffa630), HEX(0xed55c6), HEX(0xa6ff90),
    HEX(0xa13eff), HEX(0xffffff), HEX(0x36937b), HEX(0xb26f0a),
    HEX(0x4f74ff), HEX(0xffb0c8), HEX(0xf4f02c), HEX(0xff5f24),
};
/* clang-format on */

/* At full saturation and value; `hue` is in sixths of a turn. */
static Colour pure_hue(float hue)
{
    return (Colour){clampf(absf(hue - 3) - 1, 0, 1), clampf(2 - absf(hue - 2), 0, 1),
                    clampf(2 - absf(hue - 4), 0, 1), 1};
}

Palette palette_for(Theme theme, uint64_t seed)
{
    if (theme != THEME_NONE) {
        return PALETTES[theme];
    }
    Rng rng = rng_seeded(seed);
    const Colour hue = pure_hue(rng_between(&rng, 0, 6));
    const Colour base = colour_shade(hue, RANDOM_ROCK_VALUE);
    Palette palette = PALETTES[THEME_DUSK];
    /* Greyed, since the most saturated pixels are kept for players and shots. */
    palette.rock = colour_mix(base, RGB(0x6a6496), 0.45f);
    palette.deep_rock = colour_mix(colour_shade(base, 0.3f), RGB(0x15132e), 0.7f);
    palette.rim = colour_mix(hue, WHITE, 0.72f);
    palette.soft_rock = colour_mix(palette.rock, RGB(0xc8a890), 0.4f);
    palette.soft_rim = colour_mix(hue, WHITE, 0.85f);
    palette.corner_shade = RANDOM_CORNER_SHADE;
    return palette;
}

static Colour multiplied(Colour colour, Colour by)
{
    return (Colour){colour.r * by.r, colour.g * by.g, colour.b * by.b, colour.a};
}

Palette palette_in_light(Palette palette, Colour cast)
{
    palette.rock = multiplied(palette.rock, cast);
    palette.soft_rock = multiplied(palette.soft_rock, cast);
    palette.tile = multiplied(palette.tile, cast);
    return palette;
}

Colour seat_colour(int seat)
{
    return seat >= 0 && seat < MAX_SEATS ? SEAT_COLOURS[seat] : HOSTILE;
}

Colour card_colour(int choice)
{
    return SEAT_COLOURS[choice - 1];
}

const char *card_colour_name(int choice)
{
    static const char *const NAMES[COLOUR_COUNT] = {"sky",    "orange", "magenta", "lime",
                                                    "violet", "white",  "teal",    "bronze",
                                                    "cobalt", "rose",   "lemon",   "flame"};
    return NAMES[choice - 1];
}

Colour own_colour(const Rules *rules, int seat)
{
    const bool chosen = seat >= 0 && seat < MAX_SEATS && rules->colours[seat] > 0;
    return chosen ? card_colour(rules->colours[seat]) : seat_colour(seat);
}

Colour team_colour(int team)
{
    return seat_colour(team);
}

Colour side_colour(const Rules *rules, int seat)
{
    return rules_in_teams(rules) ? team_colour(rules_side(rules, seat)) : own_colour(rules, seat);
}

const char *team_name(int team)
{
    return team == 0 ? "Blue team" : "Orange team";
}

Colour keycard_colour(int key_colour)
{
    static const Colour COLOURS[KEY_COLOUR_COUNT] = {HEX(0xff5a5a), HEX(0xffd84a), HEX(0x4f9dff)};
    return COLOURS[key_colour % KEY_COLOUR_COUNT];
}
