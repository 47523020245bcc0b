/* What every theme's tiles, back walls and trim are made from. All of it is in the world's units,
 * with y downward. */
#pragma once

#include "game/level/tilemap.h"
#include "view/gfx/palette.h"
#include "view/themes/sketch.h"

/* How blocks, planks or plates are laid. */
typedef struct {
    Vec2 size, coarse_size; /* of one, in a large view and in a small one */
    float stagger;          /* every second row is moved by this share of a block */
    float joint;
    float variation; /* in brightness, from one to the next */
} Bond;

/* A rectangle of tiles that look alike. The pen has their colour. */
typedef struct {
    Pen pen;
    const Palette *palette;
    Rect box;
} TilePatch;

/* A stretch of exposed floor or ceiling. In the pen's units it lies along y = 0, whatever its
 * slope, and x is the world's. */
typedef struct {
    Pen pen;
    const Palette *palette;
    float from, to;
    int seed;
    bool is_rock;
} Verge;

/* A small thing at the pen's origin. `luck`, from 0 up to 1, picks among its looks. */
typedef void DrawFitting(Pen pen, const Palette *palette, float luck);

enum {
    WINDOW_WIDTH = 3 * TILE_SIZE,
    WINDOW_HEIGHT = 2 * TILE_SIZE
};

typedef struct {
    Bond solid, wall;
    bool dark_sides; /* for pale stone, which a lit edge would not set off from a bright sky */
    void (*face)(const TilePatch *patch); /* over the solid tiles near the open air; may be NULL */
    DrawFitting *marking;                 /* on one solid tile, from its corner */
    void (*floor)(const Verge *verge);
    void (*ceiling)(const Verge *verge);
    /* On back walls. */
    void (*pillar)(const TilePatch *patch);
    DrawFitting *window;   /* the frame of a hole, from its corner */
    DrawFitting *lamp;     /* from where it hangs */
    DrawFitting *ornament; /* from the middle of a tile */
} Building;

/* Covers the patch. */
void lay_blocks(const TilePatch *patch, const Bond *bond);

/* Across the patch, at this depth in each row of tiles. */
void lay_bands(Pen pen, Rect box, float depth, float thickness);

/* Down the patch, this far from its left. */
void lay_upright(Pen pen, Rect box, float x, float width);

void draw_window_frame(Pen pen, float thickness);

/* Fills the corners at the top of a window, and turned over, those at the bottom. */
void draw_window_corners(Pen pen, Vec2 size);

void draw_verge_band(const Verge *verge, Colour colour, float y, float thickness);

/* Teeth of uneven length that stand on the height `y`: upward if `length` is below 0. */
typedef struct {
    float y, spacing, length;
    float width;  /* as a share of the spacing */
    float chance; /* that each is there */
} Fringe;

void draw_fringe(const Verge *verge, Colour colour, Fringe fringe);

/* Stands or hangs things along it, about this far apart. */
void draw_verge_props(const Verge *verge, float spacing, DrawFitting *draw);

/* Where the verges lie whose trim may reach into `area`. */
static inline Rect trim_area(Rect area)
{
    return (Rect){{area.min.x - 32, area.min.y - 120}, {area.max.x + 32, area.max.y + 70}};
}
