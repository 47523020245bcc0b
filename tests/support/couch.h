/* The whole program on SDL's dummy drivers, played through a keyboard and virtual pads. Time passes
 * only when a test says so. */
#pragma once

#include "screens/loop.h"
#include "screens/screens.h"
#include "support/check.h"
#include "support/desk.h"
#include "support/sandbox.h"

typedef struct {
    Desk desk;
    Path folder; /* of the settings; it lasts from one launch to the next */
    Options options;
    LevelLibrary library;
    App *app;
} Couch;

/* A cmocka fixture that gives each test a Couch, not yet launched, as its state. */
int couch_set_up(void **state);
int couch_tear_down(void **state);
#define COUCH_TEST(name) cmocka_unit_test_setup_teardown(name, couch_set_up, couch_tear_down)

/* Takes command-line arguments, which must outlive the run, or NULL for none. It first quits any
 * earlier run. */
#define couch_launch(couch, ...)                                                                   \
    couch_launch_with(couch, (const char *[]){"versus", __VA_ARGS__, NULL})
void couch_launch_with(Couch *couch, const char **arguments);

/* Returns the exit status. */
int couch_quit(Couch *couch);

void couch_wait(Couch *couch, int ticks);

/* Fails after five minutes of game time. Returns once the screen takes presses. */
void couch_wait_for(Couch *couch, Delegate screen);

/* Each also lets the press take effect. */
void couch_key(Couch *couch, SDL_Scancode key);
void couch_button(Couch *couch, SDL_Joystick *pad, int button);
void couch_type(Couch *couch, const char *text);
void couch_drop(Couch *couch, const char *path);

/* Goes down this many rows, or up if negative, and confirms: with the pad, or if it is NULL with
 * the arrows and Enter. */
void couch_choose(Couch *couch, SDL_Joystick *pad, int rows_down);

/* Draws a frame, and returns its text. */
const DrawnText *couch_look(Couch *couch, int *count);

/* Draws a frame, and clicks on the first line of text that is exactly this. */
void couch_click(Couch *couch, const char *text);
void couch_click_at(Couch *couch, Vec2 pixel, int button);

/* Where that line is, in pixels. */
Rect couch_find(Couch *couch, const char *text);

/* From the lobby, and back to it, with the mouse. */
void couch_pick_mode(Couch *couch, Mode mode);
void couch_pick_zone(Couch *couch, const char *name);

/* Draws a frame, and counts the lines of text that have this in them. */
int couch_sees(Couch *couch, const char *part);

const MatchStatus *couch_status(const Couch *couch);

/* Writes a folder zone in the settings folder: a closed corridor, 10 tiles by 3 inside, with these
 * entities. Those at y 192 stand on its floor. */
Path couch_write_corridor(const Couch *couch, const char *name, const char *entities);

#define assert_screen(couch, screen) assert_true(screen_is((couch)->app, screen))
