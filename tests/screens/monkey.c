/* Seeded random keys, pads, text and dropped files, through every screen. It hosts and joins games,
 * so it runs only from test_monkey.sh, which gives it a network of its own. */
#include "support/couch.h"

enum {
    PADS = 3,
    USUAL_STEPS = 800,
    STEPS_A_FRAME = 25,
    DEEPEST_SCREENS = 6, /* the longest chain has 4: a watcher's pause, options, names, text */
};

typedef struct {
    Couch *couch;
    Rng rng;
    SDL_Joystick *pads[PADS];
    Path drops[4];
} Monkey;

static int number_from(const char *variable, int usual)
{
    const char *text = getenv(variable);
    return text ? (int)strtol(text, NULL, 10) : usual;
}

static int pick(Monkey *monkey, int count)
{
    return (int)(rng_next(&monkey->rng) % (unsigned)count);
}

static void tap_key(Monkey *monkey)
{
    static const SDL_Scancode KEYS[] = {
        SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE,
        SDL_SCANCODE_DOWN,   SDL_SCANCODE_DOWN,   SDL_SCANCODE_DOWN,   SDL_SCANCODE_UP,
        SDL_SCANCODE_UP,     SDL_SCANCODE_LEFT,   SDL_SCANCODE_RIGHT,  SDL_SCANCODE_F,
        SDL_SCANCODE_COMMA,  SDL_SCANCODE_H,      SDL_SCANCODE_KP_0,   SDL_SCANCODE_BACKSPACE};
    desk_tap_key(&monkey->couch->desk, KEYS[pick(monkey, COUNT_OF(KEYS))]);
}

/* Single presses seldom get far down a menu. */
static void choose_any_row(Monkey *monkey)
{
    couch_choose(monkey->couch, NULL, pick(monkey, 10) - 4);
}

/* It goes by what was last drawn, as a player does. */
static void click(Monkey *monkey)
{
    const Vec2 size = monkey->couch->app->canvas->size;
    const float x = (float)pick(monkey, 100) / 100 * size.x;
    const float y = (float)pick(monkey, 100) / 100 * size.y;
    couch_click_at(monkey->couch, vec2(x, y),
                   pick(monkey, 8) == 0 ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT);
}

static void move_any_key(Monkey *monkey)
{
    const SDL_Scancode key = (SDL_Scancode)pick(monkey, SDL_SCANCODE_KP_EQUALS);
    desk_key(&monkey->couch->desk, key, pick(monkey, 2));
}

static void use_pad(Monkey *monkey)
{
    Desk *desk = &monkey->couch->desk;
    const int which = pick(monkey, PADS);
    SDL_Joystick **pad = &monkey->pads[which];
    const int deed = pick(monkey, 20);
    if (!*pad) {
        *pad = which == 0 ? desk_plug_joystick(desk, "Stick") : desk_plug_gamepad(desk, "Pad");
    } else if (deed == 0) {
        desk_unplug(desk, *pad);
        *pad = NULL;
    } else if (deed < 4) {
        const int axis = pick(monkey, SDL_JoystickNumAxes(*pad));
        desk_axis(desk, *pad, axis, (float)(pick(monkey, 3) - 1));
        couch_wait(monkey->couch, pick(monkey, 30));
        desk_axis(desk, *pad, axis, 0);
    } else {
        desk_tap_button(desk, *pad, pick(monkey, SDL_JoystickNumButtons(*pad)));
    }
}

static void type(Monkey *monkey)
{
    static const char *const TEXTS[] = {"127.0.0.1", ":", "Žofie 漢", " ", "\xff\xc3", "%s%n"};
    couch_type(monkey->couch, TEXTS[pick(monkey, COUNT_OF(TEXTS))]);
}

static void drop(Monkey *monkey)
{
    couch_drop(monkey->couch, monkey->drops[pick(monkey, COUNT_OF(monkey->drops))].text);
}

static void disturb_window(Monkey *monkey)
{
    const int width = 160 + pick(monkey, 400);
    SDL_SetWindowSize(monkey->couch->app->window.window, width, 160 + pick(monkey, 200));
    desk_lose_focus(&monkey->couch->desk);
}

static void dawdle(Monkey *monkey)
{
    couch_wait(monkey->couch, pick(monkey, SECONDS(1)));
}

/* Random presses alone would hardly ever reach the end of a match. */
static void let_bots_finish(Monkey *monkey)
{
    App *app = monkey->couch->app;
    for (int tick = 0; tick < SECONDS(30) && screen_is(app, ZONE_SCREEN) && !app->quit; tick++) {
        match_set_autopilot(app->played.game.match, SKILL_HARD);
        couch_wait(monkey->couch, 1);
    }
}

static void act(Monkey *monkey)
{
    static const struct {
        int weight;
        void (*act)(Monkey *monkey);
    } DEEDS[] = {{300, tap_key}, {200, choose_any_row},
                 {100, click},   {60, move_any_key},
                 {230, use_pad}, {30, type},
                 {4, drop},      {6, disturb_window},
                 {50, dawdle},   {20, let_bots_finish}};
    int roll = pick(monkey, 1000);
    for (int i = 0; i < COUNT_OF(DEEDS) && roll >= 0; i++) {
        roll -= DEEDS[i].weight;
        if (roll < 0) {
            DEEDS[i].act(monkey);
        }
    }
}

static void random_input_breaks_nothing(void **state)
{
    Couch *couch = *state;
    const int steps = number_from("VERSUS_MONKEY_STEPS", USUAL_STEPS);
    Monkey monkey = {couch, rng_seeded((uint64_t)number_from("VERSUS_MONKEY_SEED", 1)),
                     .drops = {couch_write_corridor(couch, "zones/duel", "NAME Duel\n"),
                               couch_write_corridor(couch, "zones/errand", "EXIT 512 128\n"),
                               sandbox_write(&couch->folder, "zones/bad.dat", "1\n0 0 9\n"),
                               sandbox_write(&couch->folder, "bad.replay", "no replay")}};
    sandbox_write(&couch->folder, "config.json",
                  "{\"last\": {\"zone\": \"Duel\", \"mode\": \"deathmatch\", \"score\": 1}}");
    couch_launch(couch, "--size", "320x180");
    for (int step = 0; step < steps; step++) {
        act(&monkey);
        couch_wait(couch, pick(&monkey, 3));
        App *app = couch->app;
        assert_in_range(app->screens.depth, 0, DEEPEST_SCREENS - 1);
        if (app->quit) {
            assert_int_equal(couch_quit(couch), EXIT_SUCCESS);
            SDL_zeroa(monkey.pads);
            couch_launch(couch, "--size", "320x180");
        } else if (pick(&monkey, STEPS_A_FRAME) == 0) {
            int count = 0;
            couch_look(couch, &count);
        }
    }
}

int main(void)
{
    if (!getenv("VERSUS_PRIVATE_NETWORK")) {
        fputs("Run this through tests/screens/test_monkey.sh.\n", stderr);
        return EXIT_FAILURE;
    }
    const struct CMUnitTest tests[] = {COUCH_TEST(random_input_breaks_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
