/* Which screen is up, those that it covers, and the state that each screen keeps. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

struct App;

/* A screen. Only the first two are needed. */
typedef struct {
    void (*logic)(struct App *app); /* 60 times a second */
    void (*draw)(struct App *app);  /* once a frame */
    /* Gets each of the system's events while the screen is up. */
    void (*handle_event)(struct App *app, const SDL_Event *event);
    /* Runs when the screen is closed or replaced, but not when it is only covered. */
    void (*leave)(struct App *app);
    /* Frees what its state holds, as the program ends. It runs only if there is a state. */
    void (*release)(struct App *app);
    size_t state_size; /* for screen_state() */
} Delegate;

typedef struct {
    Delegate delegate;
    int cursor;
} CoveredScreen;

typedef struct {
    Delegate owner;
    void *data;
} ScreenState;

/* Start it zeroed. */
typedef struct {
    CoveredScreen *covered; /* from the bottom up */
    int depth, covered_capacity;
    ScreenState *states;
    int state_count, state_capacity;
} ScreenStack;

/* Replaces every screen with this one. */
void screen_open(struct App *app, Delegate screen);

/* Opens one over the current one, until screen_close(). */
void screen_push(struct App *app, Delegate screen);
void screen_close(struct App *app);

bool screen_is(const struct App *app, Delegate screen);

/* Whether that screen is directly beneath the one that is up. */
bool screen_covers(const struct App *app, Delegate screen);

/* Draws the screen that is directly beneath, out of the mouse's reach. There must be one. */
void screen_draw_covered(struct App *app);

/* Whether it has been up long enough that a press is meant for it, and not left over from a fight.
 */
bool screen_is_noticed(const struct App *app);

/* A screen's own state, for that screen's files alone to use. It starts zeroed, and keeps its
 * address and contents until the program ends, whether the screen is open or not. */
void *screen_state(struct App *app, Delegate screen);

void screen_stack_free(struct App *app);
