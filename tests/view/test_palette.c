#include "support/check.h"
#include "view/gfx/palette.h"

typedef struct {
    float rows[3][3];
} Matrix;

typedef struct {
    float parts[3];
} Triple;

/* In OKLab, where about 0.02 can just be seen. */
static const float LEAST_DIFFERENCE = 0.1f;
static const float LEAST_LIGHTNESS_OVER_WALLS = 0.3f;

/* On linear RGB. The last three are Machado, Oliveira and Fernandes' (2009), at full severity. */
static const struct {
    const char *name;
    Matrix matrix;
} VISIONS[] = {
    {"full colour vision", {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}},
    {"protanopia",
     {{{0.1523f, 1.0526f, -0.2049f}, {0.1145f, 0.7863f, 0.0992f}, {-0.0039f, -0.0481f, 1.052f}}}},
    {"deuteranopia",
     {{{0.3673f, 0.8606f, -0.228f}, {0.2801f, 0.6725f, 0.0474f}, {-0.0118f, 0.0429f, 0.9689f}}}},
    {"tritanopia",
     {{{1.2555f, -0.0767f, -0.1788f}, {-0.0784f, 0.9308f, 0.1476f}, {0.0047f, 0.6914f, 0.3039f}}}},
};

static const Matrix TO_CONES = {
    {{0.4122f, 0.5363f, 0.0514f}, {0.2119f, 0.6807f, 0.1074f}, {0.0883f, 0.2817f, 0.63f}}};
static const Matrix TO_OKLAB = {
    {{0.2105f, 0.7936f, -0.0041f}, {1.978f, -2.4286f, 0.4506f}, {0.0259f, 0.7828f, -0.8087f}}};

static Triple times(const Matrix *matrix, Triple triple)
{
    Triple product = {{0}};
    for (int cell = 0; cell < 9; cell++) {
        product.parts[cell / 3] += matrix->rows[cell / 3][cell % 3] * triple.parts[cell % 3];
    }
    return product;
}

static Triple each(float (*function)(float), Triple triple)
{
    return (Triple){
        {function(triple.parts[0]), function(triple.parts[1]), function(triple.parts[2])}};
}

static float linear(float level)
{
    return level < 0.04045f ? level / 12.92f : powf((level + 0.055f) / 1.055f, 2.4f);
}

static float in_gamut(float level)
{
    return clampf(level, 0, 1);
}

static Triple seen(Colour colour, int vision)
{
    const Triple light = each(linear, (Triple){{colour.r, colour.g, colour.b}});
    const Triple simulated = each(in_gamut, times(&VISIONS[vision].matrix, light));
    return times(&TO_OKLAB, each(cbrtf, times(&TO_CONES, simulated)));
}

static float difference(Colour one, Colour other, int vision)
{
    const Triple a = seen(one, vision);
    const Triple b = seen(other, vision);
    return hypotf(a.parts[0] - b.parts[0],
                  hypotf(a.parts[1] - b.parts[1], a.parts[2] - b.parts[2]));
}

TEST(the_simulation_confuses_what_the_colour_blind_do)
{
    assert_near(difference(RGB(0x000000), WHITE, 0), 1, 0.01f);
    assert_true(difference(RGB(0xd06030), RGB(0x709830), 0) > LEAST_DIFFERENCE);
    assert_true(difference(RGB(0xd06030), RGB(0x709830), 2) < LEAST_DIFFERENCE / 2);
}

TEST(seats_differ_to_every_kind_of_eye)
{
    for (int vision = 0; vision < COUNT_OF(VISIONS); vision++) {
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            for (int other = 0; other < seat; other++) {
                const float apart = difference(seat_colour(seat), seat_colour(other), vision);
                if (apart < LEAST_DIFFERENCE) {
                    fail_msg("with %s, seats %d and %d are %.3f apart", VISIONS[vision].name, other,
                             seat, (double)apart);
                }
            }
        }
    }
}

TEST(the_colours_on_offer_differ_from_each_other)
{
    for (int colour = 1; colour <= COLOUR_COUNT; colour++) {
        for (int other = 1; other < colour; other++) {
            if (difference(card_colour(colour), card_colour(other), 0) < LEAST_DIFFERENCE) {
                fail_msg("%s is too like %s", card_colour_name(colour), card_colour_name(other));
            }
        }
    }
}

TEST(rules_from_before_the_cards_give_each_seat_its_old_colour)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        assert_true(difference(side_colour(&(Rules){0}, seat), seat_colour(seat), 0) == 0);
        assert_true(
            difference(side_colour(&(Rules){.teams = true}, seat), seat_colour(seat % 2), 0) == 0);
    }
}

TEST(seats_stand_out_from_every_themes_walls)
{
    for (Theme theme = 0; theme < THEME_COUNT; theme++) {
        for (int colour = 1; colour <= COLOUR_COUNT; colour++) {
            const float wall = seen(palette_for(theme, 1).backdrop, 0).parts[0];
            assert_true(seen(card_colour(colour), 0).parts[0] > wall + LEAST_LIGHTNESS_OVER_WALLS);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_simulation_confuses_what_the_colour_blind_do),
        cmocka_unit_test(seats_differ_to_every_kind_of_eye),
        cmocka_unit_test(the_colours_on_offer_differ_from_each_other),
        cmocka_unit_test(rules_from_before_the_cards_give_each_seat_its_old_colour),
        cmocka_unit_test(seats_stand_out_from_every_themes_walls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
