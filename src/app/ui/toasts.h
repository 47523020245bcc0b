/* Short messages that come and go over any screen. */
#pragma once

#include "view/gfx/canvas.h"

enum {
    MAX_TOASTS = 3
};

/* Start it zeroed. When it is full, the oldest makes way. */
typedef struct {
    struct {
        Error message;
        int ticks_left;
    } items[MAX_TOASTS];
    int count;
} Toasts;

void toasts_add(Toasts *toasts, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Returns whether one has come or gone since the last tick. */
bool toasts_tick(Toasts *toasts);

void toasts_draw(const Toasts *toasts, Canvas *canvas);
