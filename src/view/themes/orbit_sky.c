/* Orbit: the edge of a planet, with the sun coming over it. */
#include "base/trig.h"
#include "view/gfx/noise.h"
#include "view/themes/place.h"

enum {
    LIMB_BANDS = 5
};

static const float PLANET_RADIUS = 1.15f;  /* in widths of the view */
static const float FEATURE_SPREAD = 0.62f; /* in radians, to either side of the top */

typedef struct {
    Pen pen; /* from its centre, with y upward */
    float radius;
} Planet;

static Planet planet_of(const Vista *vista)
{
    const float radius = PLANET_RADIUS * maxf(rect_size(vista->area).x, rect_size(vista->area).y);
    return (Planet){
        pen_at(sky_pen(vista, vista->landmark == 1 ? -0.3f : 0.3f), 0, -35 - radius, 1, 1), radius};
}

/* Bands from the top of the air down into the night. */
static void draw_limb(const Planet *planet, const Light *light)
{
    static const float HEIGHTS[LIMB_BANDS] = {90, 14, 0, -46, -620};
    const Colour colours[LIMB_BANDS] = {
        colour_fade(light->accent, 0), colour_fade(light->accent, 0.5f),
        colour_mix(light->accent, light->far, 0.25f), light->far, colour_shade(light->near, 0.6f)};
    const int steps = planet->pen.fine ? 36 : 12;
    for (int step = 0; step < steps; step++) {
        const Vec2 a = vec2_from_angle(PI / 2 + 1.7f * (share(step, steps) - 0.5f));
        const Vec2 b = vec2_from_angle(PI / 2 + 1.7f * (share(step + 1, steps) - 0.5f));
        for (int band = 1; band < LIMB_BANDS; band++) {
            const float outer = planet->radius + HEIGHTS[band - 1];
            const float inner = planet->radius + HEIGHTS[band];
            sketch_quad(planet->pen, (Vertex){vec2_scale(a, outer), colours[band - 1]},
                        (Vertex){vec2_scale(b, outer), colours[band - 1]},
                        (Vertex){vec2_scale(b, inner), colours[band]},
                        (Vertex){vec2_scale(a, inner), colours[band]});
        }
    }
}

/* Land and then cloud roll by, flatter toward the edge. */
static void draw_surface(const Planet *planet, const Vista *vista)
{
    const int features = planet->pen.fine ? 54 : 16;
    const Colour land = vista->light == &ORBIT_SKY.lights[0] ? RGB(0x2c7858) : vista->light->near;
    for (int i = 0; i < features; i++) {
        const bool is_land = i < features / 3;
        const int id = is_land ? i : 100 + i - features / 3;
        const float turn = 0.618f * (float)id + vista->time * (is_land ? 0.00002f : 0.00003f);
        const float depth = 26 + 330 * noise(id, 0, 1) * noise(id, 0, 1);
        const float size = (is_land ? 130.0f : 80.0f) * (0.6f + noise(id, 0, 2));
        const Pen pen = pen_at(pen_turned(planet->pen, FEATURE_SPREAD * (2 * fmodf(turn, 1) - 1)),
                               0, planet->radius - depth, id & 1 ? size : -size,
                               (4 + 0.13f * depth) * (is_land ? 1.5f : 0.7f));
        const Pen ink = is_land ? pen_light(pen, land, 0.45f) : pen_light(pen, PAPER, 0.16f);
        if (pen.fine) {
            sketch_fan(ink, POLYGON({0, 0}, {-1, -0.2f}, {-0.7f, 0.4f}, {-0.35f, 0.45f}, {-0.1f, 1},
                                    {0.4f, 0.7f}, {0.5f, 0.25f}, {1, -0.1f}, {0.6f, -0.7f},
                                    {0.1f, -0.5f}, {-0.4f, -0.9f}, {-1, -0.2f}));
        } else {
            sketch_fan(ink, POLYGON({-1, -0.2f}, {-0.1f, 0.9f}, {1, -0.1f}, {-0.3f, -0.8f}));
        }
    }
}

static void draw_sunrise(const Planet *planet, const Vista *vista)
{
    const Pen top = pen_turned(planet->pen, vista->landmark == 1 ? -0.33f : 0.33f);
    const Pen pen = pen_at(pen_light(top, vista->light->shine, 0.75f), 0, planet->radius + 6, 1, 1);
    sketch_halo(pen, 0, 0, 200, 170);
    sketch_dome(pen, 0, -5, 24, 20);
    for (int side = -1; side <= 1; side += 2) {
        sketch_beam(pen, vec2(0, 0), vec2(330 * (float)side, 0), 5, 1);
        sketch_beam(pen_light(pen, vista->light->shine, 0.3f), vec2(0, 0),
                    vec2(70 * (float)side, 150), 8, 1);
    }
}

/* From the pen's origin along x. */
static void draw_solar_wing(Pen pen, int panels)
{
    sketch_box(pen, 0, -3, 62 * (float)panels, 6);
    for (int panel = 0; panel < panels; panel++) {
        const float x = 14 + 62 * (float)panel;
        sketch_ramp(pen_ink(pen, RGB(0x142458)), x, -62, 52, 124, RGB(0x2c4c94));
        for (int cell = 1; pen.fine && cell < 6; cell++) {
            sketch_box(pen_ink(pen, RGB(0x0e1838)), x, -63 + 20.6f * (float)cell, 52, 2);
        }
    }
}

static void draw_station(Pen pen, const Vista *vista)
{
    const Pen wheel = pen_at(pen_turned(pen, 0.35f), 0, 0, 1, 0.5f);
    const Pen axle = pen_turned(pen, 0.35f);
    sketch_box(pen_shade(axle, 0.7f), -9, -150, 18, 150);
    sketch_arc(pen_shade(pen_at(wheel, 0, -34, 1, 1), 0.6f), 230, 38, 0, 1);
    for (int spoke = 0; spoke < 6; spoke++) {
        sketch_box(pen_shade(pen_turned(wheel, TAU * share(spoke, 6) + vista->time * 0.001f), 0.8f),
                   0, -6, 220, 12);
    }
    sketch_arc(wheel, 230, 34, 0, 1);
    const int ports = pen.fine ? 30 : 8;
    for (int port = 0; port < ports; port++) {
        const Pen turned = pen_turned(wheel, TAU * share(port, ports) + vista->time * 0.001f);
        sketch_box(pen_light(turned, vista->light->shine, 0.5f), 226, -8, 8, 16);
    }
    sketch_fan(pen_shade(axle, 1.15f),
               POLYGON({-30, -22}, {30, -22}, {30, 36}, {10, 60}, {-10, 60}, {-30, 36}));
    sketch_spike(axle, vec2(0, 56), vec2(0, 190), 10);
    draw_solar_wing(pen_at(axle, 0, 130, 0.6f, 0.22f), 2);
    draw_solar_wing(pen_at(axle, 0, 130, -0.6f, 0.22f), 2);
}

/* A great ship with a broken back. */
static void draw_wreck(Pen pen, const Vista *vista)
{
    const Pen bow = pen_turned(pen_at(pen, 30, 10, 1, 1), 0.3f);
    const Pen stern = pen_turned(pen_at(pen, -30, 0, 1, 1), -0.16f);
    sketch_halo(pen_light(pen, FLAME, 0.3f + 0.05f * sinf(vista->time * 0.03f)), 0, 0, 170, 170);
    sketch_fan(bow, POLYGON({120, 0}, {370, -6}, {230, 36}, {10, 52}, {44, 20}, {14, 0}));
    sketch_fan(pen_shade(bow, 0.6f),
               POLYGON({120, 0}, {14, 0}, {50, -22}, {24, -48}, {250, -34}, {370, -6}));
    sketch_fan(stern, POLYGON({-120, 0}, {-20, 0}, {-50, 30}, {-24, 54}, {-250, 62}, {-280, 0}));
    sketch_fan(pen_shade(stern, 0.6f),
               POLYGON({-120, 0}, {-280, 0}, {-256, -56}, {-50, -52}, {-64, -24}, {-20, 0}));
    sketch_fan(pen_shade(stern, 0.85f),
               POLYGON({-220, 60}, {-110, 56}, {-136, 96}, {-112, 104}, {-120, 122}, {-200, 122}));
    sketch_spike(stern, vec2(-180, 120), vec2(-190, 190), 6);
    for (int i = 0; i < 3; i++) {
        const float y = 36 * (float)(i - 1);
        sketch_fan(pen_shade(stern, 0.75f),
                   POLYGON({-256, y + 9}, {-316, y + 16}, {-316, y - 16}, {-256, y - 9}));
        sketch_spike(pen_shade(stern, 0.8f), vec2(-60, y), vec2(24, 1.2f * y + 8), 8);
    }
    for (int i = 0; i < (pen.fine ? 16 : 5); i++) {
        const Pen shard = pen_at(pen, 220 * noise(i, 0, 1) - 110, 320 * noise(i, 0, 2) - 160, 1, 1);
        sketch_spike(pen_turned(pen_shade(shard, 0.8f), (float)i + vista->time * 0.004f),
                     vec2(-7, 0), vec2(12, 0), 10);
        sketch_box(pen_light(i & 1 ? bow : stern, vista->light->shine, 0.4f * noise(i, 0, 3)),
                   i & 1 ? 60 + 11 * (float)i : -80 - 11 * (float)i, 14, 12, 5);
    }
}

static void draw_array(Pen pen, const Vista *vista)
{
    pen = pen_turned(pen, -0.22f + 0.03f * sinf(vista->time * 0.002f));
    for (int wing = 0; wing < 4; wing++) {
        draw_solar_wing(pen_at(pen, wing & 1 ? 16 : -16, wing & 2 ? 74 : -74, wing & 1 ? 1 : -1, 1),
                        pen.fine ? 5 : 4);
    }
    sketch_box(pen, -17, -130, 34, 260);
    sketch_box(pen_shade(pen, 0.65f), 3, -130, 14, 260);
    sketch_box(pen_tint(pen, RGB(0xc89840), 0.4f), -25, -34, 50, 68);
    sketch_dome(pen, 0, 166, 52, -36);
    sketch_spike(pen, vec2(0, 160), vec2(0, 206), 6);
}

static void draw(const Vista *vista)
{
    static void (*const LANDMARKS[ASPECT_CHOICES])(Pen, const Vista *) = {draw_station, draw_wreck,
                                                                          draw_array};
    const Light *light = vista->light;
    const Planet planet = planet_of(vista);
    const float side = vista->landmark == 1 ? -1 : 1;
    const Pen cloud = pen_turned(pen_at(sky_pen(vista, -0.4f * side), 0, 300, side, 1), 0.45f);
    const float thickness = light == &ORBIT_SKY.lights[2] ? 0.42f : 0.16f;
    sketch_halo(pen_light(cloud, RGB(0x6040d0), thickness + 0.1f), 0, 0, 640, 240);
    sketch_halo(pen_light(cloud, light->accent, thickness), 110, -30, 360, 110);
    draw_stars(vista, vista->area.max.y);
    draw_limb(&planet, light);
    draw_surface(&planet, vista);
    draw_sunrise(&planet, vista);
    const float travel = -200 * vista->eye.x / (absf(vista->eye.x) + 3000);
    LANDMARKS[vista->landmark](
        pen_at(pen_ink(sky_pen(vista, 0.38f * side), colour_mix(RGB(0x38425e), light->far, 0.15f)),
               travel, 235, 1, 1),
        vista);
}

const Sky ORBIT_SKY = {
    draw,
    /* clang-format off */
    {
        {HEX(0x02020a), HEX(0x04061a), HEX(0x080e28), HEX(0x04061a),
         HEX(0x1e5098), HEX(0x0a1c4c), HEX(0xffe8c0), HEX(0x58b0ff), HEX(0xffffff), 1},
        {HEX(0x060208), HEX(0x0c0612), HEX(0x180c18), HEX(0x0c0612),
         HEX(0x84462c), HEX(0x3c1418), HEX(0xffe0c8), HEX(0xff9868), HEX(0xfff0e8), 1},
        {HEX(0x08041c), HEX(0x140a34), HEX(0x1c1040), HEX(0x0c0828),
         HEX(0x483888), HEX(0x140c3c), HEX(0xd8f0ff), HEX(0xe060c8), HEX(0xece4ff), 1},
    },
    /* clang-format on */
    {{0.78f, 0.85f, 1, 0.35f}, 300, 3.4f, 0, {-0.25f, 0.06f}, 4},
};
