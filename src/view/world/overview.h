/* A whole level in one picture: for thumbnails, the map, and --check. */
#pragma once

#include "view/world/draw_world.h"

/* Fills `frame`, in pixels, with the level's rock and tiles. Returns where the world lies in it. */
Transform draw_overview(Canvas *canvas, const Scenery *scenery, Rect frame);

/* A picture that is drawn once and kept. Start it zeroed. */
typedef struct {
    SDL_Texture *texture;
    Vec2 size;
    Transform world; /* from the world to the texture's pixels */
} Thumbnail;

/* Draws it into `frame`, in the canvas's current units, making it first if it is empty or the wrong
 * size. Returns the transform from the world to the canvas's pixels. */
Transform thumbnail_draw(Thumbnail *thumbnail, Canvas *canvas, const Level *level, uint64_t seed,
                         Rect frame);

/* Whether thumbnail_draw() would need no level. */
bool thumbnail_is_ready(const Thumbnail *thumbnail, const Canvas *canvas, Rect frame);

/* Call it when the level changes, and before the canvas goes. */
void thumbnail_clear(Thumbnail *thumbnail);
