#include "view/things/draw_pickups.h"

#include "base/trig.h"
#include "view/gfx/text.h"
#include "view/things/weapon_looks.h"

typedef void DrawIcon(Canvas *canvas, Pose pose, Colour colour);

static Vec2 bobbing(const Props *props, const Thing *thing)
{
    return vec2(thing->position.x,
                thing->position.y + 4 * sinf(props->time * 0.05f + thing->position.x));
}

static void draw_badge(const Props *props, const Thing *pickup, int sides, DrawIcon *icon,
                       Colour colour)
{
    Canvas *canvas = props->canvas;
    if (pickup->flags & THING_ABSENT) {
        stroke_arc(canvas, pickup->position, 15, 0, 1, 2, colour_fade(colour, 0.15f));
        stroke_arc(canvas, pickup->position, 15, -PI / 2, pickup->progress, 3,
                   colour_fade(colour, 0.5f));
        return;
    }
    const Vec2 at = bobbing(props, pickup);
    const Polygon badge = polygon_regular(at, 25, sides, sides == 8 ? PI / 8 : PI / 2);
    canvas_glow(canvas, at, 78, colour_fade(colour, 0.5f));
    fill_grown(canvas, badge, 1.6f, colour);
    fill_grown(canvas, badge, -1.6f, colour_mix(INK, colour, 0.14f));
    icon(canvas, pose_at(at, 0, 14), colour_mix(colour, WHITE, 0.55f));
}

void draw_cross_icon(Canvas *canvas, Pose pose, Colour colour)
{
    fill(canvas, polygon_posed(pose, polygon_bar(vec2(-0.9f, 0), vec2(0.9f, 0), 0.55f)), colour);
    fill(canvas, polygon_posed(pose, polygon_bar(vec2(0, -0.9f), vec2(0, 0.9f), 0.55f)), colour);
}

void draw_shield_icon(Canvas *canvas, Pose pose, Colour colour)
{
    fill(canvas,
         polygon_posed(pose, POLYGON({0, -0.95f}, {0.78f, -0.65f}, {0.65f, 0.35f}, {0, 1},
                                     {-0.65f, 0.35f}, {-0.78f, -0.65f})),
         colour);
}

void draw_speed_icon(Canvas *canvas, Pose pose, Colour colour)
{
    fill(canvas, polygon_posed(pose, POLYGON({0.4f, -1.1f}, {0.1f, 0.2f}, {-0.7f, 0.2f})), colour);
    fill(canvas, polygon_posed(pose, POLYGON({-0.4f, 1.1f}, {-0.1f, -0.2f}, {0.7f, -0.2f})),
         colour);
}

void draw_keycard_icon(Canvas *canvas, Pose pose, int key_colour)
{
    fill_outlined(canvas,
                  polygon_posed(pose, polygon_chamfered((Rect){{-1, -0.68f}, {1, 0.68f}}, 0.2f)),
                  keycard_colour(key_colour));
    fill(canvas, polygon_posed(pose, keycard_emblem(key_colour, vec2(-0.4f, 0), 0.42f)), INK);
    for (int line = -1; line <= 1; line += 2) {
        const float y = 0.2f * (float)line;
        fill(canvas, polygon_posed(pose, polygon_bar(vec2(0.2f, y), vec2(0.78f, y), 0.16f)), PAPER);
    }
}

void draw_health(const Props *props, const Thing *pickup)
{
    draw_badge(props, pickup, 6, draw_cross_icon, HEALING);
}

void draw_weapon_pickup(const Props *props, const Thing *pickup)
{
    const WeaponLook *look = &WEAPON_LOOKS[pickup->variant % WEAPON_COUNT];
    draw_badge(props, pickup, 8, look->draw_icon, look->colour);
    if (!(pickup->flags & THING_ABSENT)) {
        const float size = props_at_least(props, 14, 11);
        text_draw(props->canvas, vec2(pickup->position.x, pickup->position.y - 34 - size / 2),
                  (TextStyle){size, colour_mix(look->colour, WHITE, 0.3f), ALIGN_CENTRE,
                              .shadowed = true},
                  WEAPONS[pickup->variant % WEAPON_COUNT].name);
    }
}

void draw_shield_pickup(const Props *props, const Thing *pickup)
{
    draw_badge(props, pickup, 6, draw_shield_icon, SHIELDING);
}

void draw_speed_pickup(const Props *props, const Thing *pickup)
{
    draw_badge(props, pickup, 6, draw_speed_icon, FLAME);
}

void draw_keycard(const Props *props, const Thing *card)
{
    if (!(card->flags & THING_ABSENT)) {
        const Vec2 at = bobbing(props, card);
        canvas_glow(props->canvas, at, 90, colour_fade(keycard_colour(card->variant), 0.6f));
        draw_keycard_icon(props->canvas, pose_at(at, 0.2f * sinf(props->time * 0.04f), 21),
                          card->variant);
    }
}
