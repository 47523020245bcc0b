#include "support/check.h"
#include "support/desk.h"

#define FIRE ACTION_BIT(ACTION_FIRE)

TEST(each_keyboard_set_works_its_own_player)
{
    static const char *const KEYS[KEY_SETS][ACTION_HOOK] = {
        {"A", "D", "W", "S", "F", "G", "H"},
        {"Left", "Right", "Up", "Down", ",", ".", "/"},
        {"J", "L", "I", "K", "O", "P", "["},
        {"Keypad 4", "Keypad 6", "Keypad 8", "Keypad 5", "Keypad 0", "Keypad .", "Keypad +"}};
    Desk *desk = desk_open("");
    input_seat_keyboards(desk->devices, KEY_SETS);
    for (int set = 0; set < KEY_SETS; set++) {
        for (int action = 0; action < ACTION_HOOK; action++) {
            desk_tap_key(desk, SDL_GetScancodeFromName(KEYS[set][action]));
            desk_wait(desk, 1);
            for (int player = 0; player < INPUT_PLAYERS; player++) {
                assert_int_equal(input_actions(desk->devices, player).held,
                                 player == set ? ACTION_BIT(action) : 0);
            }
        }
    }
    desk_close(desk);
}

TEST(taps_and_releases_inside_one_tick_are_seen)
{
    Desk *desk = desk_open("");
    input_join(desk->devices, 0);
    desk_tap_key(desk, SDL_SCANCODE_F);
    desk_key(desk, SDL_SCANCODE_F, true);
    assert_int_equal(desk_tick(desk, 0).held, FIRE);
    assert_int_equal(desk_tick(desk, 0).held, 0);
    assert_int_equal(desk_tick(desk, 0).held, FIRE);
    assert_int_equal(desk_tick(desk, 0).held, FIRE);

    desk_key(desk, SDL_SCANCODE_F, false);
    desk_key(desk, SDL_SCANCODE_F, true);
    assert_int_equal(desk_tick(desk, 0).held, 0);
    assert_int_equal(desk_tick(desk, 0).held, FIRE);
    desk_close(desk);
}

TEST(taps_during_a_stall_do_not_pile_up)
{
    Desk *desk = desk_open("");
    input_join(desk->devices, 0);
    for (int i = 0; i < 25; i++) {
        desk_tap_key(desk, SDL_SCANCODE_F);
    }
    desk_wait(desk, 3);
    assert_int_equal(desk_tick(desk, 0).held | desk_tick(desk, 0).held, 0);

    desk_tap_key(desk, SDL_SCANCODE_F);
    input_flush(desk->devices);
    assert_int_equal(desk_tick(desk, 0).held, 0);
    assert_int_equal(desk_only_press(desk).action, MENU_NONE);
    desk_close(desk);
}

TEST(losing_focus_releases_everything)
{
    Desk *desk = desk_open("");
    SDL_Joystick *pad = desk_plug_gamepad(desk, "Pad");
    input_join(desk->devices, 0);
    input_join(desk->devices, FIRST_PAD_DEVICE);
    desk_key(desk, SDL_SCANCODE_W, true);
    desk_button(desk, pad, SDL_CONTROLLER_BUTTON_X, true);
    desk_axis(desk, pad, SDL_CONTROLLER_AXIS_LEFTX, 1);
    assert_int_equal(desk_tick(desk, 1).held, FIRE);
    while (input_next_press(desk->devices, &(MenuPress){0})) {
    }

    desk_lose_focus(desk);
    assert_int_equal(desk_tick(desk, 0).held, 0);
    assert_int_equal(input_actions(desk->devices, 1).held, 0);
    assert_near(input_actions(desk->devices, 1).stick.x, 0, 0);
    desk_wait(desk, 60);
    assert_int_equal(desk_only_press(desk).action, MENU_NONE);
    desk_close(desk);
}

TEST(the_stick_has_a_round_dead_zone_and_is_apart_from_the_dpad)
{
    Desk *desk = desk_open("");
    SDL_Joystick *pad = desk_plug_gamepad(desk, "Pad");
    input_join(desk->devices, FIRST_PAD_DEVICE);
    desk_axis(desk, pad, SDL_CONTROLLER_AXIS_LEFTX, 0.2f);
    assert_near(vec2_length(desk_tick(desk, 0).stick), 0, 0);

    desk_axis(desk, pad, SDL_CONTROLLER_AXIS_LEFTY, -1);
    PlayerActions actions = desk_tick(desk, 0);
    assert_near(actions.stick.x / actions.stick.y, -0.2f, 0.001f);
    assert_near(vec2_length(actions.stick), 1, 0.001f);
    assert_int_equal(actions.held, 0);

    desk_axis(desk, pad, SDL_CONTROLLER_AXIS_LEFTY, 0);
    desk_button(desk, pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
    actions = desk_tick(desk, 0);
    assert_int_equal(actions.held, ACTION_BIT(ACTION_LEFT));
    assert_near(vec2_length(actions.stick), 0, 0);

    desk_axis(desk, pad, SDL_CONTROLLER_AXIS_LEFTX, -1);
    desk_axis(desk, pad, SDL_CONTROLLER_AXIS_LEFTX, 0);
    assert_near(desk_tick(desk, 0).stick.x, -1, 0.001f);
    assert_near(desk_tick(desk, 0).stick.x, 0, 0);
    desk_close(desk);
}

TEST(an_action_is_held_while_either_of_its_controls_is)
{
    Desk *desk = desk_open("");
    SDL_Joystick *pad = desk_plug_gamepad(desk, "Pad");
    input_join(desk->devices, FIRST_PAD_DEVICE);
    assert_int_equal(desk_tick(desk, 0).held, 0);
    desk_axis(desk, pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    desk_axis(desk, pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
    desk_tap_button(desk, pad, SDL_CONTROLLER_BUTTON_X);
    assert_int_equal(desk_tick(desk, 0).held, FIRE | ACTION_BIT(ACTION_THRUST));
    assert_int_equal(desk_tick(desk, 0).held, FIRE | ACTION_BIT(ACTION_THRUST));
    desk_close(desk);
}

TEST(an_unmapped_joystick_plays)
{
    Desk *desk = desk_open("");
    SDL_Joystick *pad = desk_plug_joystick(desk, "Stick");
    assert_int_equal(input_table_of(desk->devices, FIRST_PAD_DEVICE), TABLE_JOYSTICK);
    input_join(desk->devices, FIRST_PAD_DEVICE);
    desk_hat(desk, pad, SDL_HAT_LEFTUP);
    desk_button(desk, pad, 0, true);
    desk_axis(desk, pad, 1, 1);
    const PlayerActions actions = desk_tick(desk, 0);
    assert_int_equal(actions.held, FIRE | ACTION_BIT(ACTION_LEFT) | ACTION_BIT(ACTION_UP));
    assert_near(actions.stick.y, 1, 0.001f);
    desk_close(desk);
}

TEST(an_axis_that_settles_in_the_middle_rests_there)
{
    Desk *desk = desk_open("");
    SDL_Joystick *pad = desk_plug_joystick(desk, "Stick");
    input_join(desk->devices, FIRST_PAD_DEVICE);
    /* Axis 2 starts at its end, as a stick does that is held while it is plugged in. */
    bindings_set(&desk->bindings, (BindingSlot){TABLE_JOYSTICK, 0, ACTION_RIGHT, 1},
                 (Binding){BIND_AXIS, 2, 1});
    desk_axis(desk, pad, 2, -0.6f);
    desk_axis(desk, pad, 2, 0.05f);
    assert_int_equal(desk_tick(desk, 0).held, ACTION_BIT(ACTION_RIGHT));
    desk_wait(desk, 60);
    assert_int_equal(desk_tick(desk, 0).held, 0);
    desk_axis(desk, pad, 2, 1);
    assert_near(desk_tick(desk, 0).stick.x, 1, 0.001f);
    desk_close(desk);
}

TEST(the_key_test_shows_what_is_down_now)
{
    Desk *desk = desk_open("");
    desk_key(desk, SDL_SCANCODE_A, true);
    desk_key(desk, SDL_SCANCODE_COMMA, true);
    desk_key(desk, SDL_SCANCODE_SPACE, true);
    desk_tap_key(desk, SDL_SCANCODE_W);
    assert_int_equal(input_device_actions(desk->devices, 0), ACTION_BIT(ACTION_LEFT));
    assert_int_equal(input_device_actions(desk->devices, 1), FIRE);
    InputLabel labels[4];
    assert_int_equal(input_keys_down(desk->devices, labels, 2), 2);
    assert_int_equal(input_keys_down(desk->devices, labels, 4), 3);
    assert_string_equal(labels[0].text, "A");
    assert_string_equal(labels[1].text, "Space");
    assert_string_equal(labels[2].text, ",");
    desk_close(desk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_keyboard_set_works_its_own_player),
        cmocka_unit_test(taps_and_releases_inside_one_tick_are_seen),
        cmocka_unit_test(taps_during_a_stall_do_not_pile_up),
        cmocka_unit_test(losing_focus_releases_everything),
        cmocka_unit_test(the_stick_has_a_round_dead_zone_and_is_apart_from_the_dpad),
        cmocka_unit_test(an_action_is_held_while_either_of_its_controls_is),
        cmocka_unit_test(an_unmapped_joystick_plays),
        cmocka_unit_test(an_axis_that_settles_in_the_middle_rests_there),
        cmocka_unit_test(the_key_test_shows_what_is_down_now),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
