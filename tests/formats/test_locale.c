/* The readers under a locale whose decimal mark is a comma. */
#include <locale.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "tmx_text.h"

/* Few machines have such a locale installed, so this compiles one into the build folder. */
static bool use_decimal_commas(void)
{
    char *arguments[] = {"localedef", "-i", "de_DE", "-f", "ISO-8859-1", "./decimal-comma", NULL};
    char *environment[] = {"PATH=/usr/bin:/bin", NULL};
    pid_t child = 0;
    return posix_spawnp(&child, arguments[0], NULL, NULL, arguments, environment) == 0 &&
           waitpid(child, NULL, 0) == child && setenv("LOCPATH", ".", 1) == 0 &&
           setlocale(LC_NUMERIC, "decimal-comma") && localeconv()->decimal_point[0] == ',';
}

TEST(a_decimal_point_is_still_a_decimal_point)
{
    const Draft *draft = &accepted(parse_zone("ents.dat", "BLOCK 1.5,2.25\n"))->draft;
    assert_placed(draft->placements[0], ENTITY_BLOCK, 1.5f, 2.25f);
    draft = &read_map(MAP(SHAPES("<object x='0.5'><polyline points='0.25,1.5 9,1.5'/></object>")))
                 ->draft;
    assert_placed(draft->placements[0], ENTITY_LEDGE, 1.5f, 3);
}

int main(void)
{
    enum {
        SKIPPED = 77
    };
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_decimal_point_is_still_a_decimal_point)};
    return use_decimal_commas() ? cmocka_run_group_tests(tests, NULL, NULL) : SKIPPED;
}
