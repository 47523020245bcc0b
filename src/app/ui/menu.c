#include "app/ui/menu.h"

#include <stdarg.h>

#include "app/app.h"
#include "app/ui/page.h"
#include "base/memory.h"
#include "base/trig.h"
#include "base/utf8.h"
#include "view/effects/sound.h"

static const float ROW_GAP = 4;
static const float ROW_PADDING = 18;
static const float ARROW_REACH = 24;               /* of a click */
static const float LOWEST_EDGE = PAGE_HEIGHT - 40; /* above the prompts */

Menu *menu_begin(App *app)
{
    app->menu.count = 0;
    app->menu.unfocused = false;
    return &app->menu;
}

MenuRow *menu_add(Menu *menu, int id, const char *label)
{
    RESERVE(menu->rows, menu->capacity, menu->count + 1);
    MenuRow *row = &menu->rows[menu->count++];
    *row = (MenuRow){.id = id};
    utf8_copy_printable(row->label, sizeof row->label, label);
    return row;
}

MenuRow *menu_add_value(Menu *menu, int id, const char *label, const char *format, ...)
{
    MenuRow *row = menu_add(menu, id, label);
    char value[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);
    utf8_copy_printable(row->value, sizeof row->value, value);
    row->adjustable = true;
    return row;
}

int menu_cycle(int value, int step, int count)
{
    return (value + step + count) % count;
}

/* A cursor whose row has gone falls back to the first that can be selected. */
static int selected_index(const App *app, const Menu *menu)
{
    int index = NO_ROW;
    for (int i = menu->count - 1; i >= 0; i--) {
        if (!menu->rows[i].fixed && menu->rows[i].id == app->cursor) {
            return i;
        }
        index = menu->rows[i].fixed ? index : i;
    }
    return index;
}

MenuChoice menu_handle(App *app, const Menu *menu)
{
    const MenuAction action = app->press.action;
    int index = selected_index(app, menu);
    if (index == NO_ROW) {
        return (MenuChoice){.row = NO_ROW};
    }
    if (action == MENU_UP || action == MENU_DOWN) {
        do {
            index = menu_cycle(index, action == MENU_UP ? -1 : 1, menu->count);
        } while (menu->rows[index].fixed);
        sound_play(app->audio, SOUND_MENU_MOVE);
    }
    const MenuRow *row = &menu->rows[index];
    app->cursor = row->id;
    if (action == MENU_CONFIRM ||
        (row->adjustable && (action == MENU_LEFT || action == MENU_RIGHT))) {
        sound_play(app->audio, row->adjustable ? SOUND_MENU_MOVE : SOUND_MENU_SELECT);
        return (MenuChoice){row->id, action == MENU_LEFT ? -1 : 1, action == MENU_CONFIRM};
    }
    return (MenuChoice){.row = NO_ROW};
}

bool menu_back(App *app)
{
    if (app->press.action == MENU_BACK) {
        sound_play(app->audio, SOUND_MENU_BACK);
    }
    return app->press.action == MENU_BACK;
}

static void draw_value(App *app, const MenuRow *row, Rect box, float label_width, TextStyle style,
                       bool arrows)
{
    const float y = rect_centre(box).y;
    const float right = box.max.x - ROW_PADDING - (row->adjustable ? 14.0f : 0);
    style.align = ALIGN_RIGHT;
    style.room = right - box.min.x - label_width - 2.7f * ROW_PADDING;
    const float width = text_draw(app->canvas, vec2(right, y), style, row->value);
    /* For a mouse, the left arrow stays put as the value changes. */
    const float still = right - maxf(minf(style.room, rect_size(box).x * 0.36f), width) - 13;
    if (arrows) {
        const float left = app->pointer.in_use ? still : right - width - 13;
        fill(app->canvas, polygon_regular(vec2(right + 13, y), 7, 3, 0), style.colour);
        fill(app->canvas, polygon_regular(vec2(left, y), 7, 3, PI), style.colour);
    }
    if (row->adjustable && !row->fixed) {
        pointer_area(app, (Rect){{still, box.min.y}, box.max}, row->id, MENU_RIGHT);
        pointer_area(app, rect_around(vec2(still, y), vec2(2 * ARROW_REACH, rect_size(box).y)),
                     row->id, MENU_LEFT);
    }
}

static void draw_row(App *app, const MenuRow *row, Rect box, bool selected)
{
    Canvas *canvas = app->canvas;
    const Vec2 size = rect_size(box);
    TextStyle style = {minf(size.y * 0.52f, 24), row->fixed ? MUTED : PAPER,
                       .room = size.x * (row->value[0] ? 0.55f : 0.88f)};
    if (selected) {
        fill(canvas, plate_outline(box), ACCENT);
        style.colour = INK;
    } else {
        draw_plate(canvas, box, SLATE);
    }
    if (!row->fixed) {
        pointer_area(app, box, row->id, MENU_CONFIRM);
    }
    const float width =
        text_draw(canvas, vec2(box.min.x + ROW_PADDING, rect_centre(box).y), style, row->label);
    style.colour = selected || row->fixed ? style.colour : ACCENT;
    draw_value(app, row, box, width, style, selected && row->adjustable);
}

Rect menu_row_box(Rect first, int place)
{
    return rect_move(first, vec2(0, (float)place * (rect_size(first).y + ROW_GAP)));
}

void menu_draw(App *app, const Menu *menu, Rect first)
{
    const int selected = selected_index(app, menu);
    const float step = rect_size(first).y + ROW_GAP;
    const int shown = mini(menu->count, 1 + (int)((LOWEST_EDGE - first.max.y) / step));
    /* Rows must not slide away from under the mouse. */
    const int wanted = app->pointer.in_use ? clampi(app->menu.top, selected - shown + 1, selected)
                                           : selected - shown / 2;
    const int top = clampi(wanted, 0, menu->count - shown);
    app->menu.top = top;
    for (int i = 0; i < shown; i++) {
        draw_row(app, &menu->rows[top + i], menu_row_box(first, i),
                 top + i == selected && !menu->unfocused);
    }
}
