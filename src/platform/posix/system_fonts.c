#include "platform/system_fonts.h"

#include <fontconfig/fontconfig.h>

#include "base/memory.h"

struct SystemFonts {
    FcConfig *config;
    FcFontSet *by_likeness; /* NULL if there are none */
};

SystemFonts *system_fonts_open(void)
{
    SystemFonts *fonts = NEW_ARRAY(SystemFonts, 1);
    fonts->config = FcInitLoadConfigAndFonts();
    FcPattern *wanted = fonts->config ? FcNameParse((const FcChar8 *)"sans-serif:bold") : NULL;
    if (wanted) {
        FcResult result;
        FcConfigSubstitute(fonts->config, wanted, FcMatchPattern);
        FcDefaultSubstitute(wanted);
        fonts->by_likeness = FcFontSort(fonts->config, wanted, FcFalse, NULL, &result);
        FcPatternDestroy(wanted);
    }
    return fonts;
}

void system_fonts_close(SystemFonts *fonts)
{
    if (!fonts) {
        return;
    }
    if (fonts->by_likeness) {
        FcFontSetDestroy(fonts->by_likeness);
    }
    if (fonts->config) {
        FcConfigDestroy(fonts->config);
    }
    free(fonts);
}

static bool is_marked(const FcPattern *font, const char *property)
{
    FcBool value = FcFalse;
    return FcPatternGetBool(font, property, 0, &value) == FcResultMatch && value;
}

FontFile system_fonts_find(const SystemFonts *fonts, uint32_t character)
{
    for (int i = 0; fonts->by_likeness && i < fonts->by_likeness->nfont; i++) {
        const FcPattern *font = fonts->by_likeness->fonts[i];
        FcCharSet *characters = NULL;
        FcChar8 *path = NULL;
        if (FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
            FcCharSetHasChar(characters, character) && is_marked(font, FC_OUTLINE) &&
            !is_marked(font, FC_COLOR) &&
            FcPatternGetString(font, FC_FILE, 0, &path) == FcResultMatch) {
            FontFile file = {.path = path_from((const char *)path)};
            FcPatternGetInteger(font, FC_INDEX, 0, &file.index);
            return file;
        }
    }
    return (FontFile){0};
}
