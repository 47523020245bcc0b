#include <stdlib.h>

#include "base/scalar.h"
#include "platform/storage/files.h"
#include "platform/system_fonts.h"
#include "support/check.h"
#include "support/sandbox.h"
#include "view/gfx/fonts.h"

static const FontChoice BODY = {FACE_TEXT, 40};
static const char *const FOREIGN[] = {"李", "ع", "ש", "ก", "\U0001F680", "\U0010FFFD"};

static int ink_of(Fonts *fonts, const char *text)
{
    SDL_Surface *line = fonts_render(fonts, BODY, text);
    assert_non_null(line);
    int ink = 0;
    for (int i = 0; i < line->pitch / 4 * line->h; i++) {
        ink += ((const Uint32 *)line->pixels)[i] >> 31 != 0;
    }
    SDL_FreeSurface(line);
    return ink;
}

TEST(with_no_system_font_each_missing_character_is_a_box)
{
    const Path folder = sandbox_make();
    const Path no_fonts = sandbox_write(&folder, "fonts.conf", "<fontconfig/>");
    setenv("FONTCONFIG_FILE", files_resolve(no_fonts.text).text, 1);
    Fonts *fonts = fonts_open(&(Error){0});
    const int box = 22 * 27 - 16 * 21;
    for (int i = 0; i < COUNT_OF(FOREIGN); i++) {
        assert_false(fonts_cover(fonts, FOREIGN[i]));
        assert_int_equal(ink_of(fonts, FOREIGN[i]), box);
    }
    assert_int_equal(ink_of(fonts, "李A明"), ink_of(fonts, "A") + 2 * box);
    assert_int_equal(fonts_fit(fonts, BODY, "李明李明", 3 * 28), 3);
    assert_true(fonts_cover(fonts, "Zoe 4"));
    fonts_close(fonts);
    unsetenv("FONTCONFIG_FILE");
    sandbox_remove(&folder);
}

/* The tests' needs include DejaVu, which has Arabic and Hebrew. */
TEST(a_system_font_draws_and_joins_what_the_games_lacks)
{
    Fonts *fonts = fonts_open(&(Error){0});
    for (int i = 0; i < COUNT_OF(FOREIGN); i++) {
        assert_true(ink_of(fonts, FOREIGN[i]) > 0);
    }
    assert_int_not_equal(ink_of(fonts, "ש"), ink_of(fonts, "ו"));
    assert_true(fonts_measure(fonts, BODY, "ببب").width <
                2 * fonts_measure(fonts, BODY, "ب").width);
    fonts_close(fonts);
}

TEST(a_character_tells_its_script_and_direction)
{
    assert_string_equal(script_of(0x639).tag, "Arab");
    assert_true(script_of(0x5e9).right_to_left && !script_of(0x674e).right_to_left);
    assert_string_equal(script_of('4').tag, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_system_font_each_missing_character_is_a_box),
        cmocka_unit_test(a_system_font_draws_and_joins_what_the_games_lacks),
        cmocka_unit_test(a_character_tells_its_script_and_direction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
