#include "screens/lobby/portrait.h"

#include "base/trig.h"
#include "view/gfx/palette.h"
#include "view/things/draw_pilot.h"

enum {
    RAYS = 6,
    SKY_BANDS = 12
};

static const Vec2 FIGURE_ROOM = {62, 92}; /* that a pilot in the tallest hat needs */
static const float HOP_HEIGHT = 9;
static const float ROOMY = 200; /* a card this wide has the ship beside the pilot */

/* Beams that fan out from the foot of the box, and sway. */
static void draw_backdrop(Canvas *canvas, Rect box, Colour colour, float time)
{
    const Vec2 foot = {rect_centre(box).x, box.max.y};
    fill_ramp(canvas, box, colour_mix(INK, colour, 0.1f), colour_mix(INK, colour, 0.5f), SKY_BANDS);
    for (int ray = 0; ray < RAYS; ray++) {
        const float share = ((float)ray + 0.28f + 0.25f * sinf(time * 0.012f)) / RAYS;
        const Vertex root = {foot, colour_fade(colour, 0.1f)};
        canvas_triangle(
            canvas, root, (Vertex){{lerpf(box.min.x, box.max.x, share), box.min.y}, root.colour},
            (Vertex){{lerpf(box.min.x, box.max.x, share + 0.45f / RAYS), box.min.y}, root.colour});
    }
}

static float figure_scale(Rect box)
{
    return minf(rect_size(box).x / FIGURE_ROOM.x, rect_size(box).y / FIGURE_ROOM.y);
}

static void draw_figure(Canvas *canvas, Vec2 feet, float scale, Outfit outfit, float cheer,
                        float time)
{
    const Transform page = canvas->transform;
    const Thing pilot = {.position = {0, -HOP_HEIGHT * sinf(cheer * PI)},
                         .velocity = {0, cheer > 0.5f ? -1 : 1},
                         .angle = 0.55f - 1.5f * sinf(cheer * PI),
                         .flags = cheer > 0 ? 0 : THING_GROUNDED};
    canvas->transform = (Transform){page.scale * scale, transform_point(page, feet)};
    draw_pilot(canvas, &pilot, outfit, time);
    canvas->transform = page;
}

void portrait_draw(App *app, const Rules *rules, int seat, Rect box, float cheer)
{
    Canvas *canvas = app->canvas;
    const Vec2 size = rect_size(box);
    const Colour colour = side_colour(rules, seat);
    const float time = (float)app->ticks + app->blend + 37 * (float)seat;
    const bool roomy = size.x > ROOMY;
    const float scale = figure_scale(box) * (roomy ? 1 : 0.76f);
    const Vec2 ship = {box.min.x + size.x * (roomy ? 0.68f : 0.62f),
                       box.min.y + size.y * (roomy ? 0.48f : 0.36f) + 4 * sinf(time * 0.04f)};
    draw_backdrop(canvas, box, colour, time);
    draw_hull(canvas, &app->models.ships[rules->ships[seat]],
              pose_at(ship, roomy ? -1.05f : -0.9f, minf(size.x / 170, size.y / 135)), colour, 0);
    draw_figure(canvas, vec2(box.min.x + size.x * (roomy ? 0.27f : 0.33f), box.max.y - 3), scale,
                outfit_in(rules, seat), cheer, time);
}

void portrait_draw_vacant(App *app, Rect box)
{
    const Colour dim = colour_mix(INK, SLATE, 0.85f);
    draw_figure(app->canvas, vec2(rect_centre(box).x - 8, box.max.y - 3), 0.9f * figure_scale(box),
                (Outfit){dim, dim, INK, .gun = dim}, 0, 0);
}
