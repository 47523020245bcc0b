#include "view/hud/hud.h"

#include "view/rock/chart.h"
#include "view/themes/place.h"
#include "view/things/draw_objectives.h"
#include "view/weapons/draw_ailments.h"

static void draw_rope(const Hud *hud, Transform world, int seat)
{
    const SceneSeat *shown = &hud->scene->seats[seat];
    const Vec2 at = transform_point(world, shown->position);
    if (shown->hook.state != HOOK_STOWED) {
        stroke(hud->canvas, at, transform_point(world, shown->hook.tip), 1.5f * hud->unit,
               hud_colour(hud, seat));
    }
    if (shown->hijacked) {
        stroke_arc(hud->canvas, at, 15 * hud->unit, 0, 1, 2.5f * hud->unit, HOSTILE);
    }
}

void draw_minimap(const Hud *hud, Thumbnail *picture, const Scenery *scenery, Rect pixels)
{
    Canvas *canvas = hud->canvas;
    const Scene *scene = hud->scene;
    const Transform world = thumbnail_draw(picture, canvas, hud->level, scene->rules.seed, pixels);
    const Palette *palette = &scenery->palette;
    const Light *light = place_of(&hud->level->info).light;
    const Transform before = canvas->transform;
    canvas->transform = world;
    chart_holes(canvas, hud->level, rock_holes(scenery->rock),
                colour_mix(light->sky, light->horizon, 0.4f));
    chart_tides(canvas, hud->level, palette, &scenery->areas, scene->tick);
    canvas->transform = before;
    for (const Thing *thing = scene->things; thing < scene->things + scene->thing_count; thing++) {
        const Vec2 at = transform_point(world, thing->position);
        if (thing->flags & THING_DITCHED) {
            draw_pointer(canvas, at, thing->angle, 9 * hud->unit, FLAME);
        } else if (thing->flags & THING_EMPTY) {
            draw_pointer(canvas, at, thing->angle, 6 * hud->unit, STEEL);
        } else if (kind_is(thing->kind, KIND_PICKUP | KIND_HOSTILE) &&
                   !(thing->flags & THING_ABSENT)) {
            fill_disc(canvas, at, 3 * hud->unit,
                      kind_is(thing->kind, KIND_HOSTILE) ? HOSTILE : HEALING);
        }
    }
    for (int i = 0; i < scene->guide.marker_count; i++) {
        draw_gem(canvas, transform_point(world, scene->guide.markers[i].position), 8 * hud->unit,
                 1);
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (scene->seats[seat].thing_id != 0 && !seat_is_hidden_from(scene, seat, EVERY_SEAT)) {
            draw_rope(hud, world, seat);
            fill_outlined(canvas,
                          seat_shape(seat, transform_point(world, scene->seats[seat].position),
                                     8 * hud->unit),
                          hud_colour(hud, seat));
        }
    }
}
