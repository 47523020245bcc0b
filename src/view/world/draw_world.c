#include "view/world/draw_world.h"

#include "base/memory.h"
#include "view/rock/areas.h"
#include "view/world/draw_sky.h"
#include "view/world/draw_tiles.h"
#include "view/world/rock_trim.h"

/* The root of a view's area, in the world's units, past which tiles are too small and too many for
 * detail. It comes back only well short of that, so that a camera on the line does not flicker. */
static const float WIDEST_DETAILED_SPAN = 1750;
static const float SPAN_THAT_REGAINS_DETAIL = 1550;

struct Decor {
    ThemeLook place;
    RockTrim trim;
    bool distant;
};

Scenery scenery_create(const Level *level, uint64_t seed)
{
    Scenery scenery = {level, .tiles = tile_looks_create(&level->tiles),
                       .decor = NEW_ARRAY(Decor, 1)};
    *scenery.decor = (Decor){place_of(&level->info), rock_trim_create(level), false};
    scenery.palette =
        palette_in_light(palette_for(level->info.theme, seed), scenery.decor->place.light->cast);
    scenery.rock = rock_create(level, &scenery.palette);
    scenery.tiles.built = rock_built_tiles(scenery.rock);
    return scenery;
}

void scenery_free(Scenery *scenery)
{
    if (scenery->rock) {
        rock_destroy(scenery->rock);
        rock_trim_free(&scenery->decor->trim);
        free(scenery->decor);
    }
    scenery->rock = NULL;
    scenery->decor = NULL;
}

static void draw(Canvas *canvas, const Scenery *scenery, Rect area, float time, bool fine)
{
    const Site site = {pen_on(canvas, fine),
                       &scenery->tiles,
                       &scenery->palette,
                       scenery->decor->place.building,
                       area,
                       deserves_detail(canvas, area)};
    draw_sky(canvas, &scenery->decor->place, area, rect_centre(scenery->level->bounds), time);
    draw_walls(&site);
    draw_areas(&(Outlook){canvas, scenery->level, &scenery->palette, area, scenery->tick, time,
                          &scenery->areas});
    rock_draw(scenery->rock, canvas, area);
    if (!rock_holes(scenery->rock)->all_soft) {
        draw_rock_trim(&scenery->decor->trim, &site);
    }
    draw_tiles(&site);
    rock_draw_tiles(scenery->rock, canvas, area);
}

void draw_world(Canvas *canvas, const Scenery *scenery, Rect area, float time)
{
    Decor *decor = scenery->decor;
    const float span = sqrtf(rect_size(area).x * rect_size(area).y);
    decor->distant = span > (decor->distant ? SPAN_THAT_REGAINS_DETAIL : WIDEST_DETAILED_SPAN);
    draw(canvas, scenery, area, time, !decor->distant && deserves_detail(canvas, area));
}

void draw_world_portrait(Canvas *canvas, const Scenery *scenery, Rect area)
{
    draw(canvas, scenery, area, 0, true);
}

void draw_bare_sky(Canvas *canvas, const LevelInfo *info, Rect area, float time)
{
    const ThemeLook place = place_of(info);
    draw_sky(canvas, &place, area, rect_centre(area), time);
}
