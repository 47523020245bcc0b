#include "platform/window.h"

#include <SDL_image.h>
#include <SDL_opengl.h>

#include "base/scalar.h"
#include "platform/storage/folders.h"

enum {
    SMALLEST_WIDTH = 320,
    SMALLEST_HEIGHT = 180,
    USUAL_REFRESH_RATE = 60
};

static bool start_video(Error *error)
{
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) {
        return FAIL(error, "there is no display to open a window on (%s); try --headless",
                    SDL_GetError());
    }
    /* With no display SDL picks one of these by itself, and the game would run unseen. */
    const char *driver = SDL_GetCurrentVideoDriver();
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    const bool unseen = SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0;
    return !unseen || (asked && asked[0]) ||
           FAIL(error, "there is no display to open a window on; try --headless");
}

static WindowRequest fitted(WindowRequest request)
{
    SDL_Rect desktop;
    if (!request.exact && SDL_GetDisplayUsableBounds(0, &desktop) == 0) {
        request.width = SDL_max(SDL_min(request.width, desktop.w), SMALLEST_WIDTH);
        request.height = SDL_max(SDL_min(request.height, desktop.h), SMALLEST_HEIGHT);
    }
    return request;
}

static bool set_icon(const Window *window, Error *error)
{
    const Path path = folders_asset("gfx/icon.png");
    SDL_Surface *icon = IMG_Load(path.text);
    if (!icon) {
        return FAIL_AT(error, ((Origin){path.text, 0}), "%s", IMG_GetError());
    }
    SDL_SetWindowIcon(window->window, icon);
    SDL_FreeSurface(icon);
    return true;
}

static bool create(Window *window, WindowRequest request, Uint32 renderer_flags)
{
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN |
                         (request.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->window = SDL_CreateWindow("Versus", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      request.width, request.height, flags);
    window->renderer =
        window->window ? SDL_CreateRenderer(window->window, -1, renderer_flags) : NULL;
    SDL_RendererInfo info = {0};
    if (window->renderer) {
        SDL_GetRendererInfo(window->renderer, &info);
    }
    window->in_software = info.flags & SDL_RENDERER_SOFTWARE;
    return window->renderer;
}

/* Whether the OpenGL that the renderer has just made current runs on the processor. */
static bool opengl_is_emulated(void)
{
    static const char *const EMULATORS[] = {"llvmpipe", "softpipe", "SwiftShader", "GDI Generic",
                                            "Software Rasterizer"};
    typedef const GLubyte *(APIENTRY * GetString)(GLenum name);
    const GetString get_string =
        SDL_GL_GetCurrentContext() ? (GetString)SDL_GL_GetProcAddress("glGetString") : NULL;
    const char *name = get_string ? (const char *)get_string(GL_RENDERER) : NULL;
    for (int i = 0; name && i < COUNT_OF(EMULATORS); i++) {
        if (SDL_strstr(name, EMULATORS[i])) {
            return true;
        }
    }
    return false;
}

/* The game fills its own triangles much faster than an emulated OpenGL does, so it keeps one only
 * where SDL_RENDER_DRIVER asks for it, or the system has no other way to show a frame. */
static bool create_fastest(Window *window, WindowRequest request)
{
    const Uint32 usual = request.vsync ? SDL_RENDERER_PRESENTVSYNC : 0;
    if (!create(window, request, usual)) {
        return false;
    }
    if (SDL_GetHint(SDL_HINT_RENDER_DRIVER) || !opengl_is_emulated()) {
        return true;
    }
    window_close(window);
    if (create(window, request, SDL_RENDERER_SOFTWARE)) {
        return true;
    }
    window_close(window);
    return create(window, request, usual);
}

bool window_open(Window *window, WindowRequest request, Error *error)
{
    *window = (Window){0};
    /* Naming a render driver would otherwise turn batching off, and the software renderer would
     * present through OpenGL, at 10 ms a frame where there is no GPU. */
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (!start_video(error)) {
        return false;
    }
    /* Nothing uses a depth buffer, and without a GPU merely having one costs a tenth of a frame. */
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    if (!create_fastest(window, fitted(request))) {
        return FAIL(error, "cannot open a window: %s", SDL_GetError());
    }
    SDL_ShowWindow(window->window);
    SDL_ShowCursor(SDL_DISABLE);
    return set_icon(window, error);
}

void window_close(Window *window)
{
    if (window->renderer) {
        SDL_DestroyRenderer(window->renderer);
    }
    if (window->window) {
        SDL_DestroyWindow(window->window);
    }
    *window = (Window){0};
}

void window_set_title(const Window *window, const char *subject)
{
    char title[MESSAGE_SIZE];
    SDL_snprintf(title, sizeof title, "%s%sVersus", subject ? subject : "", subject ? " - " : "");
    SDL_SetWindowTitle(window->window, title);
}

void window_set_fullscreen(const Window *window, bool fullscreen)
{
    SDL_SetWindowFullscreen(window->window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool window_is_fullscreen(const Window *window)
{
    return SDL_GetWindowFlags(window->window) & SDL_WINDOW_FULLSCREEN;
}

void window_set_vsync(const Window *window, bool vsync)
{
    SDL_RenderSetVSync(window->renderer, vsync && !window->in_software);
}

bool window_is_seen(const Window *window)
{
    return !(SDL_GetWindowFlags(window->window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN));
}

double window_frame_time(const Window *window)
{
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->window), &mode);
    /* SDL gives 59.94 Hz as 59, and pacing slower than the display would drop frames. */
    return 1.0 / (mode.refresh_rate > 0 ? mode.refresh_rate + 1 : USUAL_REFRESH_RATE);
}
