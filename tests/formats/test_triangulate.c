#include <limits.h>

#include "base/memory.h"
#include "base/rng.h"
#include "base/trig.h"
#include "formats/tmx/triangulate.h"
#include "support/check.h"

enum {
    MOST_CORNERS = 40,
    GRID = 12 /* small, so that corners often line up */
};

/* Whole coordinates keep these sums exact. */
static double doubled_area(const Vec2 *corners, int count)
{
    double sum = 0;
    for (int i = 0; i < count; i++) {
        const Vec2 next = corners[(i + 1) % count];
        sum += (double)corners[i].x * next.y - (double)corners[i].y * next.x;
    }
    return fabs(sum);
}

static void assert_area_is_kept(const Vec2 *corners, int count)
{
    int effort = INT_MAX;
    const Triangulation cut = triangulate(corners, count, &effort);
    assert_int_equal(cut.outcome, POLYGON_CUT);
    assert_true(cut.count <= count - 2);
    double sum = 0;
    for (int i = 0; i < cut.count; i++) {
        assert_true(doubled_area(cut.triangles[i].corners, 3) > 0);
        sum += doubled_area(cut.triangles[i].corners, 3);
    }
    assert_true(sum == doubled_area(corners, count));
    free(cut.triangles);
}

static PolygonOutcome outcome_of(const Vec2 *corners, int count, int effort)
{
    const Triangulation cut = triangulate(corners, count, &effort);
    free(cut.triangles);
    return cut.outcome;
}

static int side(Vec2 a, Vec2 b, Vec2 c)
{
    return sign_of(vec2_cross(vec2_sub(b, a), vec2_sub(c, a)));
}

/* Reverses the run between two edges that cross, which shortens the outline; false if none do. */
static bool undo_a_crossing(Vec2 *corners, int count)
{
    for (int i = 0; i < count; i++) {
        for (int j = i + 2; j < count; j++) {
            const Vec2 a = corners[i];
            const Vec2 b = corners[i + 1];
            const Vec2 c = corners[j];
            const Vec2 d = corners[(j + 1) % count];
            if (side(a, b, c) * side(a, b, d) >= 0 || side(c, d, a) * side(c, d, b) >= 0) {
                continue;
            }
            for (int low = i + 1, high = j; low < high; low++, high--) {
                const Vec2 kept = corners[low];
                corners[low] = corners[high];
                corners[high] = kept;
            }
            return true;
        }
    }
    return false;
}

static bool touches_itself(const Vec2 *corners, int count)
{
    for (int i = 0; i < count; i++) {
        const Vec2 from = corners[i];
        const Vec2 to = corners[(i + 1) % count];
        for (int other = 2; other < count; other++) {
            const Vec2 corner = corners[(i + other) % count];
            if (side(from, to, corner) == 0 && rect_contains(rect_between(from, to), corner)) {
                return true;
            }
        }
    }
    return false;
}

TEST(a_random_polygon_keeps_its_area_and_is_refused_while_it_crosses_itself)
{
    Rng rng = rng_seeded(5);
    int simple = 0;
    for (int round = 0; round < 3000; round++) {
        Vec2 corners[MOST_CORNERS] = {0};
        const int count = 3 + rng_below(&rng, MOST_CORNERS - 2);
        const int grid = round % 2 ? GRID : 100 * GRID;
        for (int i = 0; i < count; i++) {
            corners[i].x = (float)rng_below(&rng, grid);
            corners[i].y = (float)rng_below(&rng, grid);
        }
        PolygonOutcome outcome = outcome_of(corners, count, INT_MAX);
        while (undo_a_crossing(corners, count)) {
            assert_int_equal(outcome, POLYGON_CROSSES_ITSELF);
            outcome = outcome_of(corners, count, INT_MAX);
        }
        if (outcome == POLYGON_CUT || !touches_itself(corners, count)) {
            assert_area_is_kept(corners, count);
            simple++;
        }
    }
    assert_true(simple > 2000);
}

TEST(a_ring_drawn_as_one_outline_keeps_its_hole)
{
    static const Vec2 RING[] = {{0, 0}, {9, 0}, {9, 9}, {0, 9}, {0, 0}, {2, 2},
                                {2, 7}, {7, 7}, {7, 7}, {7, 2}, {2, 2}};
    assert_area_is_kept(RING, COUNT_OF(RING));
}

TEST(a_crossing_exactly_at_a_corner_is_refused)
{
    static const Vec2 BOW[] = {{0, 0}, {4, 4}, {6, 6}, {6, 2}, {4, 4}, {0, 8}};
    assert_int_equal(outcome_of(BOW, COUNT_OF(BOW), INT_MAX), POLYGON_CROSSES_ITSELF);
}

TEST(a_jagged_polygon_of_very_many_corners_takes_little_effort)
{
    enum {
        CORNERS = 20000
    };
    Vec2 *corners = NEW_ARRAY(Vec2, CORNERS);
    for (int i = 0; i < CORNERS; i++) {
        const Vec2 corner =
            vec2_scale(vec2_from_angle(TAU * (float)i / CORNERS), i % 2 ? 30000 : 29900);
        corners[i] = vec2(roundf(corner.x), roundf(corner.y));
    }
    assert_area_is_kept(corners, CORNERS);
    assert_int_equal(outcome_of(corners, CORNERS, 500 * CORNERS), POLYGON_CUT);
    assert_int_equal(outcome_of(corners, CORNERS, CORNERS), POLYGON_TOO_INTRICATE);
    free(corners);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_random_polygon_keeps_its_area_and_is_refused_while_it_crosses_itself),
        cmocka_unit_test(a_ring_drawn_as_one_outline_keeps_its_hole),
        cmocka_unit_test(a_crossing_exactly_at_a_corner_is_refused),
        cmocka_unit_test(a_jagged_polygon_of_very_many_corners_takes_little_effort),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
