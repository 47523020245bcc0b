#include "platform/system_fonts.h"

#include <SDL_ttf.h>

#include "base/memory.h"
#include "base/scalar.h"

/* Those that come with Windows 10: Latin and its neighbours, the Middle East's scripts, Chinese,
 * Japanese, Korean, India's, Thai, Africa's, and symbols. */
static const char *const FILES[] = {"segoeuib.ttf", "arialbd.ttf",  "msyhbd.ttc",
                                    "YuGothB.ttc",  "malgunbd.ttf", "NirmalaB.ttf",
                                    "LeelaUIb.ttf", "ebrimabd.ttf", "seguisym.ttf"};

enum {
    ANY_SIZE = 12
};

struct SystemFonts {
    Path folder;
    TTF_Font *fonts[COUNT_OF(FILES)]; /* NULL for one that is missing */
};

SystemFonts *system_fonts_open(void)
{
    SystemFonts *fonts = NEW_ARRAY(SystemFonts, 1);
    const char *windows = SDL_getenv("WINDIR");
    fonts->folder = path_join(windows ? windows : "", "Fonts");
    TTF_Init();
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        fonts->fonts[i] = TTF_OpenFont(path_join(fonts->folder.text, FILES[i]).text, ANY_SIZE);
    }
    return fonts;
}

void system_fonts_close(SystemFonts *fonts)
{
    if (fonts) {
        for (int i = 0; i < COUNT_OF(FILES); i++) {
            TTF_CloseFont(fonts->fonts[i]);
        }
        TTF_Quit();
        free(fonts);
    }
}

FontFile system_fonts_find(const SystemFonts *fonts, uint32_t character)
{
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        if (fonts->fonts[i] && TTF_GlyphIsProvided32(fonts->fonts[i], character)) {
            return (FontFile){.path = path_join(fonts->folder.text, FILES[i])};
        }
    }
    return (FontFile){0};
}
