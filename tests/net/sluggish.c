/* Linked with the game for test_stalls.sh: every frame takes a second to present, and while the
 * file that $VERSUS_SLOW_LOADS names exists, a level takes longer to load than a peer will wait. */
#include <SDL.h>
#include <stdio.h>

#include "base/filesystem.h"
#include "nav/auto_place.h"

enum {
    PRESENT_MS = 1000,
    LOAD_MS = 6000,
};

/* The linker's --wrap gives these their names. */
void real_present(SDL_Renderer *renderer) __asm__("__real_SDL_RenderPresent");
void slow_present(SDL_Renderer *renderer) __asm__("__wrap_SDL_RenderPresent");
bool real_build(Level *level, const Draft *draft, const char *source,
                Diagnostics *diagnostics) __asm__("__real_level_build_playable");
bool slow_build(Level *level, const Draft *draft, const char *source,
                Diagnostics *diagnostics) __asm__("__wrap_level_build_playable");

void slow_present(SDL_Renderer *renderer)
{
    fputs("presenting\n", stderr);
    SDL_Delay(PRESENT_MS);
    real_present(renderer);
}

bool slow_build(Level *level, const Draft *draft, const char *source, Diagnostics *diagnostics)
{
    const char *flag = SDL_getenv("VERSUS_SLOW_LOADS");
    if (flag && file_exists(flag)) {
        SDL_Delay(LOAD_MS);
    }
    return real_build(level, draft, source, diagnostics);
}
