#include "view/world/draw_world.h"

#include "view/world/draw_sky.h"
#include "view/world/draw_tiles.h"

Scenery scenery_create(const Level *level, uint64_t seed)
{
    Scenery scenery = {level, palette_for(level->info.theme, seed), NULL,
                       tile_looks_create(&level->tiles)};
    scenery.rock = rock_create(level, &scenery.palette);
    return scenery;
}

void scenery_free(Scenery *scenery)
{
    if (scenery->rock) {
        rock_destroy(scenery->rock);
    }
    scenery->rock = NULL;
}

void draw_world(Canvas *canvas, const Scenery *scenery, Rect area, float time)
{
    draw_sky(canvas, &scenery->palette, area, rect_centre(scenery->level->bounds).y, time);
    draw_walls(canvas, &scenery->tiles, &scenery->palette, area);
    rock_draw(scenery->rock, canvas, area);
    rock_draw_rims(scenery->rock, canvas, area);
    draw_tiles(canvas, &scenery->tiles, &scenery->palette, area);
}
