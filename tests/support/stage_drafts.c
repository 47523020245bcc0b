/* The drafts that stage.h declares. */
#include <string.h>

#include "support/check.h"
#include "support/stage.h"

static Diagnostics diagnostics;

void draft_put(Draft *draft, Placement placement)
{
    assert_true(draft_place(draft, placement, (Origin){0}, &diagnostics));
}

void draft_put_triangle(Draft *draft, Vec2 a, Vec2 b, Vec2 c)
{
    assert_true(draft_add_triangle(draft, (Triangle){{a, b, c}}, (Origin){0}, &diagnostics));
}

static const struct {
    char symbol;
    EntityKind kind;
} SYMBOLS[] = {
    {'@', ENTITY_SPAWN},   {'+', ENTITY_HEALTH},    {'B', ENTITY_BLOCK},      {'=', ENTITY_LEDGE},
    {'^', ENTITY_SPRING},  {'x', ENTITY_SPIKES},    {'%', ENTITY_BREAKABLE},  {'>', ENTITY_SOLDIER},
    {'<', ENTITY_SOLDIER}, {'T', ENTITY_TURRET},    {'D', ENTITY_DRONE},      {'P', ENTITY_PAD},
    {'w', ENTITY_WEAPON},  {'o', ENTITY_SHIELD},    {'s', ENTITY_SPEED},      {'C', ENTITY_CORE},
    {'H', ENTITY_BASE},    {'G', ENTITY_GENERATOR}, {'E', ENTITY_EXIT},       {'M', ENTITY_BOSS},
    {'k', ENTITY_KEYCARD}, {'|', ENTITY_DOOR},      {'!', ENTITY_CHECKPOINT}, {'K', ENTITY_CRAB},
    {'W', ENTITY_WORM},    {'b', ENTITY_BARREL},
};

static void draw_cell(Draft *draft, int column, int row, char symbol)
{
    draft_set_tile(draft, column, row, symbol == '#');
    for (int i = 0; i < COUNT_OF(SYMBOLS); i++) {
        if (SYMBOLS[i].symbol == symbol) {
            const float overhang = maxf(ENTITY_KINDS[SYMBOLS[i].kind].footprint.y - TILE_SIZE, 0);
            const Vec2 corner = vec2_sub(tile_box(column, row).min, vec2(0, overhang));
            draft_put(draft, (Placement){SYMBOLS[i].kind, corner, .faces_left = symbol == '<'});
        }
    }
}

void draft_from_picture(Draft *draft, const char *picture)
{
    const int columns = (int)strcspn(picture, "\n");
    const int rows = (int)strlen(picture) / (columns + 1);
    assert_true(draft_add_tilemap(draft, columns, rows, (Origin){0}, &diagnostics));
    for (int cell = 0; cell < columns * rows; cell++) {
        draw_cell(draft, cell % columns, cell / columns, picture[cell + cell / columns]);
    }
}

static Vec2 random_point(Rng *rng, Rect area)
{
    const float x = rng_between(rng, area.min.x, area.max.x);
    return vec2(x, rng_between(rng, area.min.y, area.max.y));
}

static void add_random_tiles(Draft *draft, Rng *rng, Rect area)
{
    static const char CLUTTER[] = "BB===^x%%><TD+";
    const int columns = tile_index(area.max.x);
    const int rows = tile_index(area.max.y);
    assert_true(draft_add_tilemap(draft, columns, rows, (Origin){0}, &diagnostics));
    for (int library = 0; library < columns * rows / 16; library++) {
        const int row = 2 + rng_below(rng, rows - 2);
        const int left = rng_below(rng, columns);
        const int right = mini(left + rng_below(rng, 5), columns - 1);
        for (int column = left; column <= right; column++) {
            draw_cell(draft, column, row, '#');
        }
        if (rng_chance(rng, 0.5f)) {
            draw_cell(draft, left, row - 1, CLUTTER[rng_below(rng, COUNT_OF(CLUTTER) - 1)]);
        }
    }
    for (int i = 0; i < 3; i++) {
        const Vec2 start = random_point(rng, area);
        const Vec2 end = random_point(rng, rect_around(start, vec2(900, 900)));
        draft_put(draft, (Placement){ENTITY_PLATFORM, start, .end = end});
    }
}

/* Pickups and every mode's objectives, each in all its variants. Some land in rock. */
static void add_random_goods(Draft *draft, Rng *rng, Rect area)
{
    area.max = vec2_sub(area.max, ENTITY_KINDS[ENTITY_BOSS].footprint);
    for (EntityKind kind = ENTITY_WEAPON; kind <= ENTITY_SIGN; kind++) {
        for (int variant = 0; variant < kind_variant_count(kind); variant++) {
            draft_put(draft,
                      (Placement){kind, random_point(rng, area), .variant = (uint8_t)variant});
        }
    }
}

void draft_at_random(Draft *draft, LevelKind kind, uint64_t seed)
{
    const Rect area = {{0, 0}, {1792, 1024}};
    Rng rng = rng_seeded(seed);
    for (int i = 0; i < 24 && kind != LEVEL_FOOT; i++) {
        const Rect near = rect_around(random_point(&rng, area), vec2(i % 3 ? 400 : 900, 300));
        const Vec2 a = random_point(&rng, near);
        const Vec2 b = random_point(&rng, near);
        draft_put_triangle(draft, a, b, random_point(&rng, near));
    }
    if (kind != LEVEL_AIR) {
        add_random_tiles(draft, &rng, kind == LEVEL_FOOT ? area : (Rect){{0, 0}, {960, 1024}});
    }
    add_random_goods(draft, &rng, area);
}

void draft_go_wild(Draft *draft, uint64_t seed)
{
    const Rect area = {{0, 0}, {1400, 800}};
    Rng rng = rng_seeded(~seed);
    for (int i = 0; i < draft->triangle_count; i++) {
        draft->materials[i] = (uint8_t)(i % 2 ? MATERIAL_SOFT : rng_below(&rng, MATERIAL_COUNT));
    }
    for (int cell = 0; cell < draft->tiles.columns * draft->tiles.rows; cell++) {
        const int material = cell / 3 % 2 ? MATERIAL_SOFT : rng_below(&rng, MATERIAL_COUNT);
        draft->tiles.materials[cell] =
            (uint8_t)(draft->tiles.cells[cell] > 0 ? material : MATERIAL_HARD);
    }
    for (int i = 0; i < draft->placement_count; i++) {
        if (ENTITY_KINDS[draft->placements[i].kind].form == FORM_POINTING) {
            draft->placements[i].direction = (uint8_t)rng_below(&rng, DIRECTION_COUNT);
        }
    }
    for (EntityKind kind = ENTITY_SIGN + 1; kind < ENTITY_KIND_COUNT; kind++) {
        for (int copy = 0; copy < 2 && ENTITY_KINDS[kind].name; copy++) {
            Placement placement = {kind, random_point(&rng, area), .width = 240, .height = 120};
            placement.end = random_point(&rng, area);
            placement.variant = (uint8_t)(copy % kind_variant_count(kind));
            placement.direction = (uint8_t)rng_below(&rng, DIRECTION_COUNT);
            placement.amount = kind_is(kind, KIND_PUSHES) ? 1.5f : 100;
            draft_put(draft, placement);
        }
    }
}

static const char LAIR[] = "############################\n"
                           "#                          #\n"
                           "#                          #\n"
                           "#                          #\n"
                           "#                          #\n"
                           "#             ?            #\n"
                           "#                          #\n"
                           "#   ===              ===   #\n"
                           "#                          #\n"
                           "#P  @@+ b     ?     b  +   #\n"
                           "############################\n"
                           "############################\n"
                           "############################\n"
                           "############################\n"
                           "############################\n";

void draft_lair(Draft *draft, EntityKind kind)
{
    char picture[sizeof LAIR];
    memcpy(picture, LAIR, sizeof LAIR);
    *strchr(picture, '?') = kind == ENTITY_CRAB ? ' ' : kind == ENTITY_WORM ? 'W' : 'M';
    *strchr(picture, '?') = kind == ENTITY_CRAB ? 'K' : ' ';
    draft_from_picture(draft, picture);
}
