/* Who is who in a view. */
#include "base/trig.h"
#include "view/hud/hud.h"
#include "view/variants/darkness.h"
#include "view/weapons/draw_ailments.h"

static const float ABOVE_SHIP = 64;
static const float ABOVE_PILOT = 42;
static const Vec2 BADGE_SIZE = {30, 38};
/* A badge shrinks with the picture, so that it does not dwarf its figure. */
static const float BADGE_PER_SCALE = 1.5f;
static const float SMALLEST_BADGE = 0.72f;
static const float FINDER_RADIUS = 40;
static const float NAME_ROOM = 110;
static const float LOCK_RADIUS = 86;

/* The point just over a player's head. */
static Vec2 perch_of(const Hud *hud, const SceneSeat *seat)
{
    const float height = seat->status == STATUS_FLYING ? ABOVE_SHIP : ABOVE_PILOT;
    return transform_point(hud->world, vec2(seat->position.x, seat->position.y - height));
}

static void draw_health(const Hud *hud, int seat, Vec2 at)
{
    const SceneSeat *shown = &hud->scene->seats[seat];
    const Rect bar = rect_around(at, vec2(30, 3));
    if (shown->health < shown->full_health) {
        canvas_rect(hud->canvas, rect_grow(bar, 1.5f), INK);
        draw_meter(hud->canvas, bar, (float)shown->health / (float)shown->full_health,
                   seat_is_failing(shown) ? HOSTILE : hud_colour(hud, seat));
    }
}

static float badge_scale(const Hud *hud)
{
    return clampf(BADGE_PER_SCALE * hud->world.scale, SMALLEST_BADGE, 1);
}

/* It is drawn whatever else is there. */
static void draw_own_badge(const Hud *hud, int seat, Vec2 perch)
{
    const float scale = badge_scale(hud);
    const Vec2 middle = {perch.x, perch.y - 21 * scale};
    hud_reserve(hud,
                rect_around(vec2(perch.x, perch.y - 18 * scale), vec2_scale(BADGE_SIZE, scale)));
    draw_health(hud, seat, vec2(perch.x, perch.y + 2));
    draw_pointer(hud->canvas, vec2(perch.x, perch.y - 7 * scale), PI / 2, 6 * scale, PAPER);
    fill_disc(hud->canvas, middle, 14 * scale, INK);
    fill_disc(hud->canvas, middle, 12.3f * scale,
              seat_is_failing(&hud->scene->seats[seat])
                  ? colour_mix(HOSTILE, PAPER, 0.6f * hud_pulse(hud, 0.25f))
                  : PAPER);
    fill_disc(hud->canvas, middle, 10.3f * scale, hud_colour(hud, seat));
    fill(hud->canvas, seat_shape(seat, middle, 6 * scale), INK);
}

/* In one picture, a ring finds someone who has just come in or been thrown out. Their name, which
 * would cover the action, is beside it only until play starts. */
static void draw_finder(const Hud *hud, int seat)
{
    const SceneSeat *shown = &hud->scene->seats[seat];
    const Thing *body = scene_find_thing(hud->scene, shown->thing_id);
    if (!body || !(body->flags & THING_PROTECTED || hud->scene->phase == PHASE_COUNTDOWN)) {
        return;
    }
    const Vec2 at = transform_point(hud->world, shown->position);
    const float radius = maxf(FINDER_RADIUS, ABOVE_SHIP * hud->world.scale + 8);
    const Colour colour = hud_colour(hud, seat);
    for (int quarter = 0; quarter < 4; quarter++) {
        stroke_arc(hud->canvas, at, radius, PI / 2 * (float)quarter + hud->time * 0.03f, 0.16f, 3,
                   colour);
    }
    if (hud->scene->phase != PHASE_COUNTDOWN) {
        return;
    }
    const float side = at.x < hud->size.x / 2 ? 1 : -1;
    hud_label(hud, vec2(at.x + side * (radius + 12), at.y),
              (TextStyle){15, colour, side > 0 ? ALIGN_LEFT : ALIGN_RIGHT, .room = NAME_ROOM},
              hud->roster->seats[seat].name);
}

static void draw_rocket_warning(const Hud *hud, const SceneSeat *seat)
{
    const Vec2 at = transform_point(hud->world, seat->position);
    const float radius = LOCK_RADIUS * hud->world.scale;
    const Colour colour = colour_fade(HOSTILE, 0.55f + 0.45f * hud_pulse(hud, 0.45f));
    for (int corner = 0; corner < 4; corner++) {
        stroke_arc(hud->canvas, at, radius, PI / 8 + PI / 2 * (float)corner, 0.125f, 3.5f, colour);
    }
    hud_label(hud, vec2(at.x, at.y + radius + 12),
              (TextStyle){15, HOSTILE, ALIGN_CENTRE, .face = FACE_DISPLAY}, "ROCKET");
}

/* Where a name has no room, the seat's shape stands for it. */
static void draw_name_tag(const Hud *hud, int seat, Vec2 perch)
{
    const char *name = hud->roster->seats[seat].name;
    const Colour colour = hud_colour(hud, seat);
    const TextStyle style = {12, colour_mix(colour, WHITE, 0.25f), ALIGN_CENTRE, .room = NAME_ROOM};
    const float width = text_width(hud->canvas, style, name);
    Vec2 shape = {perch.x, perch.y - 11};
    const Rect plate = rect_around(shape, vec2(width + 22, 15));
    if (hud_claim(hud, plate)) {
        canvas_rect(hud->canvas, plate, colour_fade(INK, 0.55f));
        text_draw(hud->canvas, vec2(shape.x + 7, shape.y), style, name);
        shape.x -= width / 2 + 2;
    } else if (!hud_claim(hud, rect_around(shape, vec2(12, 12)))) {
        return;
    }
    fill_outlined(hud->canvas, seat_shape(seat, shape, 4.5f), colour);
    draw_health(hud, seat, perch);
}

static bool is_seen(const Hud *hud, const SceneSeat *seat)
{
    return seat->thing_id != 0 &&
           !seat_is_hidden_from(hud->scene, (int)(seat - hud->scene->seats), hud->viewers) &&
           darkness_spares(hud->scene, hud->viewers, seat->position) &&
           hud_shows(hud, transform_point(hud->world, seat->position));
}

/* Badges that would cover each other stand one above another. */
static Vec2 own_perch(const Hud *hud, int seat)
{
    const SceneSeat *seats = hud->scene->seats;
    const Vec2 usual = perch_of(hud, &seats[seat]);
    Vec2 perch = usual;
    for (int other = 0; other < seat; other++) {
        if (hud->viewers >> other & 1 && is_seen(hud, &seats[other]) &&
            vec2_distance(perch_of(hud, &seats[other]), usual) < BADGE_SIZE.x / 2) {
            perch.y -= BADGE_SIZE.y * badge_scale(hud);
        }
    }
    return perch;
}

void draw_hud_tags(const Hud *hud)
{
    const SceneSeat *seats = hud->scene->seats;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (hud->viewers >> seat & 1 && is_seen(hud, &seats[seat])) {
            /* In a hijack the plates say who is who, and badges would cover them. */
            if (!seats[seat].hijacked && !seat_is_hooked_to_ship(&seats[seat])) {
                draw_own_badge(hud, seat, own_perch(hud, seat));
            }
            if (seats[seat].rocket_incoming) {
                draw_rocket_warning(hud, &seats[seat]);
            }
        }
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (!(hud->viewers >> seat & 1) && is_seen(hud, &seats[seat])) {
            draw_name_tag(hud, seat, perch_of(hud, &seats[seat]));
        } else if (hud->shared && is_seen(hud, &seats[seat])) {
            draw_finder(hud, seat);
        }
    }
}
