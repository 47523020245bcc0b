#include "view/sports/hud_ball.h"

#include "base/trig.h"

static const float BANNER_MIDDLE = 112;
static const float BANNER_HEIGHT = 104;
static const float BANNER_WIDTH = 520;
static const float SLANT = 30;
static const float OPENING = 0.07f; /* of the celebration, and as much to close */

static const Thing *cheering_goal(const Scene *scene)
{
    for (const Thing *thing = scene->things; thing < scene->things + scene->thing_count; thing++) {
        if (thing->kind == ENTITY_GOAL && thing->flags & THING_ACTIVE && thing->seat != NO_SEAT) {
            return thing;
        }
    }
    return NULL;
}

bool draw_goal_banner(const Hud *hud)
{
    const Thing *goal = cheering_goal(hud->scene);
    if (!goal) {
        return false;
    }
    const float open = clampf(minf(goal->progress, 1 - goal->progress) / OPENING, 0.05f, 1);
    const Vec2 middle = {hud->size.x / 2, BANNER_MIDDLE};
    const Rect box =
        rect_around(middle, vec2(minf(BANNER_WIDTH, hud->size.x - 40) * open, BANNER_HEIGHT));
    const Polygon plate = POLYGON({box.min.x + SLANT, box.min.y}, {box.max.x + SLANT, box.min.y},
                                  {box.max.x - SLANT, box.max.y}, {box.min.x - SLANT, box.max.y});
    const Colour colour = hud_colour(hud, goal->seat);
    hud_reserve(hud, box);
    fill_outlined(hud->canvas, plate, colour_mix(colour, WHITE, 0.3f * hud_pulse(hud, 0.3f)));
    if (open == 1) {
        text_draw(hud->canvas, vec2(middle.x, middle.y - 14),
                  (TextStyle){68, INK, ALIGN_CENTRE, .face = FACE_DISPLAY}, "GOAL!");
        text_printf(hud->canvas, vec2(middle.x - 14, middle.y + 34),
                    (TextStyle){21, INK, ALIGN_CENTRE, .room = rect_size(box).x - 2 * SLANT},
                    "%s %d, %s %d", team_name(0), hud->scene->team_scores[0], team_name(1),
                    hud->scene->team_scores[1]);
    }
    return true;
}
