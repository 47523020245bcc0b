/* The screen on which a line of text is typed, or picked letter by letter with a pad. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

enum {
    ENTRY_SIZE = 272
};

typedef struct App App;

typedef struct {
    bool active;
    const char *heading, *help;
    char text[ENTRY_SIZE];
    size_t size; /* the most bytes to take, with the terminator */
    void (*done)(App *app, const char *text);
    int letter;   /* that a pad would add */
    bool offered; /* the text is as it was given: typing replaces it, and erasing edits it */
} Entry;

/* Opens over the current screen. `done` is called, back on that screen, unless it is cancelled. */
void entry_push(App *app, const char *heading, const char *help, const char *text, size_t size,
                void (*done)(App *app, const char *text));

/* Takes any event. */
void entry_handle(Entry *entry, const SDL_Event *event);

/* Gives the keyboard back to the menus. */
void entry_stop(App *app);
