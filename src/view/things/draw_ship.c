#include "view/things/draw_ship.h"

#include "base/trig.h"
#include "platform/storage/folders.h"
#include "view/gfx/palette.h"

static const float HULL_SCALE = 1.12f;
static const float OUTLINE = 3.2f;
static const float TAIL = -31;

bool models_load(Models *models, Error *error)
{
    static const char *const FILES[SHIP_MODELS] = {"data/models/dart.dat", "data/models/talon.dat"};
    for (int i = 0; i < SHIP_MODELS; i++) {
        const Path path = folders_asset(FILES[i]);
        Diagnostics diagnostics = {0};
        Source source;
        const bool read = source_read(&source, path.text, &diagnostics.error) &&
                          model_read(&models->ships[i], &source, &diagnostics);
        source_free(&source);
        if (!read) {
            *error = diagnostics.error;
            return false;
        }
    }
    return true;
}

static Colour vertex_colour(const ModelVertex *vertex, Colour livery)
{
    const Colour own = {(float)vertex->red / 255, (float)vertex->green / 255,
                        (float)vertex->blue / 255, livery.a};
    return vertex->green == 0 && vertex->red == vertex->blue ? colour_shade(livery, own.r) : own;
}

void draw_hull(Canvas *canvas, const Model *model, Pose pose, Colour colour, float flash)
{
    for (int pass = 0; pass < 2; pass++) {
        for (int first = 0; first < model->vertex_count; first += 3) {
            Vertex corners[3];
            for (int i = 0; i < 3; i++) {
                const ModelVertex *vertex = &model->vertices[first + i];
                corners[i] = (Vertex){pose_point(pose, vertex->position),
                                      colour_mix(vertex_colour(vertex, colour), WHITE, flash)};
            }
            const Polygon face =
                POLYGON(corners[0].position, corners[1].position, corners[2].position);
            if (pass == 0) {
                fill_grown(canvas, face, OUTLINE * vec2_length(pose.x), INK);
            } else {
                /* The soft-edged copy underneath smooths the shaded one's sides. */
                fill_grown(canvas, face, canvas->feather / canvas->transform.scale / 2,
                           corners[0].colour);
                canvas_triangle(canvas, corners[0], corners[1], corners[2]);
            }
        }
    }
}

static void draw_flame(Canvas *canvas, Pose pose, Vec2 nozzle, float length, float width,
                       Colour colour)
{
    const Polygon outer = POLYGON({nozzle.x, nozzle.y - width}, {nozzle.x - length, nozzle.y},
                                  {nozzle.x, nozzle.y + width});
    const Polygon core =
        POLYGON({nozzle.x, nozzle.y - width / 2}, {nozzle.x - length * 0.6f, nozzle.y},
                {nozzle.x, nozzle.y + width / 2});
    fill(canvas, polygon_posed(pose, outer), colour_fade(colour, 0.9f));
    fill(canvas, polygon_posed(pose, core), WHITE);
}

static void draw_engines(Canvas *canvas, Pose pose, unsigned flags, Colour colour, float time)
{
    const float flicker = 1 + 0.16f * sinf(time * 1.7f) + 0.1f * sinf(time * 2.9f);
    float power = flags & THING_THRUSTING ? 1 : 0.28f;
    power = flags & THING_DASHING ? 2 : power;
    canvas_glow(canvas, pose_point(pose, vec2(TAIL - 10, 0)), 45 + 45 * power,
                colour_fade(colour, 0.6f));
    draw_flame(canvas, pose, vec2(TAIL, 0), 52 * power * flicker, 7.5f, colour);
    if (flags & THING_BRAKING) {
        draw_flame(canvas, pose, vec2(-8, -19), -26 * flicker, 4, colour);
        draw_flame(canvas, pose, vec2(-8, 19), -26 * flicker, 4, colour);
    }
}

void draw_ship(Canvas *canvas, const Models *models, const Thing *ship, Livery livery, float time)
{
    const Colour colour = livery.colour;
    const Vec2 nose = vec2_from_angle(ship->angle);
    Pose pose =
        pose_at(vec2_along(ship->position, nose, -8 * livery.recoil), ship->angle, HULL_SCALE);
    /* It banks into a slide, and keeps its lit side uppermost. */
    const float slide = absf(vec2_cross(nose, ship->velocity));
    pose.y =
        vec2_scale(pose.y, (nose.x < -0.01f ? -1.0f : 1.0f) * (1 - minf(slide * 0.018f, 0.2f)));
    if (ship->flags & THING_EMPTY) {
        stroke_dashed_ring(canvas, ship->position, 64, time * 0.008f, colour_fade(colour, 0.7f));
    } else {
        draw_engines(canvas, pose, ship->flags, colour, time);
    }
    draw_hull(canvas, &models->ships[maxi(ship->seat, 0) % SHIP_MODELS], pose, colour,
              livery.flash);
    if (ship->progress > 0 && !(ship->flags & THING_EMPTY)) {
        stroke_arc(canvas, ship->position, 62, -PI / 2, ship->progress, 5, PAPER);
    }
}
