#include "view/things/move_icons.h"

#include "base/trig.h"

static const float LINE = 0.22f;

static void line(Canvas *canvas, Pose pose, Vec2 from, Vec2 to, Colour colour)
{
    fill(canvas, polygon_posed(pose, polygon_bar(from, to, LINE)), colour);
}

static void arc(Canvas *canvas, Pose pose, Vec2 centre, float radius, float angle, float share,
                Colour colour)
{
    const float scale = vec2_length(pose.x);
    stroke_arc(canvas, pose_point(pose, centre), radius * scale, angle, share, LINE * scale,
               colour);
}

static void ship(Canvas *canvas, Pose pose, Vec2 at, float size, Colour colour)
{
    const Pose hull = pose_at(at, 0, size);
    fill(canvas,
         polygon_posed(
             pose, polygon_posed(hull, POLYGON({1, 0}, {-0.8f, 0.8f}, {-0.4f, 0}, {-0.8f, -0.8f}))),
         colour);
}

static void dot(Canvas *canvas, Pose pose, Vec2 at, float radius, int sides, Colour colour)
{
    fill(canvas, polygon_posed(pose, polygon_regular(at, radius, sides, PI / 2)), colour);
}

void draw_hook_icon(Canvas *canvas, Pose pose, Colour colour)
{
    line(canvas, pose, vec2(-1.1f, 0), vec2(0.8f, 0), colour);
    arc(canvas, pose, vec2(0.1f, 0), 0.75f, -PI / 2, 0.5f, colour);
    for (int side = -1; side <= 1; side += 2) {
        const float y = (float)side;
        fill(canvas,
             polygon_posed(pose, POLYGON({0.15f, y}, {-0.45f, 0.7f * y}, {0.15f, 0.45f * y})),
             colour);
    }
}

void draw_swing_icon(Canvas *canvas, Pose pose, Colour colour)
{
    line(canvas, pose, vec2(-0.1f, -0.95f), vec2(0.6f, 0.4f), colour);
    dot(canvas, pose, vec2(0.6f, 0.4f), 0.4f, 8, colour);
    arc(canvas, pose, vec2(-0.1f, -0.95f), 1.55f, 1.5f, 0.12f, colour);
}

void draw_hijack_icon(Canvas *canvas, Pose pose, Colour colour)
{
    arc(canvas, pose, vec2(0, 0), 0.95f, -PI / 2, 0.8f, colour);
    ship(canvas, pose, vec2(0.03f, 0), 0.62f, colour);
}

void draw_shake_icon(Canvas *canvas, Pose pose, Colour colour)
{
    ship(canvas, pose, vec2(0.45f, 0.3f), 0.7f, colour);
    line(canvas, pose, vec2(-1.1f, 0.1f), vec2(-0.3f, 0.1f), colour);
    line(canvas, pose, vec2(-0.9f, 0.55f), vec2(-0.3f, 0.55f), colour);
    dot(canvas, pose, vec2(-0.6f, -0.6f), 0.34f, 8, colour);
}

void draw_scrape_icon(Canvas *canvas, Pose pose, Colour colour)
{
    ship(canvas, pose, vec2(0.1f, 0.45f), 0.65f, colour);
    for (int tooth = -1; tooth <= 1; tooth++) {
        const float x = 0.66f * (float)tooth;
        fill(canvas,
             polygon_posed(pose, POLYGON({x - 0.36f, -0.9f}, {x, -0.2f}, {x + 0.36f, -0.9f})),
             colour);
    }
}

void draw_tow_icon(Canvas *canvas, Pose pose, Colour colour)
{
    ship(canvas, pose, vec2(0.55f, -0.4f), 0.6f, colour);
    line(canvas, pose, vec2(0.35f, -0.4f), vec2(-0.65f, 0.5f), colour);
    dot(canvas, pose, vec2(-0.65f, 0.5f), 0.42f, 8, colour);
}

void draw_cut_line_icon(Canvas *canvas, Pose pose, Colour colour)
{
    line(canvas, pose, vec2(1, -0.9f), vec2(0.55f, -0.5f), colour);
    line(canvas, pose, vec2(-0.1f, -0.75f), vec2(0.75f, 0.2f), colour);
    dot(canvas, pose, vec2(-0.35f, 0.3f), 0.68f, 4, colour);
}
