/* A column of rows. A screen builds its menu afresh whenever it needs it. */
#pragma once

#include "view/gfx/widgets.h"

struct App;

enum {
    ROW_TEXT_SIZE = 96,
    NO_ROW = -1
};

typedef struct {
    int id; /* the screen's own; App.cursor holds one */
    char label[ROW_TEXT_SIZE], value[ROW_TEXT_SIZE];
    bool adjustable; /* by left and right */
    bool fixed;      /* shown, but never selected */
} MenuRow;

typedef struct {
    MenuRow *rows;
    int count, capacity;
    bool unfocused; /* the cursor is elsewhere on the screen, so no row is lit */
    int top;        /* the first row that was drawn */
} Menu;

/* Empties the App's one menu, and returns it to be filled. */
Menu *menu_begin(struct App *app);

/* The row that it returns lasts until the next is added. */
MenuRow *menu_add(Menu *menu, int id, const char *label);

/* An adjustable row. */
MenuRow *menu_add_value(Menu *menu, int id, const char *label, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

typedef struct {
    int row;  /* its id, or NO_ROW */
    int step; /* -1 for left; 1 for right or confirm */
    bool confirmed;
} MenuChoice;

/* Acts on this tick's press: moves the cursor, makes the sound, and says what was chosen. */
MenuChoice menu_handle(struct App *app, const Menu *menu);

/* Whether this tick's press goes back, with its sound if so. */
bool menu_back(struct App *app);

/* `first` is the top row's box, in the page's units. A menu that is too long for the page scrolls,
 * to keep the selected row in view. */
void menu_draw(struct App *app, const Menu *menu, Rect first);

/* Where menu_draw() puts the row that is this far down from `first`. */
Rect menu_row_box(Rect first, int place);

/* `value + step`, wrapped to below `count`. */
int menu_cycle(int value, int step, int count);
