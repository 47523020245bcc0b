/* The floating islands of the campaign's map: one for each mission, built in its theme. */
#include "base/trig.h"
#include "screens/campaign/campaign.h"
#include "view/gfx/noise.h"
#include "view/gfx/palette.h"

enum {
    KEEL_POINTS = 7
};

static const float HALF_WIDTH = 54;
static const float EDGE = 2.2f;

/* Shapes are given with y upward from the ground. */
typedef struct {
    Canvas *canvas;
    Pose pose;
    Palette palette;
    float time;
} Island;

static void paint(const Island *island, Polygon shape, Colour colour)
{
    fill(island->canvas, polygon_posed(island->pose, shape), colour);
}

static void build(const Island *island, Polygon shape, Colour colour)
{
    fill_grown(island->canvas, polygon_posed(island->pose, shape), EDGE, INK);
    paint(island, shape, colour);
}

static Polygon box(float x, float y, float width, float height)
{
    return POLYGON({x, y}, {x + width, y}, {x + width, y + height}, {x, y + height});
}

/* A block with rows of windows, most of them lit. */
static void tower(const Island *island, float x, float width, float height)
{
    const Palette *palette = &island->palette;
    build(island, box(x, 0, width, height), palette->tile);
    paint(island, box(x, height - 2.5f, width, 2.5f), palette->tile_rim);
    for (int row = 0; row < (int)(height - 7) / 9; row++) {
        for (int column = 0; column < (int)(width - 2) / 7; column++) {
            const bool lit = noise(row, column, (int)x) < 0.65f;
            paint(island, box(x + 3 + 7 * (float)column, 5 + 9 * (float)row, 4, 4.5f),
                  lit ? palette->lamp : palette->backdrop);
        }
    }
}

static void mast(const Island *island, float x, float from, float to)
{
    const bool blinks = sinf(island->time * 0.07f + x) > 0;
    build(island, box(x - 0.8f, from, 1.6f, to - from), STEEL);
    build(island, polygon_regular(vec2(x, to), 2.6f, 4, 0), blinks ? HOSTILE : SLATE);
}

/* Lit from the left, with a cap on the share of its height that is given. */
static void peak(const Island *island, float x, float half, float height, Colour colour, float cap)
{
    const Vec2 top = {x, height};
    const float line = height * (1 - cap);
    build(island, POLYGON({x - half, 0}, top, {x + half, 0}), colour);
    paint(island, POLYGON({x + half / 4, 0}, top, {x + half, 0}), colour_shade(colour, 0.68f));
    if (cap > 0) {
        paint(island, POLYGON(top, {x + half * cap, line}, {x, line - 5}, {x - half * cap, line}),
              island->palette.rim);
    }
}

static void mushroom(const Island *island, float x, float height, float half, Colour colour)
{
    build(island, box(x - 2.5f, 0, 5, height), RGB(0xd8e8c0));
    build(island,
          POLYGON({x - half, height}, {x - half * 0.7f, height + half * 0.5f},
                  {x, height + half * 0.75f}, {x + half * 0.7f, height + half * 0.5f},
                  {x + half, height}),
          colour);
    paint(island, polygon_regular(vec2(x - half / 3, height + half / 3), 2.4f, 6, 0), PAPER);
    paint(island, polygon_regular(vec2(x + half / 2.5f, height + half / 4), 1.7f, 6, 0), PAPER);
}

static void build_dusk(const Island *island)
{
    mast(island, 17, 30, 58);
    tower(island, 4, 26, 36);
    tower(island, -34, 38, 19);
    peak(island, 40, 8, 17, island->palette.soft_rock, 0);
}

static void build_glacier(const Island *island)
{
    peak(island, -20, 26, 40, island->palette.rock, 0.4f);
    peak(island, 6, 30, 60, island->palette.soft_rock, 0.38f);
    tower(island, 22, 23, 17);
}

static void build_ember(const Island *island)
{
    const Colour lava = colour_mix(RGB(0xff6a1e), FLAME, 0.5f + 0.5f * sinf(island->time * 0.06f));
    for (int puff = 0; puff < 3; puff++) {
        const float age = fmodf(island->time / 150 + (float)puff / 3, 1);
        paint(island, polygon_regular(vec2(-8 + 14 * age, 46 + 30 * age), 4 + 7 * age, 6, age),
              colour_fade(MUTED, 0.6f * (1 - age)));
    }
    build(island, POLYGON({-44, 0}, {-17, 42}, {1, 42}, {28, 0}), island->palette.rock);
    paint(island, POLYGON({-2, 0}, {-6, 42}, {1, 42}, {28, 0}),
          colour_shade(island->palette.rock, 0.7f));
    paint(island, POLYGON({-17, 42}, {1, 42}, {-3, 34}, {-14, 35}), lava);
    paint(island, POLYGON({-12, 37}, {-6, 37}, {-15, 0}, {-19, 0}), lava);
    paint(island, POLYGON({-19, 0}, {-15, 0}, {-17, -46}), lava);
    tower(island, 24, 17, 26);
}

static void build_moss(const Island *island)
{
    const Palette *palette = &island->palette;
    mushroom(island, -26, 34, 22, RGB(0x2fb5a0));
    for (int tier = 0; tier < 3; tier++) {
        const float inset = 7 * (float)tier;
        const float floor = 11 * (float)tier;
        build(island, box(-8 + inset, floor, 50 - 2 * inset, 11), palette->tile);
        paint(island, box(-8 + inset, floor + 8.5f, 50 - 2 * inset, 2.5f), palette->tile_rim);
    }
    paint(island, box(13, 0, 8, 15), palette->lamp);
    mushroom(island, -42, 10, 9, RGB(0x9a62d8));
}

static void build_dunes(const Island *island)
{
    const Palette *palette = &island->palette;
    build(island, POLYGON({14, 0}, {21, 40}, {40, 38}, {47, 0}), palette->rock);
    paint(island, POLYGON({19, 28}, {42, 26}, {42.5f, 22}, {18.3f, 24}), palette->soft_rock);
    peak(island, -12, 36, 48, palette->tile, 0.2f);
    paint(island, box(-20, 0, 8, 11), palette->backdrop);
}

static void build_orbit(const Island *island)
{
    const float lift = 38 + 2 * sinf(island->time * 0.04f);
    build(island, box(-1.5f, 0, 3, lift), STEEL);
    build(island, box(-44, lift - 1, 88, 2), STEEL);
    for (int panel = 0; panel < 4; panel++) {
        const float x = (panel < 2 ? -46.0f : -13.0f) + 15.5f * (float)panel;
        build(island, box(x, lift - 12, 12, 24), RGB(0x3a5cc0));
    }
    build(island, polygon_regular(vec2(0, lift), 13, 8, PI / 8), island->palette.tile);
    paint(island, polygon_regular(vec2(0, lift), 5.5f, 8, PI / 8), ACCENT);
    tower(island, -20, 40, 9);
}

static void build_city(const Island *island)
{
    mast(island, -4, 50, 70);
    tower(island, -16, 24, 56);
    tower(island, -42, 24, 30);
    tower(island, 11, 31, 40);
}

static void (*const BUILDERS[THEME_COUNT])(const Island *island) = {
    [THEME_NONE] = build_dusk,   [THEME_DUSK] = build_dusk, [THEME_GLACIER] = build_glacier,
    [THEME_EMBER] = build_ember, [THEME_MOSS] = build_moss, [THEME_DUNES] = build_dunes,
    [THEME_ORBIT] = build_orbit, [THEME_CITY] = build_city,
};

/* The rock underneath, in facets that fan out from the middle of the ground. */
static void draw_keel(const Island *island, int seed)
{
    static const float DEPTHS[KEEL_POINTS] = {0, 17, 27, 50, 31, 19, 0};
    Polygon keel = {.count = KEEL_POINTS};
    for (int i = 0; i < KEEL_POINTS; i++) {
        keel.corners[i] = vec2(lerpf(-HALF_WIDTH, HALF_WIDTH, share(i, KEEL_POINTS - 1)),
                               -DEPTHS[i] * (0.8f + 0.4f * noise(seed, i, 0)));
    }
    build(island, keel, island->palette.deep_rock);
    for (int i = 1; i < KEEL_POINTS; i++) {
        const Vec2 root = {(keel.corners[i - 1].x + keel.corners[i].x) * 0.36f, 0};
        const float shade = 0.12f * (float)i + 0.25f * noise(seed, i, 1) - 0.15f;
        const Colour facet = colour_mix(island->palette.rock, island->palette.deep_rock, shade);
        paint(island, POLYGON(root, keel.corners[i - 1], keel.corners[i]), facet);
        paint(island, POLYGON(root, keel.corners[i], {keel.corners[i].x * 0.72f + 6, 0}),
              colour_shade(facet, 0.75f));
    }
}

void draw_island(Canvas *canvas, Pose pose, Theme theme, int seed, float time)
{
    pose.y = vec2_scale(pose.y, -1);
    pose.x = vec2_scale(pose.x, seed / MISSIONS_PER_ACT % 2 ? -1 : 1);
    const Island island = {canvas, pose, palette_for(theme == THEME_NONE ? THEME_DUSK : theme, 0),
                           time};
    draw_keel(&island, seed);
    BUILDERS[theme](&island);
    paint(&island, box(-HALF_WIDTH, -2.5f, 2 * HALF_WIDTH, 3), island.palette.rim);
}

void draw_crown(Canvas *canvas, Pose pose, Colour colour)
{
    const Polygon crown =
        polygon_posed(pose, POLYGON({-0.75f, 0.6f}, {-1, -0.45f}, {-0.4f, -0.05f}, {0, -0.75f},
                                    {0.4f, -0.05f}, {1, -0.45f}, {0.75f, 0.6f}));
    fill_grown(canvas, crown, EDGE, INK);
    fill(canvas, crown, colour);
}
