#include "view/gfx/text.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/memory.h"
#include "base/utf8.h"

enum {
    LINE_SIZE = 160,
    CACHE_SIZE = 384,
    SMALLEST_PIXELS = 4,
    LARGEST_PIXELS = 600,
};

static const float CAPITAL_HEIGHT = 0.68f;
static const float LINE_SPACING = 1.4f;
static const float MOST_SHRINKING = 0.75f;

typedef struct {
    char text[LINE_SIZE];
    Face face;
    int pixels;
    int width, height, ascent;
    SDL_Texture *texture; /* made when first drawn */
    unsigned last_used;
} SetLine;

struct Typesetter {
    Fonts *fonts;
    SetLine cache[CACHE_SIZE];
    unsigned uses;
    DrawnText drawn[CACHE_SIZE / 2];
    int drawn_count;
};

Typesetter *typesetter_create(Error *error)
{
    Fonts *fonts = fonts_open(error);
    if (!fonts) {
        return NULL;
    }
    Typesetter *typesetter = NEW_ARRAY(Typesetter, 1);
    typesetter->fonts = fonts;
    return typesetter;
}

void typesetter_destroy(Typesetter *typesetter)
{
    if (!typesetter) {
        return;
    }
    for (int i = 0; i < CACHE_SIZE; i++) {
        if (typesetter->cache[i].texture) {
            SDL_DestroyTexture(typesetter->cache[i].texture);
        }
    }
    fonts_close(typesetter->fonts);
    free(typesetter);
}

void typesetter_begin(Typesetter *typesetter)
{
    typesetter->drawn_count = 0;
}

const DrawnText *typesetter_drawn(const Typesetter *typesetter, int *count)
{
    *count = typesetter->drawn_count;
    return typesetter->drawn;
}

bool typesetter_covers(const Typesetter *typesetter, const char *text)
{
    return fonts_cover(typesetter->fonts, text);
}

static SetLine *set_line(Typesetter *typesetter, Face face, int pixels, const char *text)
{
    SetLine *line = &typesetter->cache[0];
    for (SetLine *each = line; each < typesetter->cache + CACHE_SIZE; each++) {
        if (each->pixels == pixels && each->face == face && strcmp(each->text, text) == 0) {
            each->last_used = ++typesetter->uses;
            return each;
        }
        line = each->last_used < line->last_used ? each : line;
    }
    if (line->texture) {
        SDL_DestroyTexture(line->texture);
    }
    const TextExtent extent = fonts_measure(typesetter->fonts, (FontChoice){face, pixels}, text);
    *line = (SetLine){.face = face,
                      .pixels = pixels,
                      .width = extent.width,
                      .height = extent.height,
                      .ascent = extent.ascent,
                      .last_used = ++typesetter->uses};
    SDL_strlcpy(line->text, text, sizeof line->text);
    return line;
}

static SetLine *set_to_fit(Canvas *canvas, TextStyle style, const char *text)
{
    Typesetter *typesetter = canvas->typesetter;
    const float room = style.room * canvas->transform.scale;
    const int pixels =
        clampi((int)(style.size * canvas->transform.scale + 0.5f), SMALLEST_PIXELS, LARGEST_PIXELS);
    char shown[LINE_SIZE];
    utf8_copy_printable(shown, sizeof shown - strlen("..."), text);
    SetLine *line = set_line(typesetter, style.face, pixels, shown);
    if (room > 0 && (float)line->width > room) {
        const float share = maxf(room / (float)line->width, MOST_SHRINKING);
        line = set_line(typesetter, style.face, maxi((int)((float)pixels * share), SMALLEST_PIXELS),
                        shown);
    }
    size_t length = strlen(shown);
    while (room > 0 && (float)line->width > room && length > 1) {
        length = (size_t)((float)(length - 1) * room / (float)line->width);
        utf8_copy_printable(shown, length + 1, text);
        SDL_strlcat(shown, "...", sizeof shown);
        line = set_line(typesetter, style.face, line->pixels, shown);
    }
    return line;
}

static bool make_texture(Canvas *canvas, SetLine *line)
{
    if (!line->texture && line->width > 0) {
        SDL_Surface *surface = fonts_render(canvas->typesetter->fonts,
                                            (FontChoice){line->face, line->pixels}, line->text);
        line->texture = surface ? SDL_CreateTextureFromSurface(canvas->renderer, surface) : NULL;
        SDL_FreeSurface(surface);
    }
    return line->texture;
}

float text_draw(Canvas *canvas, Vec2 at, TextStyle style, const char *text)
{
    SetLine *line = set_to_fit(canvas, style, text);
    const Transform transform = canvas->transform;
    const Vec2 size = vec2((float)line->width, (float)line->height);
    if (style.colour.a * canvas->opacity <= 0 || !make_texture(canvas, line)) {
        return size.x / transform.scale;
    }
    const float capitals = CAPITAL_HEIGHT * (float)line->pixels;
    Vec2 left = transform_point(transform, at);
    left.x -= size.x * (float)style.align / 2;
    canvas->transform = PIXELS;
    const Rect box = rect_at(vec2(left.x, left.y + capitals / 2 - (float)line->ascent), size);
    if (style.shadowed) {
        const float drop = maxf(capitals / 14, 1);
        canvas_texture(canvas, line->texture, rect_move(box, vec2(drop, drop)),
                       colour_fade(INK, style.colour.a));
    }
    canvas_texture(canvas, line->texture, box, style.colour);
    canvas->transform = transform;
    Typesetter *typesetter = canvas->typesetter;
    if (typesetter->drawn_count < COUNT_OF(typesetter->drawn)) {
        typesetter->drawn[typesetter->drawn_count++] = (DrawnText){
            line->text, rect_at(vec2(left.x, left.y - capitals / 2), vec2(size.x, capitals))};
    }
    return size.x / transform.scale;
}

float text_printf(Canvas *canvas, Vec2 at, TextStyle style, const char *format, ...)
{
    char text[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return text_draw(canvas, at, style, text);
}

float text_width(Canvas *canvas, TextStyle style, const char *text)
{
    return (float)set_to_fit(canvas, style, text)->width / canvas->transform.scale;
}

/* The bytes that fit on a line, up to a space where there is one. */
static size_t line_length(Canvas *canvas, TextStyle style, const char *text)
{
    const int pixels =
        clampi((int)(style.size * canvas->transform.scale + 0.5f), SMALLEST_PIXELS, LARGEST_PIXELS);
    const int characters = fonts_fit(canvas->typesetter->fonts, (FontChoice){style.face, pixels},
                                     text, (int)(style.room * canvas->transform.scale));
    const char *end = text;
    const char *space = NULL;
    for (int i = 0; i < maxi(characters, 1) && *end && end - text < LINE_SIZE - 8; i++) {
        utf8_next(&end);
        space = *end == ' ' ? end : space;
    }
    return (size_t)((*end && space ? space : end) - text);
}

int text_wrap(Canvas *canvas, Vec2 at, TextStyle style, int most_lines, const char *text)
{
    int lines = 0;
    for (; *text && lines < most_lines; lines++) {
        const size_t length =
            lines == most_lines - 1 ? strlen(text) : line_length(canvas, style, text);
        text_printf(canvas, vec2(at.x, at.y + (float)lines * style.size * LINE_SPACING), style,
                    "%.*s", (int)length, text);
        text += length + strspn(text + length, " ");
    }
    return lines;
}
