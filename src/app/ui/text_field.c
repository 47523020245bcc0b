#include "app/ui/text_field.h"

#include "base/utf8.h"
#include "view/gfx/palette.h"

enum {
    BLINK_TICKS = 60, /* of the caret */
    LIT_TICKS = 36,
    LAST_LATIN_LETTER = 0x24f,
};

TextField text_field_of(const char *text, size_t size)
{
    TextField field = {.size = SDL_min(size, TEXT_FIELD_SIZE)};
    text_field_append(&field, text);
    field.untouched = true;
    return field;
}

void text_field_start_typing(App *app)
{
    input_set_typing(app->devices, true);
#if SDL_VERSION_ATLEAST(2, 0, 22)
    /* Otherwise a long composition comes in pieces. */
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
#endif
    SDL_StartTextInput();
}

void text_field_append(TextField *field, const char *text)
{
    const size_t length = field->untouched ? 0 : strlen(field->text);
    field->untouched = false;
    utf8_copy_printable(field->text + length, field->size - length, text);
}

void text_field_erase(TextField *field)
{
    const char *last = field->text;
    for (const char *at = field->text; *at; utf8_next(&at)) {
        last = at;
    }
    field->text[last - field->text] = '\0';
    field->untouched = false;
}

/* A layout with no Latin letters has no V, so there the key in its place serves. */
static bool is_paste(const SDL_Keysym *key)
{
    const bool is_latin = key->sym > 0 && key->sym <= LAST_LATIN_LETTER;
    return key->mod & (KMOD_CTRL | KMOD_GUI) &&
           (key->sym == SDLK_v || (key->scancode == SDL_SCANCODE_V && !is_latin));
}

/* Some systems send AltGr as Ctrl and Alt. */
static bool is_shortcut(const SDL_Keysym *key)
{
    return key->mod & (KMOD_CTRL | KMOD_GUI) && !(key->mod & KMOD_ALT) && key->sym > ' ' &&
           !(key->sym & SDLK_SCANCODE_MASK);
}

/* NULL for any other kind of event. */
static const char *composition_in(const SDL_Event *event)
{
#if SDL_VERSION_ATLEAST(2, 0, 22)
    if (event->type == SDL_TEXTEDITING_EXT) {
        return event->editExt.text;
    }
#endif
    return event->type == SDL_TEXTEDITING ? event->edit.text : NULL;
}

void text_field_handle(TextField *field, const SDL_Event *event)
{
    const SDL_Keysym *key = event->type == SDL_KEYDOWN ? &event->key.keysym : NULL;
    if (key || event->type == SDL_KEYUP) {
        field->in_shortcut = key && is_shortcut(key) && !field->composed[0];
    }
    /* On X11, a shortcut also types its letter if that is not a Latin one. */
    if (event->type == SDL_TEXTINPUT && !field->in_shortcut) {
        field->composed[0] = '\0';
        text_field_append(field, event->text.text);
    } else if (composition_in(event)) {
        utf8_copy_printable(field->composed, sizeof field->composed, composition_in(event));
    } else if (key && key->sym == SDLK_BACKSPACE && !field->composed[0]) {
        text_field_erase(field);
    } else if (key && is_paste(key)) {
        char *pasted = SDL_GetClipboardText();
        pasted[strcspn(pasted, "\r\n")] = '\0';
        text_field_append(field, pasted);
        SDL_free(pasted);
    }
}

/* Tells the input method where to put its list of candidates. */
static void place_candidates(TextField *field, App *app, Rect box)
{
    const Canvas *canvas = app->canvas;
    int window_width = 0;
    SDL_GetWindowSize(app->window.window, &window_width, NULL);
    const float scale = (float)window_width / canvas->size.x;
    const Vec2 from = vec2_scale(transform_point(canvas->transform, box.min), scale);
    const Vec2 to = vec2_scale(transform_point(canvas->transform, box.max), scale);
    SDL_Rect place = {(int)from.x, (int)from.y, (int)(to.x - from.x), (int)(to.y - from.y)};
    if (!SDL_RectEquals(&place, &field->place)) {
        field->place = place;
        SDL_SetTextInputRect(&place);
    }
}

/* What is being composed follows the text, underlined. */
void text_field_draw(TextField *field, App *app, Rect box, TextStyle style)
{
    Canvas *canvas = app->canvas;
    const char *typed = field->untouched && field->composed[0] ? "" : field->text;
    const bool centred = style.align == ALIGN_CENTRE;
    const Vec2 at = {centred ? rect_centre(box).x : box.min.x, rect_centre(box).y};
    place_candidates(field, app, box);
    style.colour = field->untouched ? ACCENT : style.colour;
    const float width = text_printf(canvas, at, style, "%s%s", typed, field->composed);
    const float end = at.x + (centred ? width / 2 : width);
    if (field->composed[0]) {
        const float composed = text_width(canvas, style, field->composed);
        const float share = composed / maxf(composed + text_width(canvas, style, typed), 1);
        const float y = at.y + 0.7f * style.size;
        canvas_rect(canvas, (Rect){{end - width * share, y - 2}, {end, y}}, ACCENT);
    }
    if (app->ticks % BLINK_TICKS < LIT_TICKS) {
        canvas_rect(canvas, rect_around(vec2(end + 6, at.y), vec2(3, style.size + 2)), ACCENT);
    }
}
