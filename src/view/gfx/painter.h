/* Fills the canvas's triangles where there is no GPU, with the picture that one would give.
 *
 * SDL's software renderer snaps corners to whole pixels, so it cannot smooth an edge, and it shades
 * slowly. An emulated OpenGL does both, but at several times this cost. */
#pragma once

#include <SDL.h>
#include <stdbool.h>

typedef struct {
    SDL_Surface *surface;
    SDL_Rect clip; /* may reach beyond the surface */
} Painter;

/* Takes NULL. The calls below need a surface for which this is true. */
bool painter_can_use(const SDL_Surface *surface);

/* Three vertices make a triangle, which covers the pixels whose centres it holds. Two that share a
 * side leave no gap, and fill no pixel twice. With `opaque`, alpha is ignored. */
void painter_fill(Painter painter, const SDL_Vertex *vertices, int count, bool opaque);

/* Stretches the alpha of an SDL_PIXELFORMAT_ARGB8888 sprite over `box`, and adds that much of the
 * colour to what is there. */
void painter_add_light(Painter painter, const SDL_Surface *sprite, SDL_FRect box, SDL_Color colour);
