#include "view/gfx/picture.h"

#include <SDL_image.h>

enum {
    LARGEST_OVERSAMPLED_SIDE = 2048
};

static SDL_Surface *blank_surface(int width, int height)
{
    return SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
}

bool picture_create(Picture *picture, int width, int height, Error *error)
{
    const int oversampling = maxi(width, height) <= LARGEST_OVERSAMPLED_SIDE ? 2 : 1;
    *picture =
        (Picture){blank_surface(width * oversampling, height * oversampling), NULL, width, height};
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(picture->surface);
    error_set(error, (Origin){0}, "cannot draw a picture: %s", SDL_GetError());
    picture->canvas = renderer ? canvas_create(renderer, error) : NULL;
    if (!picture->canvas) {
        SDL_DestroyRenderer(renderer);
        SDL_FreeSurface(picture->surface);
    }
    return picture->canvas;
}

void picture_free(Picture *picture)
{
    SDL_Renderer *renderer = picture->canvas->renderer;
    canvas_destroy(picture->canvas);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(picture->surface);
    *picture = (Picture){0};
}

SDL_Surface *picture_finish(Picture *picture)
{
    canvas_flush(picture->canvas);
    SDL_RenderFlush(picture->canvas->renderer);
    SDL_Surface *finished = blank_surface(picture->width, picture->height);
    if (finished) {
        SDL_SoftStretchLinear(picture->surface, NULL, finished, NULL);
    }
    return finished;
}

static bool save_and_free(SDL_Surface *surface, const char *path, Error *error)
{
    const bool saved = (surface && IMG_SavePNG(surface, path) == 0) ||
                       FAIL_AT(error, ((Origin){path, 0}), "cannot save: %s", IMG_GetError());
    SDL_FreeSurface(surface);
    return saved;
}

bool picture_save(Picture *picture, const char *path, Error *error)
{
    const bool saved = save_and_free(picture_finish(picture), path, error);
    picture_free(picture);
    return saved;
}

bool canvas_save(Canvas *canvas, const char *path, Error *error)
{
    SDL_Surface *surface = blank_surface((int)canvas->size.x, (int)canvas->size.y);
    canvas_flush(canvas);
    if (surface) {
        SDL_RenderReadPixels(canvas->renderer, NULL, surface->format->format, surface->pixels,
                             surface->pitch);
    }
    return save_and_free(surface, path, error);
}
