/* A hijack, as its victim and its hijacker are told of it. Nothing here depends on flashing. */
#include "view/hud/hud.h"

static const Vec2 WARNING_SIZE = {216, 70};
static const Vec2 PROGRESS_SIZE = {112, 32};
static const float RING_RADIUS = 125; /* in the world: it holds the ring that is drawn there */
static const float SMALLEST_RING = 56;
static const float GAP = 8;
static const float HEADING_HEIGHT = 28;

static float ring_radius(const Hud *hud)
{
    return maxf(RING_RADIUS * hud->world.scale, SMALLEST_RING);
}

/* The first free place around the ring, going from the side `down` (1 or -1). If there is none it
 * takes the first, moved into view. */
static Rect place_by_ring(const Hud *hud, Vec2 ship, Vec2 size, float down)
{
    const Vec2 reach = {ring_radius(hud) + GAP + size.x / 2, ring_radius(hud) + GAP + size.y / 2};
    const Vec2 sides[] = {{0, down * reach.y}, {0, -down * reach.y}, {reach.x, 0}, {-reach.x, 0}};
    const Rect centres = {vec2_scale(size, 0.52f), vec2_along(hud->size, size, -0.52f)};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        const Rect box = rect_around(rect_nearest(centres, vec2_add(ship, sides[i])), size);
        if (vec2_distance(rect_nearest(box, ship), ship) >= ring_radius(hud) &&
            hud_claim(hud, box)) {
            return box;
        }
    }
    const Rect box = rect_around(rect_nearest(centres, vec2_add(ship, sides[0])), size);
    hud_reserve(hud, box);
    return box;
}

/* A dash does not recharge under a hook, so the answer never changes by waiting. */
static Prompt answer_of(const Hud *hud, const SceneSeat *seat)
{
    if (seat->dash_charge < 1) {
        return (Prompt){.meaning = "SCRAPE THEM ON ROCK"};
    }
    return (Prompt){hud->keys ? hud->keys->labels[KEY_DASH] : NULL, .meaning = "DASH!"};
}

static void draw_answer(const Hud *hud, Vec2 at, Prompt answer)
{
    const float height = 28;
    const float key = answer.key ? key_width(hud->canvas, height, answer.key) + GAP : 0;
    const TextStyle style = {22, WHITE, .room = WARNING_SIZE.x - 2 * GAP - key};
    const float left = at.x - (key + text_width(hud->canvas, style, answer.meaning)) / 2;
    if (answer.key) {
        draw_key(hud->canvas, vec2(left, at.y), height, answer.key, WHITE);
    }
    text_draw(hud->canvas, vec2(left + key, at.y), style, answer.meaning);
}

/* The time starts to run once the hijacker has been wound in. */
static void draw_warning(const Hud *hud, const SceneSeat *seat)
{
    Canvas *canvas = hud->canvas;
    const Vec2 ship = transform_point(hud->world, seat->position);
    const float left = 1 - seat->hijack;
    const Colour red = colour_mix(HOSTILE, WHITE, 0.3f * hud->flashes * hud_pulse(hud, 0.5f));
    const Rect box = place_by_ring(hud, ship, WARNING_SIZE, 1);
    const Rect inner = rect_grow(box, -3);
    const float heading = box.min.y + HEADING_HEIGHT / 2;
    fill(canvas, polygon_chamfered(box, 6), red);
    fill(canvas, polygon_chamfered((Rect){{inner.min.x, box.min.y + HEADING_HEIGHT}, inner.max}, 4),
         INK);
    fill_outlined(canvas, seat_shape(hud->seat, vec2(box.min.x + 18, heading), 7),
                  hud_colour(hud, hud->seat));
    text_draw(canvas, vec2(rect_centre(box).x - 6, heading),
              (TextStyle){20, INK, ALIGN_CENTRE, .face = FACE_DISPLAY}, "HIJACK!");
    text_printf(
        canvas, vec2(inner.max.x - 5, heading), (TextStyle){17, INK, .align = ALIGN_RIGHT}, "%.1f",
        (double)(left * (float)hud->scene->rules.tuning.hook.hijack_ticks / TICKS_PER_SECOND));
    draw_answer(hud, vec2(rect_centre(box).x, (box.min.y + HEADING_HEIGHT + inner.max.y) / 2),
                answer_of(hud, seat));
}

static void draw_progress(const Hud *hud, const SceneSeat *seat, const Thing *ship)
{
    const Colour colour = hud_colour(hud, hud->seat);
    const Rect box =
        place_by_ring(hud, transform_point(hud->world, ship->position), PROGRESS_SIZE, -1);
    fill(hud->canvas, polygon_chamfered(box, 5), colour_fade(INK, 0.85f));
    fill(hud->canvas, seat_shape(hud->seat, vec2(box.min.x + 14, box.min.y + 12), 5), colour);
    text_draw(hud->canvas, vec2(rect_centre(box).x + 8, box.min.y + 12),
              (TextStyle){14, colour, ALIGN_CENTRE, .face = FACE_DISPLAY},
              ship->kind == ENTITY_CRAB ? "PRISING" : "STEALING");
    draw_meter(hud->canvas,
               (Rect){{box.min.x + GAP, box.max.y - 10}, {box.max.x - GAP, box.max.y - 5}},
               seat->hijack, colour);
}

void draw_hud_hijack(const Hud *hud)
{
    const SceneSeat *seat = &hud->scene->seats[hud->seat];
    const Thing *ship =
        seat_is_hooked_to_ship(seat) ? scene_find_thing(hud->scene, seat->hook.thing_id) : NULL;
    if (hud_is_decided(hud)) {
        return;
    }
    if (seat->hijacked) {
        draw_warning(hud, seat);
    } else if (ship && !(ship->flags & THING_EMPTY)) {
        draw_progress(hud, seat, ship);
    }
}
