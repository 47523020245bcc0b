#include "session/level_library.h"
#include "support/check.h"
#include "support/sandbox.h"

TEST(the_sample_zone_comes_last_and_only_when_it_is_chosen)
{
    const Path folder = sandbox_make();
    Diagnostics diagnostics = {0};
    LevelLibrary library;
    level_library_open(&library, folder.text, &diagnostics);
    const int sample = level_library_find(&library, "00", &diagnostics.error);
    assert_int_equal(sample, library.catalogue.count - 1);

    LevelSearch search = {sample - 1, 1, MODE_DEATHMATCH, .kind = LEVEL_AIR};
    assert_int_equal(level_library_next(&library, search, &diagnostics), sample);
    search.in_rotation = true;
    search.after = level_library_next(&library, search, &diagnostics);
    assert_int_equal(search.after, RANDOM_AIR_LEVEL);
    assert_in_range(level_library_next(&library, search, &diagnostics), 0, sample - 1);
    level_library_close(&library);
    sandbox_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_zone_comes_last_and_only_when_it_is_chosen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
