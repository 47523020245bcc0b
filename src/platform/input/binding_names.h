/* Bindings in words. */
#pragma once

#include "platform/input/bindings.h"

typedef struct {
    char text[96];
} InputLabel;

/* For the screen: a key as the current layout prints it, "Left stick up", "Button 3". Empty for no
 * binding. */
InputLabel binding_label(BindingTable table, Binding binding);

/* For files: the same, except that a key is named for its place on a US keyboard. */
InputLabel binding_name(BindingTable table, Binding binding);

/* The reverse of binding_name, in any letter case. */
bool binding_parse(BindingTable table, const char *name, Binding *binding);
