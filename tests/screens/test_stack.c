/* What every screen stands on: the stack, each screen's own state, and menus. */
#include "app/ui/page.h"
#include "support/couch.h"

enum {
    LONG_MENU_ROWS = 300,
    DEEP_STACK = 50
};

typedef struct {
    int chosen, times_left;
} Picker;

static const Delegate PICKER_SCREEN;
static int releases;

static Picker *picker_of(App *app)
{
    return screen_state(app, PICKER_SCREEN);
}

static const Menu *rows(App *app)
{
    Menu *menu = menu_begin(app);
    for (int row = 0; row < LONG_MENU_ROWS; row++) {
        menu_add_value(menu, row, "ROW", "<%d>", row);
    }
    return menu;
}

static void logic(App *app)
{
    const MenuChoice choice = menu_handle(app, rows(app));
    if (choice.confirmed) {
        picker_of(app)->chosen = choice.row;
    }
}

static void draw(App *app)
{
    page_open(app, 1, NULL);
    menu_draw(app, rows(app), rect_at(vec2(380, 92), vec2(520, 40)));
}

static void leave(App *app)
{
    picker_of(app)->times_left++;
}

static void release(App *app)
{
    (void)app;
    releases++;
}

static const Delegate PICKER_SCREEN = {
    .logic = logic, .draw = draw, .leave = leave, .release = release, .state_size = sizeof(Picker)};

static void a_long_menu_scrolls_to_the_selected_row(void **state)
{
    Couch *couch = *state;
    couch_launch(couch, "--size", "640x360");
    screen_push(couch->app, PICKER_SCREEN);
    assert_true(couch_sees(couch, "<0>") && !couch_sees(couch, "<299>"));
    assert_int_equal(couch_sees(couch, "ROW"), 13);
    couch_choose(couch, NULL, -1);
    assert_int_equal(picker_of(couch->app)->chosen, LONG_MENU_ROWS - 1);
    assert_true(couch_sees(couch, "<299>") && !couch_sees(couch, "<0>"));
}

static void a_screen_is_left_when_closed_or_replaced_but_not_when_covered(void **state)
{
    Couch *couch = *state;
    couch_launch(couch, "--size", "640x360");
    App *app = couch->app;
    for (int i = 0; i < DEEP_STACK; i++) {
        screen_push(app, PICKER_SCREEN);
    }
    assert_int_equal(picker_of(app)->times_left, 0);
    screen_close(app);
    assert_int_equal(picker_of(app)->times_left, 1);
    screen_open(app, TITLE_SCREEN);
    assert_int_equal(picker_of(app)->times_left, DEEP_STACK);
}

static void a_state_lasts_as_long_as_its_app(void **state)
{
    Couch *couch = *state;
    couch_launch(couch, "--size", "640x360");
    releases = 0;
    picker_of(couch->app)->chosen = 7;
    screen_open(couch->app, PICKER_SCREEN);
    screen_open(couch->app, TITLE_SCREEN);
    assert_int_equal(picker_of(couch->app)->chosen, 7);
    assert_int_equal(releases, 0);
    couch_launch(couch, "--size", "640x360");
    assert_int_equal(releases, 1);
    assert_int_equal(picker_of(couch->app)->chosen, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        COUCH_TEST(a_long_menu_scrolls_to_the_selected_row),
        COUCH_TEST(a_screen_is_left_when_closed_or_replaced_but_not_when_covered),
        COUCH_TEST(a_state_lasts_as_long_as_its_app),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
