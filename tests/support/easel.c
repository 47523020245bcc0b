#include "support/easel.h"

#include "support/check.h"

enum {
    COLOUR_TOLERANCE = 6
};

Easel easel_create(int width, int height)
{
    Error error;
    Easel easel = {
        .surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888)};
    easel.canvas = canvas_create(SDL_CreateSoftwareRenderer(easel.surface), &error);
    assert_non_null(easel.canvas);
    assert_true(models_load(&easel.models, &error));
    return easel;
}

void easel_free(Easel *easel)
{
    SDL_Renderer *renderer = easel->canvas->renderer;
    canvas_destroy(easel->canvas);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(easel->surface);
}

void easel_wipe(Easel *easel)
{
    canvas_begin(easel->canvas);
    SDL_SetRenderDrawColor(easel->canvas->renderer, 0, 0, 0, 255);
    SDL_RenderClear(easel->canvas->renderer);
}

static const Uint32 *finished_pixels(const Easel *easel)
{
    canvas_flush(easel->canvas);
    SDL_RenderFlush(easel->canvas->renderer);
    return easel->surface->pixels;
}

static bool is_near(Uint32 level, float wanted)
{
    return absf((float)(level & 255) - 255 * wanted) <= COLOUR_TOLERANCE;
}

int easel_count(const Easel *easel, Rect area, Colour colour)
{
    const Uint32 *pixels = finished_pixels(easel);
    int count = 0;
    for (int y = maxi((int)area.min.y, 0); y < mini((int)area.max.y, easel->surface->h); y++) {
        for (int x = maxi((int)area.min.x, 0); x < mini((int)area.max.x, easel->surface->w); x++) {
            const Uint32 pixel = pixels[y * easel->surface->w + x];
            count += is_near(pixel >> 16, colour.r) && is_near(pixel >> 8, colour.g) &&
                     is_near(pixel, colour.b);
        }
    }
    return count;
}

uint64_t easel_fingerprint(const Easel *easel)
{
    const Uint32 *pixels = finished_pixels(easel);
    uint64_t print = 0;
    for (int i = 0; i < easel->surface->w * easel->surface->h; i++) {
        print = print * 1000003 + (pixels[i] & 0xffffff);
    }
    return print;
}

Audience audience_of(int count)
{
    Audience audience = {.count = count};
    for (int i = 0; i < count; i++) {
        audience.seats[i] = i;
        audience.keys[i] =
            (KeyLabels){.labels = {"Left", "Right", "Up", "Down", "Right Ctrl", ".", "/"}};
    }
    return audience;
}
