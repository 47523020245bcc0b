/* The pieces that the HUD and the menus are made of. */
#pragma once

#include "view/gfx/shapes.h"
#include "view/gfx/text.h"

enum {
    KEY_LABEL_SIZE = 32
};

typedef enum {
    KEY_LEFT,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_FIRE,
    KEY_JUMP,
    KEY_DASH,
    KEY_COUNT
} Key;

/* What a player presses for each control. All are empty for someone who only watches. */
typedef struct {
    char labels[KEY_COUNT][KEY_LABEL_SIZE];
    char hook[KEY_LABEL_SIZE]; /* empty where the jump key is the one to teach for it */
} KeyLabels;

/* A box with its top right corner cut off. */
Polygon plate_outline(Rect box);

/* A dark plate of that outline, and a bar of `accent` down its left side. */
void draw_plate(Canvas *canvas, Rect box, Colour accent);

/* A bar filled to `share`. */
void draw_meter(Canvas *canvas, Rect box, float share, Colour colour);

/* A keycap, at least as wide as it is tall. `at.y` is its middle. Both return the width. */
float draw_key(Canvas *canvas, Vec2 at, float height, const char *label, Colour colour);
float key_width(Canvas *canvas, float height, const char *label);

/* A keycap, or two, and what it does. Either key may be NULL. */
typedef struct {
    const char *key, *second_key, *meaning;
} Prompt;

/* In a row that is centred on `at`, and made smaller if it would be wider than `room`. Returns its
 * box. */
Rect draw_prompts(Canvas *canvas, Vec2 at, float height, float room, const Prompt *prompts,
                  int count);

/* Where one of them is in the box that draw_prompts() returned. */
Rect prompt_box(Canvas *canvas, Rect row, const Prompt *prompts, int index);

/* An arrowhead whose tip is `size` from `at`. */
void draw_pointer(Canvas *canvas, Vec2 at, float angle, float size, Colour colour);

typedef struct {
    char text[16];
} ClockText;

/* "2:41" */
ClockText clock_text(int seconds);
