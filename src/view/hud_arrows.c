/* Who is who in a view, and which way everything else lies. */
#include "base/trig.h"
#include "view/draw_objectives.h"
#include "view/draw_pickups.h"
#include "view/hud.h"

enum {
    MOST_ARROWS = MAX_SEATS + MAX_MARKERS
};

static const float ARROW_INSET = 20;
static const float ARROW_SPACING = 30;
static const float UNDER_SCOREBOARD = 34;

typedef struct {
    Vec2 places[MOST_ARROWS];
    int count;
} Taken;

static bool is_in_view(const Hud *hud, Vec2 at)
{
    return rect_contains(rect_grow((Rect){{0, 0}, hud->size}, 8), at);
}

/* Where the line from the view's middle meets its edge, kept off the panel and other arrows. */
static Vec2 place_arrow(const Hud *hud, Vec2 target, Taken *taken)
{
    const Rect edge = {{ARROW_INSET, ARROW_INSET + UNDER_SCOREBOARD},
                       {hud->size.x - ARROW_INSET, hud->size.y - ARROW_INSET}};
    const Vec2 middle = rect_centre(edge);
    const Vec2 half = vec2_scale(rect_size(edge), 0.5f);
    const Vec2 way = vec2_sub(target, middle);
    Vec2 at = vec2_along(middle, way, 1 / maxf(absf(way.x) / half.x, absf(way.y) / half.y));
    if (at.x < HUD_PANEL_SIZE.x + 3 * HUD_MARGIN) {
        at.y = minf(at.y, hud->size.y - HUD_PANEL_SIZE.y - HUD_MARGIN - 2.2f * ARROW_INSET);
    }
    const bool on_side = absf(at.x - middle.x) > half.x - 1;
    const Vec2 aside =
        on_side ? vec2(0, at.y < middle.y ? 1 : -1) : vec2(at.x < middle.x ? 1 : -1, 0);
    for (int i = 0; i < taken->count; i++) {
        at = vec2_along(at, aside, maxf(ARROW_SPACING - vec2_distance(at, taken->places[i]), 0));
    }
    taken->places[taken->count++] = at;
    return at;
}

/* Returns where its label goes. */
static Vec2 draw_arrow(const Hud *hud, Vec2 target, Colour colour, Taken *taken)
{
    const Vec2 at = place_arrow(hud, target, taken);
    const Vec2 way = vec2_toward(at, target);
    draw_pointer(hud->canvas, at, vec2_angle(way), 11, colour);
    return vec2_along(at, way, -23);
}

static void draw_tag(const Hud *hud, int seat, Vec2 at)
{
    const SceneSeat *shown = &hud->scene->seats[seat];
    const Colour colour = hud_colour(hud, seat);
    const float y = at.y - (shown->status == STATUS_FLYING ? 62.0f : 46.0f) * hud->world.scale - 6;
    if (seat == hud->seat && !hud->shared) {
        draw_pointer(hud->canvas, vec2(at.x, y + 1), PI / 2, 6, PAPER);
        fill_grown(hud->canvas, seat_shape(seat, vec2(at.x, y - 15), 8), 4, INK);
        fill_grown(hud->canvas, seat_shape(seat, vec2(at.x, y - 15), 8), 2, PAPER);
        fill(hud->canvas, seat_shape(seat, vec2(at.x, y - 15), 8), colour);
        return;
    }
    const TextStyle style = {12, colour, ALIGN_CENTRE, 110, .shadowed = true};
    const float width =
        text_draw(hud->canvas, vec2(at.x + 6, y - 8), style, hud->roster->seats[seat].name);
    fill_outlined(hud->canvas, seat_shape(seat, vec2(at.x - width / 2 - 3, y - 8), 4.5f), colour);
    if (shown->health < shown->full_health) {
        draw_meter(hud->canvas, rect_around(vec2(at.x, y + 2), vec2(32, 3)),
                   (float)shown->health / (float)shown->full_health, colour);
    }
}

static Colour marker_colour(const Marker *marker)
{
    switch (marker->kind) {
    case MARKER_KEYCARD:
        return keycard_colour(marker->detail);
    case MARKER_BOSS:
        return HOSTILE;
    case MARKER_FALLEN:
    case MARKER_EXIT:
        return HEALING;
    default:
        return OBJECTIVE;
    }
}

static void draw_marker(const Hud *hud, const Marker *marker, Taken *taken)
{
    static const char *const LABELS[MARKER_KIND_COUNT] = {
        [MARKER_SHIP] = "SHIP", [MARKER_BASE] = "BASE", [MARKER_GENERATOR] = "GEN",
        [MARKER_BOSS] = "BOSS", [MARKER_EXIT] = "EXIT", [MARKER_FALLEN] = "HELP"};
    const Vec2 target = transform_point(hud->world, marker->position);
    const Colour colour = marker_colour(marker);
    if (is_in_view(hud, target)) {
        if (marker->kind != MARKER_CARRIER && marker->kind != MARKER_BOSS) {
            draw_pointer(
                hud->canvas,
                vec2(target.x, target.y - 72 * hud->world.scale - 6 + 3 * sinf(hud->time * 0.12f)),
                PI / 2, 8, colour);
        }
        return;
    }
    const Vec2 label = draw_arrow(hud, target, colour, taken);
    if (marker->kind == MARKER_KEYCARD) {
        draw_keycard_icon(hud->canvas, pose_at(label, 0, 9), marker->detail);
    } else if (LABELS[marker->kind]) {
        const float aside = clampf((label.x - target.x) / vec2_distance(label, target), -1, 1);
        text_draw(hud->canvas, vec2(label.x + 7 * aside, label.y),
                  (TextStyle){12, colour, ALIGN_CENTRE, .shadowed = true}, LABELS[marker->kind]);
    } else {
        draw_gem(hud->canvas, label, 10, hud->time * 0.04f);
    }
}

void draw_hud_arrows(const Hud *hud)
{
    const Scene *scene = hud->scene;
    Taken taken = {0};
    for (int i = 0; i < scene->guide.marker_count; i++) {
        if (scene->guide.markers[i].seats >> hud->seat & 1 || hud->shared) {
            draw_marker(hud, &scene->guide.markers[i], &taken);
        }
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Vec2 at = transform_point(hud->world, scene->seats[seat].position);
        if (scene->seats[seat].thing_id == 0) {
            continue;
        }
        if (is_in_view(hud, at)) {
            draw_tag(hud, seat, at);
        } else {
            fill_outlined(hud->canvas,
                          seat_shape(seat, draw_arrow(hud, at, hud_colour(hud, seat), &taken), 6),
                          hud_colour(hud, seat));
        }
    }
}
