#include "base/geometry.h"
#include "base/trig.h"
#include "support/check.h"

TEST(a_circle_on_either_end_of_a_line_is_hit)
{
    assert_true(segment_hits_circle((Segment){{0, 0}, {10, 0}}, (Circle){{10, 0}, 2}));
    assert_true(segment_hits_circle((Segment){{10, 0}, {0, 0}}, (Circle){{10, 0}, 2}));
    assert_false(segment_hits_circle((Segment){{0, 0}, {10, 0}}, (Circle){{13, 0}, 2}));
}

TEST(a_line_wholly_inside_a_circle_hits_it)
{
    assert_true(segment_hits_circle((Segment){{-1, 0}, {1, 0}}, (Circle){{0, 0}, 5}));
}

TEST(a_line_of_no_length_is_a_point)
{
    assert_true(segment_hits_circle((Segment){{0, 0}, {0, 0}}, (Circle){{0, 0}, 1}));
    assert_false(segment_hits_circle((Segment){{0, 0}, {0, 0}}, (Circle){{100, 0}, 1}));
}

TEST(a_circle_wholly_inside_a_triangle_is_pushed_out)
{
    const Triangle windings[] = {{{{0, 0}, {100, 0}, {0, 100}}}, {{{0, 0}, {0, 100}, {100, 0}}}};
    for (int i = 0; i < COUNT_OF(windings); i++) {
        Vec2 push;
        assert_true(circle_hits_triangle((Circle){{30, 10}, 2}, &windings[i], &push));
        assert_near(push.x, 0, 1e-4f);
        assert_near(push.y, -12, 1e-4f);
    }
}

TEST(a_point_on_a_shared_edge_is_inside_both_triangles)
{
    assert_true(triangle_contains(&(Triangle){{{5, 0}, {0, 5}, {0, 0}}}, vec2(4, 1)));
    assert_true(triangle_contains(&(Triangle){{{5, 0}, {0, 5}, {5, 5}}}, vec2(4, 1)));
    assert_false(triangle_contains(&(Triangle){{{5, 0}, {0, 5}, {0, 0}}}, vec2(4, 1.01f)));
}

TEST(trig_agrees_with_the_c_library)
{
    for (int step = -2000; step <= 2000; step++) {
        const float angle = (float)step * 0.01f;
        assert_near(trig_sin(angle), sinf(angle), 1e-5f);
        assert_near(trig_cos(angle), cosf(angle), 1e-5f);
        assert_near(angle_wrap(vec2_angle(vec2(cosf(angle), sinf(angle))) - angle), 0, 1e-4f);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_circle_on_either_end_of_a_line_is_hit),
        cmocka_unit_test(a_line_wholly_inside_a_circle_hits_it),
        cmocka_unit_test(a_line_of_no_length_is_a_point),
        cmocka_unit_test(a_circle_wholly_inside_a_triangle_is_pushed_out),
        cmocka_unit_test(a_point_on_a_shared_edge_is_inside_both_triangles),
        cmocka_unit_test(trig_agrees_with_the_c_library),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
