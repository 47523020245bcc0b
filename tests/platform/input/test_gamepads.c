#include "platform/input/gamepad.h"
#include "support/check.h"
#include "support/desk.h"
#include "support/sandbox.h"

enum {
    PAD_1 = FIRST_PAD_DEVICE,
    PAD_2,
    PAD_3,
};

TEST(any_device_joins_the_first_free_player)
{
    Desk *desk = desk_open("");
    Devices *devices = desk->devices;
    assert_int_equal(input_join(devices, PAD_1), NO_PLAYER);
    desk_plug_gamepad(desk, "Pad");
    assert_int_equal(input_join(devices, 2), 2);
    assert_int_equal(input_join(devices, PAD_1), 0);
    assert_int_equal(input_join(devices, PAD_1), 0);
    assert_int_equal(input_join(devices, NO_DEVICE), 1);
    assert_int_equal(input_keys_of(devices, 1), 0);
    assert_int_equal(input_join(devices, 1), 3);
    assert_int_equal(input_join(devices, 3), NO_PLAYER);
    input_leave(devices, 0);
    assert_false(input_joined(devices, 0));
    assert_int_equal(input_join(devices, 3), 0);
    desk_close(desk);
}

TEST(sixteen_identical_pads_are_told_apart)
{
    Desk *desk = desk_open("");
    SDL_Joystick *pads[MAX_GAMEPADS + 1];
    for (int i = 0; i < COUNT_OF(pads); i++) {
        pads[i] = desk_plug_gamepad(desk, "Twin");
    }
    for (int i = 0; i < COUNT_OF(pads); i++) {
        desk_tap_button(desk, pads[i], SDL_CONTROLLER_BUTTON_A);
        const MenuPress press = desk_only_press(desk);
        assert_true(i < MAX_GAMEPADS ? press.device == PAD_1 + i : press.action == MENU_NONE);
    }
    assert_string_equal(input_device_label(PAD_2).text, "Pad 2");
    desk_close(desk);
}

TEST(a_dropped_pad_is_reported_and_returns_to_its_player)
{
    Desk *desk = desk_open("");
    Devices *devices = desk->devices;
    SDL_Joystick *first = desk_plug_gamepad(desk, "First");
    SDL_Joystick *second = desk_plug_joystick(desk, "Second");
    input_join(devices, PAD_1);
    input_join(devices, PAD_2);
    desk_button(desk, second, 0, true);
    desk_wait(desk, 1);
    desk_unplug(desk, second);
    assert_int_equal(desk_tick(desk, 1).held, 0);
    assert_int_equal(input_next_drop(devices), 1);
    assert_int_equal(input_next_drop(devices), NO_PLAYER);
    desk_unplug(desk, first);

    desk_plug_gamepad(desk, "Stranger");
    assert_true(input_connected(devices, PAD_3) && input_joined(devices, 0));
    second = desk_plug_joystick(desk, "Second");
    assert_true(input_pad_lost(devices, 0) && !input_pad_lost(devices, 1));
    assert_int_equal(input_pad_of(devices, 1), PAD_2);
    desk_tap_button(desk, second, 2);
    assert_int_equal(desk_tick(desk, 1).held, ACTION_BIT(ACTION_JUMP));

    input_forget_lost_pad(devices, 0);
    assert_false(input_joined(devices, 0));
    desk_close(desk);
}

/* Virtual pads have neither a serial nor a path. */
TEST(a_serial_counts_for_more_than_a_path_and_a_path_than_a_model)
{
    const SDL_JoystickGUID model = {{1}};
    const SDL_JoystickGUID other = {{2}};
    const GamepadIdentity lost = {model, "17", "event3"};
    const int by_serial = gamepad_likeness(&lost, &(GamepadIdentity){other, "17", "event9"});
    const int by_path = gamepad_likeness(&lost, &(GamepadIdentity){model, "", "event3"});
    const int by_model = gamepad_likeness(&lost, &(GamepadIdentity){model, "", "event9"});
    assert_true(by_serial > by_path && by_path > by_model && by_model > 0);
    assert_int_equal(gamepad_likeness(&lost, &(GamepadIdentity){model, "18", "event3"}), 0);
    assert_int_equal(gamepad_likeness(&lost, &(GamepadIdentity){other, "", "event3"}), 0);
}

TEST(a_free_pad_takes_over_by_pressing_fire)
{
    Desk *desk = desk_open("");
    SDL_Joystick *flat = desk_plug_gamepad(desk, "Flat");
    SDL_Joystick *rival = desk_plug_gamepad(desk, "Rival");
    SDL_Joystick *spare = desk_plug_joystick(desk, "Spare");
    input_join(desk->devices, PAD_1);
    input_join(desk->devices, PAD_2);
    desk_unplug(desk, flat);
    desk_tap_button(desk, rival, SDL_CONTROLLER_BUTTON_X);
    desk_tap_button(desk, spare, 1);
    assert_true(input_pad_lost(desk->devices, 0));
    input_flush(desk->devices);

    desk_tap_button(desk, spare, 0);
    assert_false(input_pad_lost(desk->devices, 0));
    assert_int_equal(input_pad_of(desk->devices, 0), PAD_3);
    assert_int_equal(desk_only_press(desk).action, MENU_NONE);
    desk_close(desk);
}

TEST(pads_are_offered_to_players_who_have_not_touched_their_keys)
{
    Desk *desk = desk_open("");
    SDL_Joystick *pad = desk_plug_gamepad(desk, "Pad");
    input_seat_keyboards(desk->devices, 2);
    desk_tap_key(desk, SDL_SCANCODE_W);
    desk_tap_button(desk, pad, SDL_CONTROLLER_BUTTON_X);
    assert_int_equal(input_player_of(desk->devices, PAD_1), NO_PLAYER);
    assert_string_equal(input_action_label(desk->devices, 1, ACTION_FIRE).text, ",");

    input_offer_pads(desk->devices, true);
    desk_tap_button(desk, pad, SDL_CONTROLLER_BUTTON_X);
    assert_int_equal(input_player_of(desk->devices, PAD_1), 1);
    assert_int_equal(input_keys_of(desk->devices, 1), 1);
    assert_string_equal(input_action_label(desk->devices, 1, ACTION_FIRE).text, "X");
    desk_close(desk);
}

TEST(rumble_reaches_only_the_players_own_pad)
{
    Desk *desk = desk_open("");
    desk_plug_gamepad(desk, "Pad");
    input_join(desk->devices, 0);
    input_join(desk->devices, PAD_1);
    input_rumble(desk->devices, 0, (Rumble){1, 1, 100});
    assert_int_equal(desk->rumble, 0);
    input_rumble(desk->devices, 1, (Rumble){0.5f, 0, 100});
    assert_int_equal(desk->rumble, SDL_MAX_UINT16 / 2);

    /* A lesser one does not cut it short. */
    input_rumble(desk->devices, 1, (Rumble){0, 0.25f, 50});
    assert_int_equal(desk->rumble, SDL_MAX_UINT16 / 2);
    desk_wait(desk, 3);
    input_rumble(desk->devices, 1, (Rumble){0, 0.25f, 50});
    assert_int_equal(desk->rumble, SDL_MAX_UINT16 / 4);
    desk_close(desk);
}

TEST(the_players_own_database_maps_a_joystick)
{
    Desk *desk = desk_open("");
    char guid[33];
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(desk_plug_joystick(desk, "Odd")), guid,
                              sizeof guid);
    desk_close(desk);
    char text[512];
    snprintf(text, sizeof text,
             "\xef\xbb\xbf# Mine\r\n%s,Odd,a:b3,b:b0,platform:%s,\r\n\r\nnonsense\r\n"
             "%s,Odd,a:b1,platform:Android,\r\n",
             guid, SDL_GetPlatform(), guid);
    const Path folder = sandbox_make();
    sandbox_write(&folder, "gamecontrollerdb.txt", text);

    desk = desk_open(folder.text);
    assert_int_equal(desk->diagnostics.warning_count, 1);
    assert_contains(desk->diagnostics.warnings[0].text, "gamecontrollerdb.txt:4: ");
    desk_tap_button(desk, desk_plug_joystick(desk, "Odd"), 3);
    assert_int_equal(input_table_of(desk->devices, PAD_1), TABLE_GAMEPAD);
    assert_int_equal(desk_only_press(desk).action, MENU_CONFIRM);
    desk_close(desk);
    sandbox_remove(&folder);
}

#define GUID "03000000123400005678000000000000"

TEST(each_line_of_the_database_is_used_or_reported)
{
    static const char *const CASES[][2] = {
        {GUID ",Odd,a:b3,platform:%s", NULL},
        {GUID ",Odd,a:b3,platform: %s ,", NULL},
        {GUID ",Odd,a:b0,platform:%s,\r" GUID ",Odd,a:b3,\r", NULL},
        {"#\n" GUID ",platform:%s,", "db.txt:2: this is not a mapping: the GUID must be followed"},
        {"#\r#\r0300,Odd,a:b3,platform:%s,", "db.txt:3: this is not a mapping: it must start"},
        {GUID ",Odd,A:B3,PLATFORM:%s,", NULL},
        {GUID ",Odd,a:3,platform:%s,", "db.txt:1: this is not a mapping: \"a:3\" must end in"},
        {"platform:%s,", "db.txt:1: this is not a mapping"},
        {GUID ",Odd,a:b3,platform:%sx,", "x\" is not a platform"},
        {"\r\n" GUID ",Odd,a:b3,platform:iOS,", "db.txt:2: this mapping is skipped: it is for iOS"},
    };
    const Path folder = sandbox_make();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char text[256];
        snprintf(text, sizeof text, CASES[i][0], SDL_GetPlatform());
        sandbox_write(&folder, "gamecontrollerdb.txt", text);
        Desk *desk = desk_open(folder.text);
        char *mapping = SDL_GameControllerMappingForGUID(SDL_JoystickGetGUIDFromString(GUID));
        assert_int_equal(desk->diagnostics.warning_count, CASES[i][1] != NULL);
        if (CASES[i][1]) {
            assert_contains(desk->diagnostics.warnings[0].text, CASES[i][1]);
        } else {
            assert_non_null(mapping);
            assert_contains(mapping, "a:b3");
        }
        SDL_free(mapping);
        desk_close(desk);
    }
    sandbox_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_device_joins_the_first_free_player),
        cmocka_unit_test(sixteen_identical_pads_are_told_apart),
        cmocka_unit_test(a_dropped_pad_is_reported_and_returns_to_its_player),
        cmocka_unit_test(a_serial_counts_for_more_than_a_path_and_a_path_than_a_model),
        cmocka_unit_test(a_free_pad_takes_over_by_pressing_fire),
        cmocka_unit_test(pads_are_offered_to_players_who_have_not_touched_their_keys),
        cmocka_unit_test(rumble_reaches_only_the_players_own_pad),
        cmocka_unit_test(the_players_own_database_maps_a_joystick),
        cmocka_unit_test(each_line_of_the_database_is_used_or_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
