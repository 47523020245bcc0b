/* The painter, against the same sums done pixel by pixel. */
#include <math.h>

#include "base/rng.h"
#include "base/scalar.h"
#include "support/check.h"
#include "view/gfx/painter.h"

/* Wider than the painter's longest run, and no multiple of four. */
enum {
    WIDTH = 301,
    HEIGHT = 23,
    GREY = 100,
    TRIALS = 300
};

static uint32_t pixels[HEIGHT][WIDTH];
static SDL_Surface *surface;
static const SDL_Rect EVERYWHERE = {-5, -5, WIDTH + 10, HEIGHT + 10};

static int set_up(void **state)
{
    (void)state;
    surface = SDL_CreateRGBSurfaceWithFormatFrom(pixels, WIDTH, HEIGHT, 32, sizeof pixels[0],
                                                 SDL_PIXELFORMAT_RGB888);
    return !painter_can_use(surface);
}

static int tear_down(void **state)
{
    (void)state;
    SDL_FreeSurface(surface);
    return 0;
}

static void clear(void)
{
    SDL_FillRect(surface, NULL, SDL_MapRGB(surface->format, GREY, GREY, GREY));
}

/* Red, green or blue. */
static float channel_at(int x, int y, int channel)
{
    return (float)(pixels[y][x] >> (16 - 8 * channel) & 0xff);
}

static Uint8 any_level(Rng *rng)
{
    return (Uint8)clampf(rng_between(rng, -60, 315), 0, 255);
}

static SDL_Vertex any_vertex(Rng *rng)
{
    SDL_Vertex vertex = {0};
    vertex.position.x = rng_between(rng, -40, WIDTH + 40);
    vertex.position.y = rng_between(rng, -10, HEIGHT + 10);
    vertex.color.r = any_level(rng);
    vertex.color.g = any_level(rng);
    vertex.color.b = any_level(rng);
    vertex.color.a = any_level(rng);
    return vertex;
}

static double turn(SDL_FPoint a, SDL_FPoint b, SDL_FPoint c)
{
    return ((double)b.x - a.x) * ((double)c.y - a.y) - ((double)c.x - a.x) * ((double)b.y - a.y);
}

/* Returns whether the pixel lies in the triangle. One on its very edge may go either way. */
static bool check_pixel(const SDL_Vertex *corners, bool opaque, int x, int y)
{
    const SDL_FPoint centre = {(float)x + 0.5f, (float)y + 0.5f};
    const double whole = turn(corners[0].position, corners[1].position, corners[2].position);
    double mixed[4] = {0};
    double least = 1;
    for (int i = 0; i < 3; i++) {
        const double part =
            turn(centre, corners[(i + 1) % 3].position, corners[(i + 2) % 3].position) / whole;
        const SDL_Color colour = corners[i].color;
        const Uint8 levels[] = {colour.r, colour.g, colour.b, opaque ? 255 : colour.a};
        least = fmin(least, part);
        for (int channel = 0; channel < 4; channel++) {
            mixed[channel] += part * levels[channel];
        }
    }
    const float alpha = least > 0 ? (float)mixed[3] / 255 : 0;
    for (int channel = 0; channel < 3 && fabs(least) > 1e-3; channel++) {
        assert_near(channel_at(x, y, channel), lerpf(GREY, (float)mixed[channel], alpha),
                    least > 0 ? 2 : 0);
    }
    return least > 0;
}

/* One that is under half a pixel thick may be painted in its average colour. */
static bool is_sliver(const SDL_Vertex *corners)
{
    const double whole = fabs(turn(corners[0].position, corners[1].position, corners[2].position));
    bool thin = false;
    for (int i = 0; i < 3; i++) {
        const SDL_FPoint from = corners[i].position;
        const SDL_FPoint to = corners[(i + 1) % 3].position;
        thin |= whole < hypotf(to.x - from.x, to.y - from.y) / 2;
    }
    return thin;
}

TEST(a_triangle_blends_its_corners_colours_over_the_pixels_that_it_holds)
{
    Rng rng = rng_seeded(1);
    int covered = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        SDL_Vertex corners[3];
        for (int i = 0; i < 3; i++) {
            corners[i] = any_vertex(&rng);
        }
        if (trial % 3 == 0 || is_sliver(corners)) {
            corners[1].color = corners[2].color = corners[0].color;
        }
        clear();
        painter_fill((Painter){surface, EVERYWHERE}, corners, 3, trial % 2);
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            covered += check_pixel(corners, trial % 2, i % WIDTH, i / WIDTH);
        }
    }
    assert_true(covered > TRIALS * WIDTH);
}

TEST(a_fan_fills_each_pixel_of_the_clip_once_and_no_other)
{
    static const SDL_FPoint RIM[] = {{-9.5f, -3.5f}, {120.5f, -7}, {320, -2},
                                     {310.3f, 40},   {77, 31.5f},  {-20, 28}};
    static const SDL_Color HALF_WHITE = {255, 255, 255, 128};
    Rng rng = rng_seeded(2);
    for (int trial = 0; trial < TRIALS / 3; trial++) {
        const SDL_Rect clip = {trial % 7, trial % 3, WIDTH - trial % 11, HEIGHT - 4};
        SDL_FPoint hub = {rng_between(&rng, 0, WIDTH), 0};
        hub.y = rng_between(&rng, 0, HEIGHT);
        hub = trial % 2 ? hub : (SDL_FPoint){floorf(hub.x) + 0.5f, floorf(hub.y) + 0.5f};
        clear();
        for (int i = 0; i < COUNT_OF(RIM); i++) {
            const SDL_Vertex corners[] = {{hub, .color = HALF_WHITE},
                                          {RIM[i], .color = HALF_WHITE},
                                          {RIM[(i + 1) % COUNT_OF(RIM)], .color = HALF_WHITE}};
            painter_fill((Painter){surface, clip}, corners, 3, false);
        }
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            const SDL_Point at = {i % WIDTH, i / WIDTH};
            assert_near(channel_at(at.x, at.y, 0), SDL_PointInRect(&at, &clip) ? 178 : GREY, 0);
        }
    }
}

TEST(corners_that_are_no_place_paint_nothing)
{
    const float PLACES[] = {NAN, INFINITY, -INFINITY, 1e30f};
    clear();
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        const SDL_Vertex corners[] = {
            {.position = {0, 0}}, {.position = {PLACES[i], 9}}, {.position = {9, PLACES[i]}}};
        painter_fill((Painter){surface, EVERYWHERE}, corners, 3, true);
    }
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        assert_near(channel_at(i % WIDTH, i / WIDTH, 1), GREY, 0);
    }
}

TEST(light_is_stretched_over_its_box_and_stops_at_white)
{
    uint32_t texels[] = {0xffffffff, 0x80ffffff};
    SDL_Surface *sprite = SDL_CreateRGBSurfaceWithFormatFrom(texels, 2, 1, 32, sizeof texels,
                                                             SDL_PIXELFORMAT_ARGB8888);
    clear();
    painter_add_light((Painter){surface, EVERYWHERE}, sprite, (SDL_FRect){WIDTH - 11, -3, 14, 8},
                      (SDL_Color){255, 100, 0, 204});
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const int x = i % WIDTH;
        const int y = i / WIDTH;
        const float strength = y >= 5 || x < WIDTH - 11 ? 0 : x < WIDTH - 4 ? 0.8f : 0.4f;
        assert_near(channel_at(x, y, 0), minf(GREY + 255 * strength, 255), 1);
        assert_near(channel_at(x, y, 1), GREY + 100 * strength, 1);
        assert_near(channel_at(x, y, 2), GREY, 0);
    }
    SDL_FreeSurface(sprite);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_triangle_blends_its_corners_colours_over_the_pixels_that_it_holds),
        cmocka_unit_test(a_fan_fills_each_pixel_of_the_clip_once_and_no_other),
        cmocka_unit_test(corners_that_are_no_place_paint_nothing),
        cmocka_unit_test(light_is_stretched_over_its_box_and_stops_at_white),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
