#include "view/gfx/fonts.h"

#include <SDL_ttf.h>

#include "base/filesystem.h"
#include "base/memory.h"
#include "base/scalar.h"
#include "base/utf8.h"
#include "platform/storage/folders.h"
#include "platform/system_fonts.h"

enum {
    MOST_FONTS = FACE_COUNT + 30,
    OPENING_PIXELS = 4,
    RUN_SIZE = 256,
};

/* Of the box for a character that no font has, as shares of the text's size. */
static const float BOX_ADVANCE = 0.7f;
static const float BOX_HEIGHT = 0.68f;
static const float BOX_STROKE = 0.08f;

static const Uint32 WHITE_PIXEL = 0xffffffff;
static const Uint32 CLEAR_PIXEL = 0x00ffffff;

typedef struct {
    TTF_Font *ttf;
    int pixels;
} Font;

struct Fonts {
    Font open[MOST_FONTS]; /* the game's faces, then the system's as they are needed */
    int count;
    SystemFonts *system; /* NULL until needed */
};

/* Characters that are set together. */
typedef struct {
    Font *font; /* NULL for one box */
    Script script;
    char text[RUN_SIZE];
    int characters;
} Run;

static bool open_font(Fonts *fonts, const char *path, int index)
{
    TTF_Font *ttf = TTF_OpenFontIndex(path, OPENING_PIXELS, index);
    if (ttf) {
        TTF_SetFontHinting(ttf, TTF_HINTING_LIGHT);
        fonts->open[fonts->count++] = (Font){ttf, OPENING_PIXELS};
    }
    return ttf;
}

Fonts *fonts_open(Error *error)
{
    Path paths[FACE_COUNT] = {folders_asset("fonts/text.ttf"), folders_asset("fonts/display.ttf")};
    if (!file_exists(paths[FACE_TEXT].text)) {
        paths[FACE_TEXT] = paths[FACE_DISPLAY];
    }
    Fonts *fonts = NEW_ARRAY(Fonts, 1);
    TTF_Init();
    for (Face face = 0; face < FACE_COUNT; face++) {
        if (!open_font(fonts, paths[face].text, 0)) {
            error_set(error, (Origin){paths[face].text, 0}, "%s", TTF_GetError());
            fonts_close(fonts);
            return NULL;
        }
    }
    return fonts;
}

void fonts_close(Fonts *fonts)
{
    for (int i = 0; i < fonts->count; i++) {
        TTF_CloseFont(fonts->open[i].ttf);
    }
    system_fonts_close(fonts->system);
    TTF_Quit();
    free(fonts);
}

static bool has(const Font *font, uint32_t character)
{
    return TTF_GlyphIsProvided32(font->ttf, character) != 0;
}

bool fonts_cover(const Fonts *fonts, const char *text)
{
    while (*text) {
        if (!has(&fonts->open[FACE_TEXT], utf8_next(&text))) {
            return false;
        }
    }
    return true;
}

static Font *open_system_font(Fonts *fonts, uint32_t character)
{
    if (fonts->count == MOST_FONTS) {
        return NULL;
    }
    if (!fonts->system) {
        fonts->system = system_fonts_open();
    }
    const FontFile file = system_fonts_find(fonts->system, character);
    if (!file.path.text[0] || !open_font(fonts, file.path.text, file.index)) {
        return NULL;
    }
    Font *font = &fonts->open[fonts->count - 1];
    if (!has(font, character)) { /* the system's list was out of date */
        TTF_CloseFont(fonts->open[--fonts->count].ttf);
        return NULL;
    }
    return font;
}

/* NULL if there is none. */
static Font *font_with(Fonts *fonts, Face face, uint32_t character)
{
    if (has(&fonts->open[face], character)) {
        return &fonts->open[face];
    }
    for (int i = 0; i < fonts->count; i++) {
        if (has(&fonts->open[i], character)) {
            return &fonts->open[i];
        }
    }
    return open_system_font(fonts, character);
}

/* Spaces between words that read from right to left stay in their run, to keep the words' order. */
static bool continues(Fonts *fonts, Face face, const Run *run, const char *text)
{
    const bool is_own = run->font < fonts->open + FACE_COUNT;
    text += run->script.right_to_left ? strspn(text, " ") : 0;
    const uint32_t character = utf8_next(&text);
    if (character == 0 || font_with(fonts, face, character) != run->font) {
        return false;
    }
    const Script script = is_own ? run->script : script_of(character);
    return !script.tag[0] || strcmp(script.tag, run->script.tag) == 0;
}

/* An older SDL_ttf has only settings for all fonts at once, so there all is set left to right. */
static void set_script(TTF_Font *font, Script script)
{
#if SDL_TTF_VERSION_ATLEAST(2, 20, 0)
    TTF_SetFontScriptName(font, script.tag[0] ? script.tag : "Zyyy");
    TTF_SetFontDirection(font, script.right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
#else
    (void)font, (void)script;
#endif
}

/* Takes the run that *text starts with, and leaves its font ready to set it. */
static Run next_run(Fonts *fonts, FontChoice choice, const char **text)
{
    const char *start = *text;
    const uint32_t first = utf8_next(text);
    Run run = {font_with(fonts, choice.face, first), .characters = 1};
    if (!run.font) {
        return run;
    }
    if (run.font >= fonts->open + FACE_COUNT) {
        run.script = script_of(first);
        set_script(run.font->ttf, run.script);
    }
    while (*text - start < RUN_SIZE - 4 && continues(fonts, choice.face, &run, *text)) {
        utf8_next(text);
        run.characters++;
    }
    memcpy(run.text, start, (size_t)(*text - start));
    /* Changing a font's size empties its glyph cache. */
    if (run.font->pixels != choice.pixels) {
        run.font->pixels = choice.pixels;
        TTF_SetFontSize(run.font->ttf, choice.pixels);
    }
    return run;
}

static int share_of(FontChoice choice, float share)
{
    return maxi((int)((float)choice.pixels * share + 0.5f), 1);
}

static TextExtent measure_run(const Run *run, FontChoice choice)
{
    const int box_height = share_of(choice, BOX_HEIGHT);
    TextExtent extent = {share_of(choice, BOX_ADVANCE), box_height, box_height};
    if (run->font) {
        extent = (TextExtent){.ascent = TTF_FontAscent(run->font->ttf)};
        TTF_SizeUTF8(run->font->ttf, run->text, &extent.width, &extent.height);
    }
    return extent;
}

TextExtent fonts_measure(Fonts *fonts, FontChoice choice, const char *text)
{
    TextExtent line = {0};
    int descent = 0;
    while (*text) {
        const Run run = next_run(fonts, choice, &text);
        const TextExtent extent = measure_run(&run, choice);
        line.width += extent.width;
        line.ascent = maxi(line.ascent, extent.ascent);
        descent = maxi(descent, extent.height - extent.ascent);
    }
    line.height = line.ascent + descent;
    return line;
}

int fonts_fit(Fonts *fonts, FontChoice choice, const char *text, int width)
{
    int characters = 0;
    while (*text) {
        const Run run = next_run(fonts, choice, &text);
        const int run_width = measure_run(&run, choice).width;
        if (run_width > width) {
            int fitting = 0;
            if (run.font && width > 0) {
                TTF_MeasureUTF8(run.font->ttf, run.text, width, NULL, &fitting);
            }
            return characters + fitting;
        }
        width -= run_width;
        characters += run.characters;
    }
    return characters;
}

static void render_box(SDL_Surface *line, SDL_Rect place, FontChoice choice)
{
    const int stroke = share_of(choice, BOX_STROKE);
    const SDL_Rect outside = {place.x + stroke, place.y, place.w - 2 * stroke, place.h};
    const SDL_Rect inside = {outside.x + stroke, outside.y + stroke, outside.w - 2 * stroke,
                             outside.h - 2 * stroke};
    SDL_FillRect(line, &outside, WHITE_PIXEL);
    SDL_FillRect(line, &inside, CLEAR_PIXEL);
}

static void render_run(SDL_Surface *line, SDL_Rect place, const Run *run)
{
    SDL_Surface *letters =
        TTF_RenderUTF8_Blended(run->font->ttf, run->text, (SDL_Color){255, 255, 255, 255});
    if (letters) {
        SDL_SetSurfaceBlendMode(letters, SDL_BLENDMODE_NONE);
        SDL_BlitSurface(letters, NULL, line, &place);
        SDL_FreeSurface(letters);
    }
}

SDL_Surface *fonts_render(Fonts *fonts, FontChoice choice, const char *text)
{
    const TextExtent whole = fonts_measure(fonts, choice, text);
    SDL_Surface *line = whole.width > 0
                            ? SDL_CreateRGBSurfaceWithFormat(0, whole.width, whole.height, 32,
                                                             SDL_PIXELFORMAT_ARGB8888)
                            : NULL;
    if (!line) {
        return NULL;
    }
    SDL_FillRect(line, NULL, CLEAR_PIXEL);
    for (int x = 0; *text;) {
        const Run run = next_run(fonts, choice, &text);
        const TextExtent extent = measure_run(&run, choice);
        const SDL_Rect place = {x, whole.ascent - extent.ascent, extent.width, extent.height};
        if (run.font) {
            render_run(line, place, &run);
        } else {
            render_box(line, place, choice);
        }
        x += extent.width;
    }
    return line;
}
