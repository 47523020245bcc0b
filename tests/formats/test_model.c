#include <string.h>

#include "formats/model.h"
#include "support/check.h"

static Diagnostics diagnostics;

static bool read_text(Model *model, const char *text)
{
    Source source = source_from_bytes("ship.dat", text, strlen(text));
    const bool read = model_read(model, &source, &diagnostics);
    source_free(&source);
    return read;
}

TEST(vertices_are_read_one_or_several_to_a_line)
{
    static const char *const FORMS[] = {
        "1\n0 -20 255 0 0\n-10 10 0 255 0\n10.5 10 1 2 3\n",
        "# nose\r\n1\r\n0,-20,255,0,0, -10,10,0,255,0, 10.5,10,1,2,3",
    };
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        Model model;
        assert_true(read_text(&model, FORMS[i]));
        assert_int_equal(model.vertex_count, 3);
        const ModelVertex last = model.vertices[2];
        assert_near(vec2_distance(last.position, vec2(10.5f, 10)), 0, 0);
        assert_true(last.red == 1 && last.green == 2 && last.blue == 3);
    }
}

TEST(a_bad_model_is_refused_with_its_line_and_cause)
{
    static const char *const CASES[][2] = {
        {"", "ship.dat:1: the file is empty"},
        {"0\n", ":1: a model starts with a count of 1 to 128"},
        {"129\n", ":1: a model starts with a count"},
        {"1\n0 0 1 1\n", ":2: a vertex needs 5 numbers"},
        {"1\n0 0 1 1 256\n", ":2: a colour is from 0 to 255, not 256"},
        {"1\n0 0 -1 1 1\n", ":2: a colour is from 0 to 255, not -1"},
        {"1\n1e30 0 1 1 1\n", ":2: a vertex must be within"},
        {"1\n0 0 1 1 1\n", ":2: the count says 1 triangles, but the file ends after 1"},
        {"1\n0 0 1 1 1 0 0 1 1 1 0 0 1 1 1\n0 0 1 1 1\n",
         ":3: the count says 1 triangles, but there"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Model model;
        assert_false(read_text(&model, CASES[i][0]));
        assert_contains(diagnostics.error.text, CASES[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(vertices_are_read_one_or_several_to_a_line),
        cmocka_unit_test(a_bad_model_is_refused_with_its_line_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
