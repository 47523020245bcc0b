/* Bindings in words. */
#pragma once

#include <SDL.h>

#include "platform/input/bindings.h"

typedef struct {
    char text[96];
} InputLabel;

/* For the screen: a key as the current layout prints it, "Left stick up", "Button 3". Empty for no
 * binding. */
InputLabel binding_label(BindingTable table, Binding binding);

/* What a layout prints on a key, or if that cannot be shown, the name of the key's position. If its
 * `sample_letter` cannot be, every key goes by position: in Hebrew, two would otherwise be ".". */
InputLabel key_label(SDL_Scancode position, SDL_Keycode printed, SDL_Keycode sample_letter);

/* Says what can be shown. Like the layout, it holds for the whole program. Zeroed, anything can. */
typedef struct {
    bool (*can_show)(const void *font, const char *text);
    const void *font;
} LabelFont;

void key_labels_use_font(LabelFont font);

/* For files: as binding_label, except that a key is named for its place on a US keyboard. */
InputLabel binding_name(BindingTable table, Binding binding);

/* The reverse of binding_name, in any letter case. */
bool binding_parse(BindingTable table, const char *name, Binding *binding);
