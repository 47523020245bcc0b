#include "platform/storage/folders.h"

#include <SDL.h>
#include <stdlib.h>

#include "base/filesystem.h"

/* From bin/, as cmake/install.cmake lays it out. Being relative, it survives a move. */
static const char INSTALLED_ASSETS[] = "../share/versus";

static bool holds(const Path *folder, const char *name)
{
    return file_exists(path_join(folder->text, name).text);
}

Path folders_asset(const char *name)
{
    char *base = SDL_GetBasePath();
    Path folder = path_from(base ? base : ".");
    SDL_free(base);
    if (!holds(&folder, "data/zones") && holds(&folder, INSTALLED_ASSETS)) {
        folder = path_join(folder.text, INSTALLED_ASSETS);
    }
    return path_join(folder.text, name);
}

Path folders_settings(const char *chosen)
{
    if (chosen) {
        return path_from(chosen);
    }
#ifndef _WIN32
    /* The XDG rules count an empty value as unset, but SDL would take it for the root. */
    const char *data_home = getenv("XDG_DATA_HOME");
    if (data_home && !data_home[0]) {
        unsetenv("XDG_DATA_HOME");
    }
#endif
    char *usual = SDL_GetPrefPath("", "versus");
    const Path path = path_from(usual ? usual : "");
    SDL_free(usual);
    return path;
}
