/* Measures and renders a line of printable UTF-8. A character that the game's fonts lack is set in
 * one of the system's, or failing that as a box. */
#pragma once

#include <SDL.h>

#include "base/error.h"

typedef enum {
    FACE_TEXT,    /* running text and names */
    FACE_DISPLAY, /* the logo, headings and numbers; ASCII only */
    FACE_COUNT,
} Face;

typedef struct Fonts Fonts;

typedef struct {
    Face face;
    int pixels;
} FontChoice;

typedef struct {
    int width, height, ascent;
} TextExtent;

Fonts *fonts_open(Error *error);
void fonts_close(Fonts *fonts);

/* Whether the game's own text font has every character. */
bool fonts_cover(const Fonts *fonts, const char *text);

TextExtent fonts_measure(Fonts *fonts, FontChoice choice, const char *text);

/* How many characters fit in that width. */
int fonts_fit(Fonts *fonts, FontChoice choice, const char *text, int width);

/* White on clear, at the measured size. NULL if it has no width. */
SDL_Surface *fonts_render(Fonts *fonts, FontChoice choice, const char *text);
