#include "support/stage.h"

#include "game/damage.h"
#include "game/physics/motion.h"
#include "game/step.h"
#include "nav/auto_place.h"
#include "support/check.h"

Stage *stage_from_draft(Draft *draft, int players, const Rules *rules)
{
    static Stage stage;
    static Diagnostics diagnostics;
    level_free(&stage.level);
    if (!level_build_playable(&stage.level, draft, "stage", &diagnostics)) {
        fail_msg("%s", diagnostics.error.text);
    }
    draft_free(draft);
    zone_start(&stage.zone, &stage.level, rules ? rules : &(Rules){0});
    stage.frame = (Frame){.seated = (uint8_t)((1 << players) - 1)};
    stage_play(&stage, 0, rules_countdown(&stage.zone.rules));
    return &stage;
}

Stage *stage_from_picture(const char *picture, int players)
{
    Draft draft = {0};
    draft_from_picture(&draft, picture);
    return stage_from_draft(&draft, players, NULL);
}

Stage *stage_in_mode(const char *picture, int players, Rules rules)
{
    Draft draft = {0};
    draft_from_picture(&draft, picture);
    return stage_from_draft(&draft, players, &rules);
}

Stage *stage_in_air(int players, const Rules *rules)
{
    Draft draft = {0};
    draft_put_triangle(&draft, vec2(1000, 200), vec2(1001, 450), vec2(1000, 700));
    /* Named, so that no automatic pickup gets into the middle of a test. */
    draft_put(&draft, (Placement){ENTITY_HEALTH, .position = {1500, 20}});
    return stage_from_draft(&draft, players, rules);
}

Stage *stage_at_random(LevelKind kind, int players, Rules rules)
{
    Draft draft = {0};
    draft_at_random(&draft, kind, rules.seed);
    return stage_from_draft(&draft, players, &rules);
}

Stage *stage_wild(LevelKind kind, int players, Rules rules)
{
    Draft draft = {0};
    draft_at_random(&draft, kind, rules.seed);
    draft_go_wild(&draft, rules.seed);
    return stage_from_draft(&draft, players, &rules);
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
            stage->frame.inputs[seat] =
                (Input){(uint16_t)bits, (uint8_t)(bits >> 16), (uint8_t)(bits >> 24)};
        }
    }
    zone_step(&stage->zone, &stage->level, &stage->frame);
}

void stage_stir(Stage *stage, Rng *rng)
{
    Entities *entities = &stage->zone.entities;
    Entity *body = player_body(&stage->zone, rng_below(rng, MAX_SEATS));
    Entity *thing = &entities->slots[rng_below(rng, entities->count)];
    if (body && entity_present(thing) && rng_chance(rng, 0.4f)) {
        const Solids solids = stage_solids(stage);
        Body there = {thing->body.position, body->body.size, .floor = NO_PLACEMENT};
        if (body_find_room(&there, body->kind == ENTITY_SHIP, &solids, NUDGE_REACH)) {
            body->body = there;
        }
        thing->health -= thing->health / 3;
    }
    stage_mash(stage, rng);
}

void stage_hurt(Stage *stage, Entity *victim, int damage, int attacker)
{
    Step step = step_for(&stage->zone, &stage->level);
    step.tentative = stage->frame.tentative;
    assert_non_null(victim);
    damage_deal(&step, victim, (Blow){.damage = damage, .seat = attacker});
}

void stage_destroy(Stage *stage, int victim, int attacker)
{
    stage->zone.players[victim].protected_ticks = 0;
    stage_hurt(stage, player_body(&stage->zone, victim), 1000, attacker);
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

static Entity *change_body(Stage *stage, int seat, EntityKind kind, Vec2 position)
{
    const Step step = step_for(&stage->zone, &stage->level);
    entity_remove(&step, player_body(&stage->zone, seat));
    player_enter(&step, seat, entity_spawn(&step, kind, position, seat));
    return stage_put(stage, seat, position.x, position.y);
}

Entity *stage_fly(Stage *stage, int seat, ShipClass ship_class, Vec2 position)
{
    stage->zone.rules.ships[seat] = (uint8_t)ship_class;
    return change_body(stage, seat, ENTITY_SHIP, position);
}

Entity *stage_on_foot(Stage *stage, int seat, Vec2 position)
{
    return change_body(stage, seat, ENTITY_PILOT, position);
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

const Event *stage_await(Stage *stage, EventKind kind, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        zone_step(&stage->zone, &stage->level, &stage->frame);
        for (int i = 0; i < stage->zone.events.count; i++) {
            if (stage->zone.events.items[i].kind == kind) {
                return &stage->zone.events.items[i];
            }
        }
    }
    return NULL;
}

const Scene *stage_scene(const Stage *stage)
{
    static Scene scene;
    zone_capture(&stage->zone, &stage->level, &scene);
    return &scene;
}

Solids stage_solids(const Stage *stage)
{
    return zone_solids(&stage->zone, &stage->level);
}
