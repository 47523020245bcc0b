#include "view/sports/draw_ball.h"

#include "base/trig.h"

enum {
    PANELS = 5,
    NET_STRANDS = 3, /* on each side of the middle one */
    POSTS = 6
};

static const float NOTICED_IDLING = 0.67f; /* of the time after which it goes back to its spot */

void draw_ball_icon(Canvas *canvas, Pose pose, Colour paint)
{
    const float radius = vec2_length(pose.x);
    const Colour panel = colour_mix(paint, INK, 0.15f);
    fill_outlined(canvas, polygon_regular(pose.origin, radius, 20, 0), RGB(0xb4bcdc));
    fill(canvas,
         polygon_regular(vec2_along(pose.origin, vec2(-0.08f, -0.1f), radius), 0.86f * radius, 16,
                         0),
         WHITE);
    for (int i = 0; i < PANELS; i++) {
        const Pose turned = pose_within(pose, vec2(0, 0), TAU * (float)i / PANELS);
        stroke(canvas, pose.origin, pose_point(turned, vec2(0.7f, 0)), 0.06f * radius, SLATE);
        fill(canvas,
             polygon_posed(turned, POLYGON({0.62f, 0}, {0.78f, -0.3f}, {0.94f, -0.27f}, {0.99f, 0},
                                           {0.94f, 0.27f}, {0.78f, 0.3f})),
             panel);
    }
    fill(canvas, polygon_posed(pose, polygon_regular(vec2(0, 0), 0.38f, PANELS, 0)), panel);
}

/* It wears the colour of whoever touched it last. */
void draw_ball(const Props *props, const Thing *ball)
{
    if (ball->flags & THING_ABSENT) {
        return;
    }
    const float radius = ball->size.x / 2;
    const bool owned = ball->seat != NO_SEAT;
    const Colour paint = owned ? side_colour(&props->scene->rules, ball->seat) : SLATE;
    canvas_glow(props->canvas, ball->position, 3 * radius,
                colour_fade(owned ? paint : OBJECTIVE, 0.65f));
    draw_ball_icon(props->canvas, pose_at(ball->position, ball->angle, radius),
                   colour_mix(paint, WHITE, props_flash(props, ball)));
    if (!(ball->flags & THING_ACTIVE)) {
        stroke_dashed_ring(props->canvas, ball->position, 1.6f * radius, props->time * 0.02f,
                           OBJECTIVE);
    } else if (ball->progress > NOTICED_IDLING) {
        stroke_arc(props->canvas, ball->position, 1.3f * radius, -PI / 2,
                   (1 - ball->progress) / (1 - NOTICED_IDLING), 4, OBJECTIVE);
    }
}

static void draw_net(const Props *props, Vec2 centre, float radius, Colour colour)
{
    for (int way = -1; way <= 1; way += 2) {
        const Pose pose = pose_at(centre, (float)way * PI / 4, radius);
        for (int strand = -NET_STRANDS; strand <= NET_STRANDS; strand++) {
            const float across = (float)strand / (NET_STRANDS + 0.6f);
            const float along = sqrtf(1 - across * across);
            stroke(props->canvas, pose_point(pose, vec2(across, -along)),
                   pose_point(pose, vec2(across, along)), props_at_least(props, 2.5f, 1), colour);
        }
    }
}

void draw_goal(const Props *props, const Thing *goal)
{
    Canvas *canvas = props->canvas;
    const float cheer = goal->flags & THING_ACTIVE ? 1 - goal->progress : 0;
    const float radius = goal->size.x / 2 * (1 + 0.08f * cheer * sinf(props->time * 0.5f));
    const Colour team = team_colour(goal->variant);
    const Colour colour = colour_mix(team, WHITE, cheer * props_pulse(props, 0.5f));
    canvas_glow(canvas, goal->position, (2.2f + cheer) * radius,
                colour_fade(team, 0.4f + cheer / 2));
    fill(canvas, polygon_regular(goal->position, radius, 24, 0), colour_fade(INK, 0.5f));
    draw_net(props, goal->position, radius, colour_fade(colour, 0.55f));
    stroke_arc(canvas, goal->position, radius, 0, 1, 17, INK);
    stroke_arc(canvas, goal->position, radius, 0, 1, 10, colour);
    for (int post = 0; post < POSTS; post++) {
        stroke_arc(canvas, goal->position, radius, props->time * 0.01f + TAU * (float)post / POSTS,
                   0.03f, 10, WHITE);
    }
}
