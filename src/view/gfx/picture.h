/* Drawing without a window, for screenshots and thumbnails. */
#pragma once

#include "view/gfx/canvas.h"

typedef struct {
    SDL_Surface *surface; /* larger than asked for, and averaged down for smooth edges */
    Canvas *canvas;
    int width, height;
} Picture;

/* On failure there is nothing to free. */
bool picture_create(Picture *picture, int width, int height, Error *error);
void picture_free(Picture *picture);

/* What has been drawn, at the size asked for. The caller frees it. */
SDL_Surface *picture_finish(Picture *picture);

/* Saves it as a PNG, and frees the picture. */
bool picture_save(Picture *picture, const char *path, Error *error);

/* The same for what has been drawn on a window's canvas, before it is presented. */
bool canvas_save(Canvas *canvas, const char *path, Error *error);
