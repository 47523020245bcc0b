/* Names and keys in other scripts and layouts. */
#include "base/scalar.h"
#include "support/couch.h"

static void begin_typing(Couch *couch)
{
    couch_launch(couch, "--size", "640x360");
    screen_push(couch->app, NAMES_SCREEN);
    couch_key(couch, SDL_SCANCODE_RETURN);
    assert_screen(couch, TEXT_ENTRY_SCREEN);
}

static void send(Couch *couch, SDL_Event event)
{
    SDL_PushEvent(&event);
    couch_wait(couch, 1);
}

static void press_with_ctrl(Couch *couch, SDL_Scancode position, SDL_Keycode letter)
{
    const SDL_Keysym key = {position, letter, .mod = KMOD_LCTRL};
    send(couch, (SDL_Event){.key = {SDL_KEYDOWN, .keysym = key}});
    if (letter > SDLK_DELETE) {
        couch_type(couch, SDL_GetKeyName(letter)); /* as X11 does */
    }
    send(couch, (SDL_Event){.key = {SDL_KEYUP, .keysym = key}});
}

static void ctrl_v_pastes_on_any_layout(void **state)
{
    enum {
        CYRILLIC_EM = 0x43c
    };
    Couch *couch = *state;
    begin_typing(couch);
    SDL_SetClipboardText("ab\nc");
    press_with_ctrl(couch, SDL_SCANCODE_V, CYRILLIC_EM);
    couch_type(couch, "-");
    /* On Dvorak, the letter counts and its usual place does not. */
    press_with_ctrl(couch, SDL_SCANCODE_V, SDLK_k);
    press_with_ctrl(couch, SDL_SCANCODE_PERIOD, SDLK_v);
    couch_key(couch, SDL_SCANCODE_RETURN);
    assert_string_equal(couch->app->settings.names[0], "ab-ab");
}

static void text_being_composed_is_shown_but_not_yet_typed(void **state)
{
    static const char LONG_TEXT[] = "a composition that is too long for one event";
    Couch *couch = *state;
    begin_typing(couch);
    couch_type(couch, "A");
    send(couch, (SDL_Event){.editExt = {SDL_TEXTEDITING_EXT, .text = SDL_strdup(LONG_TEXT)}});
    /* NOLINTNEXTLINE(clang-analyzer-unix.Malloc): the app frees a long composition. */
    assert_true(couch_sees(couch, LONG_TEXT));
    send(couch, (SDL_Event){.edit = {SDL_TEXTEDITING, .text = "li"}});
    assert_true(couch_sees(couch, "Ali"));
    send(couch, (SDL_Event){.key = {SDL_KEYDOWN, .keysym.sym = SDLK_BACKSPACE}});
    couch_key(couch, SDL_SCANCODE_RETURN);
    assert_screen(couch, TEXT_ENTRY_SCREEN);
    couch_type(couch, "李");
    assert_false(couch_sees(couch, "李li"));
    couch_key(couch, SDL_SCANCODE_RETURN);
    assert_string_equal(couch->app->settings.names[0], "A李");
}

static void a_blank_name_is_the_seats(void **state)
{
    Couch *couch = *state;
    sandbox_write(&couch->folder, "config.json",
                  "{\"names\": {\"player1\": \"   \", \"player2\": \"\\u3000\\u200b\\u00a0\","
                  "\"player3\": \"\\u3164\\u2800\\ufe0f\", \"player4\": \"李 明\"}}");
    couch_launch(couch, "--size", "640x360", "--zone", "00", "--players", "4");
    static const char *const NAMES[] = {"Player 1", "Player 2", "Player 3", "李 明"};
    for (int seat = 0; seat < COUNT_OF(NAMES); seat++) {
        assert_string_equal(couch_status(couch)->lobby.seats[seat].name, NAMES[seat]);
    }
}

static void a_key_that_the_font_cannot_draw_goes_by_its_position(void **state)
{
    Couch *couch = *state;
    couch_launch(couch, "--size", "640x360");
    const SDL_Keycode shin = 0x5e9;
    assert_string_equal(key_label(SDL_SCANCODE_W, SDLK_z, SDLK_q).text, "Z");
    assert_string_equal(key_label(SDL_SCANCODE_A, shin, shin).text, "A");
    assert_string_equal(key_label(SDL_SCANCODE_SLASH, SDLK_PERIOD, shin).text, "/");
    assert_string_equal(key_label(SDL_SCANCODE_D, 0xe01, SDLK_a).text, "D"); /* Thai */
    assert_string_equal(key_label(SDL_SCANCODE_S, 0xa0, SDLK_a).text, "S");  /* a space */
    assert_string_equal(key_label(SDL_SCANCODE_F, SDLK_UNKNOWN, SDLK_a).text, "F");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        COUCH_TEST(ctrl_v_pastes_on_any_layout),
        COUCH_TEST(text_being_composed_is_shown_but_not_yet_typed),
        COUCH_TEST(a_blank_name_is_the_seats),
        COUCH_TEST(a_key_that_the_font_cannot_draw_goes_by_its_position),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
