/* Batches of coloured triangles, on their way to an SDL renderer. */
#pragma once

#include <SDL.h>

#include "base/error.h"
#include "base/rect.h"
#include "platform/detail.h"
#include "view/gfx/colour.h"

enum {
    BATCH_VERTICES = 3 * 2048
};

typedef struct Typesetter Typesetter;

/* pixel = point * scale + offset */
typedef struct {
    float scale;
    Vec2 offset;
} Transform;

#define PIXELS ((Transform){.scale = 1})

typedef struct {
    Vec2 position;
    Colour colour;
} Vertex;

typedef struct {
    int count;
    SDL_Vertex vertices[BATCH_VERTICES];
} Batch;

/* Which edges of shapes fade out. Each that does takes two more triangles. */
typedef enum {
    SMOOTH_ALL,
    SMOOTH_OUTLINES, /* only the dark ones round figures */
    SMOOTH_NONE,
} Smoothing;

typedef struct {
    SDL_Renderer *renderer;
    SDL_Window *painted; /* see canvas_paint_window() */
    SDL_Surface *glow_sprite;
    SDL_Texture *glow;
    Typesetter *typesetter;
    Vec2 size; /* in pixels */
    /* The width in pixels over which edges fade out. It is 0 where SDL's software renderer fills
     * the triangles, as in a Picture, since that snaps corners to whole pixels. */
    float feather;
    Detail detail; /* never DETAIL_AUTO */

    /* Whoever draws may set these three at any time. */
    Transform transform;
    float opacity;
    Smoothing smoothing;

    bool opaque;
    Rect clip; /* in pixels */
    Batch paint, light;
    int triangles; /* sent to the renderer since canvas_begin() */
} Canvas;

/* Loads the glow sprite and the typefaces. The renderer must outlive the result. */
Canvas *canvas_create(SDL_Renderer *renderer, Error *error);

/* For the window of a software renderer: from now on the painter fills the triangles. */
void canvas_paint_window(Canvas *canvas, SDL_Window *window);

/* Takes NULL. */
void canvas_destroy(Canvas *canvas);

/* Starts a frame: the whole output, in pixels. */
void canvas_begin(Canvas *canvas);

/* Draws the batch: first the glows, then everything else over them. */
void canvas_flush(Canvas *canvas);

/* In pixels; NULL lifts it. */
void canvas_clip(Canvas *canvas, const Rect *area);

/* While on, triangles ignore alpha, which fills large areas faster. */
void canvas_set_opaque(Canvas *canvas, bool opaque);

void canvas_triangle(Canvas *canvas, Vertex a, Vertex b, Vertex c);
void canvas_rect(Canvas *canvas, Rect rect, Colour colour);
void canvas_gradient(Canvas *canvas, Rect rect, Colour top, Colour bottom);

/* Adds light that fades to nothing at `radius`. */
void canvas_glow(Canvas *canvas, Vec2 centre, float radius, Colour colour);

void canvas_texture(Canvas *canvas, SDL_Texture *texture, Rect rect, Colour tint);

static inline Vec2 transform_point(Transform transform, Vec2 point)
{
    return vec2_along(transform.offset, point, transform.scale);
}

static inline Rect transform_rect(Transform transform, Rect rect)
{
    return (Rect){transform_point(transform, rect.min), transform_point(transform, rect.max)};
}

static inline Transform transform_inverse(Transform transform)
{
    return (Transform){1 / transform.scale, vec2_scale(transform.offset, -1 / transform.scale)};
}

/* Shows all of `inner` as large as it will go in the middle of `outer`. */
Transform transform_fit(Rect inner, Rect outer);
