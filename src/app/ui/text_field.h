/* A line of text that is being typed. */
#pragma once

#include "app/app.h"

enum {
    TEXT_FIELD_SIZE = 272
};

typedef struct {
    char text[TEXT_FIELD_SIZE];     /* always printable */
    char composed[TEXT_FIELD_SIZE]; /* in an input method, and not yet typed */
    size_t size;                    /* the most bytes to take, with the terminator */
    SDL_Rect place;                 /* in the window, as the input method was last told */
    bool in_shortcut;               /* the last key event was a letter going down with Ctrl */
    bool untouched; /* the text is as it was given: typing replaces it, and erasing edits it */
} TextField;

TextField text_field_of(const char *text, size_t size);

/* Has keys give text, and not work menus. End it with SDL_StopTextInput(). */
void text_field_start_typing(App *app);

/* Takes typing, composing, Backspace and pasting. */
void text_field_handle(TextField *field, const SDL_Event *event);

void text_field_append(TextField *field, const char *text);
void text_field_erase(TextField *field);

/* The text and its caret, in the middle of the box or from its left, as the style says. */
void text_field_draw(TextField *field, App *app, Rect box, TextStyle style);
