/* The mouse in menus. A screen marks what can be pointed at as it draws, and the mouse then moves
 * App.cursor and makes the presses that keys would, with no device. The right button goes back, and
 * the wheel goes up and down. On a screen that marks nothing, it does nothing. */
#pragma once

#include "base/rect.h"
#include "platform/input/input.h"

struct App;

enum {
    KEEP_CURSOR = -1, /* as an area's id */
    NO_PART = -1,
    MOST_WAITING_CLICKS = 8,
};

typedef struct {
    Rect box; /* in pixels */
    int id, part;
    MenuAction action;
} PointerArea;

typedef struct {
    MenuAction action; /* MENU_CONFIRM for the left button, wherever it fell */
    Vec2 at;
} Click;

/* Start it zeroed. */
typedef struct {
    PointerArea *areas; /* of the last frame, with the uppermost last */
    int area_count, area_capacity;
    Click clicks[MOST_WAITING_CLICKS];
    int click_count;
    Vec2 at; /* in pixels */
    bool moved;
    bool in_use;     /* it has been touched since the last key or button */
    int stray_ticks; /* for which a click is still taken for a shot left over from a fight */
    bool acted;      /* on `hit`, in this tick */
    PointerArea hit;
} Pointer;

/* While drawing, in the canvas's units. Pointing at the box sets App.cursor to `id`, and a click on
 * it is a press of `action`. A later area covers an earlier one. */
void pointer_area(struct App *app, Rect box, int id, MenuAction action);

/* The same, for one of several parts that share an id. */
void pointer_part_area(struct App *app, Rect box, int id, int part, MenuAction action);

/* The part that the mouse moved over or clicked in this tick, or NO_PART. */
int pointer_part(const struct App *app);

/* How far across that part it is, from 0 to 1. */
float pointer_share(const struct App *app);

/* A point of the window in the canvas's pixels, of which a dense display has more. */
Vec2 pointer_pixel(const struct App *app, Vec2 in_window);

/* The rest are the main loop's. */

void pointer_handle(struct App *app, const SDL_Event *event);

/* Fills in App.press, if no key or pad has. */
void pointer_tick(struct App *app);

/* Before each frame, and when the screen changes. */
void pointer_clear_areas(Pointer *pointer);

/* After each frame: the system's arrow is shown while it is in use and has something to point at.
 */
void pointer_show(const Pointer *pointer);

void pointer_free(Pointer *pointer);
