#include <stdlib.h>

#include "session/identity.h"
#include "support/check.h"
#include "support/sandbox.h"

TEST(a_stored_token_is_the_owners_and_a_missing_one_is_made_and_kept)
{
    Source fixture;
    Error error;
    const Path path = path_join(getenv("VERSUS_SOURCE"), "tests/fixtures/lan-v1.json");
    assert_true(source_read(&fixture, path.text, &error));
    const Path folder = sandbox_make();
    const Identity fresh = identity_load(folder.text);
    Source made = sandbox_read(&folder, "lan.json");
    assert_contains(made.text, "token");
    assert_true(fresh.owner != 0 && identity_load(folder.text).owner == fresh.owner);

    sandbox_write(&folder, "lan.json", fixture.text);
    const Identity stored = identity_load(folder.text);
    assert_true(stored.owner == 0xfedcba9876543210U && stored.run == fresh.run);
    source_free(&made);
    source_free(&fixture);
    sandbox_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stored_token_is_the_owners_and_a_missing_one_is_made_and_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
