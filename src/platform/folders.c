#include "platform/folders.h"

#include <SDL.h>

Path folders_asset(const char *name)
{
    char *base = SDL_GetBasePath();
    const Path path = path_join(base ? base : ".", name);
    SDL_free(base);
    return path;
}

Path folders_settings(const char *chosen)
{
    if (chosen) {
        return path_from(chosen);
    }
    char *usual = SDL_GetPrefPath("", "versus");
    const Path path = path_from(usual ? usual : "");
    SDL_free(usual);
    return path;
}
