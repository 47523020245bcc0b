#include "view/world/draw_sky.h"

static const float SKY_SPAN = 1050; /* the root of a view's area, in the sky's units */
static const float SMALLEST_DETAILED_VIEW = 800 * 450; /* in pixels */
static const float SMALLEST_DETAILED_SHARE = 0.4f;     /* of a window that is small itself */
/* As shares of the view's height. */
static const float HORIZON_DROP = 0.1f;
static const float HORIZON_TRAVEL = 0.09f;

bool deserves_detail(const Canvas *canvas, Rect area)
{
    const Vec2 pixels = vec2_scale(rect_size(area), canvas->transform.scale);
    return canvas->detail == DETAIL_HIGH &&
           pixels.x * pixels.y >= minf(SMALLEST_DETAILED_VIEW,
                                       SMALLEST_DETAILED_SHARE * canvas->size.x * canvas->size.y);
}

void draw_sky(Canvas *canvas, const ThemeLook *place, Rect area, Vec2 middle, float time)
{
    const Transform world = canvas->transform;
    const Vec2 eye = vec2_sub(rect_centre(area), middle);
    const float zoom = sqrtf(rect_size(area).x * rect_size(area).y) / SKY_SPAN;
    const Vec2 size = vec2_scale(rect_size(area), 1 / zoom);
    const Vista vista = {pen_on(canvas, deserves_detail(canvas, area)),
                         rect_around(vec2(0, 0), size),
                         size.y * (HORIZON_DROP - HORIZON_TRAVEL * eye.y / (absf(eye.y) + 1200)),
                         eye,
                         time,
                         place->light,
                         place->landmark};
    canvas->transform = (Transform){world.scale * zoom, transform_point(world, rect_centre(area))};
    draw_gradient(&vista);
    place->sky->draw(&vista);
    if (canvas->detail != DETAIL_LOW) {
        draw_weather(&vista, &place->sky->weather);
    }
    canvas->transform = world;
}
