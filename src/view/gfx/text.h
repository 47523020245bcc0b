/* Lines of text, set at the size in pixels at which they are shown. */
#pragma once

#include "view/gfx/canvas.h"
#include "view/gfx/fonts.h"

typedef enum {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT
} Align;

typedef struct {
    float size;
    Colour colour;
    Align align;
    float room; /* if not 0, wider text is set smaller, and then cut short, to fit this */
    Face face;
    bool shadowed; /* for text over the world */
} TextStyle;

/* Text that was drawn in this frame, and its box in pixels. */
typedef struct {
    const char *text;
    Rect box;
} DrawnText;

Typesetter *typesetter_create(Error *error);
void typesetter_destroy(Typesetter *typesetter);
void typesetter_begin(Typesetter *typesetter);

/* See fonts_cover(). */
bool typesetter_covers(const Typesetter *typesetter, const char *text);

/* Lets a test check a screen's layout. Valid until the next frame begins. */
const DrawnText *typesetter_drawn(const Typesetter *typesetter, int *count);

/* `at.y` is the middle of the capitals. Both return the width. */
float text_draw(Canvas *canvas, Vec2 at, TextStyle style, const char *text);
float text_printf(Canvas *canvas, Vec2 at, TextStyle style, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

float text_width(Canvas *canvas, TextStyle style, const char *text);

/* Breaks text into lines of `style.room`, the first at `at`. Returns how many there were. */
int text_wrap(Canvas *canvas, Vec2 at, TextStyle style, int most_lines, const char *text);
