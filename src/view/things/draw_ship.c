#include "view/things/draw_ship.h"

#include <stdio.h>

#include "base/geometry.h"
#include "base/trig.h"
#include "platform/storage/folders.h"
#include "view/things/hull_looks.h"

enum {
    OUTLINE_PROBES = 6
};

static const float SMALLEST_SMOOTH_SCALE = 0.7f; /* below it, only a hull's outline is smoothed */
static const float OUTLINE = 3.2f;
static const float RIM = 4;
static const float THINNEST_RIM = 2; /* in pixels */
static const Colour SOOT = HEX(0x1c1a24);
static const Colour AFTERBURNER = HEX(0xff7a3c);

static Triangle triangle_of(const Model *model, int first)
{
    const ModelVertex *corners = &model->vertices[first];
    return (Triangle){{corners[0].position, corners[1].position, corners[2].position}};
}

static Vec2 outward(const Triangle *face, int side)
{
    const Segment edge = triangle_side(face, side);
    return vec2_scale(vec2_perp(vec2_toward(edge.from, edge.to)),
                      triangle_signed_area(face) > 0 ? 1 : -1);
}

static bool covers(const Model *model, Vec2 point)
{
    for (int first = 0; first < model->vertex_count; first += 3) {
        const Triangle face = triangle_of(model, first);
        if (triangle_contains(&face, point)) {
            return true;
        }
    }
    return false;
}

static void find_outline(const Model *model, bool *outline)
{
    for (int vertex = 0; vertex < model->vertex_count; vertex++) {
        const Triangle face = triangle_of(model, vertex - vertex % 3);
        const Segment side = triangle_side(&face, vertex % 3);
        outline[vertex] = false;
        for (int probe = 1; probe < OUTLINE_PROBES; probe++) {
            const Vec2 on = vec2_lerp(side.from, side.to, share(probe, OUTLINE_PROBES));
            outline[vertex] |= !covers(model, vec2_add(on, outward(&face, vertex % 3)));
        }
    }
}

bool models_load(Models *models, Error *error)
{
    for (int i = 0; i < SHIP_CLASS_COUNT; i++) {
        Path name;
        snprintf(name.text, sizeof name.text, "data/models/%s.dat", SHIP_CLASSES[i].name);
        const Path path = folders_asset(name.text);
        Diagnostics diagnostics = {0};
        Source source;
        const bool read = source_read(&source, path.text, &diagnostics.error) &&
                          model_read(&models->ships[i], &source, &diagnostics);
        source_free(&source);
        if (!read) {
            *error = diagnostics.error;
            return false;
        }
        find_outline(&models->ships[i], models->outlines[i]);
    }
    return true;
}

typedef struct {
    Colour paint, trim;
    float flash, damage;
    float tint; /* how much of the trim's colour bare metal takes */
} Finish;

/* Soot spreads from one rear corner as damage grows, and spares the pilot's colour. */
static Colour vertex_colour(const ModelVertex *vertex, const Finish *finish)
{
    Colour own = {(float)vertex->red / 255, (float)vertex->green / 255, (float)vertex->blue / 255,
                  finish->paint.a};
    if (vertex->red == 0 && vertex->green == vertex->blue) {
        return colour_shade(finish->trim, own.g);
    }
    if (vertex->green == 0 && vertex->red == vertex->blue) {
        own = colour_shade(finish->paint, own.r);
    } else {
        own = colour_mix(own, colour_shade(finish->trim, own.b), finish->tint);
    }
    const float from_corner = vec2_distance(vertex->position, vec2(-30, 25)) / 75;
    return colour_mix(own, SOOT, clampf(1.3f * finish->damage - from_corner, 0, 0.5f));
}

static Polygon face_of(const Model *model, Pose pose, int first)
{
    const ModelVertex *corners = &model->vertices[first];
    return polygon_posed(pose,
                         POLYGON(corners[0].position, corners[1].position, corners[2].position));
}

/* A band that fades out, beside one side of a face. Its ends overlap those of its neighbours. */
static void draw_border(Canvas *canvas, const Triangle *face, int side, float margin, Colour colour)
{
    const Segment edge = triangle_side(face, side);
    const float fringe = canvas->feather / canvas->transform.scale / 2;
    const Vec2 out = outward(face, side);
    const Vec2 along = vec2_scale(vec2_toward(edge.from, edge.to), 0.6f * margin);
    const Vec2 ends[] = {vec2_sub(edge.from, along), vec2_add(edge.to, along)};
    const float reaches[] = {-fringe, margin - fringe, margin + fringe};
    Vertex last[2];
    for (int i = 0; i < COUNT_OF(reaches); i++) {
        const Colour shade = colour_fade(colour, i == 2 ? 0 : 1);
        const Vertex next[] = {{vec2_along(ends[0], out, reaches[i]), shade},
                               {vec2_along(ends[1], out, reaches[i]), shade}};
        if (i > 0) {
            canvas_triangle(canvas, last[0], last[1], next[1]);
            canvas_triangle(canvas, last[0], next[1], next[0]);
        }
        last[0] = next[0];
        last[1] = next[1];
    }
}

/* Given its `outline`, only that is drawn, which is cheaper but blunts its corners. */
static void draw_silhouette(Canvas *canvas, const Model *model, const bool *outline, Pose pose,
                            float margin, Colour colour)
{
    for (int first = 0; first < model->vertex_count; first += 3) {
        const Polygon face = face_of(model, pose, first);
        if (!outline) {
            fill_grown(canvas, face, margin, colour);
        }
        for (int side = 0; outline && side < 3; side++) {
            if (outline[first + side]) {
                draw_border(canvas,
                            &(Triangle){{face.corners[0], face.corners[1], face.corners[2]}}, side,
                            margin, colour);
            }
        }
    }
}

static void draw_model(Canvas *canvas, const Model *model, const bool *outline, Pose pose,
                       Finish finish)
{
    draw_silhouette(canvas, model, outline, pose, OUTLINE * vec2_length(pose.x), INK);
    for (int first = 0; first < model->vertex_count; first += 3) {
        const Polygon face = face_of(model, pose, first);
        Vertex corners[3];
        for (int i = 0; i < 3; i++) {
            const Colour colour = vertex_colour(&model->vertices[first + i], &finish);
            corners[i] = (Vertex){face.corners[i], colour_mix(colour, WHITE, finish.flash)};
        }
        /* The soft-edged copy underneath smooths the shaded one's sides. */
        if (!outline) {
            fill_grown(canvas, face, canvas->feather / canvas->transform.scale / 2,
                       corners[0].colour);
        }
        canvas_triangle(canvas, corners[0], corners[1], corners[2]);
    }
}

void draw_hull(Canvas *canvas, const Model *model, Pose pose, Colour colour, float flash)
{
    draw_model(canvas, model, NULL, pose, (Finish){colour, colour, .flash = flash});
}

static void draw_flame(const Hull *hull, Vec2 nozzle, float length, float width, Colour colour)
{
    const Polygon outer = POLYGON({nozzle.x, nozzle.y - width}, {nozzle.x - length, nozzle.y},
                                  {nozzle.x, nozzle.y + width});
    const Polygon core =
        POLYGON({nozzle.x, nozzle.y - width / 2}, {nozzle.x - length * 0.6f, nozzle.y},
                {nozzle.x, nozzle.y + width / 2});
    fill(hull->canvas, polygon_posed(hull->pose, outer), colour_fade(colour, 0.9f));
    fill(hull->canvas, polygon_posed(hull->pose, core), WHITE);
}

static float flicker(float time)
{
    return 1 + 0.16f * sinf(time * 1.7f) + 0.1f * sinf(time * 2.9f);
}

static void draw_engines(const Hull *hull)
{
    const HullLook *look = hull_look(hull->ship);
    const unsigned flags = hull->ship->flags;
    const float power = flags & THING_DASHING ? 2 : flags & THING_THRUSTING ? 1 : 0.28f;
    canvas_glow(hull->canvas, pose_point(hull->pose, vec2(look->nozzle.x - 10, 0)), 45 + 45 * power,
                colour_fade(hull->colour, 0.6f));
    for (int side = look->nozzle.y > 0 ? -1 : 1; side <= 1; side += 2) {
        draw_flame(hull, vec2(look->nozzle.x, look->nozzle.y * (float)side),
                   look->flame_length * power * flicker(hull->time + (float)side),
                   look->flame_width, hull->colour);
    }
    for (int side = -1; side <= 1 && flags & THING_BRAKING; side += 2) {
        draw_flame(hull, vec2(look->wingtip.x + 8, (look->wingtip.y - 2) * (float)side),
                   -34 * flicker(hull->time), 4, hull->colour);
    }
}

static void draw_afterburner(const Hull *hull)
{
    const float tail = hull_look(hull->ship)->nozzle.x;
    const float length = 135 * flicker(hull->time);
    canvas_glow(hull->canvas, pose_point(hull->pose, vec2(tail - 20, 0)), 170, AFTERBURNER);
    fill(hull->canvas,
         polygon_posed(hull->pose, POLYGON({tail + 4, -12}, {tail - 26, -23}, {tail - length, 0},
                                           {tail - 26, 23}, {tail + 4, 12})),
         AFTERBURNER);
    draw_flame(hull, vec2(tail, 0), 0.8f * length, 15, OBJECTIVE);
    stroke_arc(hull->canvas, pose_point(hull->pose, vec2(20, 0)), 52, hull->ship->angle - 1.1f,
               0.35f, 4 * flicker(hull->time), FLAME);
}

static void draw_scars(const Hull *hull)
{
    static const Vec2 SCARS[] = {{-18, 15}, {-12, -17}, {8, 13}};
    for (int i = 0; i < COUNT_OF(SCARS) && hull->ship->health < 0.75f - 0.22f * (float)i; i++) {
        const Pose pose = pose_within(hull->pose, SCARS[i], 2 * (float)i);
        fill(hull->canvas,
             polygon_posed(pose, POLYGON({9, 1}, {3, 3}, {1, 8}, {-2, 3}, {-9, 2}, {-3, -2},
                                         {-2, -7}, {2, -3})),
             SOOT);
        fill(hull->canvas, polygon_posed(pose, POLYGON({3.5f, 0}, {-2, 2.5f}, {-1, -2.5f})),
             colour_shade(AFTERBURNER, 0.8f * flicker(0.2f * hull->time + (float)i)));
    }
}

/* It banks into a slide, and keeps its lit side uppermost. */
static Pose pose_of(const Thing *ship, Livery livery, float time)
{
    const Vec2 nose = vec2_from_angle(ship->angle);
    Pose pose = pose_at(vec2_along(ship->position, nose, -8 * livery.recoil),
                        ship->angle + 0.09f * livery.shudder * sinf(time * 1.3f), HULL_SCALE);
    const float slide = absf(vec2_cross(nose, ship->velocity));
    const float beat = ship->flags & THING_THRUSTING ? 0.5f + 0.5f * sinf(time * 0.55f) : 0;
    const float span = 1 - maxf(minf(slide * 0.018f, 0.2f), hull_look(ship)->flutter * beat);
    pose.y = vec2_scale(pose.y, nose.x < -0.01f ? -span : span);
    return pose;
}

static bool is_same_colour(Colour a, Colour b)
{
    return a.r == b.r && a.g == b.g && a.b == b.b;
}

void draw_ship(Canvas *canvas, const Models *models, const Thing *ship, Livery livery, float time)
{
    const Model *model = &models->ships[ship->ship_class % SHIP_CLASS_COUNT];
    const bool small = canvas->feather > 0 && canvas->transform.scale < SMALLEST_SMOOTH_SCALE;
    const bool *outline = small ? models->outlines[ship->ship_class % SHIP_CLASS_COUNT] : NULL;
    const HullLook *look = hull_look(ship);
    const Hull hull = {canvas, ship, pose_of(ship, livery, time), livery.colour, time};
    const bool ditched = ship->flags & THING_DITCHED;
    const bool parked = ship->flags & THING_EMPTY && !ditched;
    Finish finish = {livery.paint, parked ? SLATE : livery.colour, livery.flash, 1 - ship->health,
                     0};
    if (ship->flags & THING_DASHING) {
        look->draw_dash(&hull);
    }
    if (parked) {
        stroke_dashed_ring(canvas, ship->position, 68, time * 0.008f,
                           colour_fade(livery.paint, 0.7f));
    } else if (ditched) {
        draw_afterburner(&hull);
    } else {
        draw_engines(&hull);
    }
    /* Stolen paint is dulled, and the thief's colour takes the metal and a rim round it all. */
    if (!parked && !is_same_colour(livery.paint, livery.colour)) {
        finish.paint = colour_mix(livery.paint, SLATE, 0.4f);
        finish.tint = 0.6f;
        canvas_glow(canvas, ship->position, 110, colour_fade(livery.colour, 0.6f));
        draw_silhouette(canvas, model, outline, hull.pose,
                        OUTLINE + maxf(RIM, THINNEST_RIM / canvas->transform.scale), livery.colour);
    }
    draw_model(canvas, model, outline, hull.pose, finish);
    if (look->draw_gear) {
        look->draw_gear(&hull);
    }
    draw_scars(&hull);
    if (ship->progress > 0 && !(ship->flags & THING_EMPTY)) {
        stroke_arc(canvas, ship->position, 62, -PI / 2, ship->progress, 5, PAPER);
    }
}
