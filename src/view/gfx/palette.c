#include "view/gfx/palette.h"

#include "base/rng.h"
#include "game/entities/doors.h"
#include "game/modes/modes.h"

static const float RANDOM_ROCK_VALUE = 0.55f;
static const float RANDOM_CORNER_SHADE = 0.15f;

/* clang-format off */
static const Palette PALETTES[THEME_COUNT] = {
    [THEME_DUSK] = {HEX(0x070a24), HEX(0x1d5685), HEX(0x173b66), HEX(0x09122b), HEX(0x9fb8ff),
                    HEX(0x5a4596), HEX(0x191430), HEX(0xcdbfff),
                    HEX(0x44547a), HEX(0xbfe4ff), HEX(0x151b38), HEX(0x5c9dff),
                    HEX(0x8fc8ff), {0.15f, -0.05f}, 0},
    [THEME_GLACIER] = {HEX(0x040f1e), HEX(0x1d6076), HEX(0x17445c), HEX(0x08172a), HEX(0xd5f6ff),
                       HEX(0x5c8db8), HEX(0x132440), HEX(0xe9fbff),
                       HEX(0x4a6580), HEX(0xd9f8ff), HEX(0x101f33), HEX(0x6fdcff),
                       HEX(0xffffff), {-0.5f, 0.9f}, 0},
    [THEME_EMBER] = {HEX(0x12061c), HEX(0x8a3229), HEX(0x4f1a2c), HEX(0x180919), HEX(0xff9466),
                     HEX(0x66506e), HEX(0x171122), HEX(0xffb37a),
                     HEX(0x5e5068), HEX(0xffd6ad), HEX(0x211527), HEX(0xff8a4a),
                     HEX(0xff9c4a), {0.25f, -0.8f}, 0},
    [THEME_MOSS] = {HEX(0x040f17), HEX(0x1b6057), HEX(0x134044), HEX(0x07171f), HEX(0xd8ffc9),
                    HEX(0x5a8045), HEX(0x111f1b), HEX(0xcdf5a3),
                    HEX(0x4a5f5a), HEX(0xd5f5c4), HEX(0x111f20), HEX(0x8fe08a),
                    HEX(0xd6ff8a), {0.2f, -0.2f}, 0},
};

/* They differ in lightness as well as hue, which keeps them apart for the colour-blind. */
static const Colour SEAT_COLOURS[MAX_SEATS] = {
    HEX(0x35d0ff), HEX(0xffa630), HEX(0xed55c6), HEX(0xa6ff90),
    HEX(0xa13eff), HEX(0xffffff), HEX(0x36937b), HEX(0xb26f0a),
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
    palette.corner_shade = RANDOM_CORNER_SHADE;
    return palette;
}

Colour seat_colour(int seat)
{
    return seat >= 0 && seat < MAX_SEATS ? SEAT_COLOURS[seat] : HOSTILE;
}

Colour side_colour(const Rules *rules, int seat)
{
    return seat_colour(MODES[rules->mode].cooperative ? seat : rules_side(rules, seat));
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
