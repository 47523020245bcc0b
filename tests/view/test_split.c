#include "support/check.h"
#include "support/easel.h"
#include "view/effects/sound.h"
#include "view/hud/hud.h"

static const Vec2 SCREENS[] = {{1280, 720}, {1921, 1081}, {2560, 1080}, {1024, 768}, {720, 1280}};
static const Rect EVERYWHERE = {{-20000, -20000}, {20000, 20000}};
static const ViewOptions MERGING = {1, 1, 1, .merging = true};
static const ViewOptions FIXED = {1, 1, 1, .merging = false};

static const Rect ARENA = {{0, 0}, {46 * TILE_SIZE, 24 * TILE_SIZE}};
static const Rect WINDOW = {{0, 0}, {1280, 720}};

static Level level;
static Scene scene;
static Split split;

static void seat_in_a_row(float gap)
{
    for (int seat = 0; seat < MAX_VIEWS; seat++) {
        scene.seats[seat] =
            (SceneSeat){STATUS_FLYING, .thing_id = 1, .position = {gap * (float)seat, 0}};
    }
}

static void step(int views, ViewOptions view_options)
{
    const Audience audience = audience_of(views);
    split_step(&split, &(Moment){&level, .scene = &scene}, &audience, view_options);
}

static void begin(int views, float gap, ViewOptions view_options)
{
    split = (Split){0};
    level = (Level){.kind = LEVEL_MIXED, .bounds = EVERYWHERE};
    scene.events.count = 0;
    seat_in_a_row(gap);
    step(views, view_options);
}

static Transform transform_of(int index, Vec2 screen, float shake)
{
    const Rect stage = hud_stage(screen, split.count, hud_unit(screen, split.count, 1), 0);
    return split_transform(&split, index, (Lens){screen, level.bounds, 1, 1, shake, stage});
}

static Vec2 pixel_of(int seat, int index)
{
    return transform_point(transform_of(index, WINDOW.max, 0), scene.seats[seat].position);
}

static void hold(int views, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        step(views, MERGING);
    }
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

static float picture_area(int index, Vec2 screen)
{
    const Vec2 size = rect_size(transform_rect(transform_inverse(transform_of(index, screen, 0)),
                                               layout_view(screen, split.count, index)));
    return size.x * size.y;
}

TEST(every_view_shows_the_same_area_at_any_shape)
{
    begin(1, 0, FIXED);
    const float area = picture_area(0, SCREENS[0]);
    for (int count = 1; count <= MAX_VIEWS; count++) {
        begin(count, 3000, FIXED);
        for (int shape = 0; shape < COUNT_OF(SCREENS); shape++) {
            assert_near(picture_area(count - 1, SCREENS[shape]) / area, 1, 0.001f);
        }
    }
}

TEST(views_merge_only_when_asked_and_close)
{
    begin(2, 200, FIXED);
    assert_near(split_merged(&split, 1), 0, 0);
    begin(2, 2500, MERGING);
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
        TICKS = 1200
    };
    const float longest_slide = SCREENS[0].x / 50;
    int changes = 0;
    begin(2, 3000, MERGING);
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

TEST(views_neither_flicker_at_the_limit_nor_merge_for_a_passing_moment)
{
    begin(2, 2000, MERGING);
    assert_true(split.together);
    for (int tick = 0; tick < SECONDS(20); tick++) {
        seat_in_a_row(tick / SECONDS(2) % 2 == 0 ? 2450 : 2350);
        step(2, MERGING);
        assert_false(split.together);
    }
    seat_in_a_row(500);
    hold(2, SECONDS(1.5) - 1);
    assert_false(split.together);
    hold(2, 1);
    assert_true(split.together);
}

TEST(a_pilot_in_one_picture_is_at_least_twenty_two_pixels_tall)
{
    for (int width = 0; width < 4000; width += 100) {
        for (int height = 0; height < 2000; height += 100) {
            begin(MAX_VIEWS, 0, MERGING);
            split = (Split){0};
            scene.seats[1].position = vec2((float)width, (float)height);
            step(MAX_VIEWS, MERGING);
            const float tall =
                transform_of(0, WINDOW.max, 0).scale * ENTITY_KINDS[ENTITY_PILOT].size.y;
            assert_int_equal(split.together, width <= 2400 && height <= 1000);
            assert_true(!split.together || roundf(tall) >= 22);
        }
    }
}

/* Steps, and checks that the middle of the arena glides. */
static void hold_smoothly(int views, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        const Transform before = transform_of(0, WINDOW.max, 0);
        step(views, MERGING);
        const Transform now = transform_of(0, WINDOW.max, 0);
        const Vec2 still = transform_point(transform_inverse(before), rect_centre(WINDOW));
        assert_true(split.together);
        assert_near(now.scale / before.scale, 1, 0.05f);
        assert_true(vec2_distance(transform_point(now, still), rect_centre(WINDOW)) < 30);
    }
}

TEST(the_picture_opens_for_the_dead_so_that_they_return_in_view)
{
    begin(2, 0, MERGING);
    split = (Split){0};
    level.bounds = ARENA;
    scene.seats[0].position = scene.seats[1].position = vec2(300, 1300);
    scene.seats[2] = scene.seats[3] = (SceneSeat){0};
    hold(2, 1);
    const float close = transform_of(0, WINDOW.max, 0).scale;
    scene.seats[1].status = STATUS_DEAD;
    scene.seats[1].thing_id = 0;
    hold_smoothly(2, SECONDS(2));
    scene.seats[1] = (SceneSeat){STATUS_ON_FOOT, .thing_id = 2, .position = {2800, 120}};
    assert_true(rect_contains(WINDOW, pixel_of(1, 1)));
    assert_true(transform_of(0, WINDOW.max, 0).scale < close / 1.5f);
    hold_smoothly(2, SECONDS(2));
}

TEST(someone_who_is_out_keeps_nobody_split)
{
    begin(2, 5000, MERGING);
    scene.seats[1].status = STATUS_OUT;
    scene.seats[1].thing_id = 0;
    hold(2, SECONDS(2));
    assert_near(split_merged(&split, 1), 1, 0);
    assert_true(rect_contains(WINDOW, pixel_of(0, 0)));
}

TEST(a_near_rival_is_taken_in_and_a_far_one_is_not)
{
    begin(1, 850, FIXED);
    assert_false(rect_contains(WINDOW, pixel_of(1, 0)));
    begin(1, 850, MERGING);
    assert_true(rect_contains(WINDOW, pixel_of(0, 0)) && rect_contains(WINDOW, pixel_of(1, 0)));
    begin(1, 1400, MERGING);
    assert_near(pixel_of(0, 0).x, WINDOW.max.x / 2, 0.5f);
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

TEST(in_one_picture_a_sound_comes_from_its_side_of_the_screen)
{
    begin(MAX_VIEWS, 600, MERGING);
    const Hearing left = sound_hear(&split, scene.seats[0].position);
    assert_near(left.gain, 1, 0);
    assert_true(left.pan < -0.2f);
    assert_near(sound_hear(&split, scene.seats[3].position).pan, -left.pan, 0.001f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(views_are_equal_and_fill_the_screen_without_overlapping),
        cmocka_unit_test(every_view_shows_the_same_area_at_any_shape),
        cmocka_unit_test(views_merge_only_when_asked_and_close),
        cmocka_unit_test(views_join_and_part_once_each_without_a_jump),
        cmocka_unit_test(views_neither_flicker_at_the_limit_nor_merge_for_a_passing_moment),
        cmocka_unit_test(a_pilot_in_one_picture_is_at_least_twenty_two_pixels_tall),
        cmocka_unit_test(the_picture_opens_for_the_dead_so_that_they_return_in_view),
        cmocka_unit_test(someone_who_is_out_keeps_nobody_split),
        cmocka_unit_test(a_near_rival_is_taken_in_and_a_far_one_is_not),
        cmocka_unit_test(a_pilot_and_a_boss_eight_tiles_overhead_are_both_in_view),
        cmocka_unit_test(a_kill_freezes_only_the_killer_and_shake_can_be_off),
        cmocka_unit_test(a_sound_is_heard_from_the_nearest_camera),
        cmocka_unit_test(in_one_picture_a_sound_comes_from_its_side_of_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
