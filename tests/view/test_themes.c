/* Each theme is a place of its own, covers its view, and keeps to its share of the triangles. */
#include "base/rng.h"
#include "support/check.h"
#include "support/easel.h"
#include "support/stage.h"
#include "view/world/draw_sky.h"
#include "view/world/draw_tiles.h"
#include "view/world/site.h"

enum {
    WIDTH = 320,
    HEIGHT = 180,
    BLOCK = 10, /* pixels to a side, in a likeness */
    LOOKS = ASPECT_CHOICES * ASPECT_CHOICES,
    SMALL_VIEW_BUDGET = 850,
    LARGE_VIEW_BUDGET = 3400,
    MAP_SIDE = 12
};

static const Rect PAGE = {{0, 0}, {WIDTH, HEIGHT}};
static const Rect QUARTER = {{0, 0}, {WIDTH / 2.0f, HEIGHT / 2.0f}};
static const Vec2 VIEW = {1280, 720};
static const float BRIGHT = 0.72f;
static const float MOST_BRIGHT_SHARE = 0.04f;
static const float LEAST_GREY_DIFFERENCE = 0.025f;

static const char FORT[] = "....................\n"
                           "....................\n"
                           "..........########..\n"
                           "..........#......#..\n"
                           "..###............#..\n"
                           "..........####..##..\n"
                           "..........#......#..\n"
                           "..@...........@..#..\n"
                           "######..############\n"
                           "####################\n"
                           "####################\n";

static Easel easel;

static int set_up(void **state)
{
    (void)state;
    easel = easel_create(WIDTH, HEIGHT);
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    easel_free(&easel);
    return 0;
}

static ThemeLook place_numbered(Theme theme, int look)
{
    return place_of(&(LevelInfo){.theme = theme,
                                 .landmark = (uint8_t)(1 + look % ASPECT_CHOICES),
                                 .light = (uint8_t)(1 + look / ASPECT_CHOICES)});
}

static void show_sky(const ThemeLook *place, Rect frame, Rect area, float time)
{
    easel_wipe(&easel);
    canvas_clip(easel.canvas, &frame);
    easel.canvas->transform = transform_fit(area, frame);
    draw_sky(easel.canvas, place, area, vec2(0, 0), time);
    canvas_flush(easel.canvas);
    SDL_RenderFlush(easel.canvas->renderer);
}

static float grey_at(int pixel)
{
    const Uint32 bits = ((const Uint32 *)easel.surface->pixels)[pixel];
    return (0.3f * (float)(bits >> 16 & 255) + 0.59f * (float)(bits >> 8 & 255) +
            0.11f * (float)(bits & 255)) /
           255;
}

TEST(every_landmark_and_light_makes_a_picture_of_its_own)
{
    uint64_t seen[THEME_COUNT * LOOKS];
    int count = 0;
    for (Theme theme = THEME_DUSK; theme < THEME_COUNT; theme++) {
        for (int look = 0; look < LOOKS; look++, count++) {
            const ThemeLook place = place_numbered(theme, look);
            show_sky(&place, PAGE, rect_around(vec2(0, 0), VIEW), 0);
            seen[count] = easel_fingerprint(&easel);
            for (int other = 0; other < count; other++) {
                assert_true(seen[other] != seen[count]);
            }
        }
    }
}

/* The picture's greys in blocks, less their mean, so that a mere tint makes no difference. */
typedef struct {
    float blocks[WIDTH / BLOCK * (HEIGHT / BLOCK)];
} Likeness;

static Likeness likeness(void)
{
    Likeness result = {{0}};
    float mean = 0;
    for (int pixel = 0; pixel < WIDTH * HEIGHT; pixel++) {
        result.blocks[pixel / WIDTH / BLOCK * (WIDTH / BLOCK) + pixel % WIDTH / BLOCK] +=
            grey_at(pixel) / (BLOCK * BLOCK);
        mean += grey_at(pixel) / (WIDTH * HEIGHT);
    }
    for (int block = 0; block < COUNT_OF(result.blocks); block++) {
        result.blocks[block] -= mean;
    }
    return result;
}

TEST(themes_differ_in_greyscale)
{
    static Likeness seen[THEME_COUNT];
    for (Theme theme = THEME_DUSK; theme < THEME_COUNT; theme++) {
        const ThemeLook place = place_numbered(theme, 0);
        show_sky(&place, PAGE, rect_around(vec2(0, 0), VIEW), 0);
        seen[theme] = likeness();
        for (Theme other = THEME_DUSK; other < theme; other++) {
            float apart = 0;
            for (int block = 0; block < COUNT_OF(seen[0].blocks); block++) {
                apart += absf(seen[theme].blocks[block] - seen[other].blocks[block]) /
                         COUNT_OF(seen[0].blocks);
            }
            if (apart < LEAST_GREY_DIFFERENCE) {
                fail_msg("%s and %s are %.3f apart", theme_name(theme), theme_name(other),
                         (double)apart);
            }
        }
    }
}

TEST(a_sky_covers_any_view_and_leaves_brightness_to_the_players)
{
    Rng rng = rng_seeded(1);
    for (int trial = 0; trial < THEME_COUNT * LOOKS; trial++) {
        const ThemeLook place = place_numbered((Theme)(trial / LOOKS), trial % LOOKS);
        const Vec2 size = {floorf(rng_between(&rng, 60, WIDTH)),
                           floorf(rng_between(&rng, 60, HEIGHT))};
        const Vec2 eye = {rng_between(&rng, -30000, 30000), rng_between(&rng, -3000, 3000)};
        show_sky(&place, (Rect){{0, 0}, size}, rect_around(eye, vec2_scale(size, 6)),
                 rng_between(&rng, 0, 1e5f));
        int bright = 0;
        for (int pixel = 0; pixel < WIDTH * (int)size.y; pixel++) {
            assert_true(pixel % WIDTH >= (int)size.x || grey_at(pixel) > 0);
            bright += grey_at(pixel) > BRIGHT;
        }
        assert_true((float)bright < MOST_BRIGHT_SHARE * size.x * size.y);
    }
}

static int triangles_of(const Level *level, Theme theme, int look, Rect frame)
{
    const ThemeLook place = place_numbered(theme, look);
    const Palette palette = palette_for(theme, 0);
    const TileLooks looks = tile_looks_create(&level->tiles);
    const Rect area = {{0, 0}, VIEW};
    show_sky(&place, frame, area, 0);
    const bool fine = deserves_detail(easel.canvas, area);
    const Site site = {pen_on(easel.canvas, fine), &looks, &palette, place.building, area, fine};
    draw_walls(&site);
    draw_tiles(&site);
    canvas_flush(easel.canvas);
    return easel.canvas->triangles;
}

TEST(a_view_of_a_fort_keeps_to_its_triangles)
{
    const Level *level = &stage_from_picture(FORT, 1)->level;
    for (int trial = 0; trial < THEME_COUNT * LOOKS; trial++) {
        const Theme theme = (Theme)(trial / LOOKS);
        assert_in_range(triangles_of(level, theme, trial % LOOKS, QUARTER), 200, SMALL_VIEW_BUDGET);
        assert_in_range(triangles_of(level, theme, trial % LOOKS, PAGE), SMALL_VIEW_BUDGET,
                        LARGE_VIEW_BUDGET);
    }
}

static int covered[MAP_SIDE * MAP_SIDE];
static int patch_count;

static int sort_by_look(const Site *site, int column, int row)
{
    return tilemap_at(site->looks->map, column, row);
}

static void cover(const Site *site, Rect box, int sort)
{
    (void)site;
    patch_count++;
    for (int cell = 0; cell < COUNT_OF(covered); cell++) {
        covered[cell] +=
            rect_contains(box, rect_centre(tile_box(cell % MAP_SIDE, cell / MAP_SIDE))) ? sort : 0;
    }
}

TEST(patches_cover_each_tile_once_and_a_block_is_one_patch)
{
    Rng rng = rng_seeded(2);
    Tile cells[MAP_SIDE * MAP_SIDE];
    const Tilemap map = {MAP_SIDE, MAP_SIDE, .cells = cells};
    const TileLooks looks = {.map = &map};
    for (int trial = 100; trial >= 0; trial--) {
        for (int cell = 0; cell < COUNT_OF(cells); cell++) {
            cells[cell] =
                (Tile)(rng_between(&rng, 0, 100) < (float)trial ? rng_between(&rng, 0, 3) : 1);
            covered[cell] = 0;
        }
        patch_count = 0;
        for_patches(&(Site){.looks = &looks, .area = {{-99, -99}, {9999, 9999}}}, sort_by_look,
                    cover);
        for (int cell = 0; cell < COUNT_OF(cells); cell++) {
            assert_int_equal(covered[cell], cells[cell]);
        }
    }
    assert_int_equal(patch_count, 1);
}

TEST(a_landmark_and_light_are_named_numbered_or_follow_from_the_name)
{
    uint8_t choice = 0;
    assert_true(aspect_choice_named(THEME_EMBER, ASPECT_LANDMARK, "Foundry", &choice) &&
                choice == 2);
    assert_true(aspect_choice_named(THEME_CITY, ASPECT_LIGHT, "3", &choice) && choice == 3);
    assert_false(aspect_choice_named(THEME_CITY, ASPECT_LANDMARK, "foundry", &choice));
    assert_false(aspect_choice_named(THEME_CITY, ASPECT_LIGHT, "31", &choice));
    unsigned looks = 0;
    for (int letter = 0; letter < LOOKS; letter++) {
        const char name[] = {'Z', (char)('a' + letter), '\0'};
        looks |= 1u << (ASPECT_CHOICES * (aspect_choice_for(ASPECT_LIGHT, 0, name) - 1) +
                        aspect_choice_for(ASPECT_LANDMARK, 0, name) - 1);
        assert_int_equal(aspect_choice_for(ASPECT_LIGHT, 2, name), 2);
        assert_in_range(aspect_choice_for(ASPECT_LIGHT, 255, name), 1, ASPECT_CHOICES);
    }
    assert_int_equal(looks, (1u << LOOKS) - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_landmark_and_light_makes_a_picture_of_its_own),
        cmocka_unit_test(themes_differ_in_greyscale),
        cmocka_unit_test(a_sky_covers_any_view_and_leaves_brightness_to_the_players),
        cmocka_unit_test(a_view_of_a_fort_keeps_to_its_triangles),
        cmocka_unit_test(patches_cover_each_tile_once_and_a_block_is_one_patch),
        cmocka_unit_test(a_landmark_and_light_are_named_numbered_or_follow_from_the_name),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
