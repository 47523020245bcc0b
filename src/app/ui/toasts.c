#include "app/ui/toasts.h"

#include <stdarg.h>

#include "app/ui/page.h"
#include "game/units.h"

enum {
    BRIEFEST_TICKS = SECONDS(2.5),
    TICKS_PER_LETTER = 3,
    LETTERS_ON_A_LINE = 140,
    MOST_LINES = 3
};

static void drop_oldest(Toasts *toasts)
{
    memmove(toasts->items, toasts->items + 1, (size_t)--toasts->count * sizeof toasts->items[0]);
}

static int reading_ticks(const Error *message)
{
    return BRIEFEST_TICKS + TICKS_PER_LETTER * (int)strlen(message->text);
}

void toasts_add(Toasts *toasts, const char *format, ...)
{
    if (toasts->count == MAX_TOASTS) {
        drop_oldest(toasts);
    }
    Error *message = &toasts->items[toasts->count].message;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message->text, sizeof message->text, format, arguments);
    va_end(arguments);
    toasts->items[toasts->count++].ticks_left = reading_ticks(message);
}

bool toasts_tick(Toasts *toasts)
{
    bool moved = false;
    for (int i = 0; i < toasts->count; i++) {
        moved |= toasts->items[i].ticks_left-- == reading_ticks(&toasts->items[i].message);
    }
    if (toasts->count > 0 && toasts->items[0].ticks_left <= 0) {
        drop_oldest(toasts);
        moved = true;
    }
    return moved;
}

void toasts_draw(const Toasts *toasts, Canvas *canvas)
{
    const TextStyle style = {16, PAPER, ALIGN_CENTRE, .room = PAGE_WIDTH - 120};
    page_begin(canvas);
    canvas->transform.offset.y = 0;
    float top = 50;
    for (int i = 0; i < toasts->count; i++) {
        const char *text = toasts->items[i].message.text;
        /* A long path comes before the cause, which must not be cut off. */
        const int lines = mini(1 + (int)strlen(text) / LETTERS_ON_A_LINE, MOST_LINES);
        const Vec2 size = {(lines > 1 ? style.room : text_width(canvas, style, text)) + 44,
                           10 + 22 * (float)lines};
        const Rect box = rect_at(vec2((PAGE_WIDTH - size.x) / 2, top), size);
        /* Twice, so that text beneath does not show through. */
        draw_plate(canvas, box, OBJECTIVE);
        draw_plate(canvas, box, OBJECTIVE);
        text_wrap(canvas, vec2(PAGE_WIDTH / 2, top + 16), style, lines, text);
        top += size.y + 4;
    }
}
