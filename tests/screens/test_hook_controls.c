/* The hook's controls, free aim and rumble, from a device to the zone and back. */
#include "app/rumble.h"
#include "base/trig.h"
#include "support/couch.h"

static const float ONE_HEADING = TAU / 256;

static void launch_on_foot(Couch *couch)
{
    static Path zone;
    zone = couch_write_corridor(couch, "hall", "SPAWN 256 192\nSPAWN 512 192\n");
    couch_launch(couch, "--size", "640x360", "--zone", zone.text, "--seed", "1");
    couch_wait(couch, COUNTDOWN_TICKS + SECONDS(1));
    couch_sees(couch, "");
}

static const SceneSeat *seat_of(const Couch *couch, int seat)
{
    return &couch_status(couch)->scene->seats[seat];
}

static float aim_of(const Couch *couch, int seat)
{
    return scene_find_thing(couch_status(couch)->scene, seat_of(couch, seat)->thing_id)->angle;
}

static void the_mouse_aims_fires_and_hooks(void **state)
{
    Couch *couch = *state;
    launch_on_foot(couch);
    Vec2 gun;
    assert_true(view_find_seat(&couch->app->played.view, 0, &gun));
    const float others_aim = aim_of(couch, 1);
    desk_move_mouse(&couch->desk, (int)gun.x + 40, (int)gun.y - 120);
    desk_mouse_button(&couch->desk, SDL_BUTTON_LEFT, true);
    couch_wait(couch, 2);
    assert_near(angle_wrap(aim_of(couch, 0) - vec2_angle(vec2(40, -120))), 0, ONE_HEADING);
    assert_int_equal(seat_of(couch, 0)->tally.shots, 1);
    assert_near(aim_of(couch, 1), others_aim, 0);
    desk_mouse_button(&couch->desk, SDL_BUTTON_RIGHT, true);
    couch_wait(couch, 15);
    assert_int_equal(seat_of(couch, 0)->hook.state, HOOK_SWINGING);
}

static void a_pad_aims_hooks_and_feels_the_catch(void **state)
{
    static const int HOOKS[] = {SDL_CONTROLLER_BUTTON_Y, SDL_CONTROLLER_BUTTON_LEFTSHOULDER};
    Couch *couch = *state;
    launch_on_foot(couch);
    SDL_Joystick *pad = desk_plug_gamepad(&couch->desk, "Pad");
    couch_button(couch, pad, SDL_CONTROLLER_BUTTON_X);
    desk_axis(&couch->desk, pad, SDL_CONTROLLER_AXIS_RIGHTX, -0.2f);
    desk_axis(&couch->desk, pad, SDL_CONTROLLER_AXIS_RIGHTY, -0.9f);
    couch_wait(couch, 2);
    assert_near(angle_wrap(aim_of(couch, 0) - vec2_angle(vec2(-0.2f, -0.9f))), 0, ONE_HEADING);
    for (int i = 0; i < COUNT_OF(HOOKS); i++) {
        desk_button(&couch->desk, pad, HOOKS[i], true);
        for (int tick = 0; tick < 15 && seat_of(couch, 0)->hook.state != HOOK_SWINGING; tick++) {
            couch_wait(couch, 1);
        }
        assert_int_equal(seat_of(couch, 0)->hook.state, HOOK_SWINGING);
        assert_int_equal(couch->desk.rumble, SDL_MAX_UINT16 / 2);
        desk_button(&couch->desk, pad, HOOKS[i], false);
        couch_wait(couch, SECONDS(2));
    }
}

static void a_mouse_button_is_bound_and_kept(void **state)
{
    enum {
        TO_JUMP = 6
    };
    Couch *couch = *state;
    launch_on_foot(couch);
    screen_push(couch->app, CONTROLS_SCREEN);
    couch_wait_for(couch, CONTROLS_SCREEN);
    couch_key(couch, SDL_SCANCODE_RIGHT);
    couch_key(couch, SDL_SCANCODE_DOWN);
    couch_key(couch, SDL_SCANCODE_LEFT);
    couch_choose(couch, NULL, TO_JUMP);
    desk_mouse_button(&couch->desk, SDL_BUTTON_RIGHT, true);
    couch_wait(couch, 1);
    assert_true(couch_sees(couch, "Clash: Right click is also the mouse's hook"));
    couch_choose(couch, NULL, 0);
    desk_mouse_button(&couch->desk, SDL_BUTTON_X1, true);
    couch_wait(couch, 1);
    assert_true(couch_sees(couch, "Button 4"));

    launch_on_foot(couch);
    desk_mouse_button(&couch->desk, SDL_BUTTON_X1, true);
    couch_wait(couch, 3);
    assert_true(seat_of(couch, 0)->velocity.y < 0);
}

static Rumble rumble_at(EventKind kind, int seat)
{
    static Scene scene;
    scene.events = (Events){1, {{kind, .seat = 0, .other = 1}}};
    return rumble_for_seat(&scene, seat);
}

TEST(each_move_feels_like_no_other)
{
    for (EventKind kind = EVENT_HOOK_CAUGHT; kind <= EVENT_DRILL; kind++) {
        const Rumble own = rumble_at(kind, 0);
        assert_true(rumble_strength(own) > 0 && own.milliseconds > 0);
        assert_int_equal(rumble_at(kind, 2).milliseconds, 0);
        for (EventKind other = 0; other < kind; other++) {
            const Rumble earlier = rumble_at(other, 0);
            assert_memory_not_equal(&own, &earlier, sizeof own);
        }
    }
    assert_true(rumble_at(EVENT_HIJACKED, 1).heavy > rumble_at(EVENT_HIJACKED, 0).heavy);
}

TEST(a_hook_in_the_ship_is_felt_over_a_hit_for_as_long_as_it_holds)
{
    static Scene scene = {.events = {1, {{EVENT_HIT, .seat = 0, .other = 1}}}};
    scene.seats[0].hijacked = true;
    assert_near(rumble_for_seat(&scene, 0).heavy, 0.8f, 0);
    scene.events.count = 0;
    scene.seats[0].hijack = 1;
    assert_near(rumble_strength(rumble_for_seat(&scene, 0)), 2, 0);
    scene.seats[0].hijacked = false;
    assert_int_equal(rumble_for_seat(&scene, 0).milliseconds, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        COUCH_TEST(the_mouse_aims_fires_and_hooks),
        COUCH_TEST(a_pad_aims_hooks_and_feels_the_catch),
        COUCH_TEST(a_mouse_button_is_bound_and_kept),
        cmocka_unit_test(each_move_feels_like_no_other),
        cmocka_unit_test(a_hook_in_the_ship_is_felt_over_a_hit_for_as_long_as_it_holds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
