#include <string.h>

#include "cli/server/server_file.h"
#include "support/check.h"

static ServerFile file;
static Error error;

static bool read_text(const char *text)
{
    static const Options OPTIONS = {.port = 27460, .name = "Given"};
    server_file_free(&file);
    return server_file_read(&file, source_from_bytes("s.json", text, strlen(text)), &OPTIONS,
                            &error);
}

TEST(any_key_may_be_left_out)
{
    assert_true(read_text("{}"));
    assert_true(file.port == 27460 && file.fill == 0 && !file.saves_replays);
    assert_string_equal(file.name, "Given");
    assert_int_equal(file.rotation_count, 1);
}

TEST(every_key_is_read_as_people_save_it)
{
    assert_true(
        read_text("\xef\xbb\xbf{\r\n\t\"Name\": \"Den\", \"PORT\": 4000, \"code\": \"pie\",\r\n\r\n"
                  "\"fill\": 3, \"replays\": \"kept\", \"rotation\": [{},\r\n"
                  "{\"mode\": \"Heist\", \"zone\": \"halo\", \"teams\": true, \"score\": 2,"
                  "\"lives\": 4, \"time\": 90, \"variants\": [\"crumble\", \"no-hook@2\"]}]}"));
    assert_string_equal(file.name, "Den");
    assert_string_equal(file.code, "pie");
    assert_string_equal(file.replays.text, "kept");
    assert_true(file.port == 4000 && file.fill == 3 && file.rotation_count == 2);
    const Rules *rules = &file.rotation[1].options.rules;
    assert_true(rules->mode == MODE_HEIST && rules->teams && rules->score == 2);
    assert_true(rules->lives == 4 && rules->seconds == 90);
    assert_true(rules->variants[VARIANT_CRUMBLE] == EVERY_SEAT &&
                rules->variants[VARIANT_NO_HOOK] == 2);
    assert_string_equal(file.rotation[1].options.zone, "halo");
    assert_int_equal(file.rotation[1].line, 5);
}

TEST(a_bad_file_names_its_line_and_cause)
{
    static const char *const CASES[][2] = {
        {"{\n\"fill\": 2\n\"port\": 1}", "s.json:3: this is not valid JSON"},
        {"{\n\"cod\": \"x\"}", "s.json:2: \"cod\" is not one of the keys"},
        {"{\"fill\": 1,\n\"Fill\": 2}", "s.json:2: \"Fill\" is given twice"},
        {"{\"version\": 2}", "s.json:1: \"version\" must be 1"},
        {"{\"fill\": 9}", "\"fill\" must be a whole number from 0 to 8"},
        {"{\"code\": 1234}", "\"code\" must be text in quotes"},
        {"{\"code\": \"12345678901234567890123456789012\"}", "at most 31 bytes"},
        {"{\"replays\": 1}", "\"replays\" must be true, false, or a folder"},
        {"{\"rotation\": [\"halo\"]}", "\"rotation\" must be a list"},
        {"{\"rotation\": [{},\n\n{\"mode\": \"tag\"}]}", "s.json:3: \"mode\" takes deathmatch,"},
        {"{\"rotation\": [{\"mode\": \"training\"}]}", "cannot play the training course"},
        {"{\"rotation\": [{\"variants\": \"one-hit,armour\"}]}", "\"variants\" cannot have both"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_false(read_text(CASES[i][0]));
        assert_contains(error.text, CASES[i][1]);
    }
    server_file_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_key_may_be_left_out),
        cmocka_unit_test(every_key_is_read_as_people_save_it),
        cmocka_unit_test(a_bad_file_names_its_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
