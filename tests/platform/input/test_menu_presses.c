#include "support/check.h"
#include "support/desk.h"

static MenuPress key_press(Desk *desk, SDL_Scancode key)
{
    desk_tap_key(desk, key);
    return desk_only_press(desk);
}

static MenuPress button_press(Desk *desk, SDL_Joystick *pad, int button)
{
    desk_tap_button(desk, pad, button);
    return desk_only_press(desk);
}

TEST(a_key_gives_one_press_that_names_its_source)
{
    Desk *desk = desk_open("");
    input_join(desk->devices, 1);
    const MenuPress arrow = key_press(desk, SDL_SCANCODE_UP);
    assert_true(arrow.action == MENU_UP && arrow.device == 1 && arrow.player == 1);
    const MenuPress fire = key_press(desk, SDL_SCANCODE_O);
    assert_true(fire.action == MENU_CONFIRM && fire.device == 2 && fire.player == NO_PLAYER);
    const MenuPress enter = key_press(desk, SDL_SCANCODE_RETURN);
    assert_true(enter.action == MENU_CONFIRM && enter.device == NO_DEVICE);
    const MenuPress escape = key_press(desk, SDL_SCANCODE_ESCAPE);
    assert_true(escape.action == MENU_BACK && escape.pauses);
    const MenuPress dash = key_press(desk, SDL_SCANCODE_H);
    assert_true(dash.action == MENU_BACK && !dash.pauses);
    assert_int_equal(key_press(desk, SDL_SCANCODE_G).action, MENU_NONE);
    desk_close(desk);
}

TEST(menus_work_whatever_the_bindings)
{
    Desk *desk = desk_open("");
    SDL_Joystick *pad = desk_plug_gamepad(desk, "Pad");
    desk->bindings = (Bindings){0};
    bindings_set(&desk->bindings, (BindingSlot){TABLE_KEYBOARD, 0, ACTION_FIRE, 0},
                 (Binding){BIND_KEY, SDL_SCANCODE_LEFT, 0});
    assert_int_equal(key_press(desk, SDL_SCANCODE_LEFT).action, MENU_LEFT);
    assert_int_equal(key_press(desk, SDL_SCANCODE_DOWN).action, MENU_DOWN);
    assert_int_equal(button_press(desk, pad, SDL_CONTROLLER_BUTTON_A).action, MENU_CONFIRM);
    assert_int_equal(button_press(desk, pad, SDL_CONTROLLER_BUTTON_X).action, MENU_CONFIRM);
    assert_int_equal(button_press(desk, pad, SDL_CONTROLLER_BUTTON_B).action, MENU_BACK);
    assert_true(button_press(desk, pad, SDL_CONTROLLER_BUTTON_START).pauses);
    desk_close(desk);
}

TEST(pausing_follows_a_pads_bindings)
{
    Desk *desk = desk_open("");
    SDL_Joystick *pad = desk_plug_joystick(desk, "Stick");
    BindingSet *layout = &desk->bindings.sets[TABLE_JOYSTICK][0];
    layout->actions[ACTION_PAUSE][0] = (Binding){BIND_BUTTON, 1, 0};
    layout->actions[ACTION_DASH][0] = (Binding){BIND_BUTTON, 3, 0};
    assert_true(button_press(desk, pad, 1).pauses);
    assert_false(button_press(desk, pad, 3).pauses);
    desk_close(desk);
}

TEST(a_held_direction_repeats_and_nothing_else_does)
{
    Desk *desk = desk_open("");
    desk_key(desk, SDL_SCANCODE_F, true);
    assert_int_equal(desk_only_press(desk).action, MENU_CONFIRM);
    desk_key(desk, SDL_SCANCODE_S, true);
    assert_false(desk_only_press(desk).repeated);
    const SDL_Event from_system = {
        .key = {.type = SDL_KEYDOWN, .repeat = 1, .keysym.scancode = SDL_SCANCODE_S}};
    input_handle(desk->devices, &from_system);
    desk_wait(desk, 15);
    assert_int_equal(desk_only_press(desk).action, MENU_NONE);

    desk_wait(desk, 60);
    int repeats = 0;
    for (MenuPress press; input_next_press(desk->devices, &press); repeats++) {
        assert_true(press.action == MENU_DOWN && press.repeated && press.device == 0);
    }
    assert_in_range(repeats, 7, 10);
    desk_key(desk, SDL_SCANCODE_S, false);
    desk_wait(desk, 60);
    assert_int_equal(desk_only_press(desk).action, MENU_NONE);
    desk_close(desk);
}

TEST(a_slanted_or_trembling_stick_gives_one_press)
{
    Desk *desk = desk_open("");
    SDL_Joystick *pad = desk_plug_gamepad(desk, "Pad");
    desk_axis(desk, pad, SDL_CONTROLLER_AXIS_LEFTY, 0.52f);
    desk_axis(desk, pad, SDL_CONTROLLER_AXIS_LEFTY, 0.47f);
    desk_axis(desk, pad, SDL_CONTROLLER_AXIS_LEFTY, 0.8f);
    desk_axis(desk, pad, SDL_CONTROLLER_AXIS_LEFTX, 0.6f);
    const MenuPress press = desk_only_press(desk);
    assert_true(press.action == MENU_DOWN && press.device == FIRST_PAD_DEVICE);
    desk_close(desk);
}

TEST(a_four_button_joystick_does_everything)
{
    Desk *desk = desk_open("");
    SDL_Joystick *pad = desk_plug_joystick(desk, "Stick");
    assert_int_equal(desk_only_press(desk).action, MENU_NONE);
    assert_int_equal(button_press(desk, pad, 0).action, MENU_CONFIRM);
    assert_int_equal(button_press(desk, pad, 1).action, MENU_BACK);
    assert_true(button_press(desk, pad, 3).pauses);
    desk_axis(desk, pad, 1, -1);
    desk_axis(desk, pad, 1, 0);
    assert_int_equal(desk_only_press(desk).action, MENU_UP);
    desk_hat(desk, pad, SDL_HAT_RIGHT);
    desk_axis(desk, pad, 0, 1);
    assert_int_equal(desk_only_press(desk).action, MENU_RIGHT);
    desk_close(desk);
}

TEST(typing_mutes_letters_but_not_arrows_or_pads)
{
    Desk *desk = desk_open("");
    SDL_Joystick *pad = desk_plug_gamepad(desk, "Pad");
    input_set_typing(desk->devices, true);
    assert_int_equal(key_press(desk, SDL_SCANCODE_F).action, MENU_NONE);
    assert_int_equal(key_press(desk, SDL_SCANCODE_KP_4).action, MENU_NONE);
    assert_int_equal(key_press(desk, SDL_SCANCODE_LEFT).action, MENU_LEFT);
    assert_int_equal(key_press(desk, SDL_SCANCODE_RETURN).action, MENU_CONFIRM);
    assert_int_equal(button_press(desk, pad, SDL_CONTROLLER_BUTTON_B).action, MENU_BACK);
    input_set_typing(desk->devices, false);
    assert_int_equal(key_press(desk, SDL_SCANCODE_F).action, MENU_CONFIRM);
    desk_close(desk);
}

TEST(a_full_queue_keeps_the_latest_press)
{
    Desk *desk = desk_open("");
    for (int i = 0; i < 100; i++) {
        desk_tap_key(desk, SDL_SCANCODE_F);
    }
    desk_tap_key(desk, SDL_SCANCODE_ESCAPE);
    MenuPress press = {0};
    while (input_next_press(desk->devices, &press)) {
    }
    assert_true(press.pauses);
    desk_close(desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_gives_one_press_that_names_its_source),
        cmocka_unit_test(menus_work_whatever_the_bindings),
        cmocka_unit_test(pausing_follows_a_pads_bindings),
        cmocka_unit_test(a_held_direction_repeats_and_nothing_else_does),
        cmocka_unit_test(a_slanted_or_trembling_stick_gives_one_press),
        cmocka_unit_test(a_four_button_joystick_does_everything),
        cmocka_unit_test(typing_mutes_letters_but_not_arrows_or_pads),
        cmocka_unit_test(a_full_queue_keeps_the_latest_press),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
