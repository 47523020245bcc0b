/* The game's one window. */
#pragma once

#include <SDL.h>

#include "base/error.h"

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    bool in_software; /* there is no GPU, and so no vsync */
} Window;

typedef struct {
    int width, height;
    bool exact; /* otherwise a size larger than the desktop is brought down to fit */
    bool fullscreen, vsync;
} WindowRequest;

/* Fails where there is no display, unless SDL_VIDEODRIVER asks for a driver that needs none. */
bool window_open(Window *window, WindowRequest request, Error *error);

/* Safe on one that is zeroed, or failed to open. */
void window_close(Window *window);

/* Puts `subject`, which may be NULL, before the game's name. */
void window_set_title(const Window *window, const char *subject);

/* Fills the desktop, without changing its mode. */
void window_set_fullscreen(const Window *window, bool fullscreen);
bool window_is_fullscreen(const Window *window);

void window_set_vsync(const Window *window, bool vsync);

/* False while minimised or hidden. */
bool window_is_seen(const Window *window);

/* The shortest time between frames that is worth drawing, in seconds. */
double window_frame_time(const Window *window);
