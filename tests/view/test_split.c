#include "support/check.h"
#include "support/easel.h"
#include "view/effects/sound.h"

static const Vec2 SCREENS[] = {{1280, 720}, {1921, 1081}, {2560, 1080}, {1024, 768}, {720, 1280}};
static const Rect EVERYWHERE = {{-20000, -20000}, {20000, 20000}};
static const ViewOptions MERGING = {1, 1, 1, .merging = true};
static const ViewOptions FIXED = {1, 1, 1, .merging = false};

static Scene scene;
static Split split;

static void seat_in_a_row(float gap)
{
    for (int seat = 0; seat < MAX_VIEWS; seat++) {
        scene.seats[seat] = (SceneSeat){STATUS_FLYING, .position = {gap * (float)seat, 0}};
    }
}

static void step(int views, ViewOptions view_options)
{
    const Audience audience = audience_of(views);
    split_step(&split, &scene, &audience, view_options);
}

static void begin(int views, float gap, ViewOptions view_options)
{
    split = (Split){0};
    scene.events.count = 0;
    seat_in_a_row(gap);
    step(views, view_options);
}

static Transform transform_of(int index, Vec2 screen, float shake)
{
    return split_transform(&split, index, (Lens){screen, EVERYWHERE, 1, 1, shake});
}

TEST(views_are_equal_and_fill_the_screen_without_overlapping)
{
    for (const Vec2 *screen = SCREENS; screen < SCREENS + COUNT_OF(SCREENS); screen++) {
        for (int count = 1; count <= MAX_VIEWS; count++) {
            const Rect first = layout_view(*screen, count, 0);
            const Rect last = layout_view(*screen, count, layout_places(count) - 1);
            assert_near(vec2_length(first.min), 0, 0);
            assert_near(last.max.x, screen->x - 0.5f, 0.5f);
            assert_near(last.max.y, screen->y - 0.5f, 0.5f);
            for (int i = 1; i < count; i++) {
                const Rect view = layout_view(*screen, count, i);
                assert_near(vec2_distance(rect_size(view), rect_size(first)), 0, 0);
                assert_false(
                    rect_overlaps(rect_grow(view, -0.5f), layout_view(*screen, count, i - 1)));
            }
        }
    }
}

static float area_shown(int index, Vec2 screen)
{
    const Vec2 size = rect_size(transform_rect(transform_inverse(transform_of(index, screen, 0)),
                                               layout_view(screen, split.count, index)));
    return size.x * size.y;
}

TEST(every_view_shows_the_same_area_at_any_shape)
{
    begin(1, 0, FIXED);
    const float area = area_shown(0, SCREENS[0]);
    for (int count = 1; count <= MAX_VIEWS; count++) {
        begin(count, 3000, FIXED);
        for (int shape = 0; shape < COUNT_OF(SCREENS); shape++) {
            assert_near(area_shown(count - 1, SCREENS[shape]) / area, 1, 0.001f);
        }
    }
}

TEST(views_merge_only_when_asked_and_close)
{
    begin(2, 200, FIXED);
    assert_near(split_merged(&split, 1), 0, 0);
    begin(2, 2000, MERGING);
    assert_near(split_merged(&split, 1), 0, 0);
    begin(MAX_VIEWS, 200, MERGING);
    assert_near(split_merged(&split, 1), 1, 0);
    for (int shape = 0; shape < COUNT_OF(SCREENS); shape++) {
        const Transform shared = transform_of(0, SCREENS[shape], 0);
        for (int i = 0; i < MAX_VIEWS; i++) {
            assert_near(vec2_distance(transform_of(i, SCREENS[shape], 0).offset, shared.offset), 0,
                        0.01f);
            assert_true(rect_contains((Rect){{0, 0}, SCREENS[shape]},
                                      transform_point(shared, scene.seats[i].position)));
        }
    }
}

TEST(views_join_and_part_once_each_without_a_jump)
{
    enum {
        TICKS = 600
    };
    const float longest_slide = SCREENS[0].x / 50;
    int changes = 0;
    begin(2, 1500, MERGING);
    Vec2 last = transform_point(transform_of(1, SCREENS[0], 0), scene.seats[1].position);
    for (int tick = 0; tick < TICKS; tick++) {
        const bool was_together = split.together;
        const float dither = tick % 40 < 20 ? 20 : 0;
        seat_in_a_row(5 * absf((float)tick - TICKS / 2.0f) + dither);
        step(2, MERGING);
        const Vec2 at = transform_point(transform_of(1, SCREENS[0], 0), scene.seats[1].position);
        assert_true(vec2_distance(at, last) < longest_slide);
        changes += split.together != was_together;
        last = at;
    }
    assert_int_equal(changes, 2);
    assert_near(split_merged(&split, 1), 0, 0);
}

TEST(a_pilot_and_a_boss_eight_tiles_overhead_are_both_in_view)
{
    const Rect screen = {{0, 0}, {1280, 720}};
    const SceneSeat seat = {.status = STATUS_ON_FOOT};
    const Thing pilot = {.size = ENTITY_KINDS[ENTITY_PILOT].size};
    const Thing boss = {.position = {0, -8 * TILE_SIZE}, .size = ENTITY_KINDS[ENTITY_BOSS].size};
    Camera camera = {0};
    for (int tick = 0; tick < SECONDS(2); tick++) {
        camera_follow(&camera, &seat, &pilot, &boss);
    }
    const Transform world = framing_transform(camera.now, screen);
    assert_true(transform_rect(world, rect_around(boss.position, boss.size)).min.y > 0);
    assert_true(transform_rect(world, rect_around(pilot.position, pilot.size)).max.y <
                screen.max.y);
}

TEST(a_kill_freezes_only_the_killer_and_shake_can_be_off)
{
    begin(2, 3000, FIXED);
    const Transform calm = transform_of(1, SCREENS[0], 1);
    events_add(&scene.events, (Event){EVENT_DESTROYED, 1, 0, .position = {3000, 0}});
    events_add(&scene.events, (Event){EVENT_KILL, 1, 0, .position = {3000, 0}});
    step(2, (ViewOptions){.shake = 0});
    assert_int_equal(split.panes[0].frozen_ticks, 0);
    assert_near(vec2_distance(transform_of(1, SCREENS[0], 0).offset, calm.offset), 0, 0);
    step(2, FIXED);
    assert_true(vec2_distance(transform_of(1, SCREENS[0], 1).offset, calm.offset) > 5);
    assert_true(split.panes[0].frozen_ticks > 0);
    assert_int_equal(split.panes[1].frozen_ticks, 0);
}

TEST(a_sound_is_heard_from_the_nearest_camera)
{
    begin(3, 5000, FIXED);
    for (int seat = 0; seat < 3; seat++) {
        const float x = scene.seats[seat].position.x;
        const Hearing left = sound_hear(&split, vec2(x - 300, 0));
        const Hearing right = sound_hear(&split, vec2(x + 300, 0));
        const Hearing far_above = sound_hear(&split, vec2(x, -1000));
        assert_near(left.gain, 1, 0);
        assert_true(right.pan > 0.2f);
        assert_near(left.pan, -right.pan, 0.001f);
        assert_true(far_above.gain > 0 && far_above.gain < 0.5f);
        assert_near(far_above.pan, 0, 0);
        assert_near(sound_hear(&split, vec2(x + 2500, 0)).gain, 0, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(views_are_equal_and_fill_the_screen_without_overlapping),
        cmocka_unit_test(every_view_shows_the_same_area_at_any_shape),
        cmocka_unit_test(views_merge_only_when_asked_and_close),
        cmocka_unit_test(views_join_and_part_once_each_without_a_jump),
        cmocka_unit_test(a_pilot_and_a_boss_eight_tiles_overhead_are_both_in_view),
        cmocka_unit_test(a_kill_freezes_only_the_killer_and_shake_can_be_off),
        cmocka_unit_test(a_sound_is_heard_from_the_nearest_camera),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
