#include "support/check.h"
#include "support/desk.h"

static void assert_captured(Desk *desk, BindingSlot slot, const char *label)
{
    assert_int_equal(input_capture_poll(desk->devices), CAPTURE_BOUND);
    assert_int_equal(input_capture_poll(desk->devices), CAPTURE_IDLE);
    assert_string_equal(binding_label(slot.table, bindings_get(&desk->bindings, slot)).text, label);
    assert_int_equal(desk_only_press(desk).action, MENU_NONE);
}

TEST(a_key_is_captured_but_not_a_reserved_one)
{
    Desk *desk = desk_open("");
    const BindingSlot slot = {TABLE_KEYBOARD, 0, ACTION_FIRE, 0};
    input_capture_begin(desk->devices, slot);
    desk_tap_key(desk, SDL_SCANCODE_F11);
    desk_tap_key(desk, SDL_SCANCODE_F12);
    desk_tap_key(desk, SDL_SCANCODE_RETURN);
    desk_tap_button(desk, desk_plug_gamepad(desk, "Pad"), SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(input_capture_poll(desk->devices), CAPTURE_WAITING);
    desk_tap_key(desk, SDL_SCANCODE_SPACE);
    assert_captured(desk, slot, "Space");

    input_join(desk->devices, 0);
    desk_tap_key(desk, SDL_SCANCODE_F);
    assert_int_equal(desk_tick(desk, 0).held, 0);
    desk_tap_key(desk, SDL_SCANCODE_SPACE);
    assert_int_equal(desk_tick(desk, 0).held, ACTION_BIT(ACTION_FIRE));
    desk_close(desk);
}

TEST(escape_or_waiting_cancels)
{
    Desk *desk = desk_open("");
    const BindingSlot slot = {TABLE_GAMEPAD, 0, ACTION_FIRE, 0};
    input_capture_begin(desk->devices, slot);
    desk_tap_key(desk, SDL_SCANCODE_ESCAPE);
    assert_int_equal(input_capture_poll(desk->devices), CAPTURE_CANCELLED);
    assert_int_equal(desk_only_press(desk).action, MENU_NONE);

    input_capture_begin(desk->devices, slot);
    desk_wait(desk, CAPTURE_TICKS - 1);
    assert_int_equal(input_capture_ticks_left(desk->devices), 1);
    desk_wait(desk, 1);
    assert_int_equal(input_capture_poll(desk->devices), CAPTURE_CANCELLED);
    const Bindings defaults = bindings_default();
    assert_memory_equal(&desk->bindings, &defaults, sizeof defaults);
    desk_close(desk);
}

TEST(a_joysticks_controls_are_judged_against_their_rest)
{
    Desk *desk = desk_open("");
    const BindingSlot slot = {TABLE_JOYSTICK, 0, ACTION_THRUST, 1};
    input_capture_begin(desk->devices, slot);
    SDL_Joystick *pad = desk_plug_joystick(desk, "Stick");
    desk_axis(desk, pad, 2, -0.9f);
    desk_axis(desk, pad, 0, 0.2f);
    assert_int_equal(input_capture_poll(desk->devices), CAPTURE_WAITING);
    desk_axis(desk, pad, 2, 0.2f);
    assert_captured(desk, slot, "Axis 3+");

    input_join(desk->devices, FIRST_PAD_DEVICE);
    assert_int_equal(desk_tick(desk, 0).held, ACTION_BIT(ACTION_THRUST));
    desk_axis(desk, pad, 2, -1);
    assert_int_equal(desk_tick(desk, 0).held, 0);

    input_capture_begin(desk->devices, slot);
    desk_hat(desk, pad, SDL_HAT_DOWN);
    assert_captured(desk, slot, "Hat 1 down");
    input_capture_begin(desk->devices, slot);
    desk_tap_button(desk, pad, 3);
    assert_captured(desk, slot, "Button 4");
    desk_close(desk);
}

TEST(pad_bindings_belong_to_the_player)
{
    Desk *desk = desk_open("");
    SDL_Joystick *pads[] = {desk_plug_gamepad(desk, "Twin"), desk_plug_gamepad(desk, "Twin")};
    const BindingSlot slot = {TABLE_GAMEPAD, 1, ACTION_LEFT, 1};
    input_capture_begin(desk->devices, slot);
    desk_axis(desk, pads[0], SDL_CONTROLLER_AXIS_RIGHTX, -1);
    assert_captured(desk, slot, "Right stick left");
    desk_axis(desk, pads[1], SDL_CONTROLLER_AXIS_RIGHTX, -1);
    input_join(desk->devices, FIRST_PAD_DEVICE);
    input_join(desk->devices, FIRST_PAD_DEVICE + 1);
    assert_near(desk_tick(desk, 0).stick.x, 0, 0);
    assert_near(desk_tick(desk, 1).stick.x, -1, 0.001f);
    desk_close(desk);
}

TEST(clashes_are_found_between_and_within_players)
{
    Bindings bindings = bindings_default();
    BindingSlot other;
    const BindingSlot key = {TABLE_KEYBOARD, 0, ACTION_JUMP, 1};
    assert_false(bindings_find_clash(&bindings, key, &other));
    bindings_set(&bindings, key, (Binding){BIND_KEY, SDL_SCANCODE_COMMA, 0});
    assert_true(bindings_find_clash(&bindings, key, &other));
    assert_true(other.owner == 1 && other.action == ACTION_FIRE);

    const BindingSlot button = {TABLE_GAMEPAD, 2, ACTION_JUMP, 0};
    assert_false(bindings_find_clash(&bindings, button, &other));
    bindings_set(&bindings, button, (Binding){BIND_BUTTON, SDL_CONTROLLER_BUTTON_B, 0});
    assert_true(bindings_find_clash(&bindings, button, &other));
    assert_true(other.owner == 2 && other.action == ACTION_DASH);

    bindings_restore(&bindings, TABLE_GAMEPAD, 2);
    assert_false(bindings_find_clash(&bindings, button, &other));
    assert_true(bindings_find_clash(&bindings, key, &other));
}

static void assert_reads_back(BindingTable table, Binding binding)
{
    Binding read;
    assert_true(binding_parse(table, binding_name(table, binding).text, &read));
    assert_true(binding_equal(read, binding));
}

TEST(whatever_can_be_captured_has_a_name_that_reads_back)
{
    for (int key = 1; key <= SDL_SCANCODE_ENDCALL; key++) {
        assert_reads_back(TABLE_KEYBOARD, (Binding){BIND_KEY, key, 0});
    }
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; button++) {
        assert_reads_back(TABLE_GAMEPAD, (Binding){BIND_BUTTON, button, 0});
    }
    for (int axis = 0; axis < SDL_CONTROLLER_AXIS_MAX; axis++) {
        assert_reads_back(TABLE_GAMEPAD, (Binding){BIND_AXIS, axis, 1});
    }
    assert_reads_back(TABLE_JOYSTICK, (Binding){BIND_BUTTON, MAX_PAD_BUTTONS - 1, 0});
    assert_reads_back(TABLE_JOYSTICK, (Binding){BIND_AXIS, MAX_PAD_AXES - 1, -1});
    assert_reads_back(TABLE_JOYSTICK, (Binding){BIND_HAT, MAX_PAD_HATS - 1, SDL_HAT_LEFT});
    assert_false(binding_parse(TABLE_JOYSTICK, "Button 0", &(Binding){0}));
    assert_false(binding_parse(TABLE_GAMEPAD, "Hat 1 up", &(Binding){0}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_is_captured_but_not_a_reserved_one),
        cmocka_unit_test(escape_or_waiting_cancels),
        cmocka_unit_test(a_joysticks_controls_are_judged_against_their_rest),
        cmocka_unit_test(pad_bindings_belong_to_the_player),
        cmocka_unit_test(clashes_are_found_between_and_within_players),
        cmocka_unit_test(whatever_can_be_captured_has_a_name_that_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
