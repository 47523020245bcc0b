/* Arrows to the rivals and objectives that are out of view. */
#include "base/trig.h"
#include "view/hud/hud.h"
#include "view/links/draw_devices.h"
#include "view/sports/draw_ball.h"
#include "view/things/draw_objectives.h"
#include "view/things/draw_pickups.h"
#include "view/weapons/draw_ailments.h"

enum {
    SIDESTEPS = 24,
    RETREATS = 28
};

static const float ARROW_INSET = 16;
static const float ARROW_SIZE = 10;
static const float SEARCH_STEP = 5;
static const float MARKER_HEIGHT = 72;
static const float SAME_WAY = 0.97f; /* the cosine of 14 degrees */
static const float FADING_DISTANCE = 2400;

typedef struct {
    Vec2 at, way, label;
} Arrow;

/* Where the line from the view's middle meets its edge, or the nearest place to that which is free:
 * first along the edge, and then further in. False if there is none. */
static bool place_arrow(const Hud *hud, Vec2 target, Vec2 label_size, Arrow *arrow)
{
    const Vec2 middle = vec2_scale(hud->size, 0.5f);
    const Vec2 way = vec2_toward(middle, target);
    const Vec2 share = {absf(way.x) / (middle.x - ARROW_INSET),
                        absf(way.y) / (middle.y - ARROW_INSET)};
    const Vec2 edge = vec2_along(middle, way, 1 / maxf(share.x, share.y));
    const Vec2 aside = share.x > share.y ? vec2(0, 1) : vec2(1, 0);
    const Vec2 to_label = {-way.x * (ARROW_SIZE + 3 + label_size.x / 2),
                           -way.y * (ARROW_SIZE + 3 + label_size.y / 2)};
    const Rect box = rect_union(rect_around(vec2(0, 0), vec2(2 * ARROW_SIZE, 2 * ARROW_SIZE)),
                                rect_around(to_label, label_size));
    for (int retreat = 0; retreat < RETREATS; retreat++) {
        for (int step = 1; step <= SIDESTEPS; step++) {
            const int offset = step & 1 ? step / 2 : -step / 2;
            const Vec2 at = vec2_along(vec2_along(edge, way, -SEARCH_STEP * (float)retreat), aside,
                                       SEARCH_STEP * (float)offset);
            if (hud_claim(hud, rect_move(box, at))) {
                *arrow = (Arrow){at, way, vec2_add(at, to_label)};
                return true;
            }
        }
    }
    return false;
}

static Colour marker_colour(const Marker *marker)
{
    switch (marker->kind) {
    case MARKER_KEYCARD:
        return keycard_colour(marker->detail);
    case MARKER_GOAL:
        return team_colour(marker->detail % TEAM_COUNT);
    case MARKER_SWITCH:
        return LINK_TINT;
    case MARKER_FOE:
    case MARKER_TARGET:
    case MARKER_BOSS:
        return HOSTILE;
    case MARKER_FALLEN:
    case MARKER_EXIT:
        return HEALING;
    default:
        return OBJECTIVE;
    }
}

static void point_to_marker(const Hud *hud, const Marker *marker, Vec2 target)
{
    static const char *const LABELS[MARKER_KIND_COUNT] = {
        [MARKER_SHIP] = "SHIP",     [MARKER_BASE] = "BASE",     [MARKER_GENERATOR] = "DESTROY",
        [MARKER_BOSS] = "BOSS",     [MARKER_EXIT] = "EXIT",     [MARKER_FALLEN] = "HELP",
        [MARKER_GOAL] = "GOAL",     [MARKER_GATE] = "GATE",     [MARKER_REWARD] = "REWARD",
        [MARKER_FOE] = "FOE",       [MARKER_SWITCH] = "SWITCH", [MARKER_REACTOR] = "TOW",
        [MARKER_TARGET] = "TARGET", [MARKER_PLACE] = "GO"};
    const char *label = LABELS[marker->kind];
    const TextStyle style = {12, marker_colour(marker), ALIGN_CENTRE, .shadowed = true};
    const Vec2 size = label ? vec2(text_width(hud->canvas, style, label) + 2, 14) : vec2(20, 20);
    Arrow arrow;
    if (!place_arrow(hud, target, size, &arrow)) {
        return;
    }
    draw_pointer(hud->canvas, arrow.at, vec2_angle(arrow.way), ARROW_SIZE, style.colour);
    if (label) {
        text_draw(hud->canvas, arrow.label, style, label);
    } else if (marker->kind == MARKER_BALL) {
        draw_ball_icon(hud->canvas, pose_at(arrow.label, hud->time * 0.04f, 10), SLATE);
    } else if (marker->kind == MARKER_KEYCARD) {
        draw_keycard_icon(hud->canvas, pose_at(arrow.label, 0, 9), marker->detail);
    } else {
        draw_gem(hud->canvas, arrow.label, 10, hud->time * 0.04f);
    }
}

/* The ball is too small to be made out through a panel. */
static bool is_lost_in_panels(const Hud *hud, const Marker *marker, Vec2 target)
{
    return marker->kind == MARKER_BALL && target.y > hud->panel.min.y - 2 * HUD_SHARED_ROW &&
           hud_covers(hud, (Rect){target, target});
}

static void draw_marker(const Hud *hud, const Marker *marker)
{
    const Vec2 target = transform_point(hud->world, marker->position);
    if (!hud_shows(hud, target) || is_lost_in_panels(hud, marker, target)) {
        point_to_marker(hud, marker, target);
    } else if (marker->kind != MARKER_CARRIER && marker->kind != MARKER_BOSS &&
               marker->kind != MARKER_BALL && marker->kind != MARKER_GOAL &&
               marker->kind != MARKER_GATE) {
        const float height = MARKER_HEIGHT * hud->world.scale + 6 - 3 * sinf(hud->time * 0.12f);
        const Vec2 at = {target.x, target.y - height};
        if (!hud_covers(hud, (Rect){at, at})) {
            draw_pointer(hud->canvas, at, PI / 2, 8, marker_colour(marker));
        }
    }
}

static bool is_marked(const Hud *hud, MarkerKind kind)
{
    const Guide *guide = &hud->scene->guide;
    bool marked = false;
    for (int i = 0; i < guide->marker_count; i++) {
        marked |= guide->markers[i].kind == kind;
    }
    return marked;
}

/* Only the goal that is next has an arrow, and that points along the route. One that is in view
 * keeps it while the way there is round about. */
static void draw_bearing(const Hud *hud, const Bearing *bearing)
{
    const Vec2 target = transform_point(hud->world, bearing->goal.position);
    if (hud_shows(hud, target) && !is_marked(hud, bearing->goal.kind)) {
        draw_marker(hud, &bearing->goal);
    }
    if (!hud_shows(hud, target) || bearing->winding) {
        point_to_marker(hud, &bearing->goal,
                        vec2_along(vec2_scale(hud->size, 0.5f), bearing->heading, hud->size.x));
    }
}

/* It swells as the rival nears the view. */
static void point_to_seat(const Hud *hud, int seat, Vec2 target)
{
    const float beyond = vec2_distance(target, rect_nearest((Rect){{0, 0}, hud->size}, target));
    const float size =
        ARROW_SIZE * clampf(1 - beyond / hud->world.scale / FADING_DISTANCE, 0.6f, 1);
    Arrow arrow;
    if (place_arrow(hud, target, vec2(14, 14), &arrow)) {
        draw_pointer(hud->canvas, arrow.at, vec2_angle(arrow.way), size, hud_colour(hud, seat));
        fill_outlined(
            hud->canvas,
            seat_shape(seat, vec2_lerp(arrow.at, arrow.label, 0.4f + 0.05f * size), 0.55f * size),
            hud_colour(hud, seat));
    }
}

/* Whether an earlier marker of its kind is out of view in much the same direction, so that a
 * convoy gets one arrow and not a column of them. */
static bool shares_arrow(const Hud *hud, const Marker *marker)
{
    const Vec2 middle = vec2_scale(hud->size, 0.5f);
    const Vec2 way = vec2_toward(middle, transform_point(hud->world, marker->position));
    for (const Marker *other = hud->scene->guide.markers; other < marker; other++) {
        const Vec2 at = transform_point(hud->world, other->position);
        if (other->kind == marker->kind && other->detail == marker->detail &&
            other->seats & hud->viewers && !hud_shows(hud, at) &&
            vec2_dot(way, vec2_toward(middle, at)) > SAME_WAY) {
            return true;
        }
    }
    return false;
}

void draw_hud_arrows(const Hud *hud)
{
    const Scene *scene = hud->scene;
    const bool routed = hud->bearing && hud->bearing->known;
    if (routed) {
        draw_bearing(hud, hud->bearing);
    }
    for (int i = 0; i < scene->guide.marker_count; i++) {
        const Marker *marker = &scene->guide.markers[i];
        const bool points =
            (!routed || marker->kind == MARKER_FALLEN) && !shares_arrow(hud, marker);
        if (marker->seats & hud->viewers && marker->kind != MARKER_LATER_GATE &&
            (points || hud_shows(hud, transform_point(hud->world, marker->position)))) {
            draw_marker(hud, marker);
        }
    }
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const Vec2 at = transform_point(hud->world, scene->seats[seat].position);
        if (scene->seats[seat].thing_id != 0 && !hud_shows(hud, at) &&
            !seat_is_hidden_from(scene, seat, hud->viewers)) {
            point_to_seat(hud, seat, at);
        }
    }
}
