/* Who has the mouse, and when it or the right stick takes over the aim. */
#include "support/check.h"
#include "support/desk.h"

#define FIRE ACTION_BIT(ACTION_FIRE)
#define HOOK ACTION_BIT(ACTION_HOOK)

static MouseUse use_after(Desk *desk, int ticks)
{
    desk_wait(desk, ticks);
    return input_mouse_aim(desk->devices).use;
}

static MouseUse sweep(Desk *desk, int ticks, int speed)
{
    for (int i = 0; i < ticks; i++) {
        desk_move_mouse(desk, desk->pointer.x + speed, 0);
        desk_wait(desk, 1);
    }
    return use_after(desk, 0);
}

TEST(the_mouse_is_the_first_keyboard_players)
{
    Desk *desk = desk_open("");
    desk_plug_gamepad(desk, "Pad");
    input_join(desk->devices, FIRST_PAD_DEVICE);
    assert_int_equal(sweep(desk, 60, 9), MOUSE_UNUSED);
    input_join(desk->devices, 2);
    input_join(desk->devices, 3);
    desk_mouse_button(desk, SDL_BUTTON_LEFT, true);
    desk_mouse_button(desk, SDL_BUTTON_LEFT, false);
    desk_mouse_button(desk, SDL_BUTTON_RIGHT, true);
    desk_mouse_button(desk, SDL_MAX_UINT8, true);
    assert_int_equal(desk_tick(desk, 2).held, FIRE | HOOK);
    assert_int_equal(input_actions(desk->devices, 0).held | input_actions(desk->devices, 3).held,
                     0);
    assert_int_equal(desk_tick(desk, 2).held, HOOK);
    assert_int_equal(desk_only_press(desk).action, MENU_NONE);
    desk_lose_focus(desk);
    assert_int_equal(desk_tick(desk, 2).held, 0);
    desk_close(desk);
}

TEST(a_bumped_mouse_never_aims_a_shot_from_the_keys)
{
    Desk *desk = desk_open("");
    input_join(desk->devices, 0);
    assert_int_equal(sweep(desk, 5, 2), MOUSE_UNUSED);
    assert_int_equal(sweep(desk, 10, 30), MOUSE_NUDGED);
    assert_int_equal(use_after(desk, 59), MOUSE_NUDGED);
    assert_int_equal(use_after(desk, 1), MOUSE_UNUSED);

    assert_int_equal(sweep(desk, 5, 30), MOUSE_NUDGED);
    desk_tap_key(desk, SDL_SCANCODE_F);
    assert_int_equal(use_after(desk, 1), MOUSE_UNUSED);
    assert_int_equal(use_after(desk, 1), MOUSE_UNUSED);
    desk_key(desk, SDL_SCANCODE_F, true);
    assert_int_equal(sweep(desk, 10, 30), MOUSE_UNUSED);
    desk_close(desk);
}

TEST(a_mouse_in_hand_aims_until_it_is_left_for_the_keys)
{
    Desk *desk = desk_open("");
    input_join(desk->devices, 0);
    desk_key(desk, SDL_SCANCODE_F, true);
    assert_int_equal(sweep(desk, 23, 3), MOUSE_UNUSED);
    assert_int_equal(sweep(desk, 1, 3), MOUSE_IN_HAND);
    assert_int_equal(use_after(desk, 119), MOUSE_IN_HAND);
    assert_int_equal(use_after(desk, 1), MOUSE_UNUSED);

    desk_key(desk, SDL_SCANCODE_F, false);
    desk_mouse_button(desk, SDL_BUTTON_LEFT, true);
    assert_int_equal(use_after(desk, 600), MOUSE_IN_HAND);
    desk_mouse_button(desk, SDL_BUTTON_LEFT, false);
    assert_int_equal(use_after(desk, 600), MOUSE_IN_HAND);
    desk_tap_key(desk, SDL_SCANCODE_F);
    assert_int_equal(use_after(desk, 1), MOUSE_UNUSED);
    desk_close(desk);
}

TEST(the_right_stick_aims_and_the_trigger_holds_the_line)
{
    Desk *desk = desk_open("");
    SDL_Joystick *pad = desk_plug_gamepad(desk, "Pad");
    input_join(desk->devices, FIRST_PAD_DEVICE);
    desk_axis(desk, pad, SDL_CONTROLLER_AXIS_RIGHTX, 0.3f);
    assert_near(vec2_length(desk_tick(desk, 0).aim), 0, 0);
    desk_axis(desk, pad, SDL_CONTROLLER_AXIS_RIGHTY, -0.4f);
    assert_near(desk_tick(desk, 0).aim.x, 0.6f, 0.001f);
    desk_axis(desk, pad, SDL_CONTROLLER_AXIS_RIGHTY, 0);
    desk_wait(desk, 10);

    /* A virtual trigger runs from -1, so this is three tenths of a pull. */
    desk_axis(desk, pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -0.4f);
    desk_wait(desk, 100);
    assert_int_equal(desk_tick(desk, 0).held, FIRE);
    assert_near(desk_tick(desk, 0).aim.y, -0.8f, 0.001f);

    /* A thumb on the fire button has left the stick. */
    desk_axis(desk, pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
    desk_button(desk, pad, SDL_CONTROLLER_BUTTON_X, true);
    desk_wait(desk, 14);
    assert_near(vec2_length(desk_tick(desk, 0).aim), 1, 0.001f);
    assert_near(vec2_length(desk_tick(desk, 0).aim), 0, 0);

    bindings_set(&desk->bindings, (BindingSlot){TABLE_GAMEPAD, 0, ACTION_LEFT, 1},
                 (Binding){BIND_AXIS, SDL_CONTROLLER_AXIS_RIGHTX, -1});
    desk_axis(desk, pad, SDL_CONTROLLER_AXIS_RIGHTY, 1);
    assert_near(vec2_length(desk_tick(desk, 0).aim), 0, 0);
    desk_close(desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mouse_is_the_first_keyboard_players),
        cmocka_unit_test(a_bumped_mouse_never_aims_a_shot_from_the_keys),
        cmocka_unit_test(a_mouse_in_hand_aims_until_it_is_left_for_the_keys),
        cmocka_unit_test(the_right_stick_aims_and_the_trigger_holds_the_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
