/* Menus are laid out on a page of one size, which is fitted into the middle of any window. */
#pragma once

#include "app/app.h"
#include "view/gfx/widgets.h"

#define PAGE_WIDTH 1280.0f
#define PAGE_HEIGHT 720.0f
#define PAGE_MARGIN 40.0f

/* The label of a control that has no key or button. */
#define UNBOUND "None"

/* Sets the canvas to the page's units. */
void page_begin(Canvas *canvas);

/* The player's match, or when there is none the bots'. */
void page_draw_backdrop(App *app);

/* Draws the backdrop, darkened by `shade` from 0 to 1, then begins the page,
 * which slides and fades in when its screen has just opened. `heading` may be NULL. */
void page_open(App *app, float shade, const char *heading);

/* In the page's units. It reaches past the page in a window of other proportions. */
Rect page_whole_window(const Canvas *canvas);

/* Fades in from black a match, a round or the kill cam that began `ticks` ago. */
void page_fade_in(App *app, int ticks);

/* A few words on a plate in the middle of the window. */
void page_notice(Canvas *canvas, const char *words);

/* What the device that was last pressed calls its two buttons. */
typedef struct {
    const char *confirm, *back;
} MenuKeys;

MenuKeys page_keys(const App *app);

/* A message with a capital letter, unless it may start with a file's name or an address. */
Error page_sentence(const Error *message);

/* A keycap no larger than `most`, in a warning colour if the label is UNBOUND. */
void page_key(Canvas *canvas, Vec2 at, Vec2 most, const char *label);

/* Any row of prompts at the foot of the page. Those for page_keys() can be clicked. */
void page_prompt_row(App *app, const Prompt *prompts, int count);

/* The usual row. `back` is what going back does, or NULL. */
void page_prompts(App *app, const char *back);
