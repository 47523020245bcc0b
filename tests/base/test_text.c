#include "base/error.h"
#include "base/utf8.h"
#include "support/check.h"

TEST(text_is_cut_between_characters)
{
    char copy[6];
    utf8_copy_printable(copy, sizeof copy, "ééé");
    assert_string_equal(copy, "éé");
}

TEST(escapes_and_bad_bytes_are_made_harmless)
{
    char copy[32];
    utf8_copy_printable(copy, sizeof copy, "a\x1b[2J\xc0\xaf\xed\xa0\x80\xe2\x82");
    assert_string_equal(copy, "a?[2J???????");
}

TEST(an_error_names_file_and_line)
{
    Error error;
    assert_false(FAIL_AT(&error, ((Origin){"a%s.dat", 3}), "bad %s", "thing\n"));
    assert_string_equal(error.text, "a%s.dat:3: bad thing?");
}

TEST(surplus_warnings_are_counted)
{
    static Diagnostics diagnostics;
    for (int line = 1; line <= MAX_WARNINGS + 9; line++) {
        diagnostics_warn(&diagnostics, (Origin){"f", line}, "odd");
    }
    assert_int_equal(diagnostics.warning_count, MAX_WARNINGS);
    assert_string_equal(diagnostics.warnings[MAX_WARNINGS - 1].text, "f: and 10 more like these");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_is_cut_between_characters),
        cmocka_unit_test(escapes_and_bad_bytes_are_made_harmless),
        cmocka_unit_test(an_error_names_file_and_line),
        cmocka_unit_test(surplus_warnings_are_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
