#include "view/things/draw_entities.h"

#include "base/trig.h"
#include "view/things/draw_pilot.h"
#include "view/things/helmets.h"
#include "view/things/hull_looks.h"
#include "view/things/weapon_looks.h"

static const float SHIP_AURA = 64;
static const float PILOT_AURA = 44;

static void draw_charge(const Props *props, const Thing *body, float radius, float charge)
{
    const Vec2 aim = vec2_from_angle(body->angle);
    const Vec2 muzzle = vec2_along(body->position, aim, radius - 6);
    const Colour colour = WEAPON_LOOKS[WEAPON_RAIL].colour;
    canvas_glow(props->canvas, muzzle, 20 + 50 * charge, colour);
    stroke_fading(props->canvas, (Vertex){muzzle, colour_fade(colour, 0.7f * charge)},
                  (Vertex){vec2_along(muzzle, aim, 520 * charge), colour_fade(colour, 0)}, 2.5f);
    stroke_arc(props->canvas, muzzle, 26 - 20 * charge, 0, 1, 2.5f, colour_fade(WHITE, charge));
}

static void draw_auras(const Props *props, const Thing *body, float radius, Colour colour)
{
    Canvas *canvas = props->canvas;
    const SceneSeat *seat = &props->scene->seats[body->seat];
    if (body->flags & THING_PROTECTED) {
        const Colour guard =
            colour_fade(colour_mix(colour, WHITE, 0.5f), 0.5f + 0.4f * props_pulse(props, 0.3f));
        for (int arc = 0; arc < 3; arc++) {
            stroke_arc(canvas, body->position, radius + 7,
                       props->time * 0.07f + TAU * (float)arc / 3, 0.22f, 3, guard);
        }
    }
    if (body->flags & THING_SHIELDED) {
        stroke_arc(canvas, body->position, radius - 5, 0, 1, 10, colour_fade(SHIELDING, 0.16f));
        stroke_arc(canvas, body->position, radius, 0, 1,
                   1 + 4 * (float)seat->shield / SHIELD_STRENGTH, colour_fade(SHIELDING, 0.85f));
    }
    if (body->flags & THING_DASHING) {
        canvas_glow(canvas, body->position, 2 * radius, colour_fade(colour, 0.7f));
    }
    if (body->flags & THING_DASHING && body->kind == ENTITY_PILOT) {
        stroke_arc(canvas, body->position, radius, vec2_angle(body->velocity) - PI / 2, 0.5f, 5,
                   PAPER);
    }
    if (seat->charge > 0) {
        draw_charge(props, body, radius, seat->charge);
    }
}

/* What whoever boards it will get. */
static void draw_armament(const Props *props, const Thing *ship)
{
    const WeaponLook *look = &WEAPON_LOOKS[ship->variant % WEAPON_COUNT];
    const Vec2 at = vec2_add(ship->position, vec2(48, -48));
    const float radius = props_at_least(props, 17, 8);
    const Polygon badge = polygon_regular(at, radius, 8, PI / 8);
    fill_outlined(props->canvas, badge, colour_mix(INK, look->colour, 0.14f));
    stroke_around(props->canvas, badge, 2, look->colour);
    look->draw_icon(props->canvas, pose_at(at, 0, 0.62f * radius), look->colour);
}

/* Its pilot's head stays upright, and looks the way that it flies.
 */
static void draw_flier(const Props *props, const Thing *ship)
{
    const Rules *rules = &props->scene->rules;
    const Vec2 nose = vec2_from_angle(ship->angle);
    Pose pose = pose_at(vec2_add(ship->position, vec2(0, -4)), 0, 1);
    pose.x.x = nose.x < -0.01f ? -1 : 1;
    if (seat_shows_head(rules, ship->seat)) {
        draw_seat_head(props->canvas, rules, ship->seat, pose);
    }
}

void draw_player_ship(const Props *props, const Thing *ship)
{
    const bool flown = !(ship->flags & THING_EMPTY) && ship->seat != NO_SEAT;
    const Rules *rules = &props->scene->rules;
    const Livery livery = {side_colour(rules, ship->seat), hull_paint(rules, ship),
                           flown ? props->effects->seats[ship->seat].recoil : 0,
                           props_flash(props, ship),
                           flown ? props->scene->seats[ship->seat].hijack : 0};
    draw_ship(props->canvas, props->models, ship, livery, props->time);
    if (flown) {
        draw_flier(props, ship);
        draw_auras(props, ship, SHIP_AURA, livery.colour);
    } else if (ship->variant != WEAPON_PULSE && !(ship->flags & THING_DITCHED)) {
        draw_armament(props, ship);
    }
}

void draw_player_pilot(const Props *props, const Thing *pilot)
{
    if (pilot->seat == NO_SEAT) {
        return;
    }
    Outfit outfit = outfit_in(&props->scene->rules, pilot->seat);
    outfit.gun = WEAPON_LOOKS[props->scene->seats[pilot->seat].weapon].colour;
    outfit.recoil = props->effects->seats[pilot->seat].recoil;
    outfit.squash = props->effects->seats[pilot->seat].squash;
    outfit.posture = props->effects->postures[pilot->seat];
    outfit.flash = props_flash(props, pilot);
    canvas_glow(props->canvas, pilot->position, 70, colour_fade(outfit.suit, 0.28f));
    draw_pilot(props->canvas, pilot, outfit, props->time);
    draw_auras(props, pilot, PILOT_AURA, outfit.suit);
}

void draw_fallen(const Props *props)
{
    Canvas *canvas = props->canvas;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const SceneSeat *shown = &props->scene->seats[seat];
        const Colour colour = side_colour(&props->scene->rules, seat);
        if (shown->fallen) {
            canvas_glow(canvas, shown->position, 80,
                        colour_fade(colour, 0.3f + 0.3f * props_pulse(props, 0.1f)));
            stroke_dashed_ring(canvas, shown->position, REVIVE_REACH, props->time * 0.006f,
                               colour_fade(HEALING, 0.45f));
            fill_outlined(canvas, seat_shape(seat, shown->position, 13), colour);
            stroke_arc(canvas, shown->position, 27, 0, 1, 6, SLATE);
            stroke_arc(canvas, shown->position, 27, -PI / 2, shown->revival, 6, HEALING);
        }
    }
}
