#include "support/stage.h"

#include <string.h>

#include "support/check.h"

static Diagnostics diagnostics;

void draft_put(Draft *draft, Placement placement)
{
    assert_true(draft_place(draft, placement, (Origin){0}, &diagnostics));
}

void draft_put_triangle(Draft *draft, Vec2 a, Vec2 b, Vec2 c)
{
    assert_true(draft_add_triangle(draft, (Triangle){{a, b, c}}, (Origin){0}, &diagnostics));
}

static void draw_cell(Draft *draft, int column, int row, char symbol)
{
    static const char SYMBOLS[] = "@+B=^x%><TDP";
    static const EntityKind KINDS[] = {ENTITY_SPAWN,     ENTITY_HEALTH,  ENTITY_BLOCK,
                                       ENTITY_LEDGE,     ENTITY_SPRING,  ENTITY_SPIKES,
                                       ENTITY_BREAKABLE, ENTITY_SOLDIER, ENTITY_SOLDIER,
                                       ENTITY_TURRET,    ENTITY_DRONE,   ENTITY_PAD};
    const char *found = strchr(SYMBOLS, symbol);
    draft_set_tile(draft, column, row, symbol == '#');
    if (found) {
        draft_put(draft,
                  (Placement){KINDS[found - SYMBOLS], tile_box(column, row - (symbol == 'P')).min,
                              .faces_left = symbol == '<'});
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
    for (int shelf = 0; shelf < columns * rows / 16; shelf++) {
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
}

Stage *stage_from_draft(Draft *draft, int players, const Rules *rules)
{
    static Stage stage;
    level_free(&stage.level);
    if (!level_build(&stage.level, draft, "stage", &diagnostics)) {
        fail_msg("%s", diagnostics.error.text);
    }
    draft_free(draft);
    zone_start(&stage.zone, &stage.level, rules ? rules : &(Rules){0});
    stage.frame = (Frame){.seated = (uint8_t)((1 << players) - 1)};
    stage_play(&stage, 0, COUNTDOWN_TICKS);
    return &stage;
}

Stage *stage_from_picture(const char *picture, int players)
{
    Draft draft = {0};
    draft_from_picture(&draft, picture);
    return stage_from_draft(&draft, players, NULL);
}

void stage_play(Stage *stage, unsigned buttons, int ticks)
{
    stage->frame.inputs[0].buttons = (uint16_t)buttons;
    for (int tick = 0; tick < ticks; tick++) {
        zone_step(&stage->zone, &stage->level, &stage->frame);
    }
}

void stage_mash(Stage *stage, Rng *rng)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        if (rng_chance(rng, 0.06f)) {
            const uint32_t bits = rng_next(rng);
            stage->frame.inputs[seat] = (Input){(uint16_t)bits, (uint8_t)(bits >> 16)};
        }
    }
    zone_step(&stage->zone, &stage->level, &stage->frame);
}

Entity *stage_put(Stage *stage, int seat, float x, float y)
{
    Entity *body = player_body(&stage->zone, seat);
    assert_non_null(body);
    body->body = (Body){vec2(x, y), body->body.size, .floor = NO_PLACEMENT};
    stage->zone.players[seat].protected_ticks = 0;
    return body;
}

Entity *stage_stand(Stage *stage, int seat, int column, int row)
{
    const Vec2 centre = rect_centre(tile_box(column, row));
    Entity *body = stage_put(stage, seat, centre.x, centre.y + 3);
    stage_play(stage, 0, 2);
    return body;
}

Entity *stage_find(Stage *stage, EntityKind kind)
{
    int slot = 0;
    while (stage->zone.entities.slots[slot].kind != kind) {
        slot++;
        assert_in_range(slot, 0, stage->zone.entities.count - 1);
    }
    return &stage->zone.entities.slots[slot];
}

int stage_count_events(const Stage *stage, EventKind kind)
{
    int count = 0;
    for (int i = 0; i < stage->zone.events.count; i++) {
        count += stage->zone.events.items[i].kind == kind;
    }
    return count;
}

Solids stage_solids(const Stage *stage)
{
    return solids_live(&stage->level, &stage->zone.entities);
}
