/* Every screen's text stays in the window and in its panel, and clear of other text. With
 * VERSUS_PICTURES naming a folder, each frame that is checked is saved there. */
#include "app/ui/page.h"
#include "game/modes/modes.h"
#include "support/couch.h"
#include "view/gfx/picture.h"

static const char AWKWARD_SETTINGS[] =
    "{\"version\": 1,"
    " \"names\": {\"player1\": \"WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW\", \"player2\": \"Žofie "
    "Ångström-Núñez\","
    "           \"player3\": \"Екатерина Великая Вторая\"},"
    " \"bindings\": {\"keyboard1\": {\"jump\": [], \"left\": [\"Left Shift\"], \"up\": "
    "[\"PrintScreen\"],"
    "                              \"dash\": [\"Keypad MemSubtract\"], \"right\": [\"P\"]}}}";

/* In the page's units, and ending with an empty one. No text may cross the edge of one. */
static const Rect NO_PANELS[1];
static const Rect LOBBY_PANELS[] = {{{40, 84}, {1240, 492}},   {{40, 500}, {470, 640}},
                                    {{478, 500}, {758, 640}},  {{766, 500}, {952, 640}},
                                    {{960, 500}, {1240, 640}}, {{0, 0}, {0, 0}}};
static const Rect PAUSE_PANELS[] = {{{40, 538}, {331, 674}},
                                    {{343, 538}, {634, 674}},
                                    {{646, 538}, {937, 674}},
                                    {{949, 538}, {1240, 674}},
                                    {{0, 0}, {0, 0}}};
static const Rect RESULTS_PANELS[] = {
    {{40, 180}, {940, 648}}, {{956, 180}, {1240, 648}}, {{0, 0}, {0, 0}}};

static bool holds(Rect outer, Rect inner)
{
    return rect_contains(outer, inner.min) && rect_contains(outer, inner.max);
}

/* Such as a sign in the match behind a menu. */
static int count_text_behind(App *app)
{
    int count = 0;
    if (!screen_is(app, KILL_CAM_SCREEN)) {
        canvas_begin(app->canvas);
        page_draw_backdrop(app);
        canvas_flush(app->canvas);
        typesetter_drawn(app->canvas->typesetter, &count);
    }
    return count;
}

static void save_picture(Canvas *canvas, const char *name)
{
    const char *folder = getenv("VERSUS_PICTURES");
    char file[PATH_SIZE];
    Error error;
    if (folder) {
        snprintf(file, sizeof file, "%s/%s-%d.png", folder, name, (int)canvas->size.x);
        assert_true(canvas_save(canvas, file, &error));
    }
}

static void check(Couch *couch, const char *name, const Rect *panels)
{
    couch_wait_for(couch, couch->app->delegate);
    couch->app->toasts.count = 0;
    Canvas *canvas = couch->app->canvas;
    const int first = count_text_behind(couch->app);
    int count = 0;
    const DrawnText *drawn = couch_look(couch, &count);
    save_picture(canvas, name);
    page_begin(canvas);
    assert_true(count > first + 1);
    for (const DrawnText *line = drawn + first; line < drawn + count; line++) {
        if (!holds((Rect){{0, 0}, canvas->size}, line->box)) {
            fail_msg("%s: \"%s\" leaves the window", name, line->text);
        }
        for (const Rect *panel = panels; panel->max.x > 0; panel++) {
            const Rect pixels = transform_rect(canvas->transform, *panel);
            if (rect_overlaps(pixels, line->box) && !holds(pixels, line->box)) {
                fail_msg("%s: \"%s\" leaves its panel", name, line->text);
            }
        }
        for (const DrawnText *other = drawn + first; other < line; other++) {
            if (rect_overlaps(line->box, other->box)) {
                fail_msg("%s: \"%s\" overlaps \"%s\"", name, line->text, other->text);
            }
        }
    }
}

static void check_options(Couch *couch)
{
    check(couch, "options", NO_PANELS);
    couch_choose(couch, NULL, -2);
    assert_screen(couch, KEY_TEST_SCREEN);
    check(couch, "key-test", NO_PANELS);
    couch_key(couch, SDL_SCANCODE_ESCAPE);
    couch_choose(couch, NULL, -1);
    assert_screen(couch, CONTROLS_SCREEN);
    check(couch, "controls", NO_PANELS);
    couch_choose(couch, NULL, 1);
    check(couch, "controls-pad", NO_PANELS);
    couch_key(couch, SDL_SCANCODE_ESCAPE);
    couch_choose(couch, NULL, -1);
    assert_screen(couch, NAMES_SCREEN);
    check(couch, "names", NO_PANELS);
    couch_button(couch, desk_plug_gamepad(&couch->desk, "Pad"), SDL_CONTROLLER_BUTTON_A);
    check(couch, "entry", NO_PANELS);
}

static void the_title_and_options_fit_four_by_three(void **state)
{
    Couch *couch = *state;
    sandbox_write(&couch->folder, "config.json", AWKWARD_SETTINGS);
    couch_launch(couch, "--size", "800x600");
    check(couch, "title", NO_PANELS);
    couch_choose(couch, NULL, -3);
    check_options(couch);
    couch_key(couch, SDL_SCANCODE_ESCAPE);
    Error message;
    error_set(&message, (Origin){couch->folder.text, 12}, "%0120d is too long a number", 1);
    message_push(couch->app, &message);
    check(couch, "message", NO_PANELS);
    assert_true(couch_sees(couch, couch->folder.text));
    assert_true(couch_sees(couch, "number"));
}

static void fill_lobby(Couch *couch, const char *size)
{
    sandbox_write(&couch->folder, "config.json", AWKWARD_SETTINGS);
    couch_launch(couch, "--size", size);
    couch_key(couch, SDL_SCANCODE_F);
    check(couch, "lobby-alone", LOBBY_PANELS);
    couch_key(couch, SDL_SCANCODE_COMMA);
    couch_key(couch, SDL_SCANCODE_KP_0);
    couch_button(couch, desk_plug_gamepad(&couch->desk, "Pad"), SDL_CONTROLLER_BUTTON_A);
    check(couch, "lobby-four", LOBBY_PANELS);
    couch_key(couch, SDL_SCANCODE_P);
    couch_key(couch, SDL_SCANCODE_S);
    for (int bot = 0; bot < 4; bot++) {
        couch_key(couch, SDL_SCANCODE_F);
    }
    assert_int_equal(lobby_count(&couch_status(couch)->lobby, SEAT_EMPTY), 0);
}

static void a_full_lobby_fits_in_every_mode(void **state)
{
    Couch *couch = *state;
    fill_lobby(couch, "960x720");
    couch_key(couch, SDL_SCANCODE_UP);
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        if (!MODES[mode].is_course) {
            couch_pick_mode(couch, mode);
            assert_int_equal(couch_status(couch)->lobby.rules.mode, mode);
            check(couch, mode_name(mode), LOBBY_PANELS);
            assert_int_equal(couch_sees(couch, UNBOUND) - couch_sees(couch, "VARIANTS"),
                             MODES[mode].in_rounds ||
                                 couch_status(couch)->level->kind != LEVEL_AIR);
        }
    }
    const char *const pages[] = {"MODE", "RULES", couch_status(couch)->level->info.name};
    for (int page = 0; page < COUNT_OF(pages); page++) {
        couch_click(couch, pages[page]);
        check(couch, (const char *[]){"modes", "rules", "zones"}[page], NO_PANELS);
        couch_key(couch, SDL_SCANCODE_ESCAPE);
    }
}

static void the_end_of_a_match_fits_twenty_one_by_nine(void **state)
{
    Couch *couch = *state;
    fill_lobby(couch, "1260x540");
    couch_click(couch, "RULES");
    while (couch_status(couch)->lobby.rules.score > 1) {
        couch_key(couch, SDL_SCANCODE_LEFT);
    }
    couch_key(couch, SDL_SCANCODE_ESCAPE);
    check(couch, "lobby", LOBBY_PANELS);
    couch_click(couch, "START");
    couch_key(couch, SDL_SCANCODE_ESCAPE);
    assert_screen(couch, PAUSE_SCREEN);
    check(couch, "pause", PAUSE_PANELS);
    couch_key(couch, SDL_SCANCODE_ESCAPE);
    couch_wait_for(couch, KILL_CAM_SCREEN);
    couch_key(couch, SDL_SCANCODE_RETURN);
    assert_screen(couch, RESULTS_SCREEN);
    check(couch, "results-8", RESULTS_PANELS);
}

static void results_fit_with_few_seats(void **state)
{
    static const char *const BOTS[] = {"1", "3"};
    Couch *couch = *state;
    sandbox_write(&couch->folder, "config.json", AWKWARD_SETTINGS);
    for (int i = 0; i < COUNT_OF(BOTS); i++) {
        couch_launch(couch, "--size", "1280x720", "--zone", "00", "--bots", BOTS[i], "--score", "2",
                     "--seed", "1", "--skill", "hard");
        couch_wait_for(couch, KILL_CAM_SCREEN);
        assert_true(couch_sees(couch, " finishes "));
        save_picture(couch->app->canvas, "kill-cam");
        couch_wait_for(couch, RESULTS_SCREEN);
        check(couch, i == 0 ? "results-2" : "results-4", RESULTS_PANELS);
    }
}

static void the_lobby_shows_all_of_a_zones_description(void **state)
{
    Couch *couch = *state;
    const Path zone = couch_write_corridor(
        couch, "told",
        "DESCRIPTION A floor of soft rock over rising lava, where every shot that "
        "misses leaves less of it to stand upon.\n");
    fill_lobby(couch, "1280x720");
    Error error;
    const int index = level_library_find(&couch->library, zone.text, &error);
    assert_true(game_load_level(&couch->app->played.game, index, &error));
    assert_screen(couch, LOBBY_SCREEN);
    assert_true(couch_sees(couch, "A floor of soft rock"));
    assert_true(couch_sees(couch, "upon."));
    check(couch, "lobby-description", LOBBY_PANELS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        COUCH_TEST(the_title_and_options_fit_four_by_three),
        COUCH_TEST(a_full_lobby_fits_in_every_mode),
        COUCH_TEST(the_lobby_shows_all_of_a_zones_description),
        COUCH_TEST(the_end_of_a_match_fits_twenty_one_by_nine),
        COUCH_TEST(results_fit_with_few_seats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
