#include "view/gfx/canvas.h"

#include <SDL_image.h>

#include "base/memory.h"
#include "platform/storage/folders.h"
#include "view/gfx/painter.h"
#include "view/gfx/text.h"

/* SDL's software renderer overflows on much larger textured triangles. */
static const float LARGEST_GLOW = 700;

enum {
    QUAD_VERTICES = 6
};

static bool load_glow(Canvas *canvas, Error *error)
{
    const Path path = folders_asset("gfx/glow.png");
    SDL_Surface *loaded = IMG_Load(path.text);
    if (loaded) {
        canvas->glow_sprite = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0);
        canvas->glow = SDL_CreateTextureFromSurface(canvas->renderer, loaded);
        SDL_FreeSurface(loaded);
    }
    return (canvas->glow_sprite && canvas->glow) ||
           FAIL_AT(error, ((Origin){path.text, 0}), "%s", IMG_GetError());
}

Canvas *canvas_create(SDL_Renderer *renderer, Error *error)
{
    Canvas *canvas = NEW_ARRAY(Canvas, 1);
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    canvas->renderer = renderer;
    canvas->feather = info.flags & SDL_RENDERER_SOFTWARE ? 0 : 1;
    if (load_glow(canvas, error)) {
        canvas->typesetter = typesetter_create(error);
    }
    if (!canvas->typesetter) {
        canvas_destroy(canvas);
        return NULL;
    }
    SDL_SetTextureBlendMode(canvas->glow, SDL_BLENDMODE_ADD);
    /* It is smooth enough to need no filtering, which would double its cost without a GPU. */
    SDL_SetTextureScaleMode(canvas->glow, SDL_ScaleModeNearest);
    canvas_begin(canvas);
    return canvas;
}

void canvas_paint_window(Canvas *canvas, SDL_Window *window)
{
    if (painter_can_use(SDL_GetWindowSurface(window))) {
        canvas->painted = window;
        canvas->feather = 1;
    }
}

void canvas_destroy(Canvas *canvas)
{
    if (canvas) {
        typesetter_destroy(canvas->typesetter);
        SDL_DestroyTexture(canvas->glow);
        SDL_FreeSurface(canvas->glow_sprite);
        free(canvas);
    }
}

void canvas_begin(Canvas *canvas)
{
    int width = 1;
    int height = 1;
    SDL_GetRendererOutputSize(canvas->renderer, &width, &height);
    canvas->size = vec2((float)maxi(width, 1), (float)maxi(height, 1));
    canvas->transform = PIXELS;
    canvas->opacity = 1;
    canvas->smoothing = SMOOTH_ALL;
    canvas_clip(canvas, NULL);
    canvas->triangles = 0;
    if (canvas->typesetter) {
        typesetter_begin(canvas->typesetter);
    }
}

static SDL_Rect whole_pixels(Rect area)
{
    const Vec2 size = rect_size(area);
    return (SDL_Rect){(int)area.min.x, (int)area.min.y, (int)size.x, (int)size.y};
}

static void paint_batch(const Canvas *canvas, const Batch *batch, SDL_Surface *surface)
{
    const Painter painter = {surface, whole_pixels(canvas->clip)};
    SDL_RenderFlush(canvas->renderer); /* text that lies under this batch */
    if (batch == &canvas->paint) {
        painter_fill(painter, batch->vertices, batch->count, canvas->opaque);
        return;
    }
    for (const SDL_Vertex *quad = batch->vertices; quad < batch->vertices + batch->count;
         quad += QUAD_VERTICES) {
        const SDL_FPoint from = quad[0].position;
        const SDL_FPoint to = quad[2].position;
        painter_add_light(painter, canvas->glow_sprite,
                          (SDL_FRect){from.x, from.y, to.x - from.x, to.y - from.y}, quad->color);
    }
}

static void send_batch(Canvas *canvas, Batch *batch, SDL_Texture *texture)
{
    if (batch->count == 0) {
        return;
    }
    /* A window gets a new surface whenever its size changes. */
    SDL_Surface *surface = canvas->painted ? SDL_GetWindowSurface(canvas->painted) : NULL;
    if (painter_can_use(surface)) {
        paint_batch(canvas, batch, surface);
    } else {
        SDL_RenderGeometry(canvas->renderer, texture, batch->vertices, batch->count, NULL, 0);
    }
    canvas->triangles += batch->count / 3;
    batch->count = 0;
}

void canvas_flush(Canvas *canvas)
{
    send_batch(canvas, &canvas->light, canvas->glow);
    SDL_SetRenderDrawBlendMode(canvas->renderer,
                               canvas->opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    send_batch(canvas, &canvas->paint, NULL);
}

void canvas_clip(Canvas *canvas, const Rect *area)
{
    canvas_flush(canvas);
    canvas->clip = area ? *area : (Rect){{0, 0}, canvas->size};
    const SDL_Rect pixels = whole_pixels(canvas->clip);
    SDL_RenderSetClipRect(canvas->renderer, area ? &pixels : NULL);
}

void canvas_set_opaque(Canvas *canvas, bool opaque)
{
    canvas_flush(canvas);
    canvas->opaque = opaque;
}

static Uint8 channel(float value)
{
    return (Uint8)(clampf(value, 0, 1) * 255 + 0.5f);
}

static SDL_Color packed(const Canvas *canvas, Colour colour)
{
    return (SDL_Color){channel(colour.r), channel(colour.g), channel(colour.b),
                       channel(colour.a * canvas->opacity)};
}

static SDL_Vertex *take(Canvas *canvas, Batch *batch, int count)
{
    if (batch->count + count > BATCH_VERTICES) {
        canvas_flush(canvas);
    }
    batch->count += count;
    return &batch->vertices[batch->count - count];
}

void canvas_triangle(Canvas *canvas, Vertex a, Vertex b, Vertex c)
{
    const Colour colours[] = {a.colour, b.colour, c.colour};
    const Vec2 pixels[] = {transform_point(canvas->transform, a.position),
                           transform_point(canvas->transform, b.position),
                           transform_point(canvas->transform, c.position)};
    if (!rect_overlaps(canvas->clip, rect_union(rect_between(pixels[0], pixels[1]),
                                                (Rect){pixels[2], pixels[2]}))) {
        return;
    }
    SDL_Vertex *out = take(canvas, &canvas->paint, 3);
    for (int i = 0; i < 3; i++) {
        out[i] = (SDL_Vertex){{pixels[i].x, pixels[i].y}, packed(canvas, colours[i]), {0, 0}};
    }
}

/* Split from top left to bottom right, which the software renderer turns into a blit. */
static void add_quad(Canvas *canvas, Batch *batch, Rect pixels, Colour top, Colour bottom)
{
    static const SDL_FPoint CORNERS[QUAD_VERTICES] = {{0, 0}, {1, 0}, {1, 1},
                                                      {0, 0}, {1, 1}, {0, 1}};
    const SDL_Color colours[] = {packed(canvas, top), packed(canvas, bottom)};
    /* A blit truncates position and size separately, which would open gaps between neighbours.
     */
    if (canvas->feather == 0) {
        pixels = (Rect){{roundf(pixels.min.x), roundf(pixels.min.y)},
                        {roundf(pixels.max.x), roundf(pixels.max.y)}};
    }
    if (!rect_overlaps(canvas->clip, rect_between(pixels.min, pixels.max))) {
        return;
    }
    SDL_Vertex *out = take(canvas, batch, COUNT_OF(CORNERS));
    for (int i = 0; i < COUNT_OF(CORNERS); i++) {
        const bool right = CORNERS[i].x > 0;
        const bool low = CORNERS[i].y > 0;
        out[i] =
            (SDL_Vertex){{right ? pixels.max.x : pixels.min.x, low ? pixels.max.y : pixels.min.y},
                         colours[low],
                         CORNERS[i]};
    }
}

void canvas_gradient(Canvas *canvas, Rect rect, Colour top, Colour bottom)
{
    add_quad(canvas, &canvas->paint, transform_rect(canvas->transform, rect), top, bottom);
}

void canvas_rect(Canvas *canvas, Rect rect, Colour colour)
{
    canvas_gradient(canvas, rect, colour, colour);
}

void canvas_glow(Canvas *canvas, Vec2 centre, float radius, Colour colour)
{
    const float side = 2 * minf(radius * canvas->transform.scale, LARGEST_GLOW);
    if (colour.a > 0 && side >= 1) {
        const Vec2 pixel = transform_point(canvas->transform, centre);
        add_quad(canvas, &canvas->light, rect_around(pixel, vec2(side, side)), colour, colour);
    }
}

void canvas_texture(Canvas *canvas, SDL_Texture *texture, Rect rect, Colour tint)
{
    const Rect pixels = transform_rect(canvas->transform, rect);
    const Vec2 size = rect_size(pixels);
    const SDL_Color colour = packed(canvas, tint);
    canvas_flush(canvas);
    SDL_SetTextureColorMod(texture, colour.r, colour.g, colour.b);
    SDL_SetTextureAlphaMod(texture, colour.a);
    SDL_RenderCopyF(
        canvas->renderer, texture, NULL,
        &(SDL_FRect){roundf(pixels.min.x), roundf(pixels.min.y), roundf(size.x), roundf(size.y)});
}

Transform transform_fit(Rect inner, Rect outer)
{
    const Vec2 from = rect_size(inner);
    const Vec2 to = rect_size(outer);
    const float scale = minf(to.x / from.x, to.y / from.y);
    return (Transform){scale, vec2_along(rect_centre(outer), rect_centre(inner), -scale)};
}
